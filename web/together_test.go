package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p *page) says(selector, words string) {
	p.t.Helper()
	p.until(selector+" to say "+words, func() bool { return strings.Contains(p.text(selector), words) })
}

func (p *page) linkOf(seat string) string {
	p.t.Helper()
	p.await("[data-seat=" + seat + "] input")
	return eval[string](p, `document.querySelector(%s).value`, "[data-seat="+seat+"] input")
}

func (p *page) choose(selector, value string) {
	p.t.Helper()
	p.await(selector + " [value='" + value + "']")
	eval[bool](p, `(e => { e.value = %s; return e.dispatchEvent(new Event("change")) })(document.querySelector(%s))`, value, selector)
}

// move makes one click, for a player whose opponent may answer later.
func (p *page) move() {
	p.t.Helper()
	state := func() string {
		return eval[string](p, `[document.querySelector(".table").dataset.version, document.querySelector(".selected")?.dataset.piece, !!document.querySelector(".chooser")].join()`)
	}
	before := state()
	p.headlong()
	p.until("the click to be taken", func() bool { return state() != before })
}

func TestTwoBrowsersPlayAGameThroughARestart(t *testing.T) {
	host := visit(t, setup{failingRequests: true})
	host.await(".scenario")
	eval[bool](host, `!!fetch("api/games", {method: "POST", headers: {Authorization: "Bearer " + JSON.parse(localStorage["punica.key"])}, body: %s})
		.then(r => r.json()).then(game => location.assign("#join=" + game.id + "." + game.tokens.syracuse))`,
		`{"scenario": "himera", "title": "<i>Club</i> night", "seats": {"syracuse": "human", "carthage": "human"},
		"options": {"sides.syracuse.banners": 1, "sides.carthage.banners": 1}}`)
	host.says(".presence", "Carthage is away")
	host.click("[data-tool=invite]")
	host.click("[data-seat=carthage] .replace")
	host.click("dialog.narrow .primary")
	link := host.linkOf("carthage")
	host.click(".invite .close")

	guest := host.site.browse(link, setup{failingRequests: true})
	guest.says(".presence", "Syracuse is here")
	host.says(".presence", "Carthage is here")
	if address := eval[string](guest, `location.hash`); address != "#/game/"+host.gameID() || guest.count(".hand .card") != 3 || guest.has("[data-tool=invite]") {
		t.Errorf("the guest is at %s with %d cards, or can invite", address, guest.count(".hand .card"))
	}
	host.says("title", "Your move · <i>Club</i> night")

	guest.click("[data-together=chat]")
	guest.click(".chat input")
	guest.press("<img src=x> Ave" + kb.Enter)
	host.says(".whisper", "<img src=x> Ave")
	guest.click(".chat .icon-close")
	guest.click("[data-together=pointer]")
	guest.click(".piece:has(.unit)")
	host.await(".pointer[data-at=" + guest.attribute(".piece:has(.unit)", "data-cell") + "]")

	// The guest is away for Syracuse's turn, and for a restart.
	guest.do(chromedp.Navigate("about:blank"))
	host.says(".presence", "Carthage is away")
	host.until("Syracuse's turn to end", func() bool {
		for host.question() != "" {
			host.move()
		}
		return strings.Contains(host.text(".prompt"), "Waiting for Carthage") || host.has(".ending")
	})
	host.site.stop()
	host.await(".reconnecting")
	host.site.start()
	guest.do(chromedp.Navigate(link))
	guest.says(".since", "Step 0 of")
	guest.click(".since .primary")
	guest.says(".prompt", "Syracuse plays")
	guest.click(".transport .leave")
	host.says(".presence", "Carthage is here")

	if !host.has(".ending") {
		guest.says("title", "Your move")
		host.click("[data-together=take-back]")
		host.click("dialog .primary")
		guest.click(".plea .allow")
		host.says(".log", "with the consent of Carthage")
	}
	host.until("the game to end", func() bool { return playTogether(host, guest) })
	guest.await(".ending")
	if host.position() != guest.position() || host.text(".tally") != guest.text(".tally") || !strings.Contains(host.text(".tally"), "of 1 banners") {
		t.Errorf("the two browsers end differently:\n%s\n%s", host.text(".ending"), guest.text(".ending"))
	}

	guest.click(".ending .rematch")
	guest.says(".presence", "Carthage is away")
	host.says(".ending .rematch", "To the rematch")
	host.click(".ending .rematch")
	host.says(".presence", "Syracuse is here")
	guest.await(".playable")
}

// playTogether has each player click for as long as one is asked, and reports whether the game is over.
func playTogether(host, guest *page) bool {
	for moved := true; moved; {
		moved = false
		for _, p := range []*page{host, guest} {
			if p.question() != "" {
				p.move()
				moved = true
			}
		}
	}
	return host.has(".ending")
}

func TestRealCardsAndDiceAreTappedAndTyped(t *testing.T) {
	p := visit(t, setup{phone: true})
	p.click("[data-scenario=himera] .play button")
	p.click(".real-table summary")
	p.click("[name=dice]")
	p.click("[name=cards]")
	p.click("[data-link=syracuse]")
	p.await("[data-seat=spectator] .qr path[d^=M]")
	if p.linkOf("carthage") == p.linkOf("spectator") {
		t.Error("two roles share a link")
	}
	p.click(".invite .close")

	p.click(".chance-pad input")
	p.press("two cen")
	p.tap(".deck button")
	p.tap(".chance-pad .primary")
	p.says(".log", "Syracuse enters a real card.")

	p.click(".masthead button")
	p.click("[data-tool=invite]")
	p.choose("[data-seat=carthage] select", "easy")
	p.click("dialog.narrow .primary")
	p.says("[data-seat=carthage]", "The computer plays")
	p.click(".invite .close")
	p.says(".hand", "Order Two Centre")

	p.do(chromedp.EmulateViewport(1440, 900))
	for p.await("[data-question]"); p.question() != "enter-roll"; {
		p.playOn()
	}
	p.click("[data-outcome=flag]")
	p.click(".chance-pad input")
	p.press(strings.Repeat("sw ", p.count(".thrown > span")-1) + kb.Enter)
	p.says(".log", "Syracuse enters real dice: flag")
}
