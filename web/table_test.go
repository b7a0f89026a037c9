package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"punica/internal/server"
)

// skirmish is two short lines on bare ground, so that no die decides what a move does.
const skirmish = `format: 1
title: Skirmish
rules: dba
table: {width: 1600, depth: 1600, deploy: 650}
sides:
  - {id: rome, generals: [{name: Scipio, rides: Bd}], elements: {Bd: 2}}
  - {id: carthage, generals: [{name: Hanno, rides: Sp}], elements: {Sp: 2}}
`

// share starts a scenario file for two people at one screen.
func (p *page) share(source string) {
	p.t.Helper()
	p.open(server.NewGame{Source: source, Seats: map[string]string{"rome": "human", "carthage": "human"}})
}

// ask passes the screen to whoever must answer, and returns the kind of question.
func (p *page) ask() string {
	p.t.Helper()
	for p.await("[data-question], .curtain"); p.has(".curtain"); p.await("[data-question], .curtain") {
		p.click(".curtain button")
		p.until("the curtain to lift", func() bool { return !p.has(".curtain") })
	}
	return p.question()
}

// answer does something that must change the game, and waits for the next question.
func (p *page) answer(do func()) {
	p.t.Helper()
	before := p.attribute(".table", "data-version")
	do()
	p.until("the game to go on", func() bool { return p.attribute(".table", "data-version") != before })
	p.ask()
}

// romeAsked gives the easiest answer for both sides until Rome is asked a kind of question.
func (p *page) romeAsked(kind string) {
	p.t.Helper()
	for p.ask() != kind || p.text(".prompt strong") != "Rome" {
		p.answer(func() { p.click(eval[string](p, `[".answer.done", ".answer"].find(s => document.querySelector(s))`)) })
	}
}

// pull drags something by an offset, and lets go once its ghosts show. It returns what the page said of the move.
func (p *page) pull(selector string, dx, dy float64) (said string) {
	p.t.Helper()
	x, y := p.middle(selector)
	left := chromedp.ButtonLeft
	held := func(e *input.DispatchMouseEventParams) { e.Buttons = 1 }
	p.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, left), chromedp.MouseEvent(chromedp.MouseMoved, x+dx, y+dy, left, held))
	p.await(".ghosts .token")
	said = p.text(".drafted, .odds")
	p.answer(func() { p.do(chromedp.MouseEvent(chromedp.MouseReleased, x+dx, y+dy, left)) })
	return said
}

// takeLine selects all of Rome's line by clicking one of it twice.
func (p *page) takeLine() {
	p.t.Helper()
	p.click(".piece.ready")
	p.await(".piece.selected")
	p.click(".piece.selected")
	p.until("the whole line", func() bool { return p.count(".selected") == 3 })
}

func TestDeployMarchWheelAndFightOnATable(t *testing.T) {
	p := visit(t, setup{})
	p.share(skirmish)

	p.romeAsked("deploy")
	p.takeLine()
	depth := func() float64 {
		return eval[float64](p, `new DOMMatrix(document.querySelector(".selected").style.transform).f`)
	}
	before := depth()
	if p.pull(".selected", 0, 20); depth() <= before {
		t.Errorf("the line was dragged back from %.0f, and is at %.0f", before, depth())
	}
	p.answer(func() { p.click(".answer.done") })

	p.romeAsked("move")
	p.click(".piece.ready", chromedp.ButtonModifiers(chromedp.ModifierCtrl))
	p.until("the whole line in one click", func() bool { return p.count(".selected") == 3 })
	if said := p.pull(".knob[data-handle=wheel-right]", 0, -25); !strings.Contains(said, "wheel") || !strings.Contains(said, "PIPs 1 of") {
		t.Errorf("the wheel's ghost said %q", said)
	}
	for said := ""; !strings.Contains(said, "%"); {
		for p.romeAsked("move"); !p.has(".piece.ready"); p.romeAsked("move") {
			p.answer(func() { p.click(".answer.done") })
		}
		p.takeLine()
		_, here := p.middle(".selected")
		_, enemy := p.middle(`.piece:has([aria-label^="Spears, Carthage"])`)
		said = p.pull(".selected", 0, enemy-here)
	}
	p.romeAsked("fight")
	p.answer(func() { p.click(".piece.ready") })
	if !p.has(".log .entry:has(.numbered .picture):has(.modifiers)") {
		t.Errorf("the log has no fight with its dice and factors:\n%s", p.text(".log"))
	}
}
