package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// meeting is two short lines within one move of each other. Rome's leader acts first, and needs no roll.
const meeting = `format: 1
title: Meeting
rules: spqr
map:
  sheets: {rows: 10-22, columns: 1-12}
troops:
  FOOT: {type: HI, name: heavy foot, tq: 9}
  LEVY: {type: HI, name: levy, tq: 9}
sides:
  - id: rome
    edge: bottom
    withdrawal: 40
    units: {line: {counters: FOOT 1-3, at: 1805-1807}}
    lines: {line: {troops: FOOT}}
    leaders:
      Scipio: {rank: commander, range: 6, initiative: 3, lines: 1, strategy: 9, at: 1906}
  - id: carthage
    edge: top
    withdrawal: 40
    units: {line: {counters: LEVY 1-3, at: 1405-1407}}
    leaders:
      Hanno: {rank: commander, range: 6, initiative: 5, lines: 1, strategy: 5, at: 1106}
`

func TestMoveALineAndFightAShockOnHexes(t *testing.T) {
	p := visit(t, setup{})
	p.share(meeting)

	p.romeAsked("order")
	if active := p.text(`.queue [aria-current=true]`); !strings.Contains(active, "Scipio") || !p.has(".overlay-command") {
		t.Errorf("the order of play has %q acting, or his range is not shown", active)
	}
	p.click(".chip.line")
	x, y := p.middle("[data-tool=forward]")
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.until("the line's ghosts", func() bool { return p.count(".ghosts .chit") == 3 })
	p.answer(func() { p.click("[data-tool=forward]") })
	if n := p.count(`.piece[data-cell^="15"]:has(.chit.side-red)`); n != 3 {
		t.Errorf("%d of the line came up to the enemy:\n%s", n, p.position())
	}

	p.romeAsked("shock")
	p.await(".combat .combat-odds")
	x, y = p.middle(".piece.ready")
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.until("the odds", func() bool { return strings.Contains(p.text(".odds"), "Shock on column") })
	combats := p.count(".combat")
	p.click(".answer.done")
	p.await(".go-on")
	if rows := p.count(".papers tbody tr"); rows != combats || !p.has(".chit-hits") {
		t.Errorf("%d combats were shown, the summary has %d, and the counters are:\n%s", combats, rows, p.position())
	}
}
