package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"punica/internal/catalog"
	"punica/internal/server"
)

// openings give a small scenario of each rule set, and the kind of question in which it moves pieces freely, if it does.
var openings = map[string]struct {
	scenario, free string
	options        map[string]server.OptionValue
}{
	"cca":      {scenario: "trebia"},
	"dba":      {scenario: "trebia-dba", free: "move"},
	"onehour":  {scenario: "onehour-pitched", free: "move"},
	"galley":   {scenario: "galley-open", free: "squadron"},
	"spqr":     {scenario: "sucro", free: "order"},
	"solo":     {scenario: "solo-campaign", options: map[string]server.OptionValue{"resolve": "quick"}},
	"hannibal": {scenario: "hannibal", options: map[string]server.OptionValue{"resolve": "quick"}},
}

// device works the page in one way only.
type device struct {
	// use picks one of the things that a selector matches.
	use func(p *page, selector string)
	// push takes the selected piece a little way up the screen.
	push func(p *page)
}

// Carthage plays each rule set until it has moved, the computer has replied, and it is asked again.
func TestEveryRuleSetIsPlayedByMouseAndByKeyboard(t *testing.T) {
	tab := visit(t, setup{})
	for _, set := range catalog.RuleSets() {
		for name, by := range map[string]device{"mouse": {(*page).clickAny, (*page).dragUp}, "keyboard": {(*page).keyTo, (*page).keyUp}} {
			t.Run(set.ID+"/"+name, func(t *testing.T) {
				p := &page{t, tab.ctx, tab.site}
				opening, ok := openings[set.ID]
				if !ok {
					t.Fatal("the rule set has no opening to play")
				}
				game := versusEasy(opening.scenario, "carthage", "rome")
				game.Options = opening.options
				p.open(game)
				for p.await(asked); !p.answered(); p.await(asked) {
					if p.has(".ending") {
						t.Fatalf("the game ended first:\n%s", p.text(".log"))
					}
					p.turn(by, opening.free)
				}
				if name == "mouse" && !p.has(".ending") {
					p.checkHowToPlay()
				}
			})
		}
	}
}

const (
	asked   = "[data-question], .go-on, .ending"
	ownMove = ".log .entry-move.side-purple"
)

// answered reports whether Rome has done something since Carthage first moved, or the game has ended since.
func (p *page) answered() bool {
	p.t.Helper()
	return p.has(".ending") && p.has(ownMove) || eval[bool](p, `[...document.querySelectorAll(".log .entry")]
		.some((entry, i, all) => entry.matches(".side-red") && all.slice(0, i).some(e => e.matches(%s)))`, ownMove)
}

// turn gives one answer of a player who wants to make one move, and then passes.
func (p *page) turn(by device, free string) {
	p.t.Helper()
	const confirm = "dialog .primary"
	wanted := []string{confirm, ".go-on", ".chooser [data-action^=march]", ".chooser button", ".playable:not(.minor)"}
	switch {
	case p.has(ownMove):
	case free == "":
		wanted = append(wanted, ".target.look-move", ".target", ".piece.ready:not(.minor)")
	case p.question() == free && p.has(".piece.ready") && !p.has("dialog") && p.moveFreely(by):
		return
	}
	selector := p.first(append(wanted, ".answer.done", ".playable", ".target", ".answer", ".piece.ready", ".dial [data-action]")...)
	before := p.attribute(".table", "data-version")
	p.advance(func() {
		// A warning closes as its answer is sent, and the old question stays up until the reply.
		if by.use(p, selector); selector == confirm {
			p.until("the reply", func() bool { return p.attribute(".table", "data-version") != before })
		}
	})
}

// moveFreely tries to move a piece, and reports whether it could. A chance card or the ground may forbid it.
func (p *page) moveFreely(by device) bool {
	p.t.Helper()
	if !p.has(".piece.selected") {
		by.use(p, ".piece.ready")
	}
	p.await(".hand-tool")
	before := p.attribute(".table", "data-version")
	moved := func() bool { return p.attribute(".table", "data-version") != before }
	by.push(p)
	p.until("the move or its ghost", func() bool { return moved() || p.has(".drafted.at-rest") })
	if !moved() && p.has(".chip.confirm") {
		by.use(p, ".chip.confirm")
		p.until("the move", moved)
	}
	if !moved() {
		by.use(p, ".chip[title^=Cancel]")
		p.until("the ghost to go", func() bool { return !p.has(".drafted.at-rest") })
	}
	return moved()
}

// clickAny clicks the first match that nothing covers. On the board, a click anywhere in a cell will do.
func (p *page) clickAny(selector string) {
	p.t.Helper()
	var at []float64
	p.until(selector+" to be in reach", func() bool {
		at = eval[[]float64](p, `[...document.querySelectorAll(%s)].map(e => {
			if (e instanceof HTMLElement) e.scrollIntoView({block: "nearest"});
			const box = (e.querySelector(".halo") ?? e).getBoundingClientRect();
			const at = [box.x + box.width / 2, box.y + box.height / 2], top = document.elementFromPoint(...at);
			const inCell = e.matches(".target") && top?.closest(".window") && (top.closest("[data-cell]") ?? e).dataset.cell === e.dataset.cell;
			return (e.contains(top) || inCell) && at;
		}).find(Boolean) ?? []`, selector)
		return len(at) > 0
	})
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (p *page) dragUp() {
	p.t.Helper()
	x, y := p.middle(".piece.selected")
	left, held := chromedp.ButtonLeft, func(e *input.DispatchMouseEventParams) { e.Buttons = 1 }
	p.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, left), chromedp.MouseEvent(chromedp.MouseMoved, x+2, y-40, left, held),
		chromedp.MouseEvent(chromedp.MouseReleased, x+2, y-40, left))
}

// keyTo takes the focus to a match, by N on the board and by Tab elsewhere, and presses Enter.
func (p *page) keyTo(selector string) {
	p.t.Helper()
	key := kb.Tab
	if strings.HasPrefix(selector, ".piece") || strings.HasPrefix(selector, ".target") {
		key = "n"
	}
	for presses := 0; !p.has(selector + ":focus"); presses++ {
		if presses == 500 {
			p.t.Fatalf("the keyboard does not reach %s", selector)
		}
		p.press(key)
	}
	p.press(kb.Enter)
}

func (p *page) keyUp() { p.press(kb.ArrowUp) }

// checkHowToPlay opens the rule set's page and then the keys, and wants each to fit the window.
func (p *page) checkHowToPlay() {
	p.t.Helper()
	for _, step := range [][2]string{{"[data-tool=help]", "Three tips"}, {`.how-to-play [href$="play-keys"]`, "On every board"}} {
		p.click(step[0])
		p.says(".how-to-play", step[1])
		if over := eval[int](p, `Math.max(...[...document.querySelectorAll("dialog, .dialog-body")].map(e => e.scrollHeight - e.clientHeight))`); over > 0 {
			p.t.Errorf("%q overflows its screen by %d pixels", p.text("dialog header h2"), over)
		}
	}
}
