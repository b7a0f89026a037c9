package bot

import "punica/internal/rules/cca"

// whole is a chance of 1.
const whole = 1 << 10

// toll is a [cca.Forecast] in parts of whole.
type toll struct{ destroyed, driven, losses int16 }

func (f toll) holds() int { return whole - int(f.destroyed) - int(f.driven) }

// tollMemory remembers forecasts by all that they depend on. A clash of keys only costs time.
type tollMemory [1 << 11]struct {
	key uint64
	toll
}

func (m *tollMemory) of(k cca.Strike, v *cca.Victim) toll {
	key := uint64(k.Shape()) | uint64(v.Blocks)<<cca.ShapeBits | uint64(v.Ignorable)<<20 | uint64(v.PerFlag)<<24 | uint64(v.GuardFlag)<<27 | uint64(v.Room)<<32
	if v.Spared {
		key |= 1 << 28
	}
	if v.Guard {
		key |= 1 << 29
	}
	slot := &m[key*0x9e3779b97f4a7c15>>53]
	if slot.key != key {
		f, part := k.Against(*v), cca.Certain/whole
		slot.key, slot.toll = key, toll{int16(f.Destroyed / part), int16(f.Driven / part), int16(f.Losses / part)}
	}
	return slot.toll
}

// The weights of a loss.
const (
	// bannerShare is the percentage of a banner's price that is held back for the last block.
	bannerShare = 50
	// dieWorth is what each of a unit's dice adds to its price.
	dieWorth = 55
	// groundWorth is the cost of being driven back.
	groundWorth = 26
	// leaderWorth is what a leader is worth beyond his banners.
	leaderWorth = 220
)

// stakes are what the piece on a hex costs its owner: for each block, and for the last on top of that.
type stakes struct{ block, last int }

func (t *tactics) stakes(at cca.Hex) stakes {
	k := t.KindAt(at)
	if k == nil {
		return stakes{last: t.leaderPrice(at)}
	}
	price := t.price[k.Side]
	s := stakes{last: price * bannerShare / 100}
	s.block = (price - s.last + dieWorth*max(k.Attack, k.ElephantDice)) / k.Blocks
	if t.LeaderAt(at) != nil {
		leader := t.leaderPrice(at)
		s.block += leader / 64
		s.last += leader / 6
	}
	return s
}

func (t *tactics) leaderPrice(at cca.Hex) int {
	return t.LeaderAt(at).Banners*t.price[t.Owner(at)] + leaderWorth
}

func (s stakes) cost(f toll) int {
	return (int(f.losses)*s.block + int(f.destroyed)*s.last + int(f.driven)*groundWorth) / whole
}

// blow returns what a roll from one hex would cost the piece on another, and the chance that it holds.
func (t *tactics) blow(from, to cca.Hex, mode cca.Mode) (cost, holds int) {
	v := t.Victim(from, to, mode, 2)
	f := t.tolls.of(t.Strike(from, to, mode), &v)
	return t.stakes(to).cost(f), f.holds()
}

// melee is what an attack on a piece that stands is worth to the attacker, net of the battle back.
func (t *tactics) melee(from, to cca.Hex) int {
	gain, holds := t.blow(from, to, cca.Attacking)
	if t.KindAt(to) == nil {
		return gain
	}
	loss, _ := t.blow(to, from, cca.BattlingBack)
	return gain - loss*holds/whole
}

// parting is what an attack on a unit that evades is worth to the attacker.
func (t *tactics) parting(from, to cca.Hex) int {
	gain, holds := t.blow(from, to, cca.Parting)
	return gain + groundWorth*holds/whole
}

// attack is what an attack is worth against the defender's better reply.
func (t *tactics) attack(from, to cca.Hex) int {
	worth := t.melee(from, to)
	if t.KindAt(to) != nil && t.MayEvade(from, to) {
		return min(worth, t.parting(from, to))
	}
	return worth
}

func (t *tactics) shot(from, to cca.Hex) int {
	gain, _ := t.blow(from, to, cca.Shooting)
	return gain
}

// bestBattle is the worth of the best battle open to the ordered unit on a hex, or 0 if none is worth having.
func (t *tactics) bestBattle(from cca.Hex) (best int) {
	attacks, shots := t.Targets(from)
	for to := range attacks.All {
		best = max(best, t.attack(from, to))
	}
	for to := range shots.All {
		worth := t.shot(from, to)
		if t.Turn.Effects().SecondShot {
			worth *= 2
		}
		best = max(best, worth)
	}
	return best
}
