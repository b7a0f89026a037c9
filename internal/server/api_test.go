package server_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/server"
)

func equal(t testing.TB, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func TestASeatSeesItsOwnHand(t *testing.T) {
	d := start(t).create("human", "human", "")
	d.expect(d.call(d.route("GET", ""), d.Tokens["blue"], ""), 200, `"side":"blue","held":2,"hand"`, `"question":null`, `"result":null`, `"board"`, `!"log"`)
	d.expect(d.call(d.route("GET", "?since=0"), d.Tokens["red"], ""), 200, `"choices"`, `"board"`, `"opening"`, `"from":0`, `"tiles":[]`)
	equal(t, gametest.Standard.Engine().Opening(0).Board, d.view("red").Scene.Board)
	d.expect(d.call(d.route("GET", "?since=4"), d.Tokens["red"], ""), 200, `!"board"`, `!"opening"`, `"from":4`, "begins turn 1", "!draws")
}

func TestCreatingAGame(t *testing.T) {
	s := start(t)
	for body, want := range map[string][2]string{
		`{"scenario": "duel"}`:                                           {"human", "normal"},
		`{"scenario": "duel", "seats": {"blue": "human"}}`:               {"normal", "human"},
		`{"scenario": "duel", "seats": {" RED": "Easy "}}`:               {"easy", "human"},
		`{"scenario": "duel", "seats": {"red": "easy", "blue": "easy"}}`: {"easy", "easy"},
	} {
		d := &duel{s, get[server.Created](s, "POST /api/games", hostKey, body)}
		equal(t, map[string]string{"red": want[0], "blue": want[1]}, d.view("spectator").Players)
		for i, side := range []string{"red", "blue"} {
			equal(t, want[i] == "human", d.Tokens[side] != "")
		}
	}
	for _, blocks := range []string{`3`, `"3"`} {
		equal(t, 3, s.create("human", "human", `, "options": {"blocks": `+blocks+`}`).view("red").Scene.Pieces[0].Full)
	}
}

func TestBadRequests(t *testing.T) {
	d := start(t).create("human", "easy", "")
	red, version := d.Tokens["red"], d.view("red").Version
	d.expect(d.call(d.route("POST", "/actions"), red, fmt.Sprintf(`{"version": %d, "actions": [%q, "back", "forward"]}`, version, d.view("red").Question.Choices[0].Action)), 200)
	eventually(t, "the computer to finish", func() bool { return d.view("red").Waiting != "blue" })
	before := d.view("red")
	act := func(members string) string { return fmt.Sprintf(`{"version": %d, %s}`, before.Version, members) }
	for _, c := range []struct {
		route, token, body string
		status             int
		words              string
	}{
		{"POST /api/games", hostKey, ``, 400, "it is empty"},
		{"POST /api/games", hostKey, `{"scenario": "duel"`, 400, "unexpected EOF"},
		{"POST /api/games", hostKey, `{"scenario": "duel"} {}`, 400, "more follows"},
		{"POST /api/games", hostKey, `{"senario": "duel"}`, 400, `unknown field \"senario\"`},
		{"POST /api/games", hostKey, `{"scenario": 7}`, 400, "scenario cannot be this number"},
		{"POST /api/games", hostKey, `{"scenario": "duel", "options": {"blocks": [1]}}`, 400, "give a string, a number"},
		{"POST /api/games", hostKey, `{"scenario": "` + strings.Repeat("x", 2<<20) + `"}`, 413, "2048 KB"},
		{d.route("POST", "/chat"), red, `{"text": "` + strings.Repeat("x", 70_000) + `"}`, 413, "64 KB"},
		{d.route("POST", "/chat"), red, `{"text": "` + strings.Repeat("é", 501) + `"}`, 422, "this one has 501"},
		{d.route("POST", "/chat"), red, `{"text": " \n"}`, 422, "this one has 0"},
		{d.route("POST", "/pointer"), red, `{}`, 422, "Point at one place"},
		{d.route("POST", "/actions"), red, `{"action": "end"}`, 400, `lacks \"version`},
		{d.route("POST", "/undo"), red, `{}`, 400, `lacks \"version`},
		{d.route("POST", "/takeback"), red, act(`"say": "please"`), 400, "please"},
		{d.route("POST", "/rematch"), red, ``, 422, "Finish this game"},
		{d.route("POST", "/tokens?seat=blue"), hostKey, ``, 422, "The computer plays Blue"},
		{d.route("POST", "/tokens?seat=green"), hostKey, ``, 422, "red, blue and spectator"},
		{d.route("PATCH", ""), hostKey, `{"title": ""}`, 422, "name has 1 to 80"},
		{d.route("PATCH", ""), hostKey, `{"title": "New", "seats": {"blue": "genius"}}`, 422, "genius"},
		{"POST /api/qr", hostKey, `{"text": ""}`, 422, "1 to 500 bytes"},
		{"POST /api/games", hostKey, `{"scenario": "duel", "source": "{}"}`, 422, "or its"},
		{"POST /api/games", hostKey, `{"scenario": "duel", "real": {"cards": true}}`, 422, "need two people"},
		{"POST /api/games", hostKey, `{}`, 422, "Name a scenario"},
		{"POST /api/games", hostKey, `{"scenario": "zama"}`, 422, "no scenario"},
		{"POST /api/games", hostKey, `{"scenario": "duel", "options": {"fog": true}}`, 422, "no option"},
		{"POST /api/games", hostKey, `{"scenario": "duel", "seats": {"green": "human"}}`, 422, "its sides are red and blue"},
		{"POST /api/games", hostKey, `{"scenario": "duel", "seats": {"red": "human", "Red": "easy"}}`, 422, "given twice"},
		{"POST /api/games", hostKey, `{"scenario": "duel", "seats": {"red": "genius"}}`, 422, "the players are human, random"},
		{"POST /api/games/import", hostKey, `{"format": 1, "seats": [`, 422, "cut short"},
		{"POST /api/games/import", hostKey, strings.Repeat(" ", match.MaxFile+1), 413, "32 MB"},
		{"GET /api/games/nothing", red, ``, 404, "no such game"},
		{"GET /api/nothing", "", ``, 404, "nothing to GET"},
		{"POST /index.html", "", ``, 404, "nothing to POST"},
		{"GET /api/rules/XYZ-1", "", ``, 404, "no rule"},
		{"GET /api/rules/pages/xyz", "", ``, 404, "no page"},
		{d.route("GET", "/actions"), red, ``, 405, "takes POST"},
		{d.route("POST", "/actions?since=last"), red, act(`"action": "attack"`), 400, "since must be"},
		{d.route("POST", "/actions"), red, act(`"action": "end", "actions": ["end"]`), 400, "not both"},
		{d.route("POST", "/actions"), red, act(`"actions": []`), 422, "Name an action"},
		{d.route("POST", "/actions"), red, act(`"actions": ["forward", "end"]`), 422, `"detail":"Not now. Choose your battle.","rule":"TOY-1"`},
		{d.route("POST", "/actions"), red, `{"version": 1, "action": "end"}`, 409, "moved on"},
		{d.route("POST", "/preview"), red, `{"version": 1, "action": "end"}`, 409, "moved on"},
		{d.route("POST", "/undo"), red, `{"version": 1}`, 409, "moved on"},
		{d.route("PUT", "/orders"), red, `{"evade": "maybe"}`, 422, "ask, judge, always, never"},
	} {
		t.Run(c.words, func(t *testing.T) {
			s := &site{TB: t, url: d.url}
			s.expect(s.call(c.route, c.token, c.body), c.status, c.words)
		})
	}
	equal(t, before, d.view("red"))
}

func TestForeignOriginsAndHostNamesAreRefused(t *testing.T) {
	s := start(t)
	for _, c := range []struct {
		header, value string
		status        int
	}{
		{"Origin", s.url, 201},
		{"Origin", "http://site.example", 403},
		{"Origin", "http://127.0.0.1:1", 403},
		{"Sec-Fetch-Site", "cross-site", 403},
		{"Host", "LocalHost:7218", 201},
		{"Host", "[::1]:7218", 201},
		{"Host", "192.0.2.7", 201},
		{"Host", "site.example:7218", 403},
		{"Host", "localhost.site.example", 403},
	} {
		s.expect(s.call("POST /api/games", hostKey, `{"scenario": "duel"}`, c.header, c.value), c.status)
	}
	s.expect(s.call("GET /", "", "", "Host", "site.example"), 403)
}

func TestThePageIsGuardedAndCached(t *testing.T) {
	s := start(t)
	page := s.call("GET /", "", "")
	s.expect(page, 200, "<html")
	if policy := page.header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	s.expect(s.call("GET /", "", "", "If-None-Match", page.header.Get("ETag")), http.StatusNotModified)
	s.expect(s.call("GET /", "", "", "If-None-Match", `"older"`), 200)
	equal(t, "gzip", s.call("GET /api/rules/pages/cca", "", "", "Accept-Encoding", "gzip").header.Get("Content-Encoding"))
	equal(t, "no-store", s.call("GET /api/games", hostKey, "").header.Get("Cache-Control"))
}

func TestTheRulesReference(t *testing.T) {
	s := start(t)
	if pages := get[[]server.RulesEntry](s, "GET /api/rules", "", ""); !slices.Contains(pages, server.RulesEntry{Slug: "cca", Title: "Commands & Colors: Ancients"}) {
		t.Errorf("the pages are %v", pages)
	}
	rule, page := get[server.Rule](s, "GET /api/rules/cca-31", "", ""), get[server.RulesPage](s, "GET /api/rules/pages/cca", "", "")
	if rule.ID != "CCA-31" || rule.Page != "cca" || rule.HTML == "" || !strings.Contains(page.HTML, `<h3 id="CCA-31">CCA-31 `+rule.Title+"</h3>\n"+rule.HTML) {
		t.Errorf("the rule %+v is not on its page", rule)
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	d := start(t).create("human", "human", "")
	d.move()
	body := fmt.Sprintf(`{"version": %d, "action": "back"}`, d.view("red").Version)
	statuses := make([]int, 8)
	var clicks sync.WaitGroup
	for i := range statuses {
		clicks.Go(func() {
			a, _ := d.try(d.route("POST", "/actions"), d.Tokens["red"], body)
			statuses[i] = a.status
		})
	}
	clicks.Wait()
	slices.Sort(statuses)
	equal(t, []int{200, 409, 409, 409, 409, 409, 409, 409}, statuses)

	// After an undo the position is as it was, and the old version is still stale.
	get[match.View](d.site, d.route("POST", "/undo"), d.Tokens["red"], fmt.Sprintf(`{"version": %d}`, d.view("red").Version))
	d.expect(d.call(d.route("POST", "/actions"), d.Tokens["red"], body), 409)
}

func TestListingAndCatalog(t *testing.T) {
	s := start(t)
	s.expect(s.call("GET /api/games", hostKey, ""), 200, "[]")
	s.expect(s.call("GET /api/scenarios", hostKey, ""), 200, `"id":"duel"`, `"rules_title":"The toy rules"`, `"board"`, `"key":"blocks"`, `"id":"normal"`)
	first, second := s.create("human", "easy", ""), s.create("human", "human", "")
	result := get[match.View](s, first.route("POST", "/resign"), first.Tokens["red"], "").Result
	list := get[[]server.GameSummary](s, "GET /api/games", hostKey, "")
	equal(t, server.GameSummary{
		ID: first.ID, Title: "A duel", Scenario: "duel", Turn: first.view("red").Scene.Turn, Result: result, Updated: list[0].Updated,
		Sides: [2]server.SideSummary{{ID: "red", Name: "Red", Player: "human"}, {ID: "blue", Name: "Blue", Player: "easy"}},
	}, list[0])
	equal(t, []string{"blue", second.ID, "red"}, []string{result.Winner, list[1].ID, list[1].Waiting})
}

func TestExportAndImport(t *testing.T) {
	d := start(t).create("human", "human", "")
	for range 6 {
		d.move()
	}
	export := d.call(d.route("GET", "/export"), hostKey, "")
	equal(t, "attachment; filename=duel-"+d.ID+".punica.json", export.header.Get("Content-Disposition"))
	elsewhere := start(t)
	imported := &duel{elsewhere, get[server.Created](elsewhere, "POST /api/games/import", hostKey, export.body)}
	for seat := range d.Tokens {
		equal(t, d.view(seat), imported.view(seat))
	}
	imported.move()

	log := d.call(d.route("GET", "/export"), d.Tokens["red"], "")
	d.expect(d.call("POST /api/games/import", hostKey, log.body), 422, "punica replay")
	d.expect(d.call("POST /api/games/import", hostKey, strings.Replace(export.body, "A duel", "A feud", 1)), 422, "changed after it was saved")
}
