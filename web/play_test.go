package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAWholeGameByMouse(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asCarthage)
	for !p.has(".ending") {
		p.playOn()
	}
	if ending := p.text(".ending"); !strings.Contains(ending, "8 of 8 banners") && !strings.Contains(ending, "5 of 5 banners") {
		t.Errorf("the game ended short of either side's banners: %s", ending)
	}
	if !p.has(".log .entry:has(.die):has(.modifiers .rule-link)") {
		t.Error("the log has no roll with its dice, modifiers and rules")
	}
	p.click(".ending a.button")
	p.await(".games li")
	if got := p.text("main > h2"); !strings.Contains(got, "Finished games") || strings.Contains(got, "in progress") {
		t.Errorf("the game is not listed as finished: %s", got)
	}
}

func TestOddsAppearBeforeAnAttack(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asSyracuse)
	for !p.has(".target .sights") {
		if p.playOn(); p.has(".ending") {
			t.Fatal("the game ended without a chance to attack")
		}
	}
	x, y := p.middle(".target:has(.sights)")
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.await(".odds .rule-link")
	if got := p.text(".odds .outcomes"); !strings.Contains(got, "%") {
		t.Errorf("the odds give no chances: %s", got)
	}
}

func TestDragThenUndo(t *testing.T) {
	p := visit(t, setup{})
	p.beginWithSectionCard()
	p.orderOne()
	before, log := p.position(), p.text(".log")
	piece, cell := p.attribute(".selected", "data-piece"), p.attribute(".target", "data-cell")

	fromX, fromY := p.middle(".selected")
	toX, toY := p.middle(".target")
	p.advance(func() { p.do(chromedp.DragAndDropXY(fromX, fromY, toX, toY)) })
	if got := p.attribute(`[data-piece="`+piece+`"]`, "data-cell"); got != cell {
		t.Fatalf("the piece was dragged to %s, and is on %s", cell, got)
	}

	p.advance(func() { p.click(".undo") })
	if p.position() != before || p.text(".log") != log {
		t.Errorf("undo left this position and log:\n%s\n%s", p.position(), p.text(".log"))
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	p := visit(t, setup{})
	p.beginWithSectionCard()
	p.orderOne()
	p.advance(func() { p.click(".answer.done") })
	p.click(".answer.done", chromedp.ClickCount(2))
	// Had the second click ended the turn, there would be nothing to undo.
	p.advance(func() { p.click(".undo") })
	if got := p.question(); got != "move" {
		t.Errorf("after a double click and one undo the question is %q, want move", got)
	}
}

func TestAClickThatIsNotAllowedSaysWhy(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asSyracuse)
	p.await(".playable")
	p.click(".piece[data-cell=B6]")
	p.await(".notice")
	if got := p.text(".notice"); !strings.Contains(got, "Play a card first") {
		t.Errorf("the notice says %q", got)
	}
	if got := p.text(".inspector h3"); !strings.Contains(got, "Hoplites") {
		t.Errorf("the details are of %q", got)
	}

	p.click(".notice [data-rule=CCA-15]")
	p.await("dialog.rule .prose")
	p.click("dialog.rule footer a")
	p.await(".reference #CCA-15.sought")
	p.click(".return")
	p.await(".playable")
}

func TestAMoveByKeyboard(t *testing.T) {
	p := visit(t, setup{})
	p.beginWithSectionCard()
	for range 100 {
		if p.press(kb.Tab); p.has(sectionCard + ":focus") {
			break
		}
	}
	p.advance(func() { p.press(kb.Enter) })
	p.await(".piece.ready:focus")
	for !p.has(".piece.ready:focus .unit") {
		p.press(kb.Tab)
	}
	p.advance(func() { p.press(kb.Enter) })
	if p.question() == "order" {
		p.advance(func() { p.press("d") })
	}

	p.await(".target:focus")
	first := p.attribute(":focus", "data-cell")
	if p.press(kb.ArrowUp); p.attribute(":focus", "data-cell") == first {
		t.Errorf("the up arrow left the focus on %s", first)
	}
	for !p.has(".target:focus") {
		p.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift)))
	}
	piece, cell := p.attribute(".selected", "data-piece"), p.attribute(":focus", "data-cell")
	p.advance(func() { p.press(kb.Enter) })
	if got := p.attribute(`[data-piece="`+piece+`"]`, "data-cell"); got != cell {
		t.Errorf("the piece was sent to %s, and is on %s", cell, got)
	}
}

func TestTouchOnAPhone(t *testing.T) {
	p := visit(t, setup{phone: true})
	p.beginWithSectionCard()
	if width := eval[int](p, `document.documentElement.scrollWidth`); width > 390 {
		t.Errorf("the page is %d pixels wide", width)
	}

	p.tap(sectionCard)
	p.await(".inspector.open")
	if p.question() != "card" || !p.has(".piece.affected") {
		t.Fatal("the first tap on a card should only show what it can order")
	}
	p.advance(func() { p.tap(".chooser .answer") })
	p.advance(func() { p.tap(".piece.ready:has(.unit)") })
	if !p.has(".mark-ordered") {
		t.Error("the tapped unit is not ordered")
	}

	width := func() float64 {
		return eval[float64](p, `document.querySelector(".mat").getBoundingClientRect().width`)
	}
	before := width()
	fingers := func(kind input.DispatchTouchEventType, xs ...float64) {
		points := []*input.TouchPoint{}
		for _, x := range xs {
			points = append(points, &input.TouchPoint{X: x, Y: 300})
		}
		if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}); err != nil {
			t.Fatal(err)
		}
	}
	fingers("touchStart", 150, 250)
	fingers("touchMove", 100, 300)
	fingers("touchEnd")
	p.until("a pinch to zoom in", func() bool { return width() > 1.5*before })
}

func TestACardThatWouldDoLittleTakesASecondClick(t *testing.T) {
	p := visit(t, setup{})
	p.dealHimera(".playable.minor")
	p.click(".playable.minor")
	if p.await(".chooser small"); p.has(".entry-card") {
		t.Fatal("one click played the card")
	}
	p.click(".playable.armed")
	p.await(".entry-card")
}
