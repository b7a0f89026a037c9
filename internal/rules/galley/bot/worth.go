package bot

import "punica/internal/rules/galley"

// Worths that points do not show.
const (
	transportWorth = 1100
	admiralWorth   = 150
	// The shares of a ship's worth, in per cent, that it loses when it is holed, slowed or left adrift.
	holedShare, slowedShare, adriftShare = 35, 20, 45
)

// worth is what a ship's loss costs its side.
func (t *tactics) worth(id galley.ID) int {
	switch q := t.Of(id); {
	case q.Convoy:
		return transportWorth
	case t.Ships[id].Leader == galley.Admiral:
		return 100*q.Points + admiralWorth
	default:
		return 100 * q.Points
	}
}

func share(worth int, chance int64) int { return int(int64(worth) * chance / galley.Certain) }

// ramGain is the harm that one ship's ram does to another, and the chance that it sinks it.
func (t *tactics) ramGain(id, target galley.ID, back bool) (gain int, sunk int64) {
	sunk, holed := t.RamChances(id, target, back)
	return share(t.worth(target), sunk+holed*holedShare/100), sunk
}

// boardGain is what a ship gains by trying to grapple another, less what it risks.
func (t *tactics) boardGain(id, target galley.ID) int {
	takes, taken := t.BoardingChances(id, target)
	return share(t.worth(target), takes) - share(t.worth(id), taken)
}

// followUp is the worth of boarding after an attack that leaves its target afloat.
func (t *tactics) followUp(id, target galley.ID) int {
	if !t.Of(id).Boards {
		return 0
	}
	return max(t.boardGain(id, target), 0)
}

// attackGain is the worth of a ram that is not rammed back, with any boarding after it.
func (t *tactics) attackGain(id, target galley.ID) int {
	if !t.Of(id).Warship {
		return 0
	}
	gain, sunk := t.ramGain(id, target, false)
	return gain + share(t.followUp(id, target), galley.Certain-sunk)
}

// oarsGain is the harm that a ship suffers by losing some oar banks.
func (t *tactics) oarsGain(target galley.ID, lost int) int {
	harm := func(left int) int {
		switch full := t.Of(target).Oars; {
		case left <= 0:
			return adriftShare
		case 2*left <= full:
			return slowedShare
		default:
			return slowedShare * (full - left) / full
		}
	}
	oars := int(t.Ships[target].Oars)
	return t.worth(target) * (harm(oars-lost) - harm(oars)) / 100
}

// rakeGain is the worth of an oar strike, with any boarding after it.
func (t *tactics) rakeGain(id, target galley.ID) (gain int) {
	for _, lost := range t.Raked(id, target) {
		gain += t.oarsGain(target, lost)
	}
	return gain/len(t.Rake) + t.followUp(id, target)
}

func (t *tactics) rateShot(a galley.Action) int {
	harm := 10 + t.oarsGain(a.Target, 1)
	if marines := int(t.Ships[a.Target].Marines); marines > 0 {
		harm += t.worth(a.Target) / (8 * marines)
	}
	return harm * (7 - t.ToHit(a.Ship, a.Target))
}
