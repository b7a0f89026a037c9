package onehour

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// companion is the [game.Companion]. It keeps a battle in which nothing has a place, and runs the rules of play on that.
type companion struct {
	opening State

	SetUp  int     `json:"set_up"`
	First  int     `json:"first"`
	Active int     `json:"active"`
	Turn   int     `json:"turn"`
	Sides  [2]book `json:"sides"`
	// Page is the one on screen. The rest describes the next blow.
	Page  int         `json:"page"`
	Flank bool        `json:"flank"`
	Cover bool        `json:"cover"`
	Ticks house.Ticks `json:"house_rules,omitempty"`
}

// book is one side's. Its units go by their place in its army.
type book struct {
	Army    int           `json:"army"`
	General int           `json:"general"`
	Hits    [MaxUnits]int `json:"hits"`
	Deck    Pile          `json:"deck"`
	Card    Card          `json:"card"`
	// Unit is the one that strikes or is struck.
	Unit int `json:"unit"`
}

const (
	pageArmies = iota
	pageCombat
	pageHits
)

var pageNames = []string{"Armies", "Combat", "Hits"}

// Companion implements [game.Aided].
func (s *State) Companion() game.Companion {
	return &companion{opening: *s, First: int(s.Attacker), Sides: [2]book{{Deck: s.Decks[0], Card: NoCard}, {Deck: s.Decks[1], Card: NoCard}}}
}

// state returns the battle as the books have it. Its ground is one wood, for a target in cover to stand in.
func (c *companion) state() *State {
	s := new(c.opening)
	s.lay(c.SetUp)
	s.Ground, s.Active, s.Turn = Ground{}, game.Side(c.Active), c.Turn
	s.Ground.add(Feature{geom.Rect{Min: geom.Vec{X: Inch}, Max: geom.Vec{X: 3 * Inch, Y: 2 * Inch}}, Wood})
	for side := range game.Nobody {
		b := &c.Sides[side]
		s.Decks[side], s.Cards[side] = b.Deck, b.Card
		for i, troop := range c.army(side) {
			id := ID(side)*MaxUnits + ID(i)
			s.Units[id] = Unit{Troop: troop, Side: side, Hits: b.Hits[i], Veteran: s.Punic && i == b.General, Status: Eliminated, Links: unlinked}
			if b.Hits[i] < Stamina {
				s.Units[id].Status, s.On[side] = OnTable, s.On[side].With(id)
			}
		}
	}
	return s
}

func (c *companion) army(side game.Side) Roster { return c.opening.rosters(side)[c.Sides[side].Army] }

// End implements [game.Companion]. Only the players know who holds an objective.
func (c *companion) End() (any, bool) {
	s := c.state()
	s.Phase = Over
	return s, c.Turn > 0 && s.Layout.Victory == Kills
}

// Audit implements [game.Companion].
func (c *companion) Audit() error {
	within := func(i, n int) bool { return 0 <= i && i < n }
	sound := within(c.SetUp, len(c.opening.Layouts)) && within(c.First, 2) && within(c.Active, 2) && within(c.Page, len(pageNames))
	for side := range game.Nobody {
		b := &c.Sides[side]
		sound = sound && within(b.Army, len(c.opening.rosters(side))) && within(b.General, len(c.army(side))) && within(b.Unit, len(c.army(side))) &&
			b.Card <= NoCard && !slices.ContainsFunc(b.Hits[:], func(n int) bool { return !within(n, Stamina+1) })
	}
	if !sound {
		return errors.New("the companion's books are not those of this battle")
	}
	return nil
}

// Form implements [game.Companion].
func (c *companion) Form() game.Form {
	s := c.state()
	f := game.Form{Rule: "OHW-5", Prompt: fmt.Sprintf("Turn %d of %d: %s.", s.Turn, s.Turns, s.Forces[s.Active].Name)}
	if card := s.Cards[s.Active]; card != NoCard {
		f.Prompt += " " + card.Name() + ": " + cardFaces[cardKeys[card]].Text
	}
	f.Pick("", "Page", &c.Page, pageNames...)
	switch c.Page {
	case pageArmies:
		c.armyKnobs(&f, s)
	case pageCombat:
		c.combatForm(&f, s)
	default:
		for side := range game.Nobody {
			for i, label := range c.labels(s, side) {
				f.Number(s.Forces[side].Name+"'s hits", label, c.Sides[side].Hits[i], Stamina, func(n int) { c.Sides[side].Hits[i] = n })
			}
		}
	}
	switch {
	case c.Turn == 0:
		f.Prompt, f.Help = "Say which armies you have, and who moves first.", "The printed sheet names the set-up and the armies."
		f.Offer("Begin the battle", c.nextTurn)
	case c.Turn < s.Turns || c.Active == c.First:
		f.Offer("Next turn", c.nextTurn)
	default:
		f.Help = "This is the last turn. " + s.aims()
	}
	for side := range game.Nobody {
		var hits []string
		for i, label := range c.labels(s, side) {
			if n := c.Sides[side].Hits[i]; n > 0 {
				hits = append(hits, fmt.Sprintf("%d on %s", n, label))
			}
		}
		section := scene.Section{Side: s.Forces[side].ID}
		section.Say("OHW-20", "Hits: "+cmp.Or(strings.Join(hits, ", "), "none"))
		section.Say("OHW-31", "Kills: "+strconv.Itoa(s.Kills(side)))
		f.Sections = append(f.Sections, section)
	}
	return f
}

func (c *companion) labels(s *State, side game.Side) (labels []string) {
	for i, troop := range c.army(side) {
		labels = append(labels, s.tag(ID(side)*MaxUnits+ID(i))+" "+troop.Name)
	}
	return labels
}

func (c *companion) armyKnobs(f *game.Form, s *State) {
	if len(s.Layouts) > 1 {
		var names []string
		for _, l := range s.Layouts {
			names = append(names, words.Sentence(l.Name))
		}
		f.Pick("", "Set-up", &c.SetUp, names...)
	}
	if c.Turn == 0 {
		f.Pick("", "Moves first", &c.First, s.Forces[0].Name, s.Forces[1].Name)
	}
	for side := range game.Nobody {
		b, name := &c.Sides[side], s.Forces[side].Name
		if n := len(s.rosters(side)); n > 1 {
			f.Knobs = append(f.Knobs, game.Knob{Name: name + "'s army", Group: name, Values: strings.Fields("1 2 3 4 5 6")[:n], At: b.Army,
				Set: func(n int) { b.Army, b.General, b.Unit = n, 0, 0 }})
		}
		if s.Punic {
			f.Pick(name, name+"'s general", &b.General, c.labels(s, side)...)
		}
	}
}

// nextTurn opens a player turn, and draws its card (OHW-5, SOLO-19).
func (c *companion) nextTurn(d *game.Desk) {
	if c.Active ^= 1; c.Turn == 0 {
		c.Active, c.Page = c.First, pageCombat
	}
	if c.Active == c.First {
		c.Turn++
	}
	s, t := c.state(), game.Lend[Action](d, nil)
	s.beginTurn(t, s.Active)
	s.drawCard(t)
	b := &c.Sides[s.Active]
	b.Deck, b.Card = s.Decks[s.Active], s.Cards[s.Active]
	for id := range s.On[s.Active].All {
		b.Hits[id%MaxUnits] = s.Units[id].Hits
	}
}

func (c *companion) combatForm(f *game.Form, s *State) {
	side, foe := s.Active, s.Active.Other()
	f.Pick("", s.Forces[side].Name+" strikes with", &c.Sides[side].Unit, c.labels(s, side)...)
	f.Pick("", "At", &c.Sides[foe].Unit, c.labels(s, foe)...)
	f.Switch("", "In flank or rear", &c.Flank)
	f.Switch("", "Target in cover, uphill or on a bank", &c.Cover)
	s.HouseRules.Ask(f, &c.Ticks)
	s.HouseRules = s.HouseRules.Ticked(c.Ticks)
	id, at := ID(side)*MaxUnits+ID(c.Sides[side].Unit), ID(foe)*MaxUnits+ID(c.Sides[foe].Unit)
	u, target, face := &s.Units[id], &s.Units[at], Front
	if c.Turn == 0 || u.Status != OnTable || target.Status != OnTable {
		return
	}
	if c.Cover {
		target.Centre = s.Ground.features[0].Box().Centre
	}
	if c.Flank {
		face = Right
	}
	offer := func(label, deed string, die *game.Chance, b Blow, why Reasons) {
		f.Offer(label, func(d *game.Desk) {
			score := die.Throw(d, side, int(id))
			hits := &c.Sides[foe].Hits[at%MaxUnits]
			*hits = min(*hits+b.Hits(score), Stamina)
			e := thrown(score, "OHW-19", fmt.Sprintf("%s, %d in all", words.Count(b.Hits(score), "hit", "hits"), *hits))
			for _, m := range why {
				if m.Name == coverNames[Wood] {
					m.Name = "terrain"
				}
				e.Modifiers = append(e.Modifiers, m)
			}
			t := game.Lend[Action](d, nil)
			if *hits == Stamina {
				e.Result += ": eliminated"
			}
			if s.note(t, side, e, "%s %s %s.", s.yours(id), deed, s.yours(at)); *hits == Stamina && target.Elephant {
				s.berserkOnPaper(t, at)
			}
		})
	}
	var why, whyShot Reasons
	blow := s.Melee(u, target, face, s.Under(Demoralisation), &why)
	offer("Strike", "strike", meleeDie, blow, why)
	if s.mayShoot(id).ok() {
		shot := s.Shot(u, target, &whyShot)
		offer("Shoot", "shoot at", shotDie, shot, whyShot)
	}
}

// berserkOnPaper rolls for a dying elephant, and leaves the players to find its victim (OHW-26).
func (s *State) berserkOnPaper(t Table, id ID) {
	way, die := bolts[berserkDie.Throw(t, SideOf(id), int(id))-1], trampleDie.Throw(t, SideOf(id), int(id))
	hits := func(armour bool) int { return trample(&Unit{Troop: &Troop{Armour: armour}}, nil).Hits(die) }
	tell(t, "OHW-26", "%s die berserk, and run %s to their %s. The first unit met takes %d, or %d with armour.",
		s.tag(id), ruler.Words(stampede), []string{"front", "right", "rear", "left"}[way], hits(false), hits(true))
}
