package bot

import (
	"punica/internal/ai"
	"punica/internal/rules/cca"
)

const (
	// initiative favours an even fight now over leaving the enemy to pick his own.
	initiative = 24
	// firstStrikeWorth is the least gain for which the card is spent.
	firstStrikeWorth = 240
)

func (t *tactics) rateBattle(a cca.Action) int {
	switch a.Verb {
	case cca.Fire:
		// A shot risks nothing, and may weaken a target or strip its support, so shots go first.
		return 1000 + t.shot(a.From, a.To)
	case cca.Attack:
		return t.attack(a.From, a.To) + initiative + max(0, t.Quiet-2*patience)*10
	}
	return 0
}

func (t *tactics) rateReaction(verb cca.Verb) int {
	from, to := t.Combat.From, t.Combat.To
	switch verb {
	case cca.Evade:
		// A unit that evades is also out of reach of the attacks that may follow.
		return t.followUp(to)/3 - t.parting(from, to)
	case cca.StrikeFirst:
		gain, holds := t.blow(to, from, cca.StrikingFirst)
		loss, _ := t.blow(from, to, cca.Attacking)
		return gain - loss*holds/whole - firstStrikeWorth
	}
	return -t.melee(from, to)
}

// followUp is what the enemy's units that have yet to battle could gain from the unit on a hex.
func (t *tactics) followUp(at cca.Hex) (total int) {
	if t.Active == t.side {
		return 0
	}
	for from := range at.Neighbours().And(t.Turn.ToBattle).All {
		total += max(0, t.attack(from, at))
	}
	return total
}

// holding is what the unit under attack gains by keeping its hex: the battle back, if one is due.
func (t *tactics) holding() int {
	c := &t.Combat
	worth := -t.followUp(c.Subject)
	if c.Mode == cca.Attacking {
		gain, _ := t.blow(c.Subject, c.Roller, cca.BattlingBack)
		worth += gain
	}
	return worth
}

func (t *tactics) rateGuard(guarded bool) int {
	c := &t.Combat
	v, s := t.Victim(c.Roller, c.Subject, c.Mode, c.Score.Flags), t.stakes(c.Subject)
	switch lost, driven := v.Suffers(c.Score, guarded); {
	case lost == v.Blocks:
		return -lost*s.block - s.last
	case driven:
		return -lost*s.block - groundWorth
	default:
		return -lost*s.block + t.holding()
	}
}

func (t *tactics) rateFlags(ignored int) int {
	at, owed := t.Combat.Subject, t.Owed(ignored)
	m := t.mover(at, cca.HexSet{})
	room, ends := t.Room(at, owed)
	lost := min(owed-room, t.Blocks(at))
	worth := -lost * m.block
	switch {
	case lost == t.Blocks(at):
		return worth - m.last - 1000
	case owed > 0 && m.Arm == cca.Elephant:
		worth -= m.block * at.Neighbours().And(t.Units[t.side]).Count() / 3
	}
	if room == 0 {
		return worth + t.standing(&m, at) + t.holding()
	}
	best := ai.Unrated
	for to := range ends.All {
		best = max(best, t.standing(&m, to))
	}
	return worth + best - groundWorth
}

func (t *tactics) rateRetreat(a cca.Action) int {
	m := t.mover(a.From, cca.HexSet{})
	worth := t.standing(&m, a.To) + worksWorth*a.Crossed().Without(a.To).And(t.Works[t.foe]).Count()
	if t.Active != t.side {
		worth -= m.block * a.To.Neighbours().And(t.Turn.ToBattle).Count()
	}
	return worth
}

func (t *tactics) rateEscape(a cca.Action) int {
	lives := whole
	for h := range a.Crossed().And(t.Units[t.foe]).All {
		for range t.EscapeDice(h) {
			lives = lives * 5 / 6
		}
	}
	worth := -leaderWorth
	if a.Verb != cca.Leave {
		worth = t.leaderPlace(a.From, a.To)
	}
	return (worth*lives - t.leaderPrice(a.From)*(whole-lives)) / whole
}

// rateRampage strikes the enemy's pieces first, the weakest foremost, so that a last banner comes in time.
func (t *tactics) rateRampage(at cca.Hex) int {
	if t.Owner(at) == t.side {
		return t.Blocks(at) - 2*cca.MaxBlocks
	}
	return -t.Blocks(at)
}

// rateBattleBack declines only where an elephant, put to flight, would trample more of us than it suffers.
func (t *tactics) rateBattleBack(verb cca.Verb) int {
	if verb != cca.BattleBack {
		return 0
	}
	from, to := t.Combat.To, t.Combat.From
	gain, holds := t.blow(from, to, cca.BattlingBack)
	if t.KindAt(to).Arm == cca.Elephant {
		for h := range to.Neighbours().And(t.Units[t.side]).All {
			gain -= t.stakes(h).block / 3 * (whole - holds) / whole
		}
	}
	return gain + int(t.Slip())
}

// rateAdvance values the hex that the unit would end in, with the bonus combat that it could have there.
func (t *tactics) rateAdvance(kind string, a cca.Action) int {
	at := t.Combat.Subject
	m := t.mover(at, cca.HexSet{})
	fights := !t.Combat.Bonus && t.EarnsBonus(at) && (a.Verb == cca.Advance || kind == cca.AskExtra)
	if a.Verb != cca.Advance {
		return t.promise(&m, at, m.moved, fights) - t.risk(&m, at)
	}
	return t.promise(&m, a.To, m.moved+1, fights) - t.risk(&m, a.To)
}
