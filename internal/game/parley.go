package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"punica/internal/scene"
)

// The parley's questions.
const (
	settleKind = "settle"
	resultKind = "result"
)

// ParleyQuestions are the kinds of question that the kernel adds to a campaign's own and its battles'.
var ParleyQuestions = []string{settleKind, resultKind, companionKind}

// parley is the small game that comes before each battle of a campaign. The sides choose how the
// battle is settled, and unless it is then played, the parley gets its result.
type parley struct {
	battle Battle
	terms  func() Terms
	scenes [len(scene.Viewers)]func() scene.Scene
	// aided is nil unless the battle's rule set has a table companion.
	aided func() Aided
	parleyState
}

type parleyState struct {
	Wishes [2]Way
	// Report is the result so far. Accepted marks who agrees with it, and Writer is who has it in hand.
	Report   Report
	Accepted [2]bool
	Writer   Side
	Done     bool
	// Reopened sets the standing orders aside, or they would choose again the way that was just left.
	Reopened bool
	// Assisting is set while the Writer has the table companion open. Its Ledger outlasts that.
	Assisting bool
	Ledger    ledger
}

func wish(w Way) string { return "settle " + string(w) }

// way returns the way that the wishes come to, or "" while one is missing.
func (p *parley) way() Way {
	switch a, b := p.Wishes[0], p.Wishes[1]; {
	case a == OnScreen:
		return OnScreen
	case b == "":
		return ""
	case a == anyWay && b == anyWay:
		return Watched
	case a == anyWay || a == b:
		return b
	case b == anyWay:
		return a
	case (a == Watched || a == Unwatched) && (b == Watched || b == Unwatched):
		return Watched
	}
	return OnScreen
}

func (p *parley) Step(t Table[string]) {
	switch p.way() {
	case "":
		p.choose(t)
	case Quick:
		p.Report, p.Done = p.battle.Estimate(t), true
	case Entered:
		if p.Assisting {
			p.assist(t)
		} else {
			p.enter(t)
		}
	default:
		p.Done = true
	}
}

func (p *parley) choose(t Table[string]) {
	side, menu := Side(0), t.Menu()
	if p.Wishes[0] != "" {
		side = 1
	}
	for _, w := range ways {
		menu = append(menu, wish(w.Way))
	}
	answer := t.Ask(Question[string]{Side: side, Kind: settleKind, Open: true, Options: p.offerOthers(menu)})
	if p.turnTo(answer) {
		return
	}
	p.Wishes[side] = Way(strings.Fields(answer)[1])
	p.Accepted = [2]bool{p.Wishes[0] == anyWay, p.Wishes[1] == anyWay}
	if p.Writer = 0; p.Accepted[0] {
		p.Writer = 1
	}
	for _, w := range ways {
		if w.Way != p.way() {
			continue
		}
		text := "The battle " + w.told + "."
		if w.Way == OnScreen && !slices.Contains(p.Wishes[:], OnScreen) {
			text = "The sides do not agree, so the battle " + w.told + "."
		}
		t.Note(scene.Everyone, scene.Event{Kind: scene.EventNote, Text: text, Rule: p.terms().Rule})
	}
}

// enter takes one change to the result. A change that both can see needs the other person's consent afresh.
func (p *parley) enter(t Table[string]) {
	side, menu := p.Writer, t.Menu()
	if _, err := p.battle.Account(p.Report); err == nil {
		menu = append(menu, "accept")
	}
	if p.aided() != nil {
		menu = append(menu, "companion")
	}
	fields := p.fields(side)
	for _, f := range fields {
		for value := range f.values {
			if value != int(*f.at) {
				menu = append(menu, f.set(value))
			}
		}
	}
	answer := t.Ask(Question[string]{Side: side, Kind: resultKind, Secret: true, Options: p.offerOthers(append(menu, "back"))})
	if p.turnTo(answer) {
		return
	}
	switch answer {
	case "back":
		p.parleyState = parleyState{Reopened: true, Ledger: p.Ledger}
	case "companion":
		p.Assisting = true
	case "accept":
		p.Accepted[side], p.Writer = true, side.Other()
		p.Done = p.Accepted[p.Writer]
	default:
		f, value := find(fields, answer)
		if *f.at = uint8(value); !f.own {
			p.Accepted[side.Other()] = p.Wishes[side.Other()] == anyWay
		}
	}
}

// assist takes one answer to the table companion. On leaving it, its books fill in the result.
func (p *parley) assist(t Table[string]) {
	if p.Ledger.step(t, p.aided(), p.Writer, "result") == "" {
		return
	}
	if p.Assisting = false; p.Ledger.Books == nil {
		return
	}
	end, decided := p.Ledger.open(p.aided()).End()
	was, read := p.Report, p.battle.Read(end)
	if decided {
		p.Report.Winner, p.Report.Ending = read.Winner, read.Ending
	}
	for i, tally := range p.terms().Tallies {
		// Books with no loss in them leave alone what was entered by hand.
		if !tally.Own && read.Counts != [MaxTallies]uint8{} {
			p.Report.Counts[i] = min(read.Counts[i], uint8(tally.Max))
		}
	}
	if other := p.Writer.Other(); p.Report != was {
		p.Accepted[other] = p.Wishes[other] == anyWay
	}
}

// others returns the battles that wait along with this one, and its place among them.
func (p *parley) others() ([]Battle, int) {
	if s, ok := p.battle.(Series); ok {
		return s.Waiting()
	}
	return nil, 0
}

const otherBattle = "battle "

func (p *parley) offerOthers(menu []string) []string {
	battles, own := p.others()
	for i := range battles {
		if i != own {
			menu = append(menu, otherBattle+strconv.Itoa(i+1))
		}
	}
	return menu
}

// placeOf returns the place of the battle that an answer turns to, counted from 1, or 0.
func placeOf(answer string) int {
	place, _ := strconv.Atoi(strings.TrimPrefix(answer, otherBattle))
	return place
}

// Accepts reports whether an entry is a side's acceptance of an entered result.
func (e Entry) Accepts() bool { return e.Type == Answer && e.Kind == resultKind && e.Value == "accept" }

// Checking reports whether the position waits for the second person to check an entered result.
func Checking(p Position) bool {
	f, ok := p.(interface{ checking() bool })
	return ok && f.checking()
}

func (f fighting[A]) checking() bool {
	p, ok := f.Position.(stated).state().(*parley)
	return ok && p.checking(p.Writer)
}

func (p *parley) checking(side Side) bool {
	return p.Accepted[side.Other()] && p.Wishes[side.Other()] != anyWay
}

// turnTo ends the parley without a result, if the answer is another battle.
func (p *parley) turnTo(answer string) bool {
	if place := placeOf(answer); place > 0 {
		p.Report, p.Done = Report{Instead: uint8(place)}, true
	}
	return p.Done
}

// field is one dial of the result.
type field struct {
	key, name, group string
	values           []string
	at               *uint8
	own              bool
}

func (f field) set(value int) string { return "set " + f.key + " " + strconv.Itoa(value) }

// fields lists the dials that a side can turn.
func (p *parley) fields(side Side) []field {
	terms, sides := p.terms(), p.scenes[scene.Spectator]().Board.Sides
	winner := field{key: "winner", name: "Winner", values: []string{sides[0].Name, sides[1].Name}, at: (*uint8)(&p.Report.Winner)}
	if terms.MayDraw {
		winner.values = append(winner.values, "Draw")
	}
	fields := []field{winner}
	if len(terms.Endings) > 1 {
		fields = append(fields, field{key: "ending", name: "Ending", values: terms.Endings, at: &p.Report.Ending})
	}
	for i, tally := range terms.Tallies {
		if tally.Max == 0 || tally.Own && tally.Side != side {
			continue
		}
		f := field{key: strconv.Itoa(i + 1), name: tally.Name, group: tally.Group, at: &p.Report.Counts[i], own: tally.Own}
		if f.values = numerals(tally.Max); tally.Switch {
			f.values = []string{"No", "Yes"}
		}
		fields = append(fields, f)
	}
	return fields
}

// find returns the field and value of an answer that is on the menu.
func find(fields []field, answer string) (field, int) {
	words := strings.Fields(answer)
	value, _ := strconv.Atoi(words[2])
	return fields[slices.IndexFunc(fields, func(f field) bool { return f.key == words[1] })], value
}

func (p *parley) Result() (Result, bool)            { return Result{}, p.Done }
func (p *parley) Capped() bool                      { return false }
func (p *parley) Clone() State[string]              { return new(*p) }
func (p *parley) CopyFrom(s State[string])          { *p = *s.(*parley) }
func (p *parley) Format(a string) string            { return a }
func (p *parley) Orders() []Order                   { return nil }
func (p *parley) Parse(text string) (string, error) { return plainWords(text), nil }

func plainWords(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }

func (p *parley) Redraw(seat Side, _ *rand.Rand) {
	for i, tally := range p.terms().Tallies {
		if tally.Own && tally.Side != seat {
			p.Report.Counts[i] = 0
		}
	}
}

func (p *parley) Check(q Question[string], a string) error {
	if q.Kind == settleKind && a != wish(anyWay) {
		return Refuse(p.terms().Rule, "First choose how the battle is settled.")
	}
	if a == "accept" {
		_, err := p.battle.Account(p.Report)
		return err
	}
	return nil
}

func (p *parley) Audit() error {
	known := func(w Way) bool {
		return w == "" || w == anyWay || slices.ContainsFunc(SettleOrder("", "", "", "").Fixed, func(s Setting) bool { return s.Value == string(w) })
	}
	if !known(p.Wishes[0]) || !known(p.Wishes[1]) || p.Writer >= Nobody {
		return errors.New("the way to settle the battle is unknown")
	}
	for _, f := range p.fields(Nobody) {
		if int(*f.at) >= len(f.values) {
			return fmt.Errorf("%s cannot be %d", f.name, *f.at)
		}
	}
	if !p.Assisting && p.Ledger.Books == nil {
		return nil
	}
	if p.aided() == nil {
		return errors.New("this battle has no table companion")
	}
	_, err := p.Ledger.read(p.aided())
	return err
}

// envoy is the computer at a parley: it goes along with whatever the other side wants.
type envoy struct{}

func parleyPlayers(string) (Player[string], error) { return envoy{}, nil }

func (envoy) Choose(_ State[string], q Question[string], _ *rand.Rand) string {
	switch {
	case q.Kind == settleKind:
		return wish(anyWay)
	case q.Options[0] == "accept", q.Kind == companionKind:
		return q.Options[0]
	}
	return "back"
}
