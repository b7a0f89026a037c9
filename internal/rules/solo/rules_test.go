package solo

import (
	"os"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/rules/onehour"
	"punica/internal/scene"
)

func TestSOLO1_SOLO2_SOLO4_TheStart(t *testing.T) {
	w := start(t, open(t)).shows("NI2 SI3 / SP3* AF2")
	equal(t, "218–217 BC", w.Scene(0).Turn.Name)
	last := open(t)
	last.Turn = 8
	equal(t, scene.Turn{Number: 9, Last: 9, Name: "202–201 BC", Phase: "sea battle"}, start(t, last).Scene(0).Turn)
}

func TestSOLO3_TheLinksFormARing(t *testing.T) {
	start(t, open(t).lay("NI1 / SP1 AF1").at(Moving, rome)).
		asks(rome, AskMarch, "march NI SP 1", "march NI SI 1", "done").refuses("SOLO-3", "march NI AF 1").
		play("done").asks(carthage, AskMarch, "march SP NI 1", "march AF SI 1", "march AF SP 1", "march SP AF 1", "done")
}

func TestSOLO5_SOLO6_TheSeasLoserMovesFirstThenBattlesThenRecruits(t *testing.T) {
	start(t, open(t)).play("5; 2").asks(carthage, AskMarch).play("march SP NI 2 commander; done").
		asks(rome, AskMarch).play("done; 6; 1").shows("NI2 SI3 / SP1 NI1* AF2").
		asks(carthage, AskRecruit, "recruit SP", "recruit AF", "done")
	start(t, open(t)).play("2; 5").asks(rome, AskMarch)
}

func TestSOLO6_ADieBreaksADrawAtSea(t *testing.T) {
	start(t, open(t)).play("4; 4; 3").asks(rome, AskMarch)
	start(t, open(t)).play("4; 4; 4").asks(carthage, AskMarch)
}

func TestSOLO7_SOLO9_Example3_TwoByLandAndOneBySea(t *testing.T) {
	start(t, open(t).at(Moving, carthage)).refuses("SOLO-7", "march SP NI 3").refuses("SOLO-7", "march SP AF 2").
		play("march SP NI 1; march SP NI 1 commander").refuses("SOLO-7", "march SP NI 1").
		play("march SP AF 1").shows("NI2 SI3 / NI2* AF3").refuses("SOLO-9", "march NI SI 0 commander")
}

func TestSOLO7_Example4_AnArmyMovesOnce(t *testing.T) {
	start(t, open(t).lay("NI2 / AF1").at(Moving, carthage)).play("march AF SP 1").refuses("SOLO-7", "march SP NI 1")
}

func TestSOLO7_TheCapIsForEachDirectionAndEnemiesDoNotPin(t *testing.T) {
	start(t, open(t).lay("NI2 SI2 / NI1 AF1").at(Moving, rome)).play("march NI SI 2; march SI NI 2").shows("NI2 SI2 / NI1 AF1")
}

func TestSOLO8_Example5_TheExcessGoesAtTheTurnsEndAfterAWarning(t *testing.T) {
	w := start(t, open(t).at(Moving, rome))
	equal(t, "Northern Italy would hold 4 armies, and any above 3 are disbanded.", w.choice("march SI NI 2").Hint)
	equal(t, "", w.choice("done").Warning)
	equal(t, w.choice("march SI NI 2").Hint, w.play("march SI NI 2").choice("done").Warning)
	w.play("done; done").shows("NI4 SI1 / SP3* AF2").play("done; done").shows("NI3 SI1 / SP3* AF2")
}

func TestSOLO9_Example9_ACommanderAloneHoldsNothing(t *testing.T) {
	w := start(t, open(t).lay("NI2 / SP1 NI0* AF1").at(Moving, rome)).play("march NI SI 2")
	equal(t, "Northern Italy would be empty: Carthage can walk in and win the war.", w.choice("done").Warning)
	w.play("done; march SP NI 1").asks(carthage, AskMarch).play("done").ends(carthage, "total")
}

func TestSOLO10_ScipioJoinsAnArmyOnTurn5(t *testing.T) {
	turn := func(n int, text string) *war {
		s := open(t).lay(text)
		s.Turn = n - 1
		return start(t, s)
	}
	turn(5, "NI2 SI1 / AF1").asks(rome, AskArrival, "land NI", "land SI").refuses("SOLO-10", "land SP").
		play("land SI; 1; 6; march SI NI 0 commander").shows("NI2* SI1 / AF1")
	turn(4, "NI2 / AF1").shows("NI2 / AF1")
	turn(5, "/ AF1").shows("/ AF1")
}

func TestSOLO11_SOLO12_EachContestedRegionFightsOnceInOrder(t *testing.T) {
	start(t, open(t).lay("SP2 NI2 SI1 / SP2 NI2 AF1").at(Fighting, rome)).
		play("6; 1").shows("SP2 NI2 SI1 / SP1 NI2 AF1").play("1; 6").shows("SP2 NI1 SI1 / SP1 NI2 AF1").asks(rome, AskRecruit)
}

func TestSOLO12_SOLO13_Example6_ADrawCostsBoth(t *testing.T) {
	start(t, open(t).lay("SP2 NI3 / SP1 AF3").at(Fighting, carthage)).play("2; 3").shows("SP1 NI3 / AF3").
		asks(rome, AskRecruit, "recruit SP", "done").refuses("SOLO-13", "recruit NI").refuses("SOLO-13", "recruit SI").
		play("recruit SP").shows("SP2 NI3 / AF3")
}

func TestSOLO13_Example7_BothRecruitInATie(t *testing.T) {
	tied := func(options ...string) *war {
		return start(t, open(t, options...).lay("NI3 SI3 / SI3 AF3").at(Fighting, rome)).play("1; 1")
	}
	tied().asks(rome, AskRecruit, "recruit SI", "done").play("recruit SI; recruit SI").shows("NI3 SI3 / SI3 AF3")
	equal(t, 2, tied("recruit_needs=more").shows("NI3 SI2 / SI2 AF3").Scene(0).Turn.Number)
}

func TestSOLO14_Example8_TotalVictory(t *testing.T) {
	africa := func() *war { return start(t, open(t).lay("NI3 AF1 / SP3 AF1").at(Fighting, rome)) }
	africa().play("4; 3").ends(rome, "total")
	equal(t, 2, africa().play("3; 3").shows("NI3 / SP3").Scene(0).Turn.Number)
}

func TestSOLO14_BothAtOnceIsADraw(t *testing.T) {
	w := start(t, open(t).lay("NI1 SI1 / NI1").at(Moving, rome)).play("march NI SP 1; march SI AF 1")
	equal(t, "Carthage would be alone in Northern Italy, which ends the war at once.", w.choice("done").Warning)
	w.play("done").ends(game.Nobody, "draw")
}

func TestSOLO15_Example10_MoreArmiesWinAfterTurn9(t *testing.T) {
	last := func() *war {
		s := open(t).lay("NI3 SI3 / SP2 AF2").at(Fighting, rome)
		s.Turn = 9
		return start(t, s).play("recruit SP")
	}
	last().play("recruit AF").ends(game.Nobody, "draw")
	last().play("done").ends(rome, "partial")
}

func TestSOLO17_ThePresets(t *testing.T) {
	equal(t, House{Quick: true, Dice: true}, open(t).House)
	played := open(t, "preset=played")
	equal(t, House{Recruits: BeforeOwnMove, NeedsMore: true, TrimAfterMove: true, NationalDecks: true, CardSetUps: true, Quick: true, Dice: true}, played.House)
	equal(t, "Southern Italy", played.name(played.Sides[carthage].Goal))
	mixed := open(t, "preset=played", "carthage_goal=ni", "decks=common")
	equal(t, []any{"Northern Italy", false}, []any{mixed.name(mixed.Sides[carthage].Goal), mixed.NationalDecks})
}

func TestSOLO17_TheSwitches(t *testing.T) {
	start(t, open(t, "recruit_timing=own")).play("1; 6; recruit NI; march NI SP 2; done").
		asks(carthage, AskRecruit, "recruit AF", "done").play("done; done; 6; 1").shows("SP2 NI1 SI3 / SP2* AF2")
	start(t, open(t, "recruit_timing=start")).play("1; 6; recruit NI; recruit AF").asks(rome, AskMarch)
	start(t, open(t, "recruit_limit=one").lay("NI1 SI1 / AF1").at(Fighting, rome)).play("recruit SI").asks(carthage, AskRecruit)
	start(t, open(t, "stack_check=after_move", "land_cap=none").at(Moving, rome)).play("march SI NI 3; done").shows("NI3 / SP3* AF2")
}

func TestSOLO18_OpposedDiceCountArmiesAndCommanders(t *testing.T) {
	fight := func(dice string) *war {
		return start(t, open(t).lay("NI3 SI2 / SI3* AF3").at(Fighting, rome)).play(dice)
	}
	fight("4; 1").shows("NI3 SI2 / SI2* AF3")
	fight("3; 1").shows("NI3 SI1 / SI2* AF3")
	fight("2; 1").shows("NI3 SI1 / SI3* AF3")
	weights, sum := open(t).lay("SI2 / SI3*").LandOdds(2)
	equal(t, []any{[3]int{6, 26, 4}, 36}, []any{weights, sum})
}

func TestSOLO18_FittedOddsAreReadByTheEdge(t *testing.T) {
	for roll, want := range map[string]string{"20": "NI3 SI2 / SI2* AF3", "21": "NI3 SI1 / SI3* AF3", "90": "NI3 SI1 / SI3* AF3", "91": "NI3 SI1 / SI2* AF3"} {
		s := open(t, "quick_odds=fitted").lay("NI3 SI2 / SI3* AF3").at(Fighting, rome)
		s.Fitted.Land[MaxEdge-2] = Chances{20, 70, 10}
		start(t, s).play(roll).shows(want)
	}
}

func TestSOLO18_TerrainCardsHaveTheirOwnOdds(t *testing.T) {
	const cards = "fitted_odds.cards=[[1,99,0],[2,98,0],[3,97,0],[4,96,0],[5,95,0],[6,94,0],[7,93,0]]"
	equal(t, Chances{4, 96, 0}, open(t, cards, "preset=played").Fitted.Land[MaxEdge])
	equal(t, open(t).Fitted, open(t, cards).Fitted)
	equal(t, open(t).Fitted, open(t, "fitted_odds.cards=null", "preset=played").Fitted)
}

func TestSOLO18_EachSideSeesItsOwnWinAsTheGoodOutcome(t *testing.T) {
	w := start(t, open(t, "resolve=fight"))
	for _, want := range []map[string]int{{"rome": 1, "draw": 0, "carthage": -1}, {"rome": -1, "draw": 0, "carthage": 1}} {
		got := map[string]int{}
		for _, o := range w.choice("settle quick").Odds.Outcomes {
			got[o.Name] = o.Worth
		}
		equal(t, want, got)
		w.play("settle quick")
	}
}

func TestSOLO20_Examples1And2_TheRegionGivesTheDecks(t *testing.T) {
	for text, want := range map[string][2]onehour.Pile{
		"SP3 / SP2*":      {{3, 2, 2, 2, 4, 2}, {4, 1, 2, 3, 3, 2}},
		"SP3* / SP1 AF1*": {{2, 2, 2, 3, 4, 2}, {5, 2, 2, 2, 2, 2}},
	} {
		equal(t, want, battle{open(t).lay(text).at(Fighting, rome)}.Open().(*onehour.State).Decks)
	}
}

func TestSOLO23_WhoAttacks(t *testing.T) {
	for _, c := range []struct {
		entered [2]Regions
		text    string
		want    game.Side
	}{
		{[2]Regions{1, 0}, "SP1 / SP3", rome}, {[2]Regions{0, 1}, "SP3 / SP1", carthage}, {[2]Regions{1, 1}, "SP3 / SP1", carthage},
		{[2]Regions{}, "SP2 / SP1", rome}, {[2]Regions{}, "SP2 / SP2", carthage},
	} {
		s := open(t).lay(c.text).at(Fighting, rome)
		s.Entered = c.entered
		equal(t, c.want, s.LandBattle(0).Attacker)
	}
}

func TestSOLO18_ARefereeEntersTheWinner(t *testing.T) {
	w := start(t, open(t, "resolve=fight").lay("NI3 AF1 / SP3 AF1").at(Fighting, rome)).play("settle enter; settle any")
	rows := w.Question().Sheet.Sections[0].Rows
	equal(t, "Rome wins a total victory, alone in the enemy's home.", rows[len(rows)-1].Cells[0])
	w.play("set winner 2; accept").shows("NI3 / SP3")
}

func TestTheManualsBiggerWarIsPlayable(t *testing.T) {
	page, err := os.ReadFile("../../../docs/scenarios/solo.md")
	if err != nil {
		t.Fatal(err)
	}
	s, err := files.Parse(strings.TrimPrefix(strings.Split(string(page), "```")[1], "yaml"))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, 6, New(s.Setup).Count(rome))
	start(t, New(s.Setup).at(Moving, rome)).refuses("SOLO-3", "march SI AF 1").play("march SC AF 1")
}

func TestMistakesInAMapAreNamed(t *testing.T) {
	_, err := files.Parse(`format: 1
title: Faulty
extends: solo-campaign
regions: {SC: {name: Spain, lon: east, lat: 3}}
links: {land: [[SP, SP], [SP, NI], [NI, SP], [SP, XX], SP]}
fitted_odds: {sea: [50, 50, 1]}
sides: [{id: rome, armies: {NI: 4}, goal: NI, commander: {at: NI}}, {id: carthage}]
`)
	for _, want := range []string{"degrees from -180", "another region has", "two different regions", "linked already", `"XX"`,
		"a pair of regions", "add up to 100", "from 0 to 3", "both sides have the goal", "either the region"} {
		if err == nil || !slices.ContainsFunc(strings.Split(err.Error(), "\n"), func(line string) bool { return strings.Contains(line, want) }) {
			t.Errorf("no mistake says %q in:\n%v", want, err)
		}
	}
}
