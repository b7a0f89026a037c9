package paper_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/paper"
	"punica/internal/scenario"
	"punica/internal/scene"
)

var library catalog.Library

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func text(v any) string { return string(must(json.Marshal(v))) }

func TestEveryScenarioHasASheetWithAllItsPieces(t *testing.T) {
	for _, sc := range library.List() {
		h := must(paper.SetUp(sc, "1")).Handouts[0]
		listed := 0
		for _, r := range h.Rosters {
			for _, line := range r.Lines {
				listed += line.Count
			}
		}
		// Camp followers are pieces, and in no order of battle.
		if h.Title != sc.Title || listed == 0 || listed < len(h.Scene.Pieces)-2 {
			t.Errorf("%s: %q lists %d of %d pieces", sc.ID, h.Title, listed, len(h.Scene.Pieces))
		}
	}
}

func TestADealAlwaysGivesItsOwnTable(t *testing.T) {
	sc := must(library.Builtin("dba-standard", nil))
	first := text(must(paper.SetUp(sc, "1")))
	if first != text(must(paper.SetUp(sc, "1"))) || first == text(must(paper.SetUp(sc, "2"))) {
		t.Error("want the same table from one deal, and another from the next")
	}
}

func TestAReportHoldsOnlyItsViewersHand(t *testing.T) {
	m := must(match.New(must(library.Builtin("himera", nil)), [2]string{match.Human, match.Human}))
	m = must(m.Advance(match.Seeded(1)))
	for _, v := range scene.Viewers {
		report := paper.ReportOf(m, v)
		shown := *report.Log.Opening
		for _, e := range report.Log.Events {
			shown = shown.With(e.Change)
			for side, army := range shown.Armies {
				if scene.Viewer(side) != v && len(army.Hand) > 0 {
					t.Fatalf("viewer %d sees side %d's hand", v, side)
				}
			}
		}
		if v != scene.Spectator && len(shown.Armies[v].Hand) == 0 {
			t.Errorf("side %d does not see its own hand", v)
		}
	}
}

// war is a campaign in which the computer plays both sides up to the battles.
type war struct {
	*testing.T
	sc *match.Scenario
	game.Position
	log  []string
	dice *rand.Rand
}

// untilBattle plays on, by quick odds, until a battle waits whose question passes a test.
func untilBattle(t *testing.T, id string, wanted func(scene.Question) bool, set ...scenario.Override) *war {
	t.Helper()
	w := &war{T: t, sc: must(library.Builtin(id, set))}
	w.Position = w.sc.Engine.Start(nil)
	w.dice = match.Seeded(3).Dice
	w.playUntil(wanted)
	return w
}

func (w *war) playUntil(wanted func(scene.Question) bool) {
	w.Helper()
	for range 5000 {
		switch need := w.Need(); {
		case need.Type != game.Answer:
			w.say(w.Chance(w.dice))
		case need.Kind != "settle":
			w.say(must(w.Suggest("normal", nil, 1)))
		case wanted(w.Question()):
			return
		default:
			w.say("settle quick", "settle quick")
		}
	}
	w.Fatal("no such battle came")
}

func (w *war) say(values ...string) {
	w.Helper()
	for _, value := range values {
		next, _, err := w.Apply(value, func(_ scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
			w.log = append(w.log, e.Text+" "+e.Result)
		})
		if err != nil {
			w.Fatalf("%q: %v", value, err)
		}
		w.Position = next
	}
}

func (w *war) sheets() []scene.Handout {
	return must(game.Handouts(w.sc.Engine, w.Position, "normal", "1"))
}

func anyBattle(scene.Question) bool        { return true }
func severalBattles(q scene.Question) bool { return len(q.Dials) > 0 }

func TestACampaignBattlesSheetShowsNoHeldCard(t *testing.T) {
	w := untilBattle(t, "hannibal", anyBattle)
	sheets := w.sheets()
	if h := sheets[0]; !h.Dealt || len(h.Rosters) < 2 || len(h.Scene.Tiles) == 0 || !strings.Contains(text(h.Rosters), "PIPs") {
		t.Fatalf("the sheet is not whole: %.400s", text(h.Rosters))
	}
	for seed := range uint64(6) {
		guess := war{T: t, sc: w.sc, Position: w.Redrawn(game.Side(seed%2), seed)}
		if text(guess.sheets()) != text(sheets) {
			t.Fatal("the sheet depends on a hand")
		}
	}
}

func TestATurnsLandBattlesPrintTogetherAndStayAsPrinted(t *testing.T) {
	w := untilBattle(t, "solo-campaign", severalBattles)
	before := w.sheets()
	w.say("settle enter", "settle any", "accept")
	if len(before) < 2 || !strings.Contains(text(before[1].Rosters), "chance card") {
		t.Fatalf("got %d sheets, want several with chance decks", len(before))
	}
	if after := w.sheets(); !slices.ContainsFunc(before, func(h scene.Handout) bool { return text(h) == text(after[0]) }) {
		t.Error("the next battle's sheet has changed")
	}
}

func TestAGameFileGivesAReportThatStandsAlone(t *testing.T) {
	m := must(match.New(must(library.Builtin("himera", nil)), [2]string{match.Human, match.Human}))
	m = must(m.Advance(match.Seeded(1)))
	report := must(paper.ReportOfFile(must(m.FileFor(1)), library))
	if text(report.Log.Events) != text(paper.ReportOf(m, 1).Log.Events) || report.Log.Opening.Board == nil {
		t.Error("the file's report is not its viewer's")
	}
	var page bytes.Buffer
	if err := report.WriteHTML(&page); err != nil || !strings.Contains(page.String(), `"kind":"report"`) {
		t.Errorf("the page has no report: %v", err)
	}
}
