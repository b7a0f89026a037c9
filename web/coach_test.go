package web_test

import (
	"strings"
	"testing"
)

func TestAHintIsPlayedAndTheGameReviewed(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asSyracuse)
	p.await(".playable")
	p.click(".adviser-ask")
	p.await(".adviser-card .adviser-plan li")
	if card := p.text(".adviser-card"); !strings.Contains(card, "Chance of winning") || !strings.Contains(card, "Choose ") {
		t.Errorf("the hint lacks its card or its figures: %s", card)
	}
	p.advance(func() { p.click(".adviser-card .primary") })
	if p.has(".adviser-card") || !strings.Contains(p.text(".log"), "Syracuse plays") {
		t.Error("the hint was not played")
	}
	p.click("[data-tool=resign]")
	p.click("dialog .primary")
	p.await(".ending")
	p.click(".ending [data-tool=review]")
	p.await(".adviser-course .adviser-played")
	if got := p.text(".adviser-account"); !strings.Contains(got, "Syracuse began with") || !strings.Contains(got, "Before the resignation") {
		t.Errorf("the review says %s", got)
	}
}
