package web_test

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"

	"punica/internal/server"
)

// The ways to start a game, as the buttons of the new-game dialog.
const (
	asSyracuse = "[data-side=syracuse]"
	asCarthage = "[data-side=carthage]"
	twoPeople  = "[data-mode=shared]"
	watching   = "[data-mode=watch]"
)

const sectionCard = ".playable:not(.minor):has(.group-section)"

// begin starts Second Himera from the home page, in two clicks.
func (p *page) begin(how string) {
	p.t.Helper()
	p.click("[data-scenario=himera] .play button")
	p.click(how)
	p.await(".piece")
}

// open starts a game without going through the home page, and shows it.
func (p *page) open(game server.NewGame) {
	p.t.Helper()
	body, err := json.Marshal(game)
	if err != nil {
		p.t.Fatal(err)
	}
	p.until("the host key", func() bool { return eval[bool](p, `"punica.key" in localStorage`) })
	eval[bool](p, `!!(window.leaving = document.querySelector(".table"))`)
	eval[bool](p, `!!fetch("api/games", {
		method: "POST",
		headers: {Authorization: "Bearer " + JSON.parse(localStorage["punica.key"]), "Content-Type": "application/json"},
		body: %s,
	}).then(r => r.json()).then(game => {
		localStorage["punica.tokens." + game.id] = JSON.stringify(game.tokens);
		location.hash = "#/game/" + game.id;
	})`, string(body))
	p.until("the game", func() bool {
		return eval[bool](p, `![null, leaving].includes(document.querySelector(".table[data-version]"))`)
	})
}

// versusEasy is a game of a built-in scenario, as one side against the computer.
func versusEasy(scenario, side, other string) server.NewGame {
	return server.NewGame{Scenario: scenario, Seats: map[string]string{side: "human", other: "easy"}}
}

func (p *page) goHome() {
	p.t.Helper()
	p.click(".masthead a")
	p.await(".scenario")
}

// beginWithSectionCard starts games as Syracuse until the hand has a section card. Any of those orders
// some of the opening line, and rolls no dice.
func (p *page) beginWithSectionCard() {
	p.t.Helper()
	p.dealHimera(sectionCard)
}

// dealHimera starts games as Syracuse until a card of the hand matches a selector.
func (p *page) dealHimera(card string) {
	p.t.Helper()
	for dealt := false; !dealt; dealt = p.has(card) {
		p.open(versusEasy("himera", "syracuse", "carthage"))
		p.await(".playable")
	}
}

// playCard plays a card that has one use. One that would do little has to be confirmed.
func (p *page) playCard(selector string) {
	p.t.Helper()
	p.await(selector)
	minor := strings.Contains(p.attribute(selector, "class"), "minor")
	if p.advance(func() { p.click(selector) }); minor {
		p.advance(func() { p.click(".chooser .primary") })
	}
}

// orderOne plays a section card and orders one unit, which is then selected.
func (p *page) orderOne() {
	p.t.Helper()
	p.advance(func() { p.click(sectionCard) })
	p.advance(func() { p.click(".piece.ready:has(.unit)") })
	if p.question() == "order" {
		p.advance(func() { p.click(".answer.done") })
	}
	p.await(".piece.selected")
}

func (p *page) question() string {
	p.t.Helper()
	return p.attribute(".table", "data-question")
}

// position lists every piece, with its place, strength and marks.
func (p *page) position() string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll(".piece > [role=img]")].map(e => e.ariaLabel).join("\n")`)
}

// advance does something, and waits until the page has taken it in and wants something more.
func (p *page) advance(do func()) {
	p.t.Helper()
	state := func() string {
		return eval[string](p, `document.querySelector("[data-question], .curtain, .ending, .go-on") ? [
			document.querySelector(".table").dataset.version,
			document.querySelector(".selected")?.dataset.piece,
			document.querySelectorAll(".log .entry").length,
			...[".chooser", ".curtain", ".go-on", "dialog"].map(s => !!document.querySelector(s)),
		].join() : ""`)
	}
	p.until("a question", func() bool { return state() != "" })
	before := state()
	do()
	p.until("the game to go on from "+before, func() bool {
		now := state()
		return now != "" && now != before
	})
}

// playOn makes one click of a headlong player, who orders all it can, marches up the board and attacks.
func (p *page) playOn() {
	p.t.Helper()
	p.advance(p.headlong)
}

func (p *page) headlong() {
	p.t.Helper()
	selector := eval[string](p, `[".chooser button", ".playable:not(.minor)", ".playable", ".shortcut", ".target",
			".piece.ready:not(.minor)", ".answer", ".piece.ready"].find(s => document.querySelector(s))`)
	if selector == ".target" {
		selector = fmt.Sprintf(".target[data-cell=%s]", eval[string](p, `[...document.querySelectorAll(".target")]
				.sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)[0].dataset.cell`))
	}
	x, y := p.middle(selector)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y), chromedp.MouseClickXY(x, y))
}

// playFirstTurn plays until Syracuse has a card to play again.
func (p *page) playFirstTurn() {
	p.t.Helper()
	for p.playOn(); p.question() != "card"; {
		p.playOn()
	}
}

// token returns the token that the browser keeps for a side of the open game.
func (p *page) token(side string) string {
	p.t.Helper()
	return eval[string](p, `JSON.parse(localStorage["punica.tokens." + %s])[%s]`, p.gameID(), side)
}

func (p *page) gameID() string {
	p.t.Helper()
	return eval[string](p, `location.hash.split("/")[2] ?? ""`)
}
