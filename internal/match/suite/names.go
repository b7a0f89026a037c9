package suite

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scene"
)

// names checks that whatever is shown names only things that exist.
type names struct {
	board   *scene.Board
	hasRule func(string) bool
	cells   map[string]bool
	// cellList and cardList are in a fixed order, for picking from.
	cellList, cardList []string
	// pieces are the cells of a measured table.
	pieces []scene.Scene
	// battle is the names of the latest battle of a campaign.
	battle *names
}

func newNames(board *scene.Board, hasRule func(string) bool) *names {
	n := &names{board: board, hasRule: hasRule, cells: map[string]bool{}}
	if n.board.Hexes != nil {
		for _, c := range n.board.Hexes.Cells {
			n.cells[c.Name], n.cellList = true, append(n.cellList, c.Name)
		}
	}
	if n.board.Map != nil {
		for _, s := range n.board.Map.Spaces {
			n.cells[s.Name], n.cellList = true, append(n.cellList, s.Name)
		}
	}
	n.cardList = slices.Sorted(maps.Keys(n.board.Cards))
	return n
}

// inPlay returns the scene that questions are about, which is the battle's while there is one, and its names.
func (n *names) inPlay(s scene.Scene) (*names, scene.Scene) {
	if s.Battle == nil {
		return n.among(s), s
	}
	if s = s.Battle.Scene; n.battle == nil || n.battle.board != s.Board {
		n.battle = newNames(s.Board, n.hasRule)
	}
	return n.battle.among(s), s
}

// among returns the names that hold while the pieces of some scenes are on the board.
func (n *names) among(scenes ...scene.Scene) *names {
	with := *n
	with.pieces = scenes
	return &with
}

func (n *names) hasPiece(id string) bool {
	return slices.ContainsFunc(n.pieces, func(s scene.Scene) bool {
		_, found := slices.BinarySearchFunc(s.Pieces, id, func(p scene.Piece, id string) int { return strings.Compare(p.ID, id) })
		return found
	})
}

// all checks that each name that is not empty exists.
func all(kind string, exists func(string) bool, where string, names []string) error {
	for _, name := range names {
		if name != "" && !exists(name) {
			return fmt.Errorf("%s names the %s %q, which does not exist", where, kind, name)
		}
	}
	return nil
}

func (n *names) rules(where string, ids ...string) error { return all("rule", n.hasRule, where, ids) }

func (n *names) places(where string, cells ...string) error {
	if n.board.Table != nil {
		return all("piece", n.hasPiece, where, cells)
	}
	return all("cell", func(name string) bool { return n.cells[name] }, where, cells)
}

func (n *names) cards(where string, keys ...string) error {
	return all("card", func(key string) bool { return n.board.Cards[key].Name != "" }, where, keys)
}

func (n *names) legend(where string, keys ...string) error {
	return all("legend key", func(key string) bool { return n.board.Legend[key].Name != "" }, where, keys)
}

func (n *names) sides(where string, ids ...string) error {
	return all("side", func(id string) bool { return id == n.board.Sides[0].ID || id == n.board.Sides[1].ID }, where, ids)
}

func (n *names) modifiers(where string, modifiers []scene.Modifier) (err error) {
	for _, m := range modifiers {
		err = errors.Join(err, n.rules(where, m.Rule))
	}
	return err
}

// explained checks the legend and the cards.
func (n *names) explained() error {
	var errs []error
	for key, legend := range n.board.Legend {
		for _, fact := range legend.Facts {
			errs = append(errs, n.rules("the legend of "+key, fact.Rule))
		}
	}
	for key, card := range n.board.Cards {
		errs = append(errs, n.rules("the card "+key, card.Rule))
	}
	return errors.Join(errs...)
}

// scenario checks the board, the options and the standing orders.
func (n *names) scenario(sc *match.Scenario) error {
	errs := []error{n.sides("the scenario", sc.Sides[0].ID, sc.Sides[1].ID), n.explained()}
	for _, option := range sc.Options {
		errs = append(errs, n.rules("the option "+option.Key, option.Rule))
	}
	for _, order := range sc.Engine.Orders() {
		settings := []string{game.AskMe, game.Judge}
		for _, s := range order.Fixed {
			settings = append(settings, s.Value)
		}
		if !slices.Contains(settings, order.Solo) || !slices.Contains(settings, order.Shared) {
			errs = append(errs, fmt.Errorf("the standing order %s starts at a setting that it does not have", order.Key))
		}
		errs = append(errs, n.rules("the standing order "+order.Key, order.Rule))
	}
	return errors.Join(errs...)
}

func (n *names) scene(s scene.Scene) error {
	n, s = n.inPlay(s)
	for i, t := range s.Tiles {
		if i > 0 && s.Tiles[i-1].ID >= t.ID {
			return fmt.Errorf("the tile %s is out of order", t.ID)
		}
		if err := errors.Join(n.legend("a tile", t.Kind), n.places("a tile", t.At), n.sides("a tile", t.Side)); err != nil {
			return err
		}
	}
	for i, p := range s.Pieces {
		if i > 0 && s.Pieces[i-1].ID >= p.ID {
			return fmt.Errorf("the piece %s is out of order", p.ID)
		}
		if err := errors.Join(n.legend(p.ID, p.Kind), n.legend(p.ID, p.Marks...), n.places(p.ID, p.At), n.sides(p.ID, p.Side)); err != nil {
			return err
		}
	}
	errs := []error{n.places("the focus", s.Focus.From, s.Focus.To), n.sides("the turn", s.Turn.Side)}
	for _, army := range s.Armies {
		errs = append(errs, n.cards("a hand", army.Hand...), n.cards("an army", army.Played), n.sides("an army", army.Side))
		for _, hand := range army.Hands {
			errs = append(errs, n.cards(hand.Name, hand.Cards...))
		}
		for _, track := range army.Tracks {
			errs = append(errs, n.rules(track.Name, track.Rule))
		}
	}
	for _, pile := range s.Piles {
		errs = append(errs, n.cards(pile.Name, pile.Cards...))
	}
	return errors.Join(errs...)
}

// event checks an event, whose piece may be one that it brings or takes away.
func (n *names) event(e scene.Event, before, after scene.Scene) error {
	if (e.Text == "") != (e.Kind == scene.EventQuiet) {
		return fmt.Errorf("an event of kind %q has the text %q", e.Kind, e.Text)
	}
	where := "the event \"" + e.Text + "\""
	_, before = n.inPlay(before)
	n, after = n.inPlay(after)
	n = n.among(before, after)
	if e.Change != nil && e.Change.Opens != nil {
		if err := n.explained(); err != nil {
			return err
		}
	}
	return errors.Join(
		all("piece", n.hasPiece, where, []string{e.Piece}),
		n.places(where, e.Path...), n.cards(where, e.Card), n.sides(where, e.Side),
		n.rules(where, e.Rule), n.modifiers(where, e.Modifiers))
}

func (n *names) question(q *scene.Question, s scene.Scene) error {
	if q.Prompt == "" {
		return fmt.Errorf("the question %q has no prompt", q.Kind)
	}
	n, _ = n.inPlay(s)
	seen := map[string]bool{}
	for _, c := range q.Choices {
		where := "the choice \"" + c.Action + "\""
		if seen[c.Action] || c.Label == "" {
			return fmt.Errorf("%s is offered twice, or has no label", where)
		}
		if c.Dial != "" && !slices.ContainsFunc(q.Dials, func(d scene.Dial) bool { return d.Name == c.Dial }) {
			return fmt.Errorf("%s names the dial %q, which does not exist", where, c.Dial)
		}
		seen[c.Action] = true
		if err := errors.Join(
			all("piece", n.hasPiece, where, append([]string{c.Piece}, c.Affects...)),
			n.places(where, c.Cell), n.places(where, c.Path...), n.cards(where, c.Card), n.odds(where, c.Odds),
		); err != nil {
			return err
		}
	}
	return n.rules("the question \""+q.Prompt+"\"", q.Rule)
}

func (n *names) odds(where string, odds *scene.Odds) (err error) {
	if odds == nil {
		return nil
	}
	total := 0.0
	for _, o := range odds.Outcomes {
		total += o.Chance
	}
	if math.Abs(total-1) > 1e-6 {
		return fmt.Errorf("the odds of %s add up to %v", where, total)
	}
	for _, roll := range odds.Rolls {
		err = errors.Join(err, n.modifiers(where, roll.Modifiers))
	}
	return err
}

func (n *names) refusal(r *game.Refusal) error {
	if r.Reason == "" {
		return errors.New("the refusal gives no reason")
	}
	return n.rules("the refusal \""+r.Reason+"\"", r.Rule)
}

// gesture points at random, and now and then at something that does not exist.
func (n *names) gesture(r *rand.Rand, s scene.Scene) (g scene.Gesture) {
	n, s = n.inPlay(s)
	kind := r.IntN(8)
	if kind == 0 {
		return scene.Gesture{Piece: pick(r, []string{"", "?", "u999"}), Cell: pick(r, []string{"", "?", "Z99"}), Card: pick(r, []string{"", "?"})}
	}
	if kind == 1 && len(n.cardList) > 0 {
		return scene.Gesture{Card: pick(r, n.cardList)}
	}
	if kind > 2 && len(s.Pieces) > 0 {
		g.Piece = pick(r, s.Pieces).ID
	}
	if kind < 6 && len(n.cellList) > 0 {
		g.Cell = pick(r, n.cellList)
	}
	return g
}
