package galley

import (
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/scene"
)

// This file gives the exact chances of combat, for the odds and the computer.

// Certain is a chance of 1.
const Certain int64 = 1 << 30

// maxDice is the most dice in a throw.
const maxDice = 2 * maxStrength

// binomial[faces][dice][n] is the chance that exactly n of so many dice score, when so many faces do.
var binomial = func() (b [7][maxDice + 1][maxDice + 1]int64) {
	for faces := range int64(7) {
		b[faces][0][0] = Certain
		for dice := range maxDice {
			for n, chance := range b[faces][dice][:dice+1] {
				scores := chance * faces / 6
				b[faces][dice+1][n] += chance - scores
				b[faces][dice+1][n+1] += scores
			}
		}
	}
	return b
}()

// scores returns the chance of each number of dice showing a score or more.
func scores(dice, score int) []int64 { return binomial[min(max(7-score, 0), 6)][dice][:dice+1] }

// RamChances returns the chances that a ram sinks its target, and that it holes it without sinking it (NAV-15).
// back marks the answer of a ship that is rammed bow to bow.
func (s *State) RamChances(id, target ID, back bool) (sunk, holed int64) { //nolint:revive // a ship's ram
	hits, ignored := s.ramHits(id, target, back, nil)
	for saved, chance := range scores(hits, s.Of(target).Save) {
		if through := hits - saved - ignored; through >= int(s.Ships[target].Hull) {
			sunk += chance
		} else if through > 0 {
			holed += chance
		}
	}
	return sunk, holed
}

// crew is what counts of a ship in a boarding fight.
type crew struct {
	marines     int
	led, towers bool
	// dice and factor come from house rules.
	dice, factor int
}

// crew describes one of two ships, of which the first has grappled.
func (s *State) crew(ships [2]ID, role house.Role, why *[]scene.Modifier) crew {
	id, b := ships[role], bout{byBoarding, ships}
	return crew{int(s.Ships[id].Marines), s.Ships[id].Leader != NoLeader, s.Of(id).has[towers],
		s.housed(b, role, house.Dice, why), s.housed(b, role, house.Factor, why)}
}

// left is the crew after the first round, with so many marines.
func (c crew) left(marines int) crew {
	c.marines, c.towers = max(marines, 0), false
	return c
}

// throw returns a crew's dice in a round, and the score that kills (NAV-3, NAV-4, NAV-20).
func (n *Numbers) throw(c crew, first bool) (dice, score int) {
	dice, score = c.marines, n.Kill
	if c.led {
		dice += n.LeaderDice
	}
	if c.towers && first {
		score -= n.TowersBonus
	}
	return geom.Clamp(dice+c.dice, 1, maxDice), min(score-c.factor, 6)
}

const crews = 4 * (maxStrength + 1)

// index orders crews so that what a round leaves of one never comes after it.
func (c crew) index() (i int) {
	if i = 4 * c.marines; c.led {
		i += 2
	}
	if c.towers {
		i++
	}
	return i
}

// fightTable holds the chance that one crew takes the ship of another.
type fightTable [crews][crews]int64

func newFightTable(n *Numbers) *fightTable {
	table, of := new(fightTable), func(i int) crew { return crew{marines: i / 4, led: i&2 != 0, towers: i&1 != 0} }
	for i := range crews {
		for j := range crews {
			table.fill(n, of(i), of(j))
		}
	}
	return table
}

// fill works out one entry, once all that a round can lead to is known.
func (table *fightTable) fill(n *Numbers, a, b crew) {
	if a.marines > 0 && b.marines > 0 {
		table[a.index()][b.index()] = table.round(n, a, b)
	} else if a.marines > 0 {
		table[a.index()][b.index()] = Certain
	}
}

// takes returns the chance that one crew takes the ship of another.
func (s *State) takes(a, b crew) int64 {
	if a.dice|a.factor|b.dice|b.factor == 0 {
		return s.fights[a.index()][b.index()]
	}
	return s.takesUnderHouseRules(a, b)
}

// takesUnderHouseRules fills in just so much of a table as one fight needs.
func (n *Numbers) takesUnderHouseRules(a, b crew) int64 {
	var table fightTable
	for own := range a.marines + 1 {
		for enemy := range b.marines + 1 {
			table.fill(n, a.left(own), b.left(enemy))
		}
	}
	table.fill(n, a, b)
	return table[a.index()][b.index()]
}

// round adds up the ways in which the next round can go, leaving out one that changes nothing.
func (table *fightTable) round(n *Numbers, a, b crew) int64 {
	var wins, total int64
	for kills, p := range scores(n.throw(a, true)) {
		for losses, q := range scores(n.throw(b, true)) {
			x, y := a.left(a.marines-losses), b.left(b.marines-kills)
			if chance := p * q / Certain; x != a || y != b {
				wins, total = wins+chance*table[x.index()][y.index()], total+chance
			}
		}
	}
	return wins / total
}

// BoardingChances returns the chances that a ship's grapple holds and it takes the target, and that it holds and the ship is taken.
func (s *State) BoardingChances(id, target ID) (takes, taken int64) {
	ships := [2]ID{id, target}
	holds, a, b := scores(1, s.toGrapple(id, target))[1], s.crew(ships, house.Attacker, nil), s.crew(ships, house.Defender, nil)
	return holds * s.takes(a, b) / Certain, holds * s.takes(b, a) / Certain
}
