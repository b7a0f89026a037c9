package dba

import (
	"math/bits"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scenario"
)

func (r *reader) readArmy(side game.Side, m *scenario.Map) {
	army, head := &r.Armies[side], r.file.Sides[side]
	army.ID, army.Name, army.Adjective = head.ID, head.Name, head.Adjective
	m.Get("extra_dice").Int(&army.ExtraDice, 0, 1)
	m.Get("cornered").Bool(&army.Cornered)
	m.Get("aggression").Int(&army.Aggression, 0, 4)
	if m.Get("panic").Int(&army.Panic, 0, MaxElements); army.Panic > 0 && r.Beaten {
		m.Get("panic").Errorf("panic and beaten_commands are two ways to decide a battle; keep one")
	}
	army.CampAt = length(m.Get("camp").Within(0, 9600).Inherits(), int(r.Width/Pace)/2, int(r.CampWidth/Pace)/2, int((r.Width-r.CampWidth/2)/Pace))
	for _, item := range m.Get("cards").List() {
		if i := 0; scenario.OneOf(item, &i, "card", cardKeys[:]) {
			army.Cards |= 1 << i
		}
	}
	army.Playable, army.Hand = army.Cards, bits.OnesCount8(uint8(army.Cards))

	generals := m.Get("generals").Count(0, MaxGenerals).List()
	if len(generals) > MaxGenerals {
		m.Get("generals").Errorf("an army has at most %d generals", MaxGenerals)
		return
	}
	var carriers []*Troop
	sound := true
	for _, item := range generals {
		own, g := item.Map(), General{Name: "The general", Rating: 1}
		own.Need("name").Text(&g.Name, scenario.MaxName)
		own.Get("rating").Int(&g.Rating, 1, 6)
		own.Get("consul").Bool(&g.Consul)
		if own.Get("double_die").Bool(&g.Double); g.Double && len(army.Generals) > 0 {
			own.Get("double_die").Errorf("only the commander-in-chief, who comes first, has a pool to take two dice from")
		}
		own.Get("modifier").Int(&g.Modifier, -3, 3)
		own.Get("initiative_chips").Int(&g.InitiativeChips, 0, 9)
		own.Get("advantage_chips").Int(&g.AdvantageChips, 0, 9)
		if scenario.Index(r.generalNames(side), g.Name) >= 0 {
			own.Get("name").Errorf("two generals are called %s", g.Name)
		}
		army.Generals, carriers = append(army.Generals, g), append(carriers, r.troop(own.Need("rides")))
	}
	files := m.Get("files").List()
	for c, item := range generals {
		if sound = sound && carriers[c] != nil; len(files) == 0 && sound {
			r.add(side, item, Unit{Troop: carriers[c], Command: c, General: true})
			r.loose = item
		}
		r.readMuster(side, c, item.Map())
	}
	r.readMuster(side, 0, m)
	for _, item := range files {
		sound = r.readFile(side, item, carriers) && sound
	}
	sound = r.readArrivals(side, m.Get("arrivals"), carriers) && sound
	if err := army.Check(); err != nil && sound {
		m.Get("id").Errorf("%v", err)
	}
}

func (r *reader) generalNames(side game.Side) (names []string) {
	for _, g := range r.Armies[side].Generals {
		names = append(names, g.Name)
	}
	return names
}

func (r *reader) add(side game.Side, n *scenario.Node, u Unit) {
	if army := &r.Armies[side]; len(army.Elements) <= MaxElements {
		army.Elements, r.places[side] = append(army.Elements, u), append(r.places[side], n)
	}
}

// readMuster reads a command's elements by type and number, for an army that deploys in play.
func (r *reader) readMuster(side game.Side, command int, m *scenario.Map) {
	for origin, key := range [...]string{Core: "elements", Allied: "allies", Temporary: "militia"} {
		for code, number := range m.Get(key).Map().All {
			n, t := 0, r.troop(code)
			if r.loose = code; !number.Unset().Int(&n, 0, MaxElements) || t == nil {
				continue
			}
			for range n {
				r.add(side, code, Unit{Troop: t, Command: command, Origin: Origin(origin)})
			}
		}
	}
}

// readFile reads some placed elements, front to rear. A general's name stands for the element that he rides with.
func (r *reader) readFile(side game.Side, n *scenario.Node, carriers []*Troop) bool {
	m, army, names := n.Map(), &r.Armies[side], r.generalNames(side)
	r.Placed = true
	file := Unit{At: geom.Pose{Vec: r.point(m.Need("at")), Heading: heading(m.Get("heading").Inherits(), geom.Half*geom.Angle(count(army.Top)))}}
	scenario.OneOf(m.Get("command").Open().Inherits(), &file.Command, "general", names)
	if legion := false; m.Get("legion").Bool(&legion) && legion && r.columns < MaxElements {
		r.columns++
		file.Column = r.columns
	}
	if wing := ""; m.Get("wing").Text(&wing, scenario.MaxName) && len(r.wings) < MaxElements {
		if wing = army.ID + " " + wing; !slices.Contains(r.wings, wing) {
			r.wings = append(r.wings, wing)
		}
		file.Wing = uint8(1 + slices.Index(r.wings, wing))
	}
	var swordsmen *Troop
	for _, item := range m.Need("elements").List() {
		u := file
		word, _ := item.Word("a troop type or a general's name")
		if c := scenario.Index(names, word); c >= 0 {
			u.Troop, u.Command, u.General = carriers[c], c, true
		} else {
			u.Troop = r.troop(item)
		}
		switch {
		case u.Troop == nil:
			return false
		case u.Column > 0 && swordsmen == nil && u.Troop.Type == Bd:
			swordsmen = u.Troop
		case swordsmen != nil && slices.Contains(r.triarii, u.Troop) && r.file.Option("triarii") == "none":
			u.Troop = swordsmen
		}
		r.add(side, item, u)
		file.At = file.At.Step(0, -u.Troop.Deep)
	}
	return true
}

// checkPlaces finds elements that are where they cannot be.
func (r *reader) checkPlaces() {
	switch {
	case !r.Placed:
		return
	case r.loose != nil:
		r.loose.Errorf("either every element of both armies is placed in files, or none is")
		return
	case r.LayTerrain:
		r.file.Body.Get("terrain").Errorf("armies that are placed in files need their terrain given, not generated")
		return
	case r.Armies[0].Check() != nil || r.Armies[1].Check() != nil:
		return
	}
	s := New(&r.Battle)
	place := func(id ID) *scenario.Node { return r.places[s.origin(id)][id-s.Camp[s.origin(id)]-1] }
	for side := range game.Nobody {
		if r.CampWidth > 0 && !s.campFits(side, r.Armies[side].CampAt) {
			r.file.Armies[side].Get("camp").Errorf("the camp must be in good going; give camp another x")
		}
		r.checkArrivals(s, side)
		for id := range s.On[side].All {
			e := s.At(id)
			switch other := s.occupant(e.Box, geom.Only(id)); {
			case !s.Table.Grow(eps).Holds(e.bounds):
				place(id).Errorf("this element is not wholly on the table")
			case e.Ground&Impassable != 0:
				place(id).Errorf("this element stands on impassable ground")
			case other != None && s.IsCamp(other):
				place(id).Errorf("this element stands on a camp")
			case other < id:
				place(id).Conflict(place(other), "two elements overlap")
			}
		}
	}
}
