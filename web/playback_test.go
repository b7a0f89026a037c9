package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestTheComputersTurnIsPlayedBackUntilSkipped(t *testing.T) {
	p := visit(t, setup{animated: true})
	p.begin(asCarthage)
	p.await(".herald .card")
	if got := p.question(); got != "" {
		t.Errorf("the question %q is asked while the computer's card is still on show", got)
	}
	p.click(".skip")
	p.await("[data-question]")
}

func TestAGameBetweenComputersKeepsItsResultToTheEnd(t *testing.T) {
	p := visit(t, setup{})
	p.begin(watching)
	p.click(".icon-pause")
	p.await(".icon-play")
	if p.has(".ending, .entry-end") {
		t.Error("the result is shown at the start")
	}
	p.goHome()
	if got := p.text(".games"); strings.Contains(got, "wins") {
		t.Errorf("the list of games gives the result away: %s", got)
	}
	p.click(".games a")
	p.click(".transport .leave")
	p.await(".ending")
}

func TestHistory(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asSyracuse)
	opening := p.position()
	p.playFirstTurn()
	now, log := p.position(), p.text(".log")

	p.click("[data-tool=history]")
	for p.await(".transport"); !p.has(".icon-earlier:disabled"); {
		at := p.text(".log")
		p.click(".icon-earlier")
		p.until("an earlier turn", func() bool { return p.text(".log") != at })
	}
	if p.position() != opening || p.question() != "" {
		t.Errorf("the history does not begin with the opening:\n%s", p.position())
	}
	p.press(kb.ArrowRight)
	p.until("one step", func() bool { return p.count(".log .entry") == 1 })

	p.click(".transport .leave")
	p.await("[data-question]")
	if p.position() != now || p.text(".log") != log {
		t.Error("leaving the history did not bring the game back")
	}
}
