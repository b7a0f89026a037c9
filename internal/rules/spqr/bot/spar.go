package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
)

// A made-up field has these columns, and rows from the first to an even one further south.
const (
	sparColumns  = 24
	sparFirstRow = 10
)

// Spar implements [ai.Yardsticks]. In an uneven scenario one side may have a reserve, or the choice of getting away.
func (*tactics) Spar(r *rand.Rand, even bool) string {
	depth, gap := 3+r.IntN(3), 3+r.IntN(3)
	middle := sparFirstRow + depth + gap
	last := 2*middle - sparFirstRow
	// Each piece of terrain has its like across the middle of the field.
	pair := func(row, column, width int) string {
		return fmt.Sprintf("[%s, %s]", run(row, column, width), run(2*middle-row, mirrored(row, column+width-1), width))
	}
	terrain := []string{fmt.Sprintf("sheets: {rows: %d-%d, columns: 1-%d}, exit: %s", sparFirstRow, last, sparColumns, run(sparFirstRow, 1, 3))}
	for _, kind := range []string{"woods", "broken"} {
		if r.IntN(3) == 0 {
			terrain = append(terrain, kind+": "+pair(middle-r.IntN(2), 1+r.IntN(8), 2+r.IntN(2)))
		}
	}
	if row, column := middle+1+r.IntN(2), 2+r.IntN(12); r.IntN(3) == 0 {
		const hill = "{level: 2, rows: %d-%d, columns: %d-%d}"
		terrain = append(terrain, fmt.Sprintf("levels: ["+hill+", "+hill+"]", row, row+2, column, column+5,
			2*middle-row-2, 2*middle-row, sparColumns-column-4, sparColumns+1-column))
	}
	seed, size := r.Uint64(), 5+r.IntN(3)+r.IntN(2)*r.IntN(5)
	armies := [2]muster{{id: "rome", last: last, front: middle + gap}, {id: "carthage", last: last, front: middle + gap, top: true}}
	if !even {
		armies[1].stance, armies[r.IntN(2)].reserve = r.IntN(8) == 0, r.IntN(8) == 0
	}
	for i := range armies {
		if armies[i].raise(rand.New(rand.NewPCG(seed, 0)), size); !even {
			seed, size = r.Uint64(), size-1+r.IntN(3)
		}
	}
	onOff := func() string { return pick(r.IntN(4) == 0, "on", "off") }
	return fmt.Sprintf("{format: 1, title: Sparring, rules: spqr, options: {engaged: %s, wild_pursuit: %s}, map: {%s}, legions: {I: {}, II: {}}, troops: {%s}, sides: [%s, %s]}",
		onOff(), onOff(), strings.Join(terrain, ", "), strings.Join(append(armies[0].troops, armies[1].troops...), ", "), armies[0].text, armies[1].text)
}

func run(row, column, width int) string {
	return fmt.Sprintf("%d%02d-%[1]d%02[3]d", row, column, column+width-1)
}

// mirrored returns the column of a hex when the field is turned half round.
func mirrored(row, column int) int { return sparColumns + 1 - row%2 - column }

// muster is a made-up army. It is laid out as if at the bottom, with its main line on the row front.
type muster struct {
	id                   string
	front, last          int
	top, stance, reserve bool

	troops, units []string
	lines         map[string][]string
	points        int
	text          string
}

// troop is a standard troop, with the TQ about which a made-up one lies.
type troop struct {
	code string
	tq   int
}

// The troops of a made-up army, the commoner ones repeated.
var (
	centres = []troop{{"HA", 6}, {"HA", 6}, {"PH", 7}, {"PH", 7}, {"HI", 6}, {"MI", 6}}
	flanks  = []troop{{"HI", 6}, {"MI", 5}, {"MI", 5}, {"LI", 5}}
	screens = []troop{{"SK", 3}, {"SK", 3}, {"LI", 5}, {"VE", 5}}
	wings   = []troop{{"RC", 5}, {"LC", 7}, {"LC", 6}, {"LN", 7}, {"HC", 7}, {"EL", 5}}
)

// hexes returns a run of hexes, some rows behind the main line.
func (m *muster) hexes(behind, column, width int) string {
	row := m.front + behind
	if m.top {
		return run(m.last+sparFirstRow-row, mirrored(row, column+width-1), width)
	}
	return run(row, column, width)
}

// enlist adds some units of a troop of their own to a row of the line chart.
func (m *muster) enlist(r *rand.Rand, kind troop, n int, line, where string) {
	code, tq := fmt.Sprintf("%c%d", m.id[0], len(m.troops)), kind.tq+r.IntN(3)-1+count(kind.code == "SK")
	legion := ""
	if kind.code == "HA" || kind.code == "VE" || kind.code == "TR" {
		legion = pick(m.top, "II-", "I-")
	}
	m.troops = append(m.troops, fmt.Sprintf("%s: {type: %s, tq: %d%s}", code, kind.code, tq, pick(kind.code == "SK" && r.IntN(3) == 0, ", missile: bow", "")))
	m.units = append(m.units, fmt.Sprintf("%s: {counters: %s%[1]s 1-%[3]d, %s}", code, legion, n, where))
	m.lines[line] = append(m.lines[line], code)
	m.points += n * pick(kind.code == "SK" || kind.code == "EL", 2, tq) * (1 + count(kind.code == "PH"))
}

// raise makes up an army whose main line is some hexes wide.
func (m *muster) raise(r *rand.Rand, width int) {
	one := func(of []troop) troop { return of[r.IntN(len(of))] }
	at := func(behind, column, width int) string { return "at: " + m.hexes(behind, column, width) }
	post := func(behind, column int) string { return m.hexes(behind, column, 1)[:4] }
	m.lines = map[string][]string{}
	left, centre := (sparColumns-width)/2+r.IntN(3), one(centres)
	side := pick(centre.code == "HA", r.IntN(2), 1+width/8)
	core := width - 2*side
	switch {
	case centre.code == "PH":
		core += core % 2
		m.enlist(r, centre, core/2, "main", at(0, left+side, core))
	case centre.code == "HA" && core <= 6 && r.IntN(2) == 0:
		m.enlist(r, centre, 2*core, "main", at(0, left+side, core)+", stacked: yes")
	default:
		m.enlist(r, centre, core, "main", at(0, left+side, core))
	}
	width = core + 2*side
	for _, column := range []int{left, left + side + core}[:2*count(side > 0)] {
		m.enlist(r, one(flanks), side, "main", at(0, column, side))
	}
	screen := 2 + r.IntN(2)
	m.enlist(r, one(screens), screen, "screen", at(-2, left+(width-screen)/2, screen))
	horse, wing := 2+r.IntN(2), one(wings[:len(wings)-1])
	m.enlist(r, wing, horse, "horse", at(0, left+width, horse))
	if n := 1 + r.IntN(2); r.IntN(3) > 0 {
		m.enlist(r, one(wings), n, "wing", at(0, left-1-n, n))
	}
	extra := ""
	if n := 2 + r.IntN(2); m.reserve {
		m.enlist(r, one(flanks), n, "second", "wing: rear")
		extra = ", wings: {rear: " + m.hexes(m.last-m.front, left, 4) + "}"
	} else if r.IntN(3) == 0 {
		m.enlist(r, pick(centre.code == "HA", troop{"TR", 7}, one(flanks)), n, "second", at(2, left+(width-n)/2, n))
	}
	leaders := []string{
		fmt.Sprintf("%schief: {rank: commander, elite: %s, range: %d, initiative: %d, lines: %d, charisma: %d, strategy: %d, at: %s}",
			m.id, pick(r.IntN(6) == 0, "yes", "no"), 6+r.IntN(3), 4+r.IntN(3), 1+r.IntN(2), 1+r.IntN(3), 4+r.IntN(4), post(1, left+width/2)),
		fmt.Sprintf("%shorse: {range: %d, initiative: %d, charisma: %d, commands: cavalry, at: %s}", m.id, 4+r.IntN(3), 2+r.IntN(4), r.IntN(3), post(1, left+width)),
		fmt.Sprintf("%sfoot: {range: %d, initiative: %d, charisma: %d, at: %s}", m.id, 4+r.IntN(2), 2+r.IntN(3), r.IntN(2), post(-1, left+1)),
	}[:2+count(r.IntN(4) > 0)]
	var chart []string
	for _, line := range []string{"main", "screen", "horse", "wing", "second"} {
		if codes := m.lines[line]; codes != nil {
			chart = append(chart, fmt.Sprintf("%s: {troops: [%s], gap: %d}", line, strings.Join(codes, ", "), 1+count(line != "main" || centre.code == "HA")))
		}
	}
	level := m.points * (30 + r.IntN(16)) / 100
	if m.stance {
		extra += fmt.Sprintf(", stance: {hold: %d, exit_turn: %d}", level*4/3, 2+r.IntN(3))
	}
	m.text = fmt.Sprintf("{id: %s, edge: %s, withdrawal: %d, units: {%s}, lines: {%s}, leaders: {%s}%s}", m.id, pick(m.top, "top", "bottom"),
		level, strings.Join(m.units, ", "), strings.Join(chart, ", "), strings.Join(leaders, ", "), extra)
}

// rash is the style of an all-out charge.
var rash = style{manner: -1, pace: 30, standoff: 2, zeal: sure, grit: sure, order: 12, thrift: 100, rest: 100}

// RateCharge implements [ai.Yardsticks].
func (t *tactics) RateCharge(s game.State[spqr.Action], q spqr.Question, scores []int32) {
	t.rateIn(s.(*spqr.State), q, &rash, scores)
	forbid(q, scores, spqr.Withdraw)
}

// RateStill implements [ai.Yardsticks].
func (t *tactics) RateStill(s game.State[spqr.Action], q spqr.Question, scores []int32) {
	if t.Rate(s, q, steady, scores); q.Kind == spqr.AskOrder {
		forbid(q, scores, spqr.Pick)
		forbid(q, scores, spqr.Line)
	}
	forbid(q, scores, spqr.Move)
	forbid(q, scores, spqr.Withdraw)
}

func forbid(q spqr.Question, scores []int32, verb spqr.Verb) {
	for i := range q.Options {
		if q.Options[i].Verb == verb {
			scores[i] = 2 * ai.Unrated
		}
	}
}
