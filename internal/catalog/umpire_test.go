package catalog_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"punica/docs"
	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/match/suite"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func TestEveryScenarioTakesRandomRulings(t *testing.T) {
	book, err := docs.Rulebook()
	if err != nil {
		t.Fatal(err)
	}
	lib := catalog.Library{}
	for _, rules := range catalog.RuleSets() {
		t.Run(rules.ID, func(t *testing.T) {
			t.Parallel()
			stood := 0
			for i, sc := range lib.List() {
				s := suite.Suite{
					Load:    func(options []scenario.Override) (*match.Scenario, error) { return lib.Open(sc.ID, options) },
					Library: lib,
					HasRule: func(id string) bool { return book.Rules[id].ID != "" },
					Effort:  *effort / 7,
				}
				for seed := uint64(0); sc.Rules == rules.ID && seed < max(*seeds/3, 1); seed++ {
					accepted, err := s.Umpire(seed+uint64(i%3), 2)
					if err != nil {
						t.Fatalf("%s: %v", sc.ID, err)
					}
					stood += accepted[scene.RuleMove] + accepted[scene.RuleAdd] + accepted[scene.RuleRemove]
				}
			}
			if stood == 0 {
				t.Error("no ruling on a piece was ever accepted")
			}
		})
	}
}

// ruledOn is a scenario at the first point at which an umpire can rule on it.
type ruledOn struct {
	*testing.T
	game.Position
	engine game.Engine
}

func umpired(t *testing.T, id string) *ruledOn {
	t.Helper()
	sc, err := catalog.Library{}.Builtin(id, nil)
	if err != nil {
		t.Fatal(err)
	}
	pos, dice := sc.Engine.Start(nil), match.Seeded(1).Dice
	for err == nil && (pos.Need().Type != game.Answer || pos.Powers().Bar != "") {
		var value string
		if pos.Need().Type != game.Answer {
			value = pos.Chance(dice)
		} else if value, err = pos.Suggest("easy", nil, 1); err != nil {
			break
		}
		pos, _, err = pos.Apply(value, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &ruledOn{t, pos, sc.Engine}
}

func (u *ruledOn) rule(r scene.Ruling) {
	u.Helper()
	var err error
	if u.Position, _, err = u.Rule(r, nil); err != nil {
		u.Fatal(err)
	}
}

func (u *ruledOn) piece(is func(scene.Piece) bool) scene.Piece {
	pieces := u.Scene(scene.Spectator).Pieces
	return pieces[slices.IndexFunc(pieces, is)]
}

func (u *ruledOn) tracks() string {
	armies := u.Scene(scene.Spectator).Armies
	return fmt.Sprint(armies[0].Tracks, armies[1].Tracks)
}

func TestARemovedPieceIsALossUntilItIsPutBack(t *testing.T) {
	for _, id := range []string{"himera", "dba-standard", "onehour-pitched", "galley-open", "baecula"} {
		u := umpired(t, id)
		before, p := u.tracks(), u.piece(func(p scene.Piece) bool {
			return p.At != "" && !p.Leader && !strings.HasSuffix(p.ID, "0") && !strings.Contains(p.Kind, "CF")
		})
		if u.rule(scene.Ruling{Do: scene.RuleRemove, Piece: p.ID}); u.tracks() == before {
			t.Errorf("%s: removing %s costs nothing", id, p.ID)
		}
		spares := u.Powers().Spares
		back := scene.Ruling{Do: scene.RuleAdd, Cell: p.At, Heading: p.Heading}
		back.Piece = spares[slices.IndexFunc(spares, func(s scene.Piece) bool { return strings.HasPrefix(s.ID, p.ID) })].ID
		if p.Pose != nil {
			back.Cell, back.At, back.Heading = "", &scene.Point{X: p.Pose.X, Y: p.Pose.Y}, &p.Pose.Heading
		}
		if u.rule(back); u.tracks() != before {
			t.Errorf("%s: the tracks were %s, and are %s", id, before, u.tracks())
		}
	}
}

func TestAnUmpireAddsAnyTroopTypeToEitherSide(t *testing.T) {
	for id, lacked := range map[string]string{"himera": "Elephants", "cannae": "Artillery", "galley-open": "Hexareme", "baecula": "Phalanx", "onehour-pitched": ""} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			u := umpired(t, id)
			before, recruits := u.Scene(scene.Spectator), u.Powers().Recruits
			// The first and last are of different sides, and the third is of a type that its side does not field.
			chosen := []scene.Piece{recruits[0], recruits[len(recruits)-1], recruits[0]}
			if lacked != "" {
				chosen[2] = recruits[slices.IndexFunc(recruits, func(p scene.Piece) bool { return before.Board.Legend[p.Kind].Name == lacked })]
			}
			want := census(before.Pieces)
			for _, p := range chosen {
				u.add(p)
				want[p.Side+" "+p.Kind]++
			}
			if got := census(u.Scene(scene.Spectator).Pieces); !maps.Equal(got, want) {
				t.Fatalf("the armies are %v, not %v", got, want)
			}
			u.playOn(150)
		})
	}
}

func TestAnUmpiresNewLeaderIsWorthABannerByCCA17(t *testing.T) {
	u := umpired(t, "himera")
	recruits, before := u.Powers().Recruits, u.tracks()
	u.add(recruits[slices.IndexFunc(recruits, func(p scene.Piece) bool { return p.Leader })])
	added := u.piece(func(p scene.Piece) bool { return p.Kind == "leader/new" })
	if u.rule(scene.Ruling{Do: scene.RuleRemove, Piece: added.ID}); u.tracks() == before {
		t.Errorf("his loss leaves the tracks at %s", before)
	}
}

func census(pieces []scene.Piece) map[string]int {
	counts := map[string]int{}
	for _, p := range pieces {
		counts[p.Side+" "+p.Kind]++
	}
	return counts
}

// add brings on a recruit like p, at the first of some random places that has room for it.
func (u *ruledOn) add(p scene.Piece) {
	u.Helper()
	board, dice, recruits := u.Scene(scene.Spectator).Board, match.Seeded(1).Dice, u.Powers().Recruits
	r := scene.Ruling{Do: scene.RuleAdd, Piece: recruits[slices.IndexFunc(recruits, func(o scene.Piece) bool { return o.Side == p.Side && o.Kind == p.Kind })].ID}
	for tries := 0; ; tries++ {
		if board.Table != nil {
			r.At = &scene.Point{X: dice.IntN(board.Table.Width), Y: dice.IntN(board.Table.Depth)}
		} else {
			r.Cell = board.Cells()[dice.IntN(len(board.Cells()))]
		}
		if next, _, err := u.Rule(r, nil); err == nil {
			u.Position = next
			return
		} else if tries == 30 {
			u.Fatal(r.Piece, err)
		}
	}
}

// playOn has the computer play, and checks that the game is sound and comes back from its checkpoint.
func (u *ruledOn) playOn(entries int) {
	u.Helper()
	for dice := match.Seeded(2).Dice; u.Need().Type != "" && (entries > 0 || u.InStep()); entries-- {
		value, err := "", error(nil)
		if u.Need().Type == game.Answer {
			value, err = u.Suggest("normal", nil, 1)
		} else {
			value = u.Chance(dice)
		}
		if err == nil {
			u.Position, _, err = u.Apply(value, nil)
		}
		if err != nil {
			u.Fatal(err)
		}
	}
	saved, _, err := u.Checkpoint()
	if err = errors.Join(err, u.Audit()); err != nil {
		u.Fatal(err)
	}
	resumed, err := u.engine.Resume(saved, nil)
	if err != nil || scene.Diff(u.Scene(scene.Spectator), resumed.Scene(scene.Spectator)) != nil {
		u.Fatal("the game does not come back as it was saved", err)
	}
}

func TestAnUmpiresElementSnapsIntoContactAsInDBA4(t *testing.T) {
	u := umpired(t, "cannae")
	side := u.Scene(scene.Spectator).Board.Sides[0].ID
	mover, foe := u.piece(func(p scene.Piece) bool { return p.Side == side }), u.piece(func(p scene.Piece) bool { return p.Side != side })
	table := u.Scene(scene.Spectator).Board
	middle := scene.Point{X: table.Table.Width / 2, Y: table.Table.Depth / 20}
	apart := (table.Legend[mover.Kind].Depth + table.Legend[foe.Kind].Depth) / 2
	u.rule(scene.Ruling{Do: scene.RuleMove, Piece: foe.ID, At: &middle, Heading: new(0)})
	u.rule(scene.Ruling{Do: scene.RuleMove, Piece: mover.ID, At: &scene.Point{X: middle.X + apart/8, Y: middle.Y + apart*9/8}, Heading: new(18000)})
	if got, want := *u.piece(func(p scene.Piece) bool { return p.ID == mover.ID }).Pose, (scene.Pose{X: middle.X, Y: middle.Y + apart, Heading: 18000}); got != want {
		t.Errorf("the element stands at %v, not %v", got, want)
	}
}

func TestAnUmpireMovesACommanderWithHisStackButStartsNoBattle(t *testing.T) {
	u := umpired(t, "hannibal")
	if slices.ContainsFunc(u.Powers().Spares, func(p scene.Piece) bool { return strings.Contains(p.Name, "Africanus") }) {
		t.Error("Africanus can be added before HAN-12 brings him")
	}
	hannibal := u.piece(func(p scene.Piece) bool { return p.Name == "Hannibal" })
	u.rule(scene.Ruling{Do: scene.RuleMove, Piece: hannibal.ID, Cell: "gades"})
	if army := u.piece(func(p scene.Piece) bool { return p.With == hannibal.ID && p.Strength > 0 }); army.At != "Gades" {
		t.Errorf("his army is at %s", army.At)
	}
	if _, _, err := u.Rule(scene.Ruling{Do: scene.RuleMove, Piece: hannibal.ID, Cell: "Rome"}, nil); err == nil || !strings.Contains(err.Error(), "only a march") {
		t.Errorf("entering Rome gives %v", err)
	}
}
