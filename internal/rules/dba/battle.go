package dba

import (
	"errors"
	"fmt"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
)

// Limits of an army.
const (
	MaxElements = 92
	MaxGenerals = 8
)

// Battle is an order of battle and the rules it is fought under. Nobody changes it once [New] has it.
type Battle struct {
	Special
	// Width and Depth are the table's.
	Width, Depth int64
	Armies       [2]Army
	// Attacker must beat the delay clock (DBA-H12), and is offered each card first.
	Attacker game.Side
	// Terrain is the ground, unless LayTerrain has the players choose it (DBA-9).
	Terrain    []Feature
	LayTerrain bool
	// Placed armies start where their elements say, with no set-up, and First moves first. With Redeploy,
	// they are then rearranged, in the order of the sides (CAN-27).
	Placed, Redeploy bool
	First            game.Side
	// Troops are those that the scenario knows. An umpire can add elements of these, and of the standard ones.
	Troops []*Troop
	// DeployDepth is how far from its edge an army may deploy.
	DeployDepth int64
	// CampWidth and CampDepth are 0 if the armies have no camps.
	CampWidth, CampDepth int64
	// Unseen counts the campaign's cards that are in the deck or in either hand. At 0, the hands are open.
	Unseen int
}

// Special holds the edition and the special rules.
type Special struct {
	Edition *Edition
	// SecondMoves is DBA-16, and ReadyArtillery the option art_1_2 of DBA-46.
	SecondMoves, ReadyArtillery bool

	// Pools is DBA-H5 and H6, Beaten DBA-H8 and H13, and Voluntary DBA-H11.
	Pools, Beaten, Voluntary bool
	// Delay is the length of the clock in bounds, or 0. Closing lets an advance set it back (DBA-H12).
	Delay   int
	Closing bool

	// Initiative is CAN-6, Battlelines CAN-15 to CAN-18, Files CAN-19 and CAN-20, and ShortSupport CAN-21.
	Initiative, Battlelines, Files, ShortSupport bool
	// These are the options of CAN-27.
	ModifiedPips, PlainGenerals, DeepRecoil, NarrowRecoil bool

	// HouseRules is nil if the scenario states none.
	HouseRules *house.Rules
}

// Army is one side's order of battle.
type Army struct {
	ID, Name, Adjective string
	// Top gives it the upper base edge. The other army has the lower.
	Top bool
	// Generals are in order of seniority, and each leads the command of his index. With none, the army is command 0.
	Generals []General
	Elements []Unit
	Arrivals []Arrival
	// ExtraDice are the commander-in-chief's (DBA-H10). Cornered forbids a voluntary withdrawal (DBA-H11).
	ExtraDice int
	Cornered  bool
	// Aggression is added to the opening roll in 2.2. Panic is the panic level, or 0 (CAN-7).
	Aggression, Panic int
	// CampAt is the middle of the camp along the base edge, if the army is placed.
	CampAt int64

	// Cards is the secret of which cards it holds. Playable and Hand are public: those that it could
	// be holding and may play, and the size of the hand that they would be in.
	Cards, Playable Cards
	Hand            int
}

// General leads a command. One whose command has no element stays off the table (DBA-H2).
type General struct {
	Name string
	// Rating is tactical (DBA-H4). Consul binds him by DBA-H3, and Double gives him Hannibal's ability (DBA-H7).
	Rating         int
	Consul, Double bool
	// Modifier is for initiative and panic (CAN-6), and the chips are those he starts with (CAN-9).
	Modifier                        int
	InitiativeChips, AdvantageChips int
}

// Unit is one element of an order of battle.
type Unit struct {
	Troop *Troop
	// Command is the index of its general, and General marks the element that carries him.
	Command int
	General bool
	Origin  Origin
	// Tag is the caller's own, and comes back in the [Report].
	Tag uint8
	// At is where a placed element starts. Column and Wing number its legion column and cavalry wing from 1 (CAN-2).
	At           geom.Pose
	Column, Wing uint8
	// Arrival, if not 0, is the number of the arrival that it comes with (DBA-51).
	Arrival int
}

// Origin is where an element comes from, as far as the rules of a battle care.
type Origin uint8

// The origins. Only Core elements count for a consul (DBA-H3), and only Allied ones can desert (DBA-H18).
const (
	Core Origin = iota
	Allied
	Temporary
)

// Campaign returns a battle under the campaign's rules (DBA-H1 to DBA-H18). The first army has the lower edge.
func Campaign(edition *Edition, armies [2]Army, attacker game.Side) *Battle {
	armies[0].Top, armies[1].Top = false, true
	return &Battle{
		Special: Special{Edition: edition, SecondMoves: edition.revised, Pools: true, Beaten: true, Voluntary: true, Delay: standardDelay},
		Width:   4800 * Pace, Depth: 2400 * Pace, DeployDepth: 600 * Pace, CampWidth: 320 * Pace, CampDepth: 160 * Pace,
		Armies: armies, Attacker: attacker, LayTerrain: true,
	}
}

// Check returns the first fault in the army's size or commands (DBA-H2, DBA-H3). [New] trusts that there is none.
func (a *Army) Check() error {
	if n := len(a.Elements); n < 1 || n > MaxElements || len(a.Generals) > MaxGenerals {
		return fmt.Errorf("an army has 1 to %d elements and at most %d generals", MaxElements, MaxGenerals)
	}
	var size, carriers, core [MaxGenerals]int
	for _, u := range a.Elements {
		if u.Command < 0 || u.Command >= max(len(a.Generals), 1) {
			return errors.New("an element belongs to no general")
		}
		size[u.Command]++
		carriers[u.Command] += count(u.General)
		core[u.Command] += count(u.Origin == Core)
	}
	for c, g := range a.Generals {
		if carriers[c] != min(size[c], 1) || c == 0 && size[c] == 0 {
			return fmt.Errorf("exactly one element of his command must carry %s", g.Name)
		}
	}
	if len(a.Generals) == 0 && carriers[0] > 0 {
		return errors.New("an element carries a general, but the army has none")
	}
	if fault := a.consulFault(&core); fault != "" {
		return errors.New(fault)
	}
	return nil
}

// consulShare is the least number of core elements that a consul commands (DBA-H3).
const consulShare = 10

// consulFault judges the number of core elements in each command (DBA-H3).
func (a *Army) consulFault(core *[MaxGenerals]int) string {
	least, most, others := MaxElements, -1, 0
	for c, g := range a.Generals {
		if g.Consul {
			least, most = min(least, core[c]), max(most, core[c])
		} else {
			others += core[c]
		}
	}
	switch {
	case most < 0:
	case !a.Generals[0].Consul:
		return "a consul must be the commander-in-chief"
	case most-least > 1:
		return "the consuls must share the army's own elements as evenly as they can"
	case others > 0 && least < consulShare:
		return "other generals get the army's own elements only when every consul has ten"
	}
	return ""
}

// Divide shares the elements among the generals lawfully, and gives each a carrier. Players can
// change both as they deploy. It suits a caller that has no division of its own.
func (a *Army) Divide() {
	consuls, core := 0, 0
	for _, g := range a.Generals {
		consuls += count(g.Consul)
	}
	for _, u := range a.Elements {
		core += count(u.Origin == Core)
	}
	// A command is beaten by a third of its number, so none is made smaller than about six.
	commands := max(min(len(a.Generals), len(a.Elements)/6), consuls, 1)
	var size [MaxGenerals]int
	dealt := 0
	for _, t := range [...]Type{Bd, Sp, Pk, Hd, Art, WWg, Bw, Wb, El, Ax, Ps, Kn, SCh, Cm, Cv, LH} {
		for i := range a.Elements {
			u := &a.Elements[i]
			if u.Troop.Type != t {
				continue
			}
			u.General, u.Command = false, 0
			switch {
			case consuls > 0 && u.Origin == Core && (dealt < consuls*consulShare || commands == consuls):
				u.Command = a.consul(dealt % consuls)
				dealt++
			case consuls > 0 || t.Mounted() && t != El:
				for c := range commands {
					if open := consuls == 0 || u.Origin != Core || !a.Generals[c].Consul; open &&
						(size[c] <= size[u.Command] || u.Origin == Core && consuls > 0 && a.Generals[u.Command].Consul) {
						u.Command = c
					}
				}
			default:
				for u.Command < commands-1 && size[u.Command] >= len(a.Elements)/commands-2*min(u.Command, 1) {
					u.Command++
				}
			}
			size[u.Command]++
		}
	}
	for c := range a.Generals {
		best, worth := -1, -1
		for i, u := range a.Elements {
			w := u.Troop.VsFoot + u.Troop.VsMounted + 3*count(u.Troop.Type == Cv) - 3*count(u.Troop.Type == El) + 20*count(u.Origin == Core)
			if u.Command == c && w > worth {
				best, worth = i, w
			}
		}
		if best >= 0 {
			a.Elements[best].General = true
		}
	}
}

// consul returns the command of the nth consul.
func (a *Army) consul(n int) int {
	for c, g := range a.Generals {
		if n -= count(g.Consul); n < 0 {
			return c
		}
	}
	return 0
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
