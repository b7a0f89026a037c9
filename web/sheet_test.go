package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

func TestASheetPrintsAloneWithItsReference(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asSyracuse)
	p.click("[data-tool=print]")
	p.click("[data-print=sheets]")
	p.await(".printed .leaf")
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		t.Fatal(err)
	}
	printed := eval[string](p, `document.body.innerText`)
	for want, on := range map[string]bool{"Syracuse starts with": true, "Pieces to bring": true, "Animation": false} {
		if strings.Contains(strings.ToLower(printed), strings.ToLower(want)) != on {
			t.Errorf("%q on the paper should be %v:\n%s", want, on, printed)
		}
	}
}

func TestTheNewGameDialogOpensTheCompanionWhereThereIsOne(t *testing.T) {
	p := visit(t, setup{})
	p.click("[data-scenario=himera] .play button")
	if p.await(".real-table"); p.has("[data-mode=companion]") {
		t.Error("Himera offers a companion that it does not have")
	}
	p.click("dialog .icon-close")
	p.click("[data-scenario=cannae] .play button")
	p.click("[data-mode=companion]")
	p.says(".books .papers", "Advantage chips")
}
