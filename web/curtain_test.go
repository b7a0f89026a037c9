package web_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

func TestTheCurtainHidesBothHands(t *testing.T) {
	p := visit(t, setup{})
	p.begin(twoPeople)
	var fetched atomic.Bool
	carthage := p.token("carthage")
	if err := chromedp.Listen(p.ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && strings.Contains(fmt.Sprint(sent.Request.Headers), carthage) {
			fetched.Store(true)
		}
	}); err != nil {
		t.Fatal(err)
	}

	p.advance(func() { p.click(".curtain button") })
	// Giving no orders keeps the turn short, and leaves Carthage nothing to decide within it.
	hand := strings.Split(p.text(".hand .card-name"), "\n")
	p.playCard(`.playable:not([data-card*=darken])`)
	for !p.has(".curtain") {
		p.advance(func() { p.click(".answer.done") })
	}

	played, shown := p.text(".last-card"), eval[string](p, `document.body.innerHTML`)
	for _, card := range hand {
		if card != played && strings.Contains(shown, card) {
			t.Errorf("Syracuse's %s is still in the page", card)
		}
	}
	if p.has(".card") || !strings.Contains(p.text(".log"), "Syracuse draws a card") {
		t.Errorf("the page shows cards, or what Syracuse drew:\n%s", p.text(".log"))
	}
	if fetched.Load() {
		t.Error("Carthage's view was fetched before Carthage asked for it")
	}

	p.advance(func() { p.click(".curtain button") })
	if got := p.count(".hand .card"); got != 3 {
		t.Errorf("Carthage is shown %d cards, want 3", got)
	}
	p.until("Carthage's token to be seen in use", fetched.Load)
}

func TestOnePersonRunsBothSidesOfAnOpenGame(t *testing.T) {
	p := visit(t, setup{})
	p.click(`[data-scenario=solo-campaign] button`)
	p.click(twoPeople)
	p.await("[data-question=settle]")
	p.click(".answer:nth-child(4)") // quick odds, chosen once for both sides

	var moved []string
	for range 2 {
		p.until("the next side's move", func() bool {
			return p.has("[data-question=march] .answer.done") && !slices.Contains(moved, p.text(".prompt strong"))
		})
		moved = append(moved, p.text(".prompt strong"))
		p.click(".answer.done")
	}
	if p.await("[data-question=settle]"); !strings.Contains(p.text(".log"), "Turn 2") {
		t.Errorf("after the moves of %v the log is:\n%s", moved, p.text(".log"))
	}
}
