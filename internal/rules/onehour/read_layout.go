package onehour

import (
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scenario"
)

var partNames = []string{Attacker: "attacker", Defender: "defender", byDie: "roll"}

func (r reader) layout(body *scenario.Map) *Layout {
	l := &Layout{Deploys: Defender}
	terrain, cards := body.Get("terrain"), body.Get("terrain_cards")
	if r.terrain(l, terrain); cards.Present() {
		if l.Dealt = r.dealt(cards); terrain.Present() {
			cards.Conflict(terrain, "give terrain or terrain_cards, not both")
		}
	}
	scenario.OneOf(body.Get("deploys_first"), &l.Deploys, "part", partNames[:byDie])
	scenario.OneOf(body.Get("moves_first"), &l.Moves, "part", partNames)
	roles := body.Need("roles").Map()
	for part := range l.Roles {
		l.Roles[part] = r.role(roles.Need(partNames[part]), Part(part), l)
	}
	objectives, escape := body.Get("objectives"), body.Get("escape")
	if l.Objectives = r.places(objectives, MaxObjectives); l.Objectives != nil {
		l.Victory = Objectives
	}
	if escape.Present() {
		m, role := escape.Map(), &l.Roles[Attacker]
		l.Victory, role.Exits = Escape, true
		scenario.OneOf(m.Need("edge"), &role.Exit, "edge", edgeNames)
		m.Need("win").Within(1, MaxUnits).Int(&l.ToWin, 1, role.Units)
		l.ToDraw = l.ToWin
		if m.Get("draw").Within(1, MaxUnits).Inherits().Int(&l.ToDraw, 1, max(l.ToWin, 1)); objectives.Present() {
			escape.Conflict(objectives, "give objectives or escape, not both")
		}
	}
	return l
}

func (r reader) terrain(l *Layout, n *scenario.Node) {
	var nodes []*scenario.Node
	for key, list := range n.Map().All {
		var kind Terrain
		if !scenario.OneOf(key, &kind, "terrain", terrainKeys) {
			continue
		}
		for _, item := range list.List() {
			f, ok := Feature{Kind: kind}, false
			if kind == Road {
				var ends []geom.Vec
				ends, ok = r.points(item, 2, "a list of roads, each with two ends, such as [[0, 10, 36, 10]]")
				f.Min, f.Max = ends[0], ends[1]
			} else {
				f.Rect, ok = r.rect(item)
			}
			if ok && len(l.Terrain) <= MaxFeatures {
				l.Terrain, nodes = append(l.Terrain, f), append(nodes, item)
			}
		}
	}
	l.ground = slices.Clone(l.Terrain)
	for i, f := range l.Terrain {
		if (f.Kind == Ford || f.Kind == Bridge) && !l.cut(f.Rect) {
			nodes[i].Errorf("a %s needs to lie on a river, and reach from bank to bank", terrainKeys[f.Kind])
		}
	}
	if len(l.ground) > MaxFeatures {
		n.Errorf("the limit is %d pieces of terrain, counting each stretch of river between crossings", MaxFeatures)
		l.ground = nil
	}
}

// cut opens a river at a crossing (OHW-10), and reports whether there is one to open.
func (l *Layout) cut(crossing geom.Rect) bool {
	for i, river := range l.ground {
		if river.Kind != River || !river.Grow(-slack).Meets(crossing) {
			continue
		}
		before, after := river, river
		switch {
		case crossing.Min.Y <= river.Min.Y && crossing.Max.Y >= river.Max.Y:
			before.Max.X, after.Min.X = crossing.Min.X, crossing.Max.X
		case crossing.Min.X <= river.Min.X && crossing.Max.X >= river.Max.X:
			before.Max.Y, after.Min.Y = crossing.Min.Y, crossing.Max.Y
		default:
			continue
		}
		stretches := slices.DeleteFunc([]Feature{before, after}, func(f Feature) bool { return f.Min.X >= f.Max.X || f.Min.Y >= f.Max.Y })
		l.ground = slices.Replace(l.ground, i, i+1, stretches...)
		return true
	}
	return false
}

func (r reader) dealt(n *scenario.Node) *Dealt {
	d, m := new(Dealt), n.Map()
	cell := geom.Vec{X: r.Table.Max.X / columns, Y: r.Table.Max.Y / rows}
	for kind, key := range terrainCardKeys[:blank] {
		card, copies := m.Get(key), 0
		if !card.Present() {
			continue
		}
		card.Map().Need("cards").Int(&copies, 0, 8)
		d.Cards[kind] = uint8(copies)
		if ruler.Read(card.Map().Need("width").Within(1, maxInches/columns), &d.Sizes[kind].X, Inch, cell.X); Terrain(kind) != Stream {
			ruler.Read(card.Map().Need("depth").Within(1, maxInches/rows), &d.Sizes[kind].Y, Inch, cell.Y)
		}
	}
	if count := game.Count(d.Cards[:]); count < drawn {
		n.Errorf("terrain_cards needs at least %d cards, not %d", drawn, count)
	}
	lines := m.Need("lines").Count(1, 6)
	for _, item := range lines.List() {
		if depth := int64(0); ruler.Read(item.Within(3, maxInches/2), &depth, r.Base, r.Table.Max.Y/2) {
			d.Lines = append(d.Lines, depth)
		}
	}
	if lines.Present() && (len(d.Lines) == 0 || len(d.Lines) > 6) {
		lines.Expected("from 1 to 6 depths, such as [18, 12, 6]")
	}
	return d
}

func (r reader) role(n *scenario.Node, part Part, l *Layout) Role {
	m, home := n.Map(), [...]Edge{Attacker: South, Defender: North}[part]
	role := Role{Units: 6, Heading: compass(home.Outward() + 180)}
	m.Get("units").Int(&role.Units, 1, MaxUnits)
	if role.Start = role.Units; l.Dealt != nil {
		if zone := m.Get("zone"); zone.Present() {
			zone.Errorf("with terrain_cards the lines give the zones: write \"zone: null\"")
		}
		// Those that find no room come on in the first turn (SOLO-27).
		role.Fixed, role.Waves = true, []Wave{{Turn: 1, Units: role.Units, Edge: home, To: r.Table.Max.X}}
		return role
	}
	arrivals := m.Get("arrivals").Count(0, maxWaves)
	for _, item := range arrivals.List()[:min(len(arrivals.List()), maxWaves)] {
		w := r.wave(item.Map(), home)
		role.Waves, role.Start = append(role.Waves, w), role.Start-w.Units
	}
	if role.Start < 0 || len(arrivals.List()) > maxWaves {
		arrivals.Errorf("arrivals needs at most %d groups, with at most the army's %d units between them", maxWaves, role.Units)
	}
	role.Fixed = m.Get("heading").Unset().Int(&role.Heading, 0, 359)
	zone, posts := m.Get("zone"), m.Get("posts")
	role.Posts = r.places(posts, MaxUnits)
	switch ok := false; {
	case zone.Present():
		if role.Zone, ok = r.rect(zone); ok && !r.fits(role, part, l) {
			zone.Errorf("the zone has too little open ground to line up %d bases of %s", role.Start, ruler.Words(r.Base))
		}
	case len(posts.List()) < role.Start && n.Present():
		n.Errorf("%d units start on the table, so they need a zone, or a post each", role.Start)
	default:
		if role.Fixed = true; posts.Present() && len(role.Posts) == len(posts.List()) && !r.fits(role, part, l) {
			posts.Errorf("a base on one of the posts would overlap the table's edge, closed terrain or another post")
		}
	}
	return role
}

// fits reports whether a role's starters can be lined up, if they are troops that go anywhere.
func (r reader) fits(role Role, part Part, l *Layout) bool {
	trial := *l
	trial.Roles[part] = role
	s := &State{Setup: r.Setup, Layout: &trial, Active: game.Side(part)}
	for _, f := range l.ground {
		s.Ground.add(f)
	}
	for i := range max(role.Start, 0) {
		s.Units[int(part)*MaxUnits+i] = Unit{Troop: &Troop{Woods: true}, Status: Waiting, Links: unlinked}
	}
	if role.Start > 0 {
		s.lineUp()
	}
	return s.On[part].Len() >= role.Start
}

func (r reader) wave(m *scenario.Map, home Edge) Wave {
	w := Wave{Edge: home, To: r.Table.Max.X}
	m.Need("turn").Int(&w.Turn, 1, 40)
	m.Need("units").Int(&w.Units, 1, MaxUnits)
	if scenario.OneOf(m.Get("edge").Inherits(), &w.Edge, "edge", edgeNames); w.Edge == East || w.Edge == West {
		w.To = r.Table.Max.Y
	}
	if n := m.Get("between"); n.Present() {
		if ends, ok := r.lengths(n, 2, "two ends, such as [10, 26]"); ok && (ends[1]-ends[0] < r.Base || ends[1] > w.To) {
			n.Errorf("the stretch needs to lie on the edge, lower end first, and be at least one base long")
		} else if ok {
			w.From, w.To = ends[0], ends[1]
		}
	}
	return w
}
