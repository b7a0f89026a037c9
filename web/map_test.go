package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestACardAndAMarchOnTheMap(t *testing.T) {
	const hannibal = `.piece:has([aria-label^="Hannibal at"])`
	p := visit(t, setup{})
	// Until Carthage has the first play, so that the map is as it was set up.
	for {
		p.open(versusEasy("hannibal", "carthage", "rome"))
		if p.await("[data-question]"); p.question() == "first" {
			p.advance(func() { p.click(".answer") })
		}
		if p.question() == "card" && !p.has(".entry-card") {
			break
		}
	}
	if spaces, held := p.count(".sign"), p.count(".province.ruled"); spaces != 96 || held != 17 {
		t.Errorf("the map has %d spaces and %d provinces held, want 96 and 17", spaces, held)
	}

	// Any card activates Hannibal.
	cards := p.count(".playable")
	p.advance(func() { p.click(".playable") })
	p.advance(func() { p.click(`.uses [data-action^=march]`) })
	if p.question() == "general" {
		p.advance(func() { p.click(hannibal) })
	}

	x, y := p.middle(".target[data-cell=Tarraco]")
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.await(".itinerary")
	if got := p.text(".itinerary"); !strings.Contains(got, "Dertosa") || !strings.Contains(got, "2 movement points") {
		t.Errorf("the route to Tarraco is given as %q", got)
	}
	p.advance(func() { p.click(`.dial [aria-label=Units] button:nth-child(6)`) })
	p.advance(func() { p.click(".target[data-cell=Tarraco]") })
	// With some cards he could also sail there.
	if p.has(".chooser") {
		p.advance(func() { p.click(`.chooser [data-action^=move]`) })
	}
	if got := p.attribute(hannibal, "data-cell"); got != "Tarraco" {
		t.Errorf("Hannibal marched to Tarraco, and is at %s:\n%s", got, p.text(".log"))
	}
	if !p.has(`.piece[data-cell=Tarraco]:has([aria-label$="strength 3"])`) || !p.has(`.piece[data-cell=Saguntum]:has([aria-label$="strength 5"])`) {
		t.Errorf("he should have taken 3 units with the 2 elephants, and left 5:\n%s", p.position())
	}
	if got := p.text(".army.side-purple .tracks"); cards != 7 || !strings.Contains(got, "6 cards") {
		t.Errorf("after one of %d cards, Carthage has %q", cards, got)
	}

	p.click("[data-tool=map]")
	p.await(".annals .marches .arrow")
	if got := p.text(".annals li"); !strings.Contains(got, "Tarraco") || strings.Contains(got, "Dertosa") {
		t.Errorf("the chronicle should tell the march once, by its end: %s", got)
	}
}
