package main

import (
	"math/rand/v2"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/dba"
	dbabot "punica/internal/rules/dba/bot"
	h "punica/internal/rules/hannibal"
	"punica/internal/rules/hannibal/bot"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/scenarios"
)

// battle is one that has been fought. won is 1 if the attacker did.
type battle struct {
	h.Outcome
	factors          []float64
	won              float64
	loserMayWithdraw bool
	armies           [2]army
}

// army is how one side fared, in elements. fell is 1 if its commander did.
type army struct {
	role                      h.Role
	led                       bool
	size, exposed, lost, fell float64
}

// table plays a game between two computer players, and hands its battles to fight.
type table[A comparable] struct {
	game.Luck
	state  game.State[A]
	player game.Player[A]
	whims  *rand.Rand
	menu   []A
	fight  func(game.Battle) game.Report
}

func (t *table[A]) Menu() []A                       { return t.menu }
func (t *table[A]) Ask(q game.Question[A]) A        { return t.player.Choose(t.state, q, t.whims) }
func (t *table[A]) Fight(b game.Battle) game.Report { return t.fight(b) }
func (*table[A]) Watching() bool                    { return false }
func (*table[A]) Note(scene.Audience, scene.Event)  {}

func newTable[A comparable](tactics func() ai.Tactics[A], level string) (*table[A], error) {
	player, err := ai.Players(tactics)(level)
	return &table[A]{player: player, menu: make([]A, 0, 4096)}, err
}

func (t *table[A]) play(s game.State[A], seed uint64) {
	t.state, t.whims = s, rand.New(rand.NewPCG(seed, 0))
	t.Reset(seed)
	for _, over := s.Result(); !over && !s.Capped(); _, over = s.Result() {
		s.Step(t)
	}
}

// collect plays wars until n battles have been fought. The easy computer plays the map, since it accepts battles at all odds.
func collect(n int) (battles []battle, err error) {
	sc, err := scenario.Reader[*h.Setup]{Rules: []scenario.Rules[*h.Setup]{h.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}.Builtin("hannibal")
	if err != nil {
		return nil, err
	}
	field, err := newTable(dbabot.New, ai.Normal)
	if err != nil {
		return nil, err
	}
	war, err := newTable(bot.New, ai.Easy)
	if err != nil {
		return nil, err
	}
	war.fight = func(b game.Battle) game.Report {
		field.play(b.Open().(*dba.State).Clone(), uint64(len(battles)))
		r := b.Read(field.state)
		battles = append(battles, describe(war.state.(*h.State), h.OutcomeOf(r)))
		return r
	}
	for seed := uint64(0); len(battles) < n; seed++ {
		war.play(h.New(sc.Setup), seed)
	}
	return battles[:n], nil
}

func describe(s *h.State, o h.Outcome) battle {
	b := battle{Outcome: o, loserMayWithdraw: s.MayWithdraw(o.Winner.Other())}
	for _, factor := range s.Factors(new(s.Army(s.Active)), new(s.Army(s.Active.Other()))) {
		b.factors = append(b.factors, float64(factor)/1000)
	}
	if o.Winner == s.Active {
		b.won = 1
	}
	for side := range game.Nobody {
		k := s.Fielded(side)
		b.armies[side] = army{
			role: o.RoleOf(side), led: s.Army(side).Commander != 0,
			size: float64(k.Count()), exposed: float64(h.Exposed(k, s.Fielded(side.Other()))), lost: float64(o.Armies[side].Count()),
		}
		if o.Armies[side].Dead[0] {
			b.armies[side].fell = 1
		}
	}
	return b
}
