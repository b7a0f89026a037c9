package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// hex returns the middle of a hex, which is a little above its name.
func (p *page) hex(name string) (x, y float64) {
	p.t.Helper()
	at := eval[[2]float64](p, `(e => {
		const at = new DOMPoint(e.getAttribute("x"), e.getAttribute("y") - 42).matrixTransform(e.getScreenCTM());
		return [at.x, at.y];
	})([...document.querySelectorAll(".canvas .cell-names text")].find(e => e.textContent === %s))`, name)
	return at[0], at[1]
}

// sweep drags the mouse from one hex to another.
func (p *page) sweep(from, to string) {
	p.t.Helper()
	x0, y0 := p.hex(from)
	x1, y1 := p.hex(to)
	held := []chromedp.MouseOption{chromedp.ButtonLeft, func(e *input.DispatchMouseEventParams) { e.Buttons = 1 }}
	p.do(chromedp.MouseEvent(chromedp.MousePressed, x0, y0, held...), chromedp.MouseEvent(chromedp.MouseMoved, x1, y1, held...),
		chromedp.MouseEvent(chromedp.MouseReleased, x1, y1, chromedp.ButtonLeft))
}

func (p *page) shelf(n string) { p.click(".palette .segments label:nth-child(" + n + ")") }

func TestABattleIsBuiltFromBlankReloadedSavedAndPlayed(t *testing.T) {
	p := visit(t, setup{})
	p.click(".hero .make")
	p.click("[data-blank=cca]")
	p.click("[data-tool=forest]")
	p.sweep("E1", "E3")
	p.click("[data-tool=lake]")
	p.do(chromedp.MouseClickXY(p.hex("C6")))
	p.shelf("2")
	p.click("[data-tool='rome/HI']")
	p.sweep("C4", "C6")

	// The unit in the lake is drawn and marked, and dragging it out mends the mistake.
	p.await(".blunder")
	if said := p.text(".mistakes"); !strings.Contains(said, "Heavy infantry (HI) cannot start on C6") || !p.has("[data-deed=play]:disabled") {
		t.Fatalf("the mistakes are %q", said)
	}
	p.press("v")
	p.do(chromedp.MouseClickXY(p.hex("A1")))
	p.sweep("C6", "C8")
	p.await(".piece[data-cell=C8]")
	p.press(kb.ArrowRight)
	p.await(".piece[data-cell=C9]")
	p.press(kb.Delete)
	p.until("the unit to go", func() bool { return !p.has(".piece[data-cell=C9]") })

	p.do(chromedp.Reload())
	p.click(".icon-undo")
	p.await(".piece[data-cell=C9]")
	p.click("aside > .segments label:has([value=sides])")
	p.click("[data-path='sides.1.banners'] input")
	p.press(kb.End + kb.Backspace + "3" + kb.Enter)
	p.click("[data-deed=save]")
	p.await(".save-scenario input:focus")
	p.press("The Ford" + kb.Enter)
	p.await("[data-saved=true]")
	text, err := os.ReadFile(filepath.Join(p.site.dir, "scenarios", "the-ford.yaml"))
	for _, want := range []string{"title: The Ford", "forest: [E1, E2, E3]", "HI: [C4, C5, C9]", "banners: 3"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the file lacks %q: %v\n%s", want, err, text)
		}
	}

	p.click("[data-deed=play]")
	p.await(".table .piece[data-cell=C9]")
	p.goHome()
	p.click("[data-saved=the-ford] .primary")
	p.click("[data-side=rome]")
	p.await(".table .piece[data-cell=C9]")
}
