package game

import "punica/internal/scene"

// Battle is a fight that a campaign needs settled. It only reads the campaign's state, and the same
// state always gives the same battle.
type Battle interface {
	// Terms describes the battle to people.
	Terms() Terms
	// Open returns the opening [State] of the battle's own rule set, whose sides are the campaign's.
	// It is only read, and valid until the battle is settled.
	Open() any
	// Read returns the result of such a state, once it is over or capped. After a redraw the battle's
	// secrets and the campaign's are separate guesses, so it may have spent a card that no hand holds.
	Read(end any) Report
	// Estimate settles the battle by quick odds.
	Estimate(Dice) Report
	// Account returns what an entered result would do to the campaign, or a [*Refusal] if it is
	// impossible. Neither depends on a side's own tallies.
	Account(Report) (*scene.Sheet, error)
}

// Series is a battle that waits along with others, which people may settle in any order.
type Series interface {
	// Waiting lists them all, and gives the place of this one.
	Waiting() (battles []Battle, own int)
}

// Dice is the part of a [Table] that asks nobody.
type Dice interface {
	// Roll returns the faces thrown, as indexes of the die's faces, valid until the next Roll.
	Roll(Roll) []uint8
	// Watching reports whether anyone reads the log. Rules build events only if so.
	Watching() bool
	// Note tells the audience of something that has just happened to the state.
	Note(scene.Audience, scene.Event)
}

// Terms is what people need in order to choose how a battle is settled, and to enter its result.
type Terms struct {
	Title, Rule string
	// Place tells the battle from the others of a [Series], in a word or two.
	Place string
	// Order is the key of the [SettleOrder] that bears on this battle.
	Order string
	// Sheet shows the forces, and Odds those of [Battle.Estimate], in which a side's win is named by its id.
	Sheet *scene.Sheet
	Odds  *scene.Odds
	// MayDraw is set if the battle can end without a winner. Endings names the ways to end, if they matter.
	MayDraw bool
	Endings []string
	// Tallies describes [Report.Counts].
	Tallies []Tally
}

// Tally is one number of a result, such as the elephants lost. One whose Max is 0 is not asked for.
type Tally struct {
	// Name is unique. Group heads the tallies that belong together.
	Name, Group string
	Max         int
	// Switch marks a tally of no or yes.
	Switch bool
	// Own keeps the tally to Side, because its Max is a secret: a card that it may have played.
	Own  bool
	Side Side
}

// MaxTallies is the number of counts in a report.
const MaxTallies = 48

// Report is how a battle ended, whichever way it was settled.
type Report struct {
	Winner Side
	// Ending is an index of [Terms.Endings].
	Ending uint8
	Counts [MaxTallies]uint8
	// Instead is not 0 if there is no result yet, because people have turned to another battle of a [Series].
	// It is that battle's place, counted from 1.
	Instead uint8
}

// Way is a way to settle a battle. Ways go on the tape.
type Way string

// The ways.
const (
	OnScreen  Way = "screen"
	Watched   Way = "watch"
	Unwatched Way = "computer"
	Quick     Way = "quick"
	Entered   Way = "enter"
	// anyWay is the computer's wish: it leaves the choice to the other side.
	anyWay Way = "any"
)

var ways = []struct {
	Way
	label, hint, told string
}{
	{OnScreen, "Fight it on screen", "You take command", "is fought on screen"},
	{Watched, "Watch it", "The computer plays both", "is left to the computer"},
	{Unwatched, "Leave it to the computer", "Fought unseen, kept in the log", "is left to the computer"},
	{Quick, "Take quick odds", "An estimate, by one roll", "is settled by quick odds, which are an estimate"},
	{Entered, "Enter a result", "From a table, with a sheet to print", "is fought on a real table"},
}

// SettleOrder returns a standing order for how a kind of battle is settled.
func SettleOrder(key, title, help, rule string) Order {
	o := Order{Key: key, Title: title, Help: help, Rule: rule, Solo: AskMe, Shared: AskMe}
	for _, w := range ways {
		o.Fixed = append(o.Fixed, Setting{string(w.Way), w.label})
	}
	return o
}

// HandsOff reports whether a setting of a [SettleOrder] leaves the battle to the computer or to quick odds.
func HandsOff(setting string) bool {
	return Way(setting) == Watched || Way(setting) == Unwatched || Way(setting) == Quick
}

// Venue plays a campaign's battles under one rule set.
type Venue interface {
	// engine returns nil if the state is of another rule set.
	engine(start any) Engine
	arena(levels [2]string) arena
}

// arena fights simulated battles.
type arena interface {
	// fight returns nil if the state is of another rule set. It adds to the tape, unless that is nil.
	fight(start any, seed uint64, tape *[]Entry) (end any, decisions int)
	SetPace(Pace)
	// watch turns audits on or off, and faults returns what they have found.
	watch(audited bool)
	faults() error
}

// NewVenue returns the venue of the rule set that these players play.
func NewVenue[A comparable](players Players[A]) Venue { return venue[A]{players} }

type venue[A comparable] struct{ players Players[A] }

func (v venue[A]) engine(start any) Engine {
	if s, ok := start.(State[A]); ok {
		return Adapt(s, v.players)
	}
	return nil
}

func (v venue[A]) arena(levels [2]string) arena {
	p, err := newPlayout(v.players, levels)
	if err != nil {
		panic(err) // the campaign has these levels, and every rule set has the same
	}
	return p
}

func (p *playout[A]) fight(start any, seed uint64, tape *[]Entry) (end any, decisions int) {
	s, ok := start.(State[A])
	if !ok {
		return nil, 0
	}
	if p.start = s; tape == nil {
		p.play(seed, p)
	} else {
		_, entries := p.Record(seed)
		*tape = append(*tape, entries...)
	}
	return p.state, p.decisions
}

var battleLuck = NewChance("battle")

// Fight has the playout's two players fight the battle.
func (p *playout[A]) Fight(b Battle) Report { return p.settle(b, nil) }

func (r *recorder[A]) Fight(b Battle) Report {
	for side := range Nobody {
		r.tape = append(r.tape, Entry{Need{Type: Answer, Kind: settleKind, Side: side}, wish(anyWay)})
	}
	return r.settle(b, &r.tape)
}

func (p *playout[A]) settle(b Battle, tape *[]Entry) Report {
	start, seed := b.Open(), p.next(battleLuck, Nobody, 0)
	for _, a := range p.arenas {
		if end, decisions := a.fight(start, seed, tape); end != nil {
			p.decisions += decisions
			return b.Read(end)
		}
	}
	panic(errNoVenue)
}

const errNoVenue = "game: no venue plays this battle's rule set"
