package server_test

import (
	"fmt"
	"testing"

	"punica/internal/catalog"
	"punica/internal/coach"
	"punica/internal/match"
	"punica/internal/server"
)

const skirmish = `"source": "{format: 1, title: Skirmish, rules: cca, first: red, sides: [` +
	`{id: red, edge: bottom, cards: 3, banners: 1, units: {HI: [D7]}}, {id: blue, edge: top, cards: 3, banners: 1, units: {MI: [G7]}}]}"`

func skirmishOf(s *site, blue string) *duel {
	return &duel{s, get[server.Created](s, "POST /api/games", hostKey, fmt.Sprintf(`{%s, "seats": {"red": "human", "blue": %q}}`, skirmish, blue))}
}

func (d *duel) hint() answer {
	return d.call(d.route("POST", "/hint"), d.Tokens["red"], fmt.Sprintf(`{"version": %d}`, d.view("red").Version))
}

func TestHintsBetweenPeopleNeedBothToAgree(t *testing.T) {
	cfg := server.Config{Key: hostKey, Library: catalog.Library{}, DataDir: t.TempDir()}
	d := skirmishOf(serve(t, cfg), "human")
	agree := func(side string, yes bool) {
		get[match.View](d.site, d.route("PUT", "/hints"), d.Tokens[side], fmt.Sprintf(`{"agree": %v}`, yes))
	}
	d.expect(d.hint(), 422, "unless both agree")
	agree("red", true)
	d.expect(d.hint(), 422, "unless both agree")
	equal(t, &match.Hints{Other: true}, d.view("blue").Hints)
	agree("blue", true)
	d.stop()
	d.site = serve(t, cfg)
	d.expect(d.hint(), 200, `"actions":["play `, `"unit":"blocks"`)
	agree("blue", false)
	d.expect(d.hint(), 422, "unless both agree")
}

func TestAGameAgainstHardByHintsAndItsReview(t *testing.T) {
	d := skirmishOf(serve(t, server.Config{Key: hostKey, Library: catalog.Library{}}), "hard:5")
	d.expect(d.call(d.route("GET", "/review"), d.Tokens["red"], ""), 422, "once it is over")
	for range 2 {
		eventually(t, "red's move", func() bool { v := d.view("red"); return v.Question != nil || v.Result != nil })
		if view := d.view("red"); view.Result == nil {
			hint := get[coach.Hint](d.site, d.route("POST", "/hint"), d.Tokens["red"], fmt.Sprintf(`{"version": %d}`, view.Version))
			get[match.View](d.site, d.route("POST", "/actions"), d.Tokens["red"], fmt.Sprintf(`{"version": %d, "action": %q}`, view.Version, hint.Best.Actions[0]))
		}
	}
	d.call(d.route("POST", "/resign"), d.Tokens["red"], "")
	var state server.ReviewState
	eventually(t, "the review", func() bool {
		state = get[server.ReviewState](d.site, d.route("GET", "/review"), d.Tokens["spectator"], "")
		return state.Review != nil
	})
	events := get[match.View](d.site, d.route("GET", "?since=0"), d.Tokens["spectator"], "").Log.Events
	if end := state.Review.Course[len(state.Review.Course)-1]; end.At != len(events) || end.Chance != 0 {
		t.Errorf("the review of a resigned game with %d events ends at %+v", len(events), end)
	}
}
