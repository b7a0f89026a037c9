// Package suite is the check that every scenario must pass, whatever its rule set.
//
// It plays seeded random games under random combinations of the scenario's options, and checks that
//   - they end, with the rules' own audit passing at every stop. Two random players may wander
//     until the safety cap stops them; any others must reach a result;
//   - every offered action is accepted, and a wrong one is refused and changes nothing;
//   - saving and loading at any question gives the same views and choices;
//   - undo restores exactly, and replaying the tape gives the same game;
//   - each log rebuilds its viewer's scene, and names only pieces, cells, cards and rules that exist;
//   - two games that differ only in what a seat cannot know look the same to it, to the byte, wait at
//     the same places, and get the same move from the computer in that seat;
//   - whatever a hand does with free pieces gets a draft whose actions are accepted, or a reason.
//
// [Suite.Umpire] adds an umpire who rules at random.
package suite

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime/debug"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Suite checks one scenario.
type Suite struct {
	// Load returns the scenario with some options changed.
	Load func([]scenario.Override) (*match.Scenario, error)
	// Library opens saved games.
	Library match.Library
	// HasRule reports whether the rules reference has an id.
	HasRule func(id string) bool
	// Simulated is the number of games that each seed simulates and replays. They are far
	// cheaper than its one game through a match, and so reach rarer rules.
	Simulated int
	// Effort keeps large scenarios quick: it is about how many pieces and choices a seed may look at.
	// A game that needs more is checked in stretches spread over its length. 0 sets no limit.
	Effort int
	// Dir is where a failure leaves its game file. Empty means the folder for temporary files.
	Dir string
}

// Failure is a check that failed, and the file that holds the game as it then stood.
type Failure struct {
	Seed    uint64
	Options []scenario.Override
	File    string
	Err     error
}

func (f *Failure) Error() string {
	return fmt.Sprintf("seed %d, options %v: %v\nthe game up to there is in %s (import it, or read it with punica replay)", f.Seed, f.Options, f.Err, f.File)
}

func (f *Failure) Unwrap() error { return f.Err }

// trial is the games of one seed.
type trial struct {
	Suite
	seed     uint64
	rand     *rand.Rand
	scenario *match.Scenario
	names    *names
	// last is the game in hand. While it is nil, tape is.
	last *match.Match
	tape []game.Entry
	// starts holds the positions between the steps of the first simulated game.
	starts []game.Position
	// rulings is about how many answers come to one ruling, or 0 for none. accepted counts those that stood, by verb.
	rulings  int
	accepted map[string]int
}

// Check runs every check on the games of one seed. Seed 0 plays the scenario as it is, and
// every other a random combination of its options. The error of a failed check is a [*Failure].
func (s Suite) Check(seed uint64) error {
	t := s.trial(seed)
	return t.attempt(t.run)
}

func (s Suite) trial(seed uint64) *trial {
	return &trial{Suite: s, seed: seed, rand: rand.New(rand.NewPCG(seed, 0))}
}

// attempt loads the scenario, and runs some checks on it.
func (t *trial) attempt(checks func() error) error {
	options, err := t.load()
	if err != nil {
		return err
	}
	t.names = newNames(t.scenario.Engine.Opening(scene.Spectator).Board, t.HasRule)
	if err = guarded(checks); err == nil {
		return nil
	}
	path, unsaved := t.leaveFile()
	return &Failure{t.seed, options, path, errors.Join(err, unsaved)}
}

func (t *trial) load() (options []scenario.Override, err error) {
	if t.scenario, err = t.Load(nil); err != nil || t.seed == 0 {
		return nil, err
	}
	for _, o := range t.scenario.Options {
		options = append(options, scenario.Override{Key: o.Key, Value: pick(t.rand, o.Values).Value})
	}
	if t.scenario, err = t.Load(options); err != nil {
		return nil, fmt.Errorf("options %v: %w", options, err)
	}
	return options, nil
}

// stretches is the number of places at which a long game is checked, besides its start.
const stretches = 8

func (t *trial) run() error {
	if err := t.names.scenario(t.scenario); err != nil {
		return err
	}
	// Replaying an entry costs about as much as looking at a few pieces.
	for n, entries := 0, 0; n < t.Simulated && (n < 2 || t.Effort == 0 || 4*entries < t.Effort); n++ {
		// Most games are random, which is quickest and tries the most; the rest try the other levels.
		levels := [2]string{ai.Random, ai.Random}
		if n%4 == 0 {
			levels = [2]string{pick(t.rand, simple).ID, pick(t.rand, simple).ID}
		}
		seed := t.rand.Uint64()
		if err := guarded(func() error { return t.simulate(levels, seed) }); err != nil {
			return fmt.Errorf("simulated game of %v with seed %d: %w", levels, seed, err)
		}
		entries += len(t.tape)
	}
	whole, err := t.check(nil, t.Effort/2)
	for i := 0; i < stretches && err == nil && !whole && len(t.starts) > 0; i++ {
		_, err = t.check(t.starts[(i*len(t.starts)+t.rand.IntN(len(t.starts)))/stretches], t.Effort/2/stretches)
	}
	return err
}

// simple lists the levels that play by their tactics alone.
var simple = ai.Levels[1:3]

// check plays from a position, or from the start if it is nil, and reports whether the effort lasted to the end.
func (t *trial) check(from game.Position, effort int) (whole bool, err error) {
	if whole, err = t.play(from, effort); err != nil {
		return false, err
	}
	return whole, t.secrecy(from, t.last.Tape())
}

func (t *trial) begin(from game.Position, players [2]string) (*match.Match, error) {
	if from == nil {
		return match.New(t.scenario, players)
	}
	return match.From(t.scenario, players, from)
}

// simulate checks that a simulated game ends, and that its tape replays to the same end.
func (t *trial) simulate(levels [2]string, seed uint64) error {
	t.tape = nil
	simulator, err := t.scenario.Engine.Simulator(levels)
	if err != nil {
		return err
	}
	outcome, tape := simulator.Record(seed)
	t.tape = tape
	if !outcome.Finished && levels[0] != ai.Random {
		return errors.New("the game does not end")
	}
	if again := simulator.Play(seed); again != outcome {
		return fmt.Errorf("the game is not repeatable: it ended %+v, and then %+v", outcome, again)
	}
	result, err := t.replay(tape)
	if err == nil && result != outcome.Result {
		err = fmt.Errorf("the game is not repeatable: it ended %+v, and its replay %+v", outcome.Result, result)
	}
	return err
}

// replay follows a whole tape, with an audit at every stop.
func (t *trial) replay(tape []game.Entry) (game.Result, error) {
	pos, first := t.scenario.Engine.Start(nil), t.starts == nil
	for i, e := range tape {
		var err error
		if first && !pos.InStep() && i >= len(t.starts)*len(tape)/(16*stretches) {
			t.starts = append(t.starts, pos)
		}
		t.tape = tape[:i]
		if pos, err = game.Follow(pos, e, nil); err != nil {
			return game.Result{}, fmt.Errorf("the game is not repeatable: entry %d: %w", i+1, err)
		}
		t.tape = tape[:i+1]
		if err := pos.Audit(); err != nil {
			return game.Result{}, fmt.Errorf("the audit fails after entry %d (%s): %w", i+1, e.Value, err)
		}
	}
	if result, over := pos.Result(); over {
		return result, nil
	}
	if !pos.Capped() {
		return game.Result{}, errors.New("the game is not repeatable: its replay does not end")
	}
	return game.Result{Winner: game.Nobody}, nil
}

func (t *trial) leaveFile() (path string, err error) {
	m := t.last
	if m == nil {
		if m, err = match.New(t.scenario, twoPeople); err != nil {
			return "", err
		}
		// Broken rules may not take their own tape again: keep as much as they do.
		_ = guarded(func() error {
			for _, e := range t.tape {
				next, err := m.Follow(e)
				if err != nil {
					return err
				}
				m = next
			}
			return nil
		})
	}
	f, err := m.File()
	if err != nil {
		return "", err
	}
	out, err := os.CreateTemp(t.Dir, fmt.Sprintf("suite-%s-%d-*.punica.json", t.scenario.ID, t.seed))
	if err != nil {
		return "", err
	}
	return out.Name(), errors.Join(f.Write(out), out.Close())
}

var twoPeople = [2]string{match.Human, match.Human}

func guarded(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	return f()
}

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

// text returns a value as a client gets it.
func text(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// same compares two values as a client gets them, and shows where they part.
func same(a, b any) error {
	if reflect.DeepEqual(a, b) { // which is quick where they share a board
		return nil
	}
	x, y := text(a), text(b)
	if x == y {
		return nil
	}
	at := 0
	for at < min(len(x), len(y)) && x[at] == y[at] {
		at++
	}
	around := func(s string) string { return s[max(at-120, 0):min(at+120, len(s))] }
	return fmt.Errorf("\n  one has   …%s…\n  the other …%s…", around(x), around(y))
}
