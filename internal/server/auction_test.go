package server_test

import (
	"fmt"
	"testing"

	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/server"
)

func TestSPQR101_TheWinnerOfABidTakesTheOtherSeatForGood(t *testing.T) {
	cfg := server.Config{Key: hostKey, Library: catalog.Library{}, DataDir: t.TempDir()}
	for enemy, reply := range map[string]string{"normal": "", "human": "bid carthage 2"} {
		s := serve(t, cfg)
		created := get[server.Created](s, "POST /api/games", hostKey,
			fmt.Sprintf(`{"scenario": "sucro", "seats": {"rome": "human", "carthage": %q}, "options": {"bid": "on"}}`, enemy))
		route := "/api/games/" + created.ID
		act := func(side, action string) match.View {
			view := get[match.View](s, "GET "+route, created.Tokens[side], "")
			return get[match.View](s, "POST "+route+"/actions", created.Tokens[side], fmt.Sprintf(`{"version": %d, "action": %q}`, view.Version, action))
		}
		view := act("rome", "bid carthage 40")
		if reply != "" {
			view = act("carthage", reply)
		}
		if want := map[string]string{"normal": "carthage", "human": "rome"}[enemy]; view.Seat != want || view.Undo {
			t.Errorf("against %s, the last bidder is shown the seat of %s, with undo %v", enemy, view.Seat, view.Undo)
		}
		s.stop()
		s = serve(t, cfg)
		if view = get[match.View](s, "GET "+route, created.Tokens["rome"], ""); view.Seat != "carthage" || view.Players["rome"] != enemy {
			t.Errorf("after a restart the winner has %s, and the players are %v", view.Seat, view.Players)
		}
		s.stop()
	}
}

func TestATokenStaysWithItsPlayerWhenTheComputerTakesOverAndLosesTheBid(t *testing.T) {
	s := serve(t, server.Config{Key: hostKey, Library: catalog.Library{}})
	d := &duel{s, get[server.Created](s, "POST /api/games", hostKey, `{"scenario": "sucro", "seats": {"rome": "human", "carthage": "human"}, "options": {"bid": "on"}}`)}
	get[match.View](s, d.route("POST", "/actions"), d.Tokens["rome"], fmt.Sprintf(`{"version": %d, "action": "bid carthage 44"}`, d.view("rome").Version))
	s.expect(s.call(d.route("PATCH", ""), hostKey, `{"seats": {"carthage": "normal"}}`), 200, `"tokens":{}`)
	s.expect(s.call(d.route("GET", ""), d.Tokens["carthage"], ""), 401)
	eventually(t, "the change of sides", func() bool { return d.view("rome").Seat == "carthage" })
}

func TestABidCannotBeUndoneOnceTheOtherIsKnown(t *testing.T) {
	s := serve(t, server.Config{Key: hostKey, Library: catalog.Library{}})
	created := get[server.Created](s, "POST /api/games", hostKey, `{"scenario": "ilipa-free", "seats": {"rome": "human", "carthage": "human"}, "options": {"bid": "on"}}`)
	for i := range 2 {
		side := get[match.View](s, "GET /api/games/"+created.ID, hostKey, "").Waiting
		view := get[match.View](s, "GET /api/games/"+created.ID, created.Tokens[side], "")
		view = get[match.View](s, "POST /api/games/"+created.ID+"/actions", created.Tokens[side], fmt.Sprintf(`{"version": %d, "action": "bid %s 0"}`, view.Version, side))
		if view.Undo != (i == 0) {
			t.Errorf("bidder %d has undo %v", i+1, view.Undo)
		}
	}
}
