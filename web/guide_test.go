package web_test

import (
	"strings"
	"testing"
)

func TestTheGuideFollowsANewcomer(t *testing.T) {
	p := visit(t, setup{phone: true})
	says := func(title string) {
		t.Helper()
		p.until("the step "+title, func() bool { return strings.Contains(p.text(".coach-card h2"), title) })
	}
	p.tap(".welcome .button")
	says("You command Rome")
	p.tap(".coach-next")
	says("Play a card")

	p.tap(".coach-hide")
	p.tap(".coach-recall")
	says("Play a card")

	// Whatever the card, playing it ends the step.
	p.tap(".held.playable")
	p.tap(".chooser .primary")
	p.until("a later step", func() bool { return p.has(".coach-card") && !strings.Contains(p.text(".coach-card h2"), "Play a card") })

	p.tap(".masthead .icon-menu")
	p.tap(`[data-tool="help"]`)
	p.until("how to play", func() bool { return strings.Contains(p.text("dialog.how-to-play"), "Three tips") })
}
