package web_test

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

func TestTheKeyIsKeptOutOfTheAddress(t *testing.T) {
	p := visit(t, setup{})
	p.await(".scenario")
	if address := eval[string](p, `location.href`); strings.Contains(address, "key") {
		t.Errorf("the address is %s", address)
	}
	p.do(chromedp.Reload())
	p.await(".scenario")

	eval[chromedp.Void](p, `localStorage.clear()`)
	p.do(chromedp.Reload())
	p.await(".trouble")
	if got := p.text(".trouble"); !strings.Contains(got, "#key=") {
		t.Errorf("without a key the page says %q", got)
	}
}

func TestExportThenImport(t *testing.T) {
	for name, how := range map[string]string{"against the computer": asSyracuse, "two people": twoPeople} {
		t.Run(name, func(t *testing.T) {
			p := visit(t, setup{})
			dir := t.TempDir()
			if _, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}); err != nil {
				t.Fatal(err)
			}
			sit := func() {
				if p.await("[data-question], .curtain"); p.has(".curtain") {
					p.advance(func() { p.click(".curtain button") })
				}
			}
			p.begin(how)
			for range 4 {
				sit()
				p.playOn()
			}
			sit()
			id, position, hand := p.gameID(), p.position(), p.text(".hand")

			p.click("[data-tool=download]")
			var files []string
			p.until("the download", func() bool {
				files, _ = filepath.Glob(filepath.Join(dir, "second-himera-*.json"))
				return len(files) == 1
			})
			p.goHome()
			p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), files))
			sit()
			if p.gameID() == id || p.position() != position || p.text(".hand") != hand {
				t.Errorf("the import is not a copy of the game:\n%s\n%s", p.position(), p.text(".hand"))
			}
		})
	}
}

func TestThePageReconnectsAfterARestart(t *testing.T) {
	p := visit(t, setup{failingRequests: true})
	p.beginWithSectionCard()
	p.orderOne()
	position := p.position()

	p.site.stop()
	p.await(".reconnecting")
	p.site.start()
	p.until("the page to reconnect", func() bool { return !p.has(".reconnecting") })
	if p.position() != position {
		t.Errorf("the position changed:\n%s", p.position())
	}
	p.advance(func() { p.click(".target") })

	// What happens elsewhere reaches the page by the new stream.
	p.post("resign", p.token("syracuse"), "")
	p.await(".ending")
}

func TestAStalePageCatchesUpAndSaysSo(t *testing.T) {
	p := visit(t, setup{failingRequests: true})
	deaf := network.SetBlockedURLsParams{URLPatterns: []*network.BlockPattern{{URLPattern: "*://*:*/api/games/*/events", Block: true}}}
	if _, err := chromedp.Call(p.ctx, network.SetBlockedURLs, deaf); err != nil {
		t.Fatal(err)
	}
	p.beginWithSectionCard()
	p.orderOne()
	p.post("undo", p.token("syracuse"), `{"version": `+p.attribute(".table", "data-version")+`}`)

	p.advance(func() { p.click(".target") })
	p.await(".notice")
	if got := p.text(".notice"); !strings.Contains(got, "moved on") || p.question() != "order" {
		t.Errorf("the page asks %q and says %q", p.question(), got)
	}
}

func TestAGameThatWasOpenedElsewhereIsTakenBackOnlyOnRequest(t *testing.T) {
	p := visit(t, setup{failingRequests: true})
	p.beginWithSectionCard()
	old := p.token("syracuse")
	_, key, _ := strings.Cut(p.site.link, "#key=")
	p.post("tokens", key, "")
	p.says(".trouble", "open elsewhere")
	if p.token("syracuse") != old {
		t.Error("the browser took the game back unasked, which shuts the other out")
	}
	p.click(".trouble .primary")
	p.await("[data-question]")
	p.orderOne()
}

func TestAHostInAFreshBrowserShutsNobodyOut(t *testing.T) {
	p := visit(t, setup{})
	p.begin(asSyracuse)
	guest := p.token("syracuse")
	eval[bool](p, `delete localStorage["punica.tokens." + %s]`, p.gameID())
	p.do(chromedp.Reload())
	p.click("[data-watch]")
	p.says(".presence", "watching")
	p.post("resign", guest, "")
	p.await(".ending")
}

// post calls one of the open game's routes from outside the browser.
func (p *page) post(route, token, body string) {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), http.MethodPost,
		"http://"+p.site.addr+"/api/games/"+p.gameID()+"/"+route, strings.NewReader(body))
	if err != nil {
		p.t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		p.t.Fatalf("%s: %s", route, response.Status)
	}
}
