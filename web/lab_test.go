package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"punica/internal/catalog"
	"punica/internal/lab"
)

func TestAStudyIsWatchedStoppedAndReplayed(t *testing.T) {
	p := visit(t, setup{})
	p.click(".lab-door a")
	p.click(".lab-form [name=games]")
	p.press("000")
	p.click(".lab-form [type=submit]")
	p.await("[data-state=running] ~ .lab-findings .lab-spot")
	p.click(".lab-status button")
	p.await("[data-state=done] ~ .lab-findings .lab-replay")
	if status := p.text(".lab-status"); !strings.Contains(status, "A first battle") || !strings.Contains(status, "stopped") {
		t.Errorf("the status is %q", status)
	}
	p.click(".lab-examples footer button")
	p.await(".log")

	sc, err := catalog.Library{}.Builtin("himera", nil)
	if err != nil {
		t.Fatal(err)
	}
	study := &lab.Study{Settings: []lab.Setting{{Scenario: sc}}, Players: [2]string{"easy", "easy"}, Games: 4, Sample: 4}
	tally, err := lab.Run(t.Context(), study, lab.Local(1, nil), nil)
	if err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	path := filepath.Join(t.TempDir(), "report.html")
	if tally.Dossier().WriteHTML(&page) != nil || os.WriteFile(path, []byte(page.String()), 0o600) != nil {
		t.Fatal("the report was not written")
	}
	p.do(chromedp.Navigate("file://" + path))
	p.await(".lab-spot")
	if text := p.text(".lab"); !strings.Contains(text, "4 games at easy") {
		t.Errorf("the report that stands alone says %q", text)
	}
}

func TestADraftsBannersAreSweptWithoutTypingAPath(t *testing.T) {
	p := visit(t, setup{})
	p.click(".hero .make")
	p.click("[data-blank=cca]")
	p.click("[data-deed=test]")
	p.await("[data-state=done]")
	p.click(".lab-form label:has([value=sweep])")
	p.choose(".lab-form select[required]", "sides.carthage.banners")
	p.click(".lab-form [name=values]")
	p.press(kb.End + strings.Repeat(kb.Backspace, len("3, 4, 5, 6, 7")) + "1-2")
	p.click(".lab-form [name=games]")
	p.press(kb.End + kb.Backspace + kb.Backspace + kb.Enter)
	p.says(".lab-headline", "Nearest to even: Carthage’s banners = ")
	if rows := p.count(".lab-sweep tbody tr"); rows != 2 {
		t.Errorf("the sweep has %d settings, want 2", rows)
	}
	p.click(".lab-form footer [type=button]")
	p.await(".editor .canvas")
}
