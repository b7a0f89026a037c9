package spqr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/hex"
	"punica/internal/scenario"
)

// span reads "10-42" or one number, and otherwise leaves lo and hi alone.
func span(n *scenario.Node, lo, hi *int, limit int) bool {
	const form = "a number, or a range such as 10-42"
	text, ok := n.Word(form)
	if !ok {
		return false
	}
	first, last, ranged := strings.Cut(text, "-")
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(pick(ranged, last, first)))
	if errA != nil || errB != nil || a < 0 || a > b || b > limit {
		n.Expected(fmt.Sprintf("%s, from 0 to %d", form, limit))
		return false
	}
	*lo, *hi = a, b
	return true
}

// plot is a hex of a sheet, before the grid is laid.
type plot struct {
	name        string
	row, column int
}

// readSheets lays the grid. A later sheet covers an earlier one (AFR-4, AFR-35).
func (r *reader) readSheets(n *scenario.Node) {
	plots := map[hex.Coord]plot{}
	sheets := n.Count(1, 8).List()
	if len(sheets) > 8 {
		n.Errorf("a map has 8 sheets at most")
		sheets = nil
	}
	for _, sheet := range sheets {
		m := sheet.Map()
		var top, bottom, first, last, shift, west, north int
		prefix, _ := word(m.Get("prefix"), "a prefix")
		rows, columns := span(m.Need("rows"), &top, &bottom, 99), span(m.Need("columns"), &first, &last, 99)
		scenario.OneOf(m.Get("columns_run"), &west, "direction", []string{"east", "west"})
		scenario.OneOf(m.Get("rows_run"), &north, "direction", []string{"south", "north"})
		m.Get("shift").Int(&shift, -99, 99)
		if north == 1 && (top+bottom)%2 == 1 {
			m.Get("rows").Errorf("rows that run north must be an odd number of them, to keep the stagger")
			continue
		}
		for row := top; row <= bottom && rows && columns; row++ {
			for column := first; column <= last; column++ {
				y := pick(north == 1, top+bottom-row, row)
				plots[hex.Coord{X: (1-2*west)*(2*column+row%2) + 2*shift, Y: -y}] = plot{fmt.Sprintf("%s%02d%02d", strings.ToUpper(prefix), row, column), y, column}
			}
		}
	}
	low, high := hex.Coord{X: 999, Y: 999}, hex.Coord{X: -999, Y: -999}
	for c := range plots {
		low, high = hex.Coord{X: min(low.X, c.X), Y: min(low.Y, c.Y)}, hex.Coord{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	low.X -= (low.X + low.Y) & 1
	width := max(1, high.X-low.X+1)
	if (width+7)*(high.Y-low.Y+5)/2 > Cells {
		n.Errorf("the map is too large: with a margin of two hexes it may have %d hexes", Cells)
		plots, width = nil, 1
	}
	r.lay(width)
	r.names, r.byName = map[Hex]string{}, map[string]Hex{}
	for c, p := range plots {
		h := r.hexAt(c.Sub(low))
		if r.byName[strings.ToLower(p.name)] != Nowhere {
			n.Errorf("two sheets have hexes of the same name: give each a prefix")
			break
		}
		r.names[h], r.byName[strings.ToLower(p.name)], r.places[h] = p.name, h, [2]int{p.row, p.column}
		r.At(h).Terrain, r.At(h).Level, r.Hexes = Clear, 1, append(r.Hexes, h)
	}
	slices.SortFunc(r.Hexes, func(a, b Hex) int { return Cells*int(r.At(b).Y-r.At(a).Y) + int(r.At(a).X-r.At(b).X) })
}

func (r *reader) hex(n *scenario.Node, name string) Hex {
	h := r.byName[strings.ToLower(strings.TrimSpace(name))]
	if h == Nowhere && len(r.Hexes) > 0 {
		n.Errorf("%.40q is not a hex of this map, which runs from %s to %s", name, r.Name(r.Hexes[0]), r.Name(r.Hexes[len(r.Hexes)-1]))
	}
	return h
}

// hexList reads hexes, and runs of them along a row such as 3841-3843, in order.
func (r *reader) hexList(n *scenario.Node) (hexes []Hex) {
	for _, item := range n.List() {
		text, ok := item.Word("a hex, or a run such as 3841-3843")
		if !ok {
			continue
		}
		first, last, ranged := strings.Cut(text, "-")
		from := r.hex(item, first)
		to := from
		if ranged {
			to = r.hex(item, last)
		}
		if from == Nowhere || to == Nowhere || len(hexes) > Cells {
			continue
		}
		if r.At(from).Y != r.At(to).Y {
			item.Errorf("the run %v must keep to one row", item)
			continue
		}
		for h := from; ; h = r.Next(h, pick(to > from, E, W)) {
			if r.On(h) {
				hexes = append(hexes, h)
			}
			if h == to {
				break
			}
		}
	}
	return hexes
}

// area reads the union of some hexes, runs and blocks.
func (r *reader) area(n *scenario.Node) *Area {
	a := new(Area)
	for _, item := range n.List() {
		if item.IsMap() {
			r.block(a, item.Map())
			continue
		}
		for _, h := range r.hexList(item) {
			a.add(h)
		}
	}
	return a
}

// block adds the hexes that meet all of some conditions.
func (r *reader) block(a *Area, m *scenario.Map) {
	bounds := [4][2]int{{0, 99}, {0, 99}, {0, 99}, {0, 99}}
	for i, key := range []string{"rows", "columns", "levels", "from_camp"} {
		span(m.Get(key), &bounds[i][0], &bounds[i][1], 99)
	}
	edge := true
	m.Get("edge").Bool(&edge)
	var rim []Hex
	for _, h := range r.Hexes[:len(r.Hexes)*count(m.Get("from_camp").Present())] {
		if r.At(h).rim {
			rim = append(rim, h)
		}
	}
	for _, h := range r.Hexes {
		fromCamp, inner := 99, true
		for _, other := range rim {
			fromCamp = min(fromCamp, r.Distance(h, other)*count(!r.At(h).Camp))
		}
		for d := range Dirs {
			inner = inner && r.On(r.Next(h, d))
		}
		fits := edge || inner
		for i, value := range [4]int{r.places[h][0], r.places[h][1], int(r.At(h).Level), fromCamp} {
			fits = fits && value >= bounds[i][0] && value <= bounds[i][1]
		}
		if fits {
			a.add(h)
		}
	}
}

func (r *reader) each(a *Area, do func(Hex, *Ground)) {
	for _, h := range r.Hexes {
		if a.Has(h) {
			do(h, r.At(h))
		}
	}
}

func (r *reader) setEdge(h Hex, d Dir, e Edge) {
	r.At(h).Edges[d], r.At(r.Next(h, d)).Edges[d.Back()] = e, e
}

// borders marks the hexsides between the two areas of each item. A gate goes only where there is wall.
func (r *reader) borders(n *scenario.Node, e Edge) {
	for _, item := range n.List() {
		m := item.Map()
		from, to := r.area(m.Need("between")), r.area(m.Need("and"))
		r.each(from, func(h Hex, g *Ground) {
			for d := range Dirs {
				if to.Has(r.Next(h, d)) && (e != Gate || g.Edges[d] == Wall) {
					r.setEdge(h, d, e)
				}
			}
		})
	}
}

func (r *reader) readMap(n *scenario.Node) {
	m := n.Map()
	r.readSheets(m.Need("sheets"))
	for key, n := range given(m.Get("aliases")) {
		alias, _ := word(key, "a hex's other name")
		if r.byName[strings.ToLower(alias)] != Nowhere {
			key.Errorf("the name %s is already in use", alias)
		} else if name, ok := n.Word("a hex"); ok {
			r.byName[strings.ToLower(alias)] = r.hex(n, name)
		}
	}
	for _, item := range m.Get("levels").List() {
		level, block, a := 1, item.Map(), new(Area)
		block.Need("level").Int(&level, 1, 9)
		r.block(a, block)
		at := block.Get("at")
		named := r.area(at)
		r.each(a, func(h Hex, g *Ground) {
			if !at.Present() || named.Has(h) {
				g.Level = int8(level)
			}
		})
	}
	for t := Woods; t <= Water; t++ {
		r.each(r.area(m.Get(terrainNames[t])), func(_ Hex, g *Ground) { g.Terrain = t })
	}
	r.borders(m.Get("stream"), Stream)
	r.borders(m.Get("river"), River)
	cliffs := false
	m.Get("cliffs").Bool(&cliffs)
	for _, h := range r.Hexes {
		for d := range Dirs {
			if to := r.Next(h, d); cliffs && r.On(to) && r.At(h).Level-r.At(to).Level >= 2 {
				r.setEdge(h, d, Cliff)
			}
		}
	}
	r.each(r.area(m.Get("exit")), func(_ Hex, g *Ground) { g.Exit = true })
	if camp := m.Get("camp"); camp.Present() {
		r.readCamp(camp.Map())
	}
	r.survey()
}

func (r *reader) readCamp(m *scenario.Map) {
	r.readSide(m.Need("side"), &r.CampSide)
	inside := r.area(m.Need("area"))
	r.each(inside, func(h Hex, g *Ground) {
		g.Camp = true
		for d := range Dirs {
			if to := r.Next(h, d); r.On(to) && !inside.Has(to) {
				r.setEdge(h, d, Wall)
			}
		}
	})
	r.borders(m.Get("gates"), Gate)
	r.each(r.area(m.Get("towers")), func(h Hex, g *Ground) {
		if g.Tower = true; !g.Camp {
			m.Get("towers").Errorf("the tower %s is not in the camp", r.Name(h))
		}
	})
	if alarm := m.Get("alarm"); alarm.Present() {
		r.Hesitation = r.option("hesitation")
		r.each(r.area(alarm), func(_ Hex, g *Ground) { g.alarms = true })
	}
}
