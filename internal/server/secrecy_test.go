package server_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/server"
	"punica/internal/store"
)

var roles = []string{"none", "stranger", "spectator", "blue", "red", "host"}

var (
	anyone   = [6]int{200, 200, 200, 200, 200, 200}
	anyRole  = [6]int{401, 401, 200, 200, 200, 200}
	hostOnly = func(status int) [6]int { return [6]int{401, 401, 401, 401, 401, status} }
	seats    = func(blue, red int) [6]int { return [6]int{401, 401, 403, blue, red, 403} }
)

// routes has every route, with the status that each role gets once red has played a card. V is the caller's version.
var routes = []struct {
	route, body string
	status      [6]int
}{
	{"GET /healthz", "", anyone},
	{"GET /api/rules", "", anyone},
	{"GET /api/rules/pages/credits", "", anyone},
	{"GET /api/rules/CCA-31", "", anyone},
	{"GET /api/schema", "", anyone},
	{"GET /api/scenarios", "", hostOnly(200)},
	{"GET /api/lab", "", hostOnly(200)},
	{"POST /api/lab", "{}", hostOnly(422)},
	{"POST /api/lab/stop", "", hostOnly(200)},
	{"GET /api/lab/csv", "", hostOnly(404)},
	{"GET /api/lab/report", "", hostOnly(404)},
	{"GET /api/site", "", hostOnly(200)},
	{"POST /api/qr", `{"text": "a link"}`, hostOnly(200)},
	{"GET /api/games", "", hostOnly(200)},
	{"POST /api/games", `{"scenario": "duel"}`, hostOnly(201)},
	{"POST /api/games/import", "{}", hostOnly(422)},
	{"DELETE /api/games/ID", "", hostOnly(204)},
	{"PATCH /api/games/ID", `{"title": "Tuesday"}`, hostOnly(200)},
	{"POST /api/games/ID/tokens", "", hostOnly(200)},
	{"GET /api/games/ID/umpire", "", hostOnly(200)},
	{"POST /api/games/ID/umpire", `{"version": V, "do": "move", "piece": "red", "cell": "R1"}`, hostOnly(200)},
	{"GET /api/games/ID", "", anyRole},
	{"GET /api/games/ID?since=0", "", anyRole},
	{"GET /api/games/ID/events?room", "", anyRole},
	{"GET /api/games/ID/scenario", "", anyRole},
	{"GET /api/games/ID/export", "", anyRole},
	{"GET /api/games/ID/sheets", "", anyRole},
	{"GET /api/games/ID/report", "", anyRole},
	{"POST /api/sheets", `{"scenario": "duel"}`, hostOnly(200)},
	{"GET /api/games/ID/chat", "", anyRole},
	{"POST /api/games/ID/chat", `{"text": "Ave"}`, [6]int{401, 401, 204, 204, 204, 204}},
	{"POST /api/games/ID/why", `{"piece": "blue"}`, anyRole},
	{"POST /api/games/ID/why", `{"card": "parry"}`, anyRole},
	{"POST /api/games/ID/actions?since=0", `{"version": V, "actions": ["forward", "done"]}`, seats(422, 200)},
	{"POST /api/games/ID/actions", `{"version": V, "action": "play parry"}`, seats(422, 422)},
	{"POST /api/games/ID/preview", `{"version": V, "actions": ["forward", "done", "attack"]}`, seats(422, 200)},
	{"POST /api/games/ID/preview", `{"version": V, "actions": ["done", "end"]}`, seats(422, 200)},
	{"POST /api/games/ID/undo?since=0", `{"version": V}`, seats(422, 200)},
	{"POST /api/games/ID/takeback?since=0", `{"version": V, "say": "ask"}`, seats(422, 200)},
	{"POST /api/games/ID/takeback", `{"version": V, "say": "allow"}`, seats(422, 422)},
	{"POST /api/games/ID/pointer", `{"cell": "R3"}`, seats(204, 204)},
	{"POST /api/games/ID/hint", `{"version": V}`, seats(422, 422)},
	{"PUT /api/games/ID/hints?since=0", `{"agree": true}`, seats(200, 200)},
	{"GET /api/games/ID/review", "", [6]int{401, 401, 422, 422, 422, 422}},
	{"POST /api/games/ID/rematch", "", seats(422, 422)},
	{"POST /api/games/ID/resign?since=0", "", seats(200, 200)},
	{"PUT /api/games/ID/orders?since=0", `{"evade": "never"}`, seats(200, 200)},
}

func TestEveryRouteIsTriedWithEachRole(t *testing.T) {
	mux, untried := http.NewServeMux(), server.Patterns(catalog.Library{})
	for _, pattern := range untried {
		mux.Handle(pattern, http.NotFoundHandler())
	}
	try := func(route string) {
		method, target, _ := strings.Cut(route, " ")
		_, pattern := mux.Handler(httptest.NewRequest(method, target, nil))
		if pattern == "" {
			t.Errorf("%s is no route", route)
		}
		untried = slices.DeleteFunc(untried, func(p string) bool { return p == pattern })
	}
	for _, c := range routes {
		try(c.route)
	}
	for _, c := range workshopRoutes {
		try(c[0])
	}
	if len(untried) > 0 {
		t.Errorf("add these to the table of routes, with what each role gets: %q", untried)
	}
}

// dealt returns the file of a duel in which each side holds a march and one more card.
func dealt(t *testing.T, red, blue string) string {
	var tape []game.Entry
	for i, card := range []string{"march", "march", red, blue} {
		tape = append(tape, game.Entry{Need: game.Need{Type: game.Drawn, Kind: "card", Side: game.Side(i % 2), Secret: true}, Value: card})
	}
	m, err := match.FromTape(matchtest.Duel(gametest.Standard), [2]string{match.Human, match.Human}, tape)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if f, err := m.File(); err != nil || f.Write(&text) != nil {
		t.Fatal("the game cannot be saved", err)
	}
	return text.String()
}

// Each role calls each route in two games that differ only in the cards that it must not know,
// and gets the same reply to the byte.
func TestEachRouteWithEachRole(t *testing.T) {
	url := start(t).url
	other := (&site{TB: t, url: url}).create("human", "human", "")
	twins := map[string]string{"red": dealt(t, "charge", "charge"), "blue": dealt(t, "parry", "parry")}
	first, neither := dealt(t, "charge", "parry"), dealt(t, "parry", "charge")
	// Tokens, times and other games differ between any two calls.
	fresh := []string{"GET /api/games", "POST /api/games", "POST /api/games/ID/tokens"}
	for _, c := range routes {
		for i, role := range roles {
			t.Run(strings.ReplaceAll(c.route, "/", " ")+" as "+role, func(t *testing.T) {
				s := &site{TB: t, url: url}
				try := func(file string) string {
					d := &duel{s, get[server.Created](s, "POST /api/games/import", hostKey, file)}
					get[match.View](s, d.route("POST", "/actions"), d.Tokens["red"], fmt.Sprintf(`{"version": %d, "action": "play march"}`, d.view("red").Version))
					tokens, before, version := maps.Clone(d.Tokens), d.view("red"), 1
					tokens["stranger"], tokens["host"] = other.Tokens["red"], hostKey
					if twins[role] != "" {
						version = d.view(role).Version
					} else if role == "host" {
						version = d.view("spectator").Version
					}
					if strings.Contains(c.route, "/events") && c.status[i] == 200 {
						next, _ := d.stream("/events?room", tokens[role])
						return next()
					}
					a := s.call(strings.ReplaceAll(c.route, "ID", d.ID), tokens[role], strings.ReplaceAll(c.body, "V", fmt.Sprint(version)))
					s.expect(a, c.status[i], "!"+hostKey, "!"+d.Tokens["red"], "!"+d.Tokens["blue"], "!"+d.Tokens["spectator"])
					if a.status >= 400 {
						equal(t, before, d.view("red"))
					}
					if role == "host" && strings.HasSuffix(c.route, "export") {
						s.expect(a, 200, `"tape"`, `"checkpoint"`)
						s.expect(s.call(d.route("GET", "/chat"), d.Tokens["blue"], ""), 200, "The host saved a copy of the whole game")
						return ""
					}
					if slices.Contains(fresh, c.route) {
						s.expect(a, a.status, `!"hand"`)
						return ""
					}
					return strings.ReplaceAll(a.body, d.ID, "ID")
				}
				twin := twins[role]
				if twin == "" {
					twin = neither
				}
				equal(t, try(first), try(twin))
			})
		}
	}
}

func TestTheDataFolderHoldsNoToken(t *testing.T) {
	dir := t.TempDir()
	d := serve(t, server.Config{Key: hostKey, DataDir: dir}).create("human", "human", "")
	d.move()
	d.stop()
	data, err := os.ReadFile(filepath.Join(dir, store.FileName))
	if err != nil || !strings.Contains(string(data), d.ID) {
		t.Fatal("the game is not in the database", err)
	}
	for seat, token := range d.Tokens {
		if len(token) < 26 || strings.Contains(string(data), token) {
			t.Errorf("the token of %s is short, or is stored", seat)
		}
	}
}
