package web_test

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAxeFindsNothingSerious(t *testing.T) {
	axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Skip("this test needs axe-core: run npm ci in web")
	}
	p := visit(t, setup{})
	p.await(".scenario")
	promised[bool](p, string(axe)+"; true")
	// audit checks the whole page, or only its dialog, which makes the rest inert.
	audit := func(screen, ready string) {
		t.Helper()
		p.await(ready)
		for _, finding := range promised[[]string](p, `axe.run(document.querySelector("dialog[open]") ?? document, {resultTypes: ["violations"]})
			.then(({violations}) => violations.filter(v => ["serious", "critical"].includes(v.impact))
				.map(v => v.help + ": " + v.nodes.slice(0, 3).map(n => n.target + " " + n.failureSummary).join("\n")))`) {
			t.Errorf("%s: %s", screen, finding)
		}
	}

	audit("home", ".scenario")
	p.click("[data-scenario=himera] .play button")
	audit("new game", asSyracuse)
	p.click(asSyracuse)
	audit("hexes", ".playable")
	p.click("[data-tool=invite]")
	audit("invite", "dialog [data-seat]")
	p.press(kb.Escape)
	p.until("the dialog to close", func() bool { return !p.has("dialog") })
	p.click("[data-tool=resign]")
	p.click("dialog .primary")
	audit("ending", ".ending")
	p.click(".ending [data-tool=review]")
	audit("review", ".adviser-course .adviser-played")

	for _, scenario := range []string{"sucro", "galley-open", "solo-campaign", "hannibal"} {
		p.open(versusEasy(scenario, "rome", "carthage"))
		audit(scenario, "[data-question], .go-on")
	}
	eval[string](p, `location.hash = "#/rules/one-hour"`)
	audit("rulebook", ".reference .prose")
	eval[string](p, `location.hash = "#/lab"`)
	audit("lab", ".lab-form")
	eval[string](p, `location.hash = "#/"`)
	p.click(".hero .make")
	p.click("[data-blank=cca]")
	audit("editor", ".editor .canvas")
}
