package casetest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// checks are the statements that look at the game without changing it.
var checks = map[string]func(*run, Statement) error{
	"asks": asked((*run).asks), "offers": asked((*run).offers), "never": asked((*run).never), "only": asked((*run).only),
	"reach": asked((*run).reach), "refuse": asked((*run).refuse), "why": asked((*run).why), "says": asked((*run).says),
	"log": (*run).logged, "see": (*run).see, "marked": (*run).marked, "tiles": (*run).tiles, "track": (*run).track,
	"holds": (*run).holds, "pile": (*run).pile, "turn": (*run).turn, "wins": (*run).wins,
}

// asked makes a check fail unless a question is open.
func asked(check func(*run, Statement) error) func(*run, Statement) error {
	return func(g *run, s Statement) error {
		if g.now.Need().Type != game.Answer {
			return g.waiting()
		}
		return check(g, s)
	}
}

func equal(got, want string) error {
	if got != want {
		return fmt.Errorf("got %q, want %q", got, want)
	}
	return nil
}

// same compares two lists in any order.
func same(got, want []string) error {
	sorted := func(list []string) string { return strings.Join(slices.Sorted(slices.Values(list)), ", ") }
	return equal(sorted(got), sorted(want))
}

func mentions(lines []string, text string) error {
	if all := strings.Join(lines, "\n"); !strings.Contains(all, text) {
		return fmt.Errorf("it is not in:\n%s", all)
	}
	return nil
}

func (g *run) asks(s Statement) error {
	if need := g.now.Need(); g.sideID(need.Side)+" "+need.Kind != s.Rest {
		return g.waiting()
	}
	return nil
}

func (g *run) offers(s Statement) error {
	for _, action := range g.expand(s.Items()...) {
		if !slices.Contains(g.menu(), action) {
			return fmt.Errorf("%q is not on offer: %w", action, g.waiting())
		}
	}
	return nil
}

func (g *run) never(s Statement) error {
	for _, action := range g.expand(s.Items()...) {
		err := g.refuses(action)
		if err == nil {
			return fmt.Errorf("%q is accepted", action)
		}
		fmt.Fprintf(g.transcript, "! %s: %v\n", action, err)
	}
	return nil
}

func (g *run) only(s Statement) error { return same(g.menu(), g.expand(s.Items()...)) }

func (g *run) reach(s Statement) error {
	start, want, _ := strings.Cut(s.Rest, ":")
	var ends []string
	for _, action := range g.menu() {
		if end := action[strings.LastIndex(action, " ")+1:]; strings.HasPrefix(action, start+" ") && !slices.Contains(ends, end) {
			ends = append(ends, end)
		}
	}
	return same(ends, strings.Fields(want))
}

func (g *run) refuse(s Statement) error {
	rule, action, _ := strings.Cut(s.Rest, " ")
	refusal, ok := errors.AsType[*game.Refusal](g.refuses(action))
	if !ok {
		return errors.New("it is accepted")
	}
	return g.refused(action, refusal, rule)
}

func (g *run) why(s Statement) error {
	rule, cells, _ := strings.Cut(s.Rest, " ")
	from, to, _ := strings.Cut(cells, " ")
	gesture := scene.Gesture{Cell: to}
	if pieces := piecesAt(g.scene(), from); len(pieces) > 0 {
		gesture.Piece = pieces[0].ID
	}
	return g.refused(cells, g.now.Why(gesture), rule)
}

func (g *run) refused(what string, r *game.Refusal, rule string) error {
	g.refusal = r.Reason
	fmt.Fprintf(g.transcript, "! %s: %v\n", what, r)
	return equal(r.Rule, rule)
}

func (g *run) says(s Statement) error {
	q := g.now.Question()
	lines := []string{g.refusal, q.Prompt}
	for _, c := range q.Choices {
		lines = append(lines, c.Label+": "+c.Hint)
	}
	return mentions(lines, s.Rest)
}

func (g *run) logged(s Statement) error { return mentions(g.log, s.Rest) }

// piecesAt returns the pieces on a cell, leaders last.
func piecesAt(view scene.Scene, cell string) []scene.Piece {
	var units, leaders []scene.Piece
	for _, p := range view.Pieces {
		switch {
		case p.At != cell:
		case p.Leader:
			leaders = append(leaders, p)
		default:
			units = append(units, p)
		}
	}
	return append(units, leaders...)
}

func (g *run) see(s Statement) error {
	view := g.scene()
	for _, item := range s.Items() {
		cell, _, _ := strings.Cut(item, " ")
		var names []string
		for _, p := range piecesAt(view, cell) {
			name := view.Board.Legend[p.Kind].Code
			switch {
			case p.Leader:
				name = "leader"
			case p.Strength != p.Full:
				name += fmt.Sprint("/", p.Strength)
			}
			names = append(names, name)
		}
		if err := equal(cell+" "+cmp.Or(strings.Join(names, " "), "empty"), item); err != nil {
			return err
		}
	}
	return nil
}

func (g *run) marked(s Statement) error {
	mark, want, _ := strings.Cut(s.Rest, " ")
	var cells []string
	for _, p := range g.scene().Pieces {
		if slices.Contains(p.Marks, mark) {
			cells = append(cells, p.At)
		}
	}
	return same(cells, strings.Fields(want))
}

func (g *run) tiles(s Statement) error {
	kind, want, _ := strings.Cut(s.Rest, " ")
	var cells []string
	for _, tile := range g.scene().Tiles {
		if tile.Kind == kind {
			cells = append(cells, tile.At)
		}
	}
	return same(cells, strings.Fields(want))
}

func (g *run) track(s Statement) error {
	name, _, _ := strings.Cut(s.Rest, " ")
	got := []string{name}
	for _, army := range g.scene().Armies {
		for _, track := range slices.Concat(army.Tracks, []scene.Track{{Name: "Held", Value: army.Held}}) {
			if track.Name == name {
				got = append(got, fmt.Sprint(track.Value))
			}
		}
	}
	return equal(strings.Join(got, " "), s.Rest)
}

func (g *run) holds(s Statement) error {
	id, want, _ := strings.Cut(s.Rest, " ")
	for side := range game.Nobody {
		if army := g.now.Scene(side.Viewer()).Armies[side]; army.Side == id {
			return same(army.Hand, strings.Fields(want))
		}
	}
	return fmt.Errorf("there is no side %q", id)
}

func (g *run) pile(s Statement) error {
	var piles []string
	for _, pile := range g.scene().Piles {
		piles = append(piles, fmt.Sprint(pile.Name, " ", pile.Count))
	}
	if !slices.Contains(piles, s.Rest) {
		return fmt.Errorf("the piles are %s", strings.Join(piles, ", "))
	}
	return nil
}

func (g *run) turn(s Statement) error {
	if g.scene().Turn.Side != s.Rest {
		return g.waiting()
	}
	return nil
}

func (g *run) wins(s Statement) error {
	var result game.Result
	if result, g.won = g.now.Result(); !g.won {
		return g.waiting()
	}
	return equal(g.sideID(result.Winner), s.Rest)
}
