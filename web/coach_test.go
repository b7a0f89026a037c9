package web_test

import (
	"strings"
	"testing"
)

func TestAHintIsPlayedAndTheGameReviewed(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asSyracuse)
	p.await(".playable")
	p.click(".tool.hint")
	p.await(".hint-card .plan li")
	if card := p.text(".hint-card"); !strings.Contains(card, "Chance of winning") || !strings.Contains(card, "blocks lost") {
		t.Errorf("the hint gives no figures: %s", card)
	}
	p.advance(func() { p.click(".hint-card .primary") })
	if p.has(".hint-card") || !strings.Contains(p.text(".log"), "Syracuse plays") {
		t.Error("the hint was not played")
	}
	p.click("[data-tool=resign]")
	p.click("dialog .primary")
	p.await(".ending")
	p.click(".ending [data-tool=review]")
	p.await(".review .course .played")
	if got := p.text(".review .account"); !strings.Contains(got, "Syracuse began with") || !strings.Contains(got, "Lost") {
		t.Errorf("the review says %s", got)
	}
}
