package game

import (
	"errors"
	"hash/fnv"
	"slices"
	"strconv"

	"punica/internal/scene"
)

// Deployer is a state whose table is set out by dice and choices. Its handout shows one such set-up.
type Deployer interface {
	// Deployed reports that the set-up is over.
	Deployed() bool
}

// Printer is a state that has more to put on its handout than its scene shows.
type Printer interface {
	Print(*scene.Handout)
}

// Discreet is the opening state of a battle that holds a campaign's secrets.
type Discreet interface {
	// Public returns the opening state of the same battle without them.
	Public() any
}

// public returns an opening state as anyone may know it.
func public(start any) any {
	if d, ok := start.(Discreet); ok {
		return d.Public()
	}
	return start
}

// Handouts returns the sheets of the battles that a campaign waits for at p. If it waits for none, or p is nil,
// it returns the scenario's own, which has no title. The computer sets each table out at a level, and the same
// deal gives the same battle the same table.
func Handouts(e Engine, p Position, level, deal string) ([]scene.Handout, error) {
	if f, ok := p.(interface {
		handouts(level, deal string) ([]scene.Handout, error)
	}); ok {
		return f.handouts(level, deal)
	}
	if b, ok := e.(stated).state().(*books); ok {
		e = b.battle
	}
	h, err := handout(e, level, deal)
	return []scene.Handout{h}, err
}

func (f fighting[A]) handouts(level, deal string) (all []scene.Handout, err error) {
	battles := []Battle{f.war.battle}
	if s, ok := f.war.battle.(Series); ok {
		battles, _ = s.Waiting()
	}
	turn := f.war.scenes[scene.Spectator]().Turn
	for _, b := range battles {
		terms := b.Terms()
		h, err := handout(f.war.engine.venue(b.Open()), level, deal+terms.Title+strconv.Itoa(turn.Number))
		if err != nil {
			return nil, err
		}
		if h.Title, h.Slip = terms.Title, terms.slip(); terms.Sheet != nil {
			h.Rules = slices.Concat(terms.Sheet.Sections, h.Rules)
		}
		all = append(all, h)
	}
	return all, nil
}

// slip names the parts of a result that both sides may know of.
func (t Terms) slip() []string {
	names := []string{"Winner"}
	if len(t.Endings) > 1 {
		names = append(names, "Ending")
	}
	for _, tally := range t.Tallies {
		if tally.Max > 0 && !tally.Own {
			names = append(names, tally.Name)
		}
	}
	return names
}

// stated is a position or an engine that has a rule set's state.
type stated interface{ state() any }

func (e *engine[A]) state() any { return e.start }

func (e *engine[A]) public() Engine { return Adapt(public(e.start).(State[A]), e.players, e.venues...) }

func handout(e Engine, level, deal string) (scene.Handout, error) {
	e = e.(interface{ public() Engine }).public()
	h, state := scene.Handout{Scene: e.Opening(scene.Spectator)}, e.(stated).state()
	if d, ok := state.(Deployer); ok && !d.Deployed() {
		p, err := setOut(e, level, deal)
		if err != nil {
			return h, err
		}
		h.Scene, h.Dealt, state = p.Scene(scene.Spectator).Listed(), true, p.(stated).state()
	}
	h.Rosters = h.Scene.Rosters()
	if p, ok := state.(Printer); ok {
		p.Print(&h)
	}
	return h, nil
}

// longestSetUp is far more dice and choices than any set-up takes.
const longestSetUp = 2000

// setOut has the computer play both sides until the armies are deployed.
func setOut(e Engine, level, deal string) (p Position, err error) {
	seed := fnv.New64a()
	seed.Write([]byte(deal))
	p, r := e.Start(nil), seeded(seed.Sum64())
	for range longestSetUp {
		if p.(stated).state().(Deployer).Deployed() {
			return p, nil
		}
		var value string
		if p.Need().Type != Answer {
			value = p.Chance(r)
		} else if value, err = p.Suggest(level, nil, r.Uint64()); err != nil {
			return nil, err
		}
		if p, _, err = p.Apply(value, nil); err != nil {
			return nil, err
		}
	}
	return nil, errors.New("the computer could not set the table out")
}
