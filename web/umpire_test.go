package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheUmpireRemovesAPiecePutsItBackAndSetsATrack(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asSyracuse)
	p.await(".playable")
	before := p.position()
	rule := func(says string, do func()) {
		t.Helper()
		do()
		p.until(says, func() bool { return strings.Contains(p.text(".log"), says) })
	}
	p.click("[data-tool=umpire]")
	p.await(".umpire[data-ready]")

	unit := `.piece[data-piece="` + p.attribute(".piece:has(.unit)", "data-piece") + `"]`
	x, y := p.middle(unit)
	p.click(unit)
	rule("The umpire removes", func() { p.click(".umpire .remove") })
	p.click(".umpire-palette button")
	p.await(".umpire-palette [aria-pressed=true]")
	rule("The umpire adds", func() { p.do(chromedp.MouseClickXY(x, y)) })
	rule("The umpire sets Banners for Carthage from 0 to 1.", func() { p.click(`[data-track="Banners, Carthage"] .icon-plus`) })
	rule("The umpire withdraws a ruling.", func() { p.click(".umpire .withdraw") })

	p.click(".umpire .leave")
	if p.await(".playable"); p.position() != before {
		t.Errorf("the pieces stood\n%s\nand now stand\n%s", before, p.position())
	}
}
