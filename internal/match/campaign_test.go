package match_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scene"
)

// campaign is a war of two duels, in which red holds a charge and blue a march.
type campaign struct {
	*testing.T
	*match.Match
}

func newWar(t *testing.T, players ...string) *campaign {
	t.Helper()
	c := &campaign{T: t}
	c.take(match.New(matchtest.Duel(gametest.Rules{Blocks: 2, Moves: 2, Cap: 400, Duels: 2}), [2]string(players)))
	for _, card := range []string{"charge", "march"} {
		c.take(c.Follow(game.Entry{Need: c.Position().Need(), Value: card}))
	}
	c.take(c.Advance(match.Seeded(1)))
	return c
}

func (c *campaign) take(m *match.Match, err error) {
	c.Helper()
	if c.Match = m; err != nil {
		c.Fatal(err)
	}
}

func (c *campaign) say(side game.Side, actions ...string) {
	c.Helper()
	for _, action := range actions {
		c.take(c.Act(side, c.Version(side.Viewer()), []string{action}, match.Seeded(1)))
	}
}

// reopen saves the game, verifies the file and plays on from it.
func (c *campaign) reopen() {
	c.Helper()
	f, err := c.File()
	var saved bytes.Buffer
	if err != nil || f.Write(&saved) != nil {
		c.Fatal(err)
	}
	if f, err = match.Read(&saved); err != nil {
		c.Fatal(err)
	}
	equal(c.T, nil, f.Verify(matchtest.Library{}))
	opened, _, err := match.Open(f, matchtest.Library{})
	c.take(opened, err)
}

func (c *campaign) kinds() (kinds []scene.EventKind) {
	for _, e := range c.ViewSince(scene.Spectator, 0).Log.Events {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

func (c *campaign) score() [2]int {
	armies := c.View(scene.Spectator).Scene.Armies
	return [2]int{armies[0].Tracks[0].Value, armies[1].Tracks[0].Value}
}

func TestPeopleWhoDisagreeFightOnScreen(t *testing.T) {
	c := newWar(t, human, human)
	c.say(red, "settle quick")
	if hint := c.View(1).Question.Choices[3].Hint; !strings.HasPrefix(hint, "Your opponent's choice") {
		t.Errorf("blue is not told of red's wish: %q", hint)
	}
	c.say(blue, "settle computer")
	equal(t, "Duel 1", c.View(0).Scene.Battle.Title)
	equal(t, "card", c.View(0).Question.Kind)
}

func TestTheComputerGoesAlongWithAPerson(t *testing.T) {
	for way, c := range map[string]struct{ battle, moves bool }{"quick": {}, "computer": {battle: true}, "watch": {true, true}} {
		w := newWar(t, "normal", human)
		w.say(blue, "settle "+way)
		equal(t, "Duel 2: how will you settle it?", w.View(1).Question.Prompt)
		equal(t, c.battle, slices.Contains(w.kinds(), scene.EventVerdict))
		equal(t, c.moves, slices.Contains(w.kinds(), scene.EventMove))
		if w.score() == [2]int{} || w.View(1).Scene.Battle != nil {
			t.Errorf("%s: the duel's result did not reach the war", way)
		}
	}
}

func TestAStandingOrderSettlesEveryBattle(t *testing.T) {
	c := newWar(t, human, "normal")
	c.take(c.SetOrders(red, map[string]string{"settle": "computer"}, match.Seeded(1)))
	equal(t, "score", c.Result().Ending)
}

func TestSettlingAnotherWayOutranksAStandingOrder(t *testing.T) {
	c := newWar(t, human, "normal")
	c.take(c.SetOrders(red, map[string]string{"settle": "enter"}, match.Seeded(1)))
	c.say(red, "back")
	c.reopen()
	equal(t, "Duel 1: how will you settle it?", c.View(0).Question.Prompt)
	c.say(red, "settle quick")
	equal(t, "result", c.View(0).Question.Kind)
}

func TestAnEnteredResultIsCheckedAndAgreed(t *testing.T) {
	c := newWar(t, human, human)
	c.say(red, "settle enter")
	c.say(blue, "settle enter")
	_, err := c.Act(red, c.Version(0), []string{"accept"}, match.Seeded(1))
	equal(t, "The winner has a block left. (TOY-4)", err.Error())

	c.say(red, "set 1 2", "set 2 1")
	equal(t, "Red scores 2", c.View(0).Question.Sheet.Title)
	c.say(red, "accept")
	equal(t, []scene.Dial{{Name: "Winner", Value: "Red"}, {Name: "Blocks left", Value: "2"}}, c.View(1).Question.Dials)
	c.say(blue, "set winner 1", "accept")
	equal(t, [2]int{}, c.score())
	c.say(red, "accept")
	equal(t, [2]int{1, 2}, c.score())
}

func TestACampaignSavesAndUndoesInTheMiddleOfABattle(t *testing.T) {
	c := newWar(t, human, "normal")
	c.say(red, "settle screen")
	c.say(red, c.View(0).Question.Choices[0].Action)
	before := c.View(0).Scene
	c.say(red, "forward")
	c.reopen()
	equal(t, "R3", c.View(0).Scene.Battle.Scene.Pieces[1].At)
	c.take(c.Undo(red, c.Version(0), match.Seeded(1)))
	equal(t, text(before), text(c.View(0).Scene))
}
