package server_test

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/server"
)

func address(t *testing.T, text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func TestTheRoomTellsOfPresenceChatAndPointers(t *testing.T) {
	cfg := server.Config{Key: hostKey, DataDir: t.TempDir()}
	d := serve(t, cfg).create("human", "human", "")
	next, _ := d.stream("/events?room", d.Tokens["red"])
	hear := func(want string) {
		t.Helper()
		equal(t, fmt.Sprintf(`{"version":%d,"present":{%s}`, d.view("red").Version, want), next())
	}
	hear(`"blue":0,"red":1,"spectator":0}`)
	_, leave := d.stream("/events", d.Tokens["blue"])
	hear(`"blue":1,"red":1,"spectator":0}`)
	d.expect(d.call(d.route("POST", "/pointer"), d.Tokens["blue"], `{"cell": "R3"}`), 204)
	hear(`"blue":1,"red":1,"spectator":0},"pointer":{"id":1,"side":"blue","spot":{"cell":"R3"}}`)
	d.expect(d.call(d.route("POST", "/chat"), d.Tokens["blue"], `{"text": " <b>Ave</b>\r\n\u202e'); --"}`), 204)
	hear(`"blue":1,"red":1,"spectator":0},"chat":1`)
	equal(t, nil, leave())
	hear(`"blue":0,"red":1,"spectator":0},"chat":1`)
	d.expect(d.call(d.route("POST", "/chat"), hostKey, `{"text": "Last round"}`), 204)

	d.stop()
	d.site = serve(t, cfg)
	next, _ = d.stream("/events?room", d.Tokens["red"])
	hear(`"blue":0,"red":1,"spectator":0},"chat":2`)
	said := get[[]server.Message](d.site, d.route("GET", "/chat"), d.Tokens["spectator"], "")
	equal(t, []string{"blue", "<b>Ave</b> '); --", "host"}, []string{said[0].From, said[0].Text, said[1].From})
	equal(t, said[1:], get[[]server.Message](d.site, d.route("GET", "/chat?since=1"), d.Tokens["red"], ""))
}

func TestFloodsAndTooManyStreamsStopOnlyTheirOwnSeat(t *testing.T) {
	d := start(t).create("human", "human", "")
	for tail, body := range map[string]string{"/chat": `{"text": "Ave"}`, "/pointer": `{"at": {"x": 1, "y": 2}}`} {
		sent, a := 0, answer{status: 204}
		for ; a.status == 204 && sent < 1000; sent++ {
			a = d.call(d.route("POST", tail), d.Tokens["red"], body)
		}
		d.expect(a, 429, "too many")
		equal(t, true, sent > 20 && a.header.Get("Retry-After") != "")
		d.expect(d.call(d.route("POST", tail), d.Tokens["blue"], body), 204)
	}
	for range 16 {
		d.listen("red")
	}
	d.expect(d.call(d.route("GET", "/events"), d.Tokens["red"], ""), 429, "16 places")
	equal(t, d.version("blue"), d.listen("blue")())
	d.move()
}

func TestAFloodOfCopiesStopsOnlyItsOwnToken(t *testing.T) {
	d := start(t).create("human", "human", "")
	eventually(t, "the limit", func() bool { return d.call(d.route("GET", "/export"), d.Tokens["spectator"], "").status == 429 })
	d.expect(d.call(d.route("GET", "/report"), d.Tokens["red"], ""), 200)
	d.view("spectator")
}

func TestATakeBackIsAskedForAndAllowedAcrossARestart(t *testing.T) {
	cfg := server.Config{Key: hostKey, DataDir: t.TempDir()}
	d := serve(t, cfg).create("human", "human", `, "real": {"dice": true}`)
	for d.view("red").Chance == nil && d.view("blue").Chance == nil {
		d.move()
	}
	say := func(seat, tail, members string) match.View {
		return get[match.View](d.site, d.route("POST", tail+"?since=0"), d.Tokens[seat], fmt.Sprintf(`{"version": %d, %s}`, d.view(seat).Version, members))
	}
	before := d.view("red")
	say("red", "/actions", `"action": "roll`+strings.Repeat(" hit", before.Chance.Count)+`"`)
	equal(t, &match.TakeBack{Side: "red", Undoes: "Red enters real dice: hit" + strings.Repeat(", hit", before.Chance.Count-1) + ".", Luck: true},
		say("red", "/takeback", `"say": "ask"`).TakeBack)
	d.stop()
	d.site = serve(t, cfg)
	say("blue", "/takeback", `"say": "allow"`)
	d.stop()
	d.site = serve(t, cfg)
	after := d.view("red")
	equal(t, []any{before.Scene, before.Question}, []any{after.Scene, after.Question})
}

func TestTheHostManagesSeatsAndLinks(t *testing.T) {
	cfg := server.Config{Key: hostKey, DataDir: t.TempDir()}
	d := serve(t, cfg).create("human", "human", `, "title": " Round  1"`)
	equal(t, "Round 1", d.view("red").Title)
	lost, stream := d.Tokens["blue"], d.listen("blue")
	stream()
	renewed := get[server.Created](d.site, d.route("POST", "/tokens?seat=Blue"), hostKey, "").Tokens
	equal(t, []any{1, "EOF"}, []any{len(renewed), stream()})
	d.Tokens["blue"] = renewed["blue"]
	d.expect(d.call(d.route("GET", ""), lost, ""), 401)
	d.expect(d.call(d.route("GET", "/chat"), d.Tokens["red"], ""), 200, `"from":"","text":"The host replaced the link of Blue."`)

	d.expect(d.call(d.route("PATCH", ""), hostKey, `{"title": "Round 2", "seats": {"red": "easy"}}`), 200, `"tokens":{}`)
	d.stop()
	d.site = serve(t, cfg)
	d.expect(d.call(d.route("GET", ""), d.Tokens["red"], ""), 401)
	d.expect(d.call("GET /api/games", hostKey, ""), 200, `"title":"Round 2"`, `"player":"easy"`)
	eventually(t, "the computer's turn", func() bool { return d.view("blue").Question != nil })
	d.Tokens["red"] = get[server.Created](d.site, d.route("PATCH", ""), hostKey, `{"seats": {"red": "human"}}`).Tokens["red"]
	equal(t, []string{"red", "Round 2"}, []string{d.view("red").Seat, d.view("red").Title})
}

func TestARematchOpensWithTheSameTokensOnTheOtherSides(t *testing.T) {
	d := start(t).create("human", "human", `, "options": {"blocks": 3}`)
	d.expect(d.call(d.route("POST", "/resign"), d.Tokens["red"], ""), 200)
	rematch := func(seat string) string {
		return get[server.Created](d.site, d.route("POST", "/rematch"), d.Tokens[seat], "").ID
	}
	again := &duel{d.site, server.Created{ID: rematch("red"), Tokens: d.Tokens}}
	equal(t, again.ID, rematch("blue"))
	equal(t, []any{"blue", "red", "", 3}, []any{again.view("red").Seat, again.view("blue").Seat, again.view("spectator").Seat, again.view("red").Scene.Pieces[0].Full})
	next, _ := d.stream("/events?room", d.Tokens["spectator"])
	equal(t, true, strings.Contains(next(), `"rematch":"`+again.ID))
	d.expect(d.call(again.route("DELETE", ""), hostKey, ""), 204)
	equal(t, false, rematch("blue") == again.ID)
}

func TestAReplacedLinkIsReplacedInEveryGameThatItOpens(t *testing.T) {
	cfg := server.Config{Key: hostKey, DataDir: t.TempDir()}
	games := []*duel{serve(t, cfg).create("human", "human", "")}
	s, tokens := games[0].site, games[0].Tokens
	for i := range 3 {
		s.expect(s.call(games[i].route("POST", "/resign"), tokens["red"], ""), 200)
		games = append(games, &duel{s, server.Created{ID: get[server.Created](s, games[i].route("POST", "/rematch"), tokens["red"], "").ID, Tokens: tokens}})
	}
	s.expect(s.call(games[2].route("DELETE", ""), hostKey, ""), 204)
	lost, stream := tokens["blue"], games[3].listen("blue")
	stream()
	tokens["blue"] = get[server.Created](s, games[1].route("POST", "/tokens?seat=red"), hostKey, "").Tokens["red"]
	equal(t, "EOF", stream())
	for range 2 {
		for i, side := range map[int]string{0: "Blue", 1: "Red", 3: "Red"} {
			s.expect(s.call(games[i].route("GET", ""), lost, ""), 401)
			equal(t, strings.ToLower(side), games[i].view("blue").Seat)
			s.expect(s.call(games[i].route("GET", "/chat"), tokens["red"], ""), 200, "The host replaced the link of "+side)
		}
		s.stop()
		*s = *serve(t, cfg)
	}
}

func TestAGameStartsFromScenarioText(t *testing.T) {
	s := serve(t, server.Config{Key: hostKey, Library: catalog.Library{}})
	body := func(source string) string {
		return fmt.Sprintf(`{"source": %q, "options": {"sides.carthage.banners": 2}}`, source)
	}
	d := &duel{s, get[server.Created](s, "POST /api/games", hostKey, body("\ufeffformat: 1\r\nextends: himera\r\ntitle: A short Himera\r\n"))}
	s.expect(s.call(d.route("GET", ""), d.Tokens["spectator"], ""), 200, "A short Himera", `"goal":2`)
	s.expect(s.call("POST /api/games", hostKey, body("format: 1\nextends: himera\nfirst: athens\nterain: {}\n")), 422, "scenario:3:8: ", `\nscenario:4:1: `)
	s.expect(s.call("POST /api/games", hostKey, body("format: 1\nextends: ../../scenarios/himera.yaml\n")), 422, "scenario:2:")
}

func TestInvitationsUseThePublicAddress(t *testing.T) {
	local := start(t)
	local.expect(local.call("GET /api/site", hostKey, ""), 200, `"url":""`)
	s := serve(t, server.Config{Key: hostKey, URL: address(t, "https://Club.example/games/")})
	s.expect(s.call("GET /api/site", hostKey, "", "Host", "club.example"), 200, `"url":"https://Club.example/games/"`)
	s.expect(s.call("GET /api/site", hostKey, "", "Host", "other.example"), 403, "--url")
	rows := get[server.QRCode](s, "POST /api/qr", hostKey, `{"text": "a link"}`).Rows
	equal(t, []any{21, "####### ", " #######", "# ### # "}, []any{len(rows), rows[0][:8], rows[0][13:], rows[17][:8]})
}

func TestTheWebhookHearsOfAbsentPlayersAndHoldsNobodyUp(t *testing.T) {
	posts, proceed := make(chan map[string]any), make(chan struct{})
	mock := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var post map[string]any
		if data, _ := io.ReadAll(r.Body); json.Unmarshal(data, &post) != nil || r.URL.Path != "/SECRET" {
			t.Errorf("the mock got %s at %s", data, r.URL)
		}
		<-proceed
		posts <- post
		panic(http.ErrAbortHandler)
	}))
	defer mock.Close()
	var log strings.Builder
	s := serve(t, server.Config{Key: hostKey, Webhook: address(t, mock.URL+"/SECRET"), URL: address(t, "https://club.example"), Log: slog.New(slog.NewTextHandler(&log, nil))})
	solo := s.create("human", "easy", "")
	s.call(solo.route("POST", "/resign"), solo.Tokens["red"], "")
	d := s.create("human", "human", `, "options": {"blocks": 6}, "title": "<!here>"`)
	d.listen("red")()
	for d.view("red").Scene.Turn.Number < 3 {
		d.move()
	}
	s.call(d.route("POST", "/resign"), d.Tokens["blue"], "")
	close(proceed)

	text := ": Blue to move. https://club.example/#/game/" + d.ID
	equal(t, map[string]any{"text": "&lt;!here&gt;" + text, "content": "<!here>" + text, "event": "turn", "game": d.ID, "side": "blue", "allowed_mentions": map[string]any{"parse": []any{}}}, <-posts)
	end := <-posts
	equal(t, []any{"end", "red"}, []any{end["event"], end["side"]})
	s.stop()
	if !strings.Contains(log.String(), "the webhook failed") || strings.Contains(log.String(), "SECRET") {
		t.Errorf("the log has %s", log.String())
	}
}
