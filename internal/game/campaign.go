package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"punica/internal/scene"
)

// lull is a campaign that has stopped at [Table.Fight].
type lull[A comparable] struct {
	*position[A]
	// These do not change while the battle lasts, so each is worked out once.
	terms  func() Terms
	aided  func() Aided
	scenes [len(scene.Viewers)]func() scene.Scene
}

func newLull[A comparable](p *position[A]) *lull[A] {
	l := &lull[A]{position: p, terms: sync.OnceValue(p.battle.Terms)}
	l.aided = sync.OnceValue(func() Aided {
		a, _ := public(p.battle.Open()).(Aided)
		return a
	})
	for _, v := range scene.Viewers {
		l.scenes[v] = sync.OnceValue(func() scene.Scene { return p.Scene(v) })
	}
	return l
}

// inner returns the engine of the game within: the parley while way is empty, and then the battle.
func (l *lull[A]) inner(way Way) Engine {
	if way == "" {
		return Adapt[string](&parley{battle: l.battle, terms: l.terms, scenes: l.scenes, aided: l.aided}, parleyPlayers)
	}
	return l.engine.venue(l.battle.Open())
}

// venue returns the engine that plays a battle from its opening state.
func (e *engine[A]) venue(start any) Engine {
	for _, v := range e.venues {
		if inner := v.engine(start); inner != nil {
			return inner
		}
	}
	panic(errNoVenue)
}

// fighting is a campaign in the middle of a battle. It needs whatever the game within needs, so that
// the battle's answers and dice lie on the campaign's tape, and saving, undo and history need nothing more.
type fighting[A comparable] struct {
	Position
	war *lull[A]
	way Way
}

// InBattle reports whether a campaign has stopped for a battle to be settled.
func InBattle(p Position) bool {
	_, ok := p.(interface{ relay(Watcher) Watcher })
	return ok
}

// begin starts the game within.
func (l *lull[A]) begin(way Way, w Watcher) Position {
	f, e := fighting[A]{war: l, way: way}, l.inner(way)
	if w != nil && way != "" {
		terms := l.terms()
		w(scene.Everyone, scene.Event{Kind: scene.EventBattle, Text: terms.Title, Rule: terms.Rule}, f.within(e.Opening))
	}
	return f.at(e.Start(f.relay(w)), w)
}

// at returns the campaign with the game within at a position, or further on if that game is done.
func (f fighting[A]) at(inner Position, w Watcher) Position {
	f.Position = inner
	result, over := inner.Result()
	if !over && (!f.Proxy() || !inner.Capped()) {
		return &f
	}
	end := inner.(stated).state()
	if p, ok := end.(*parley); ok {
		if p.Report.Instead != 0 || p.way() == Quick || p.way() == Entered {
			return f.war.resume(p.Report, w)
		}
		return f.war.begin(p.way(), w)
	}
	if w != nil {
		verdict, sides := scene.Event{Kind: scene.EventVerdict, Text: "Night falls, and the battle is broken off."}, f.war.scenes[scene.Spectator]().Board.Sides
		if over {
			verdict.Text, verdict.Rule = result.Text([2]string{sides[0].Name, sides[1].Name}, "battle"), result.Rule
		}
		if over && result.Winner != Nobody {
			verdict.Side = sides[result.Winner].ID
		}
		w(scene.Everyone, verdict, f.Scene)
		w(scene.Everyone, scene.Event{Kind: scene.EventQuiet}, f.war.Scene)
	}
	return f.war.resume(f.war.battle.Read(end), w)
}

func (l *lull[A]) resume(r Report, w Watcher) Position {
	return l.engine.run(l.checkpoint, []taped[A]{{Entry: Entry{Need: l.need}, report: &r}}, w)
}

// within turns a look at the game within into a look at the campaign.
func (f fighting[A]) within(look func(scene.Viewer) scene.Scene) func(scene.Viewer) scene.Scene {
	if f.way == "" {
		return look
	}
	return func(v scene.Viewer) scene.Scene {
		s := f.war.scenes[v]()
		s.Battle = &scene.Battle{Title: f.war.terms().Title, Brief: f.way == Unwatched, Scene: look(v).Listed()}
		return s
	}
}

// relay passes on the events of the game within.
func (f fighting[A]) relay(w Watcher) Watcher {
	if w == nil {
		return nil
	}
	return func(to scene.Audience, e scene.Event, look func(scene.Viewer) scene.Scene) {
		if f.way != Unwatched || e.Kind == scene.EventTurn || e.Kind == scene.EventLoss {
			w(to, e, f.within(look))
		}
	}
}

func (f fighting[A]) Apply(value string, w Watcher) (Position, Entry, error) {
	next, e, err := f.Position.Apply(value, f.relay(w))
	if err != nil {
		return nil, e, err
	}
	return f.at(next, w), e, nil
}

func (f fighting[A]) Proxy() bool                      { return f.way == Watched || f.way == Unwatched }
func (f fighting[A]) Result() (Result, bool)           { return f.war.Result() }
func (f fighting[A]) Capped() bool                     { return f.war.Capped() }
func (f fighting[A]) Scene(v scene.Viewer) scene.Scene { return f.within(f.Position.Scene)(v) }
func (f fighting[A]) Audit() error                     { return errors.Join(f.war.Audit(), f.Position.Audit()) }

func (f fighting[A]) Redrawn(seat Side, seed uint64) Position {
	f.war = f.war.Redrawn(seat, seed).(*fighting[A]).war
	if f.way == "" {
		// The parley shows the campaign, so it must stand on the guess too.
		saved, tape, err := f.Position.Checkpoint()
		if err == nil {
			f.Position, err = f.war.inner("").Resume(saved, tape)
		}
		if err != nil {
			panic(fmt.Sprintf("game: a redrawn campaign has another battle: %v", err))
		}
	}
	f.Position = f.Position.Redrawn(seat, seed)
	return &f
}

// savedFight is the checkpoint of a campaign in the middle of a battle.
type savedFight struct {
	Campaign json.RawMessage `json:"campaign"`
	// Way is empty, and Battle the parley, until the sides have chosen.
	Way    Way             `json:"way,omitempty"`
	Battle json.RawMessage `json:"battle_in_progress"`
}

func (f fighting[A]) Checkpoint() ([]byte, []Entry, error) {
	campaign, _, err := f.war.Checkpoint()
	if err != nil {
		return nil, nil, err
	}
	battle, tape, err := f.Position.Checkpoint()
	if err != nil {
		return nil, nil, err
	}
	saved, err := json.Marshal(savedFight{campaign, f.way, battle})
	return saved, tape, err
}

// load returns the position at a checkpoint, which may be in the middle of a battle.
func (e *engine[A]) load(checkpoint []byte) (Position, error) {
	var saved savedFight
	if len(e.venues) == 0 || json.Unmarshal(checkpoint, &saved) != nil || saved.Battle == nil {
		saved = savedFight{Campaign: checkpoint}
	}
	state := e.start.Clone()
	if err := state.Load(saved.Campaign); err != nil {
		return nil, fmt.Errorf("checkpoint: %w", err)
	}
	p := e.run(state, nil, nil)
	if saved.Battle == nil {
		return p, nil
	}
	at, ok := p.(*fighting[A])
	f := fighting[A]{way: saved.Way}
	if !ok || f.way != "" && f.way != OnScreen && !f.Proxy() {
		return nil, errors.New("checkpoint: it holds a battle that its campaign does not have")
	}
	f.war = at.war
	inner, err := f.war.inner(f.way).Resume(saved.Battle, nil)
	if err != nil {
		return nil, fmt.Errorf("the battle's %w", err)
	}
	return f.at(inner, nil), nil
}
