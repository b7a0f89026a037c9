package bot

import (
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// The features of a side. From fMargin on they are scaled by how near the end is.
const (
	fPresent = iota
	fDefeated
	fBrink
	fLast
	fClock
	fClockIdle
	fQuality
	fNumbers
	fDice
	fMargin
	fMarginRoot
	fLeaderless
	fWithdrawing
	fChips
	fWorstMenace
	fNextMenaces
	fOtherMenaces
	fMenacesAtBrink
	fGeneralMenace
	fCampMenace
	fRisk
	fGeneralRisk
	fRiskAtBrink
	fFights
	fFlanked
	fOverlapped
	fCramped
	fBonds
	fGroups
	fUncommanded
	fMired
	fAverted
	fFootGap
	fHorseGap
	fAbreast
	fFootProspects
	fHorseProspects
	fStations
	fPlaces
	fFatalMenace
	fFatalRisk
	featureCount
)

var featureNames = [featureCount]string{
	"present", "defeated", "brink", "last", "clock", "clock idle", "quality", "numbers", "dice", "margin", "margin root", "leaderless", "withdrawing", "chips",
	"worst menace", "next menaces", "other menaces", "menaces at brink", "general menace", "camp menace", "risk", "general risk", "risk at brink",
	"fights", "flanked", "overlapped", "cramped", "bonds", "groups", "uncommanded", "mired", "averted", "foot gap", "horse gap", "abreast",
	"foot prospects", "horse prospects", "stations", "places", "fatal menace", "fatal risk",
}

type features [featureCount]int

// Features implements [ai.Strategy].
func (t *tactics) Features(state game.State[dba.Action], side game.Side, into []int32) {
	t.State, t.side, t.foe, t.style, t.hasty = state.(*dba.State), side, side.Other(), &styles[battle], false
	if t.Ending != "" || t.On[side].Empty() || t.On[t.foe].Empty() {
		into[fDefeated] = int32(100 * count(t.Loser == side || t.Ending == "" && t.On[side].Empty()))
		return
	}
	var f features
	t.survey()
	// What a lull does to its temper is no change in the position.
	t.runners, t.order, t.fear, t.haste = geom.Set{}, t.style.order, t.style.fear, 0
	margin, theirs := t.margin(side), t.margin(t.foe)
	f[fPresent], f[fBrink], f[fLast], f[fMargin], f[fMarginRoot] = 100, 100/margin, 100*count(margin == 1), 100*margin, 2*root(margin)
	t.describeCommands(&f)
	t.describeElements(&f)
	t.describeDangers(&f, margin)
	urgency := 20000 / root(margin+theirs)
	for i, value := range f {
		if i >= fMargin {
			value = value * urgency / 100
		}
		into[i] = int32(geom.Clamp(value, -30000, 30000))
	}
}

// root returns 100 times the square root.
func root(n int) int { return int(geom.Sqrt(int64(n) * 10000)) }

// margin is about how many more losses would lose a side the battle (DBA-49, DBA-H13, CAN-7).
func (t *tactics) margin(side game.Side) int {
	size, lost := t.Strength(side, -1)
	switch level := t.Armies[side].Panic; {
	case t.Beaten:
		return max(t.commandsMargin(side, size), 1)
	case level > 0:
		return geom.Clamp(level+2+t.Modifier(side)-t.PanicLosses(side), 1, max(size-lost, 1))
	case t.Panics():
		return max(size-lost, 1)
	}
	_, theirs := t.Strength(side.Other(), -1)
	need := dba.BreakPoint(size) - lost
	if g := t.Commands(side)[0].General; g != dba.None && t.At(g).Fate == dba.Destroyed {
		need = 0
	}
	return max(need, theirs-lost+1, 1)
}

// fatal reports whether the loss of a general would lose the battle at once (DBA-49, DBA-H13).
// The wider the margin, the more that throws away.
func (t *tactics) fatal(general dba.ID) bool {
	size, lost := t.Strength(t.side, -1)
	if t.Beaten {
		led, _ := t.Strength(t.side, int(t.At(general).Command))
		return 2*led > size
	}
	_, theirs := t.Strength(t.foe, -1)
	return general == t.Commands(t.side)[0].General && lost >= theirs
}

// commandsMargin is the fewest losses that would beat commands of more than half an army (DBA-H8).
func (t *tactics) commandsMargin(side game.Side, whole int) int {
	// Each of some sets of commands has a bit.
	var sizes, costs [1 << dba.MaxGenerals]int16
	least := whole
	for c, command := range t.Commands(side) {
		size, lost := t.Strength(side, c)
		for set := range 1 << c {
			with := set | 1<<c
			sizes[with], costs[with] = sizes[set]+int16(size), costs[set]+int16(max((size+2)/3-lost, 0)*count(!command.Beaten))
			if 2*int(sizes[with]) > whole {
				least = min(least, int(costs[with]))
			}
		}
	}
	return least
}

func (t *tactics) describeCommands(f *features) {
	army := &t.Armies[t.side]
	for c, command := range t.Commands(t.side) {
		switch led := command.General != dba.None && t.At(command.General).Present(); {
		case command.General != dba.None && !led:
			f[fLeaderless] += 100
		case led && t.Pools && c == 0:
			f[fDice] += 100 - 100/(army.Generals[0].Rating+army.ExtraDice+1)
		default:
			f[fDice] += 50
		}
		f[fChips] += 50 * (command.Chips[0] + command.Chips[1]) * count(command.General != dba.None && t.At(command.General).Present())
	}
	f[fDice] = 12 * f[fDice] / max(t.On[t.side].Len(), 8)
	if t.Delay > 0 && t.Attacker == t.side {
		f[fClock] = 100 * t.Quiet * t.Quiet / (t.Delay * t.Delay)
		f[fClockIdle] = f[fClock] * count(t.fighting.Empty())
	}
}

func (t *tactics) describeElements(f *features) {
	own, foes := t.On[t.side], t.On[t.foe]
	var theirs [dba.CF]int
	for id := range foes.All {
		theirs[t.At(id).Type]++
	}
	f[fNumbers] = 200 * own.Len() / (own.Len() + foes.Len())
	for rest := own; !rest.Empty(); rest = rest.Minus(t.Joined(rest.First(), rest)) {
		f[fGroups] += 20
	}
	for id := range own.All {
		e, command := t.At(id), t.CommandOf(id)
		if command.Withdrawing {
			f[fWithdrawing] += 50
			continue
		}
		for foe, n := range theirs {
			if n > 0 {
				factor, usual := e.VsFoot, e.Type.Troop().VsFoot
				if dba.Type(foe).Mounted() {
					factor, usual = e.VsMounted, e.Type.Troop().VsMounted
				}
				f[fQuality] += n * (100*(factor-usual) - int(t.appetite[e.Type][foe]))
			}
		}
		f[fPlaces] += t.standing(id) / 1000
		g, at := &t.goals[id], standOf(e)
		gap, prospects := fFootGap, fFootProspects
		if horse(e) {
			gap, prospects = fHorseGap, fHorseProspects
		}
		if g.near > 0 {
			v := e.Sights(t.At(g.rivals[0].id).Box.Centre)
			f[gap] += 60 - int(min(rough(v), 600))/10
			f[fAverted] += 20 * count(v.Y < geom.Abs(v.X) && !e.Engaged() && e.Ahead == dba.None)
			f[fAbreast] += 20 * count(e.Ahead == dba.None && v.Within(e.Good+dba.BaseWidth))
		}
		if !at.sheltered {
			f[prospects] += t.prospects(e, g, &at) / 100
		}
		f[fStations] += t.station(id, &at) / 1000
		f[fBonds] += t.bonds(e, own) / 1000
		f[fMired] += 20 * count(e.InBadGoing() && !e.Type.AtHomeInBadGoing())
		if general := command.General; general != dba.None && t.At(general).Present() {
			f[fUncommanded] += 20 * count(!t.InRange(general, geom.Only(id)))
		}
	}
	f[fQuality] /= own.Len() * foes.Len()
}

// describeDangers adds what the side could lose in the next bound: in the fights that it is in, and to the enemy's best attacks.
func (t *tactics) describeDangers(f *features, margin int) {
	var dangers [dba.MaxElements + 8]int
	n := 0
	for id := range t.On[t.side].All {
		e, menace, risk := t.At(id), t.menace(id), 0
		if e.Front != dba.None {
			c := t.Fight(id)
			k := t.Prospects(&c, nil)
			risk = chances(&k)[0][dba.Dies] * t.tolls(&c)[0][dba.Dies] / 36
			overlaps := t.Overlaps(id)
			f[fFights] += 20
			f[fFlanked] += 20 * count(e.Flanked())
			f[fOverlapped] += 20 * (count(overlaps[0]) + count(overlaps[1]))
		}
		f[fCramped] += 20 * count(menace > 0 && t.cramped(id, e))
		if t.IsGeneral(id) && !t.Panics() {
			f[fGeneralMenace], f[fGeneralRisk] = f[fGeneralMenace]+menace, f[fGeneralRisk]+risk
			if t.fatal(id) {
				f[fFatalMenace], f[fFatalRisk] = f[fFatalMenace]+menace*margin/4, f[fFatalRisk]+risk*margin/4
			}
			continue
		}
		f[fRisk] += risk
		dangers[n], n = -menace, n+1
	}
	slices.Sort(dangers[:n])
	f[fWorstMenace], f[fNextMenaces] = -dangers[0], -dangers[1]-dangers[2]
	for _, danger := range dangers[3:max(3, n)] {
		f[fOtherMenaces] -= danger
	}
	f[fMenacesAtBrink], f[fRiskAtBrink] = (f[fWorstMenace]+f[fNextMenaces])/margin, f[fRisk]/margin
	if d := t.Defender(t.side); d != dba.None && t.At(d).Side == t.side {
		for id := range t.raiders.All {
			o := t.At(id)
			f[fCampMenace] = max(f[fCampMenace], 10*o.VsFoot*(count(!o.Engaged())+2*count(t.Fight(id).Mode == dba.Assault)))
		}
	}
}
