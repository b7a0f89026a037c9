package galley

import (
	"slices"

	"punica/internal/editor"
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/internal/words"
)

// Desk is the rule set's part in the editor.
var Desk = editor.Desk{
	Blank: `format: 1
extends: galley-open
title: A new sea battle
date: null
summary: null
history: null
briefing: null
options: {attacker: first}

battle: own
battles:
  open: null
  invasion: null
  harbour: null
  channel: null
  own:
    name: Sea battle
    attacker: {zone: [6, 0, 42, 8]}
    defender: {zone: [6, 28, 42, 36]}

sides:
  - id: rome
    summary: null
    large_fleet: null
    fleet:
      points: null
      commanders: 0
      squadrons:
        - {class: hexareme, leader: admiral}

  - id: carthage
    summary: null
    large_fleet: null
    fleet:
      points: null
      commanders: 0
      squadrons:
        - {class: hexareme, leader: admiral}
`,
	Read: func(f *scenario.File) func(*editor.Plan) {
		setup := readSetup(f)
		return func(p *editor.Plan) { lay(p, *setup, f.On("large_fleets")) }
	},
}

// lay shows the battle the way round that its file has it, with the attacker as side 0.
func lay(p *editor.Plan, setup Setup, large bool) {
	p.Table = editor.Table{Size: setup.Sea.Max, Measure: Inch, Grain: Inch / 2}
	armies := []*editor.Node{p.Army(0), p.Army(1)}
	switch setup.Attacker {
	case game.Nobody:
		p.Note("A die picks the attacker. " + setup.Sides[0].Name + " is shown in that part.")
	case 1:
		slices.Reverse(armies)
		slices.Reverse(setup.Sides[:])
		slices.Reverse(setup.Fleets[:])
	}
	if len(setup.Layouts) == 0 {
		return
	}
	if len(setup.Layouts) > 1 {
		p.Note("A die picks the battle, and the first is shown.")
	}
	setup.Attacker = 0
	th := &theatre{Setup: &setup}
	f := th.field(setup.Layouts[0], 0)
	th.fields = [][2]*Field{{f, f}}
	th.board = th.drawBoard()
	p.Scene = (&State{Field: f}).Scene(scene.Spectator)

	layout, legend := p.File.Get("battles", f.Key), th.board.Legend
	for side, name := range []string{"attacker", "defender"} {
		role := layout.Get(name)
		goal := []editor.Link{role.Link("The " + name + "'s goal")}
		p.AddRect(editor.Thing{Name: legend["zone"].Name, Side: f.Sides[side].ID, Node: role.Get("zone"), Links: goal})
		p.AddRect(editor.Thing{Name: legend["exit"].Name, Side: f.Sides[side].ID, Node: role.Get("exit"), Links: goal, Remove: func() {
			for _, key := range []string{"exit", "share", "convoy"} {
				role.Get(key).Remove()
			}
		}})
	}
	for _, ground := range [][2]string{{"shoals", "shoal"}, {"land", "shore"}} {
		p.OfferRect(ground[0], legend[ground[1]], layout.Get(ground[0]), geom.Vec{X: 6 * Inch, Y: 4 * Inch})
		for _, n := range layout.Get(ground[0]).Items() {
			p.AddRect(editor.Thing{Name: legend[ground[1]].Name, Node: n, Remove: n.Discard})
		}
	}
	for side := range game.Nobody {
		fleet := armies[side].Get(pick(large && armies[side].Get("large_fleet").Present(), "large_fleet", "fleet"))
		f.layFleet(p, side, fleet.Get("squadrons"))
		role := layout.Get(pick(side == 0, "attacker", "defender"))
		p.Offer(editor.Tool{ID: "exit", Grip: editor.Area, Side: f.Sides[side].ID, Legend: legend["exit"], Use: func(spots []editor.Spot) error {
			r := p.Table.Span(spots, geom.Vec{X: 12 * Inch})
			if role.Get("exit").Set(p.Table.Write(r.Min, r.Max)); !role.Get("convoy").Present() && !role.Get("share").Present() {
				role.Get("share").Set(50)
			}
			return nil
		}})
	}
}

func (f *Field) layFleet(p *editor.Plan, side game.Side, list *editor.Node) {
	id := f.Sides[side].ID
	figures := func(c Class) editor.Link { return p.File.Get("ships", c.Key).Link(words.Sentence(c.Name)) }
	squadrons := slices.DeleteFunc(slices.Clone(f.Squadrons), func(q Squadron) bool { return q.Side != side || q.Convoy })
	for i, q := range squadrons {
		n := list.Item(i)
		t := editor.Thing{Name: words.Sentence(q.Name), Side: id, Node: n, Links: []editor.Link{figures(q.Class)}, Remove: n.Remove,
			Note: "Its player deploys it. To change where, drag the fleet's zone."}
		for ship := range q.Members.All {
			t.Pieces = append(t.Pieces, f.names[ship])
		}
		p.Add(t)
	}
	for _, c := range f.classes {
		p.Offer(editor.Tool{ID: c.Key, Grip: editor.Stamp, Side: id, Piece: editor.Unit, Legend: f.legend(&Squadron{Class: c}), Figures: new(figures(c)),
			Use: func([]editor.Spot) error {
				if i := slices.IndexFunc(squadrons, func(q Squadron) bool { return q.Key == c.Key && q.Size < c.largest }); i >= 0 {
					list.Item(i).Get("ships").Set(squadrons[i].Size + 1)
				} else {
					list.Append(editor.Pairs{"class", c.Key})
				}
				return nil
			}})
	}
}
