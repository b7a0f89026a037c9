package galley

import (
	"slices"
	"strconv"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// theatre is all that the games of one scenario share.
type theatre struct {
	*Setup
	// fields has a pair for each layout, by attacker.
	fields [][2]*Field
	fights *fightTable
	board  *scene.Board
}

// Field is one layout with one attacker. It is turned so that side 0 has the attacker's end if it
// attacks and the defender's if it defends, and so sits at the same edge whatever the dice say.
type Field struct {
	*theatre
	Layout
	Attacker  game.Side
	Squadrons []Squadron
	// roster gives each ship's squadron, and names its name.
	roster []uint8
	names  []string
	// added lists the ships that an umpire has added, which come last in the roster.
	added []string
	coast []geom.Box
	tiles []scene.Tile
}

// New returns the opening position of a scenario.
func New(setup *Setup) *State {
	th := &theatre{Setup: setup, fights: newFightTable(&setup.Numbers)}
	for _, layout := range setup.Layouts {
		th.fields = append(th.fields, [2]*Field{th.field(layout, 0), th.field(layout, 1)})
	}
	th.board = th.drawBoard()
	return &State{Field: th.fields[0][0]}
}

func (th *theatre) field(layout Layout, attacker game.Side) *Field {
	f := &Field{theatre: th, Layout: layout, Attacker: attacker}
	if th.Basic {
		f.Shoals = nil
	}
	if attacker == 1 {
		f.turnAbout()
	}
	for side, fleet := range th.Fleets {
		for _, squadron := range fleet.Squadrons {
			f.enrol(squadron, game.Side(side))
		}
	}
	if layout.convoy.Size > 0 {
		f.enrol(layout.convoy, attacker)
	}
	for _, land := range f.Land {
		f.coast = append(f.coast, land.Box())
	}
	f.tiles = f.drawTiles()
	return f
}

func (f *Field) turnAbout() {
	turn := func(r geom.Rect) geom.Rect { return geom.Around(f.Sea.Max.Sub(r.Min), f.Sea.Max.Sub(r.Max)) }
	f.Land, f.Shoals = slices.Clone(f.Land), slices.Clone(f.Shoals)
	for _, rects := range [][]geom.Rect{f.Land, f.Shoals, f.Zones[:]} {
		for i, r := range rects {
			rects[i] = turn(r)
		}
	}
	for i := range f.Goals {
		f.Goals[i].Exit = turn(f.Goals[i].Exit)
	}
	slices.Reverse(f.Zones[:])
	slices.Reverse(f.Goals[:])
}

func letter(squadron int) string { return string(rune('A' + squadron)) }

func (f *Field) enrol(squadron Squadron, side game.Side) {
	squadron.Side, squadron.Letter = side, letter(len(f.Squadrons))
	f.Squadrons = append(f.Squadrons, squadron)
	for range squadron.Size {
		f.launch(len(f.Squadrons) - 1)
	}
}

// launch numbers and names one more ship of a squadron.
func (f *Field) launch(squadron int) {
	q := &f.Squadrons[squadron]
	q.Members = q.Members.With(ID(len(f.roster)))
	f.roster, f.names = append(f.roster, uint8(squadron)), append(f.names, q.Letter+strconv.Itoa(q.Members.Len()))
}

// Of returns a ship's squadron.
func (f *Field) Of(id ID) *Squadron { return &f.Squadrons[f.roster[id]] }

// base returns the base of a ship at a pose (NAV-1).
func (n *Numbers) base(at geom.Pose) geom.Box { return geom.Centred(at, n.BaseWidth, n.BaseLength) }

// Arc is a quarter of the sea around a ship.
type Arc uint8

// The arcs.
const (
	Bow Arc = iota
	Beam
	Stern
)

var arcNames = [...]string{"bow", "side", "stern"}

// ArcOf returns the arc of a base that holds a point (NAV-1).
func ArcOf(base geom.Box, point geom.Vec) Arc {
	switch at := base.Sees(point); {
	case geom.Abs(at.Y)-base.HalfDepth < geom.Abs(at.X)-base.HalfWidth:
		return Beam
	case at.Y > 0:
		return Bow
	}
	return Stern
}

// Within reports whether the nearest points of two ships' bases are at most a distance apart (NAV-1).
func Within(a, b geom.Box, distance int64) bool {
	switch apart := b.Centre.Sub(a.Centre); {
	case apart.Within(distance + 2*a.HalfWidth):
		return true
	case !apart.Within(distance+2*(a.HalfDepth+a.HalfWidth)) || a.Gap(b) > distance:
		return false
	}
	return a.Distance(b) <= distance
}

// Touch reports whether two ships' bases touch.
func Touch(a, b geom.Box) bool {
	return b.Centre.Sub(a.Centre).Within(2*(a.HalfDepth+a.HalfWidth)) && a.Gap(b) <= slack
}

// MayExit reports whether a ship has an exit to make for (NAV-26).
func (f *Field) MayExit(id ID) bool {
	squadron := f.Of(id)
	goal := &f.Goals[squadron.Side]
	return goal.Share > 0 && !squadron.Convoy || goal.Landings > 0 && squadron.Convoy
}
