package bot

import (
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/cca"
)

// The features of a side.
const (
	present = iota
	needs
	needsRoot
	needsOne
	hand
	handKept
	command
	dice
	diceRoot
	blocks
	blocksRoot
	cheapest
	wounds
	lastBlocks
	lastBlocksExposed
	supported
	supportedExposed
	led
	ledFighting
	leaders
	loneExposed
	leaderExposed
	cornered
	outflanked
	onWorks
	inCover
	adjacent
	heavyGap
	gap
	orderable
	bestBlow
	nextBlows
	otherBlows
	blowsByNeeds
	reachable
	bestShots
	awaited
	objectives
	featureCount
)

var featureNames = [featureCount]string{
	"present", "needs", "needs root", "needs one", "hand", "hand kept", "command", "dice", "dice root", "blocks", "blocks root", "cheapest", "wounds",
	"last blocks", "last blocks exposed", "supported", "supported exposed", "led", "led fighting", "leaders", "lone exposed", "leader exposed",
	"cornered", "outflanked", "on works", "in cover", "adjacent", "heavy gap", "gap", "orderable",
	"best blow", "next blows", "other blows", "blows by needs", "reachable", "best shots", "awaited", "objectives",
}

// Features implements [ai.Strategy].
func (t *tactics) Features(state game.State[cca.Action], side game.Side, into []int32) {
	var f [featureCount]int
	s := state.(*cca.State)
	t.look(s, side, &styles[hold])
	t.scout()
	need, enemyNeed := s.Armies[side].Banners-s.Banners[side], s.Armies[t.foe].Banners-s.Banners[t.foe]
	f[present], f[needs], f[needsRoot], f[needsOne], f[command] = 1, need, root(need), 100/need, s.Limit[side]
	for card, n := range s.Hand(side) {
		if f[hand] += int(n); card < len(keep) {
			f[handKept] += int(n) * keep[card]
		}
	}
	f[awaited] = s.Awaited(side)
	for goal := range s.Objectives(side).All {
		away := 8
		for h := range s.Units[side].All {
			away = min(away, (cca.Distance(h, goal)+s.KindAt(h).Move-1)/s.KindAt(h).Move)
		}
		if s.Units[t.foe].Has(goal) {
			away += 2
		}
		f[objectives] += 60 / (1 + away)
	}
	t.describeUnits(&f, enemyNeed)
	t.describeLeaders(&f)
	t.describeBlows(&f, need)
	// The nearer the end, the more a small thing decides.
	urgency := 4000 / root(need+enemyNeed)
	for i, value := range f {
		if i > needsOne && i != cheapest {
			value *= urgency
		}
		into[i] = int32(value)
	}
}

// root returns 100 times the square root.
func root(n int) int { return int(geom.Sqrt(int64(n) * 10000)) }

func (t *tactics) describeUnits(f *[featureCount]int, enemyNeed int) {
	var costs [cca.MaxUnits]int
	own, th, n := t.Units[t.side], &t.threats, 0
	helped, touching := t.Leaders[t.side].Or(t.Leaders[t.side].Touching()), t.Units[t.foe].Touching()
	for h := range own.All {
		k, left, away, exposed := t.KindAt(h), t.Blocks(h), int(th.gap[h]), th.melee.Has(h)
		strength := max(k.Attack, k.ElephantDice)
		f[dice] += strength * (2 + left)
		f[blocks] += left
		f[wounds] += (k.Blocks - left) * (k.Blocks - left)
		f[gap] += min(away, 5)
		// A unit that is out of reach costs the enemy more to kill.
		costs[n], n = 4*left+min(away, 5)+2*len(k.Troop.Evades), n+1
		if k.Attack >= 4 {
			f[heavyGap] += min(away, 6)
		}
		count := func(feature int, so bool) {
			if so {
				f[feature]++
			}
		}
		firm := h.Neighbours().And(t.Pieces(t.side)).Count() >= 2
		count(lastBlocks, left == 1)
		count(lastBlocksExposed, left == 1 && (exposed || th.fire.Has(h)))
		count(supported, firm)
		count(supportedExposed, firm && exposed)
		count(led, helped.Has(h))
		count(ledFighting, helped.Has(h) && exposed)
		count(adjacent, touching.Has(h))
		count(onWorks, t.Works[t.side].Has(h))
		count(orderable, h.Neighbours().Meets(own))
		if exposed {
			room, _ := t.Room(h, min(2*k.Retreat, 4))
			f[cornered] += min(2*k.Retreat, 4) - room
			count(outflanked, t.Outflanked(h))
			count(inCover, t.Terrain(h) != cca.Clear)
		}
	}
	f[diceRoot], f[blocksRoot] = root(f[dice]), root(f[blocks])
	slices.Sort(costs[:n])
	for i := range enemyNeed {
		cost := 30
		if i < n {
			cost = costs[i]
		}
		f[cheapest] += cost
	}
	f[cheapest] = root(f[cheapest])
}

func (t *tactics) describeLeaders(f *[featureCount]int) {
	for h := range t.Leaders[t.side].All {
		f[leaders]++
		switch worth := t.LeaderAt(h).Banners; {
		case !t.threats.melee.Has(h):
		case t.KindAt(h) == nil:
			f[loneExposed] += worth
		default:
			f[leaderExposed] += 12 * worth / t.Blocks(h)
		}
	}
}

// describeBlows adds what the side's attacks could gain in its next turn. They are the dangers of the enemy's units.
func (t *tactics) describeBlows(f *[featureCount]int, need int) {
	var gains [cca.MaxUnits]int
	t.look(t.State, t.foe, t.style)
	t.scout()
	n := 0
	for h := range t.Units[t.side].And(t.threats.melee.Or(t.threats.fire)).All {
		m := t.mover(h, cca.HexSet{})
		gain := 1000 * t.danger(&m, h) / t.price[t.side]
		if !t.threats.melee.Has(h) {
			f[bestShots] = max(f[bestShots], gain)
		}
		gains[n], n = -gain, n+1
	}
	slices.Sort(gains[:n])
	f[bestBlow], f[nextBlows], f[reachable] = -gains[0], -gains[1]-gains[2], n
	for _, gain := range gains[3:max(3, n)] {
		f[otherBlows] -= gain
	}
	f[blowsByNeeds] = (f[bestBlow] + f[nextBlows]) / need
}
