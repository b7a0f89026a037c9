package dba

// Effect is what a fight does to its loser.
type Effect uint8

// The effects, from the mildest.
const (
	Stands Effect = iota
	Recoils
	Flees
	Dies
)

// result is one row of the results table (DBA-36). The sets are of winners.
type result struct {
	// A beaten element dies to kills, and in the open to killsInOpen. It flees from scares.
	kills, killsInOpen, scares types
	// inBadGoing is the least that befalls it there. If it is stolid it stands where others recoil.
	inBadGoing Effect
	stolid     bool
	// A doubled element flees from escapesInOpen in the open, and from escapesInBad in bad going. Otherwise it dies.
	escapesInOpen, escapesInBad types
}

// Edition is a version of the rules (DBA-53).
type Edition struct {
	Name    string
	results [typeCount]result
	// clumsy types cost a PIP more, rough ones ignore bad going in a fight, and impetuous ones pursue.
	clumsy, rough, impetuous, uncounted types
	// campSize bounds a camp's length plus its width, and margin keeps deployment from the side edges.
	campSize, margin int64
	// revised turns on the changes of 2.2 that are procedures and not numbers.
	revised bool
}

// The editions.
var (
	Edition1 = &Edition{
		Name: "1.x", clumsy: 1 << El, rough: 1<<Ax | 1<<Bw | 1<<Ps, impetuous: 1<<Kn | 1<<SCh | 1<<Wb, campSize: 960 * Pace,
		results: [typeCount]result{
			El:  {kills: 1<<Ps | 1<<Ax | 1<<LH | byArtillery},
			Kn:  {kills: 1<<El | 1<<LH | 1<<SCh | byChargedBows, inBadGoing: Dies},
			Cv:  {scares: 1 << SCh, inBadGoing: Flees, escapesInOpen: 1<<Pk | 1<<Sp},
			Cm:  {scares: 1 << SCh, inBadGoing: Flees},
			LH:  {scares: 1<<SCh | byArtillery, inBadGoing: Flees, escapesInOpen: anyone &^ (mounted | 1<<Bw | 1<<WWg)},
			SCh: {kills: anyone},
			Bd:  {kills: 1 << Wb, killsInOpen: 1 << SCh},
			Sp:  {kills: 1 << Wb, killsInOpen: 1<<Kn | 1<<SCh},
			Pk:  {kills: 1 << Wb, killsInOpen: 1<<Kn | 1<<SCh},
			Ax:  {killsInOpen: 1 << Kn},
			Wb:  {killsInOpen: 1<<Kn | 1<<SCh},
			Bw:  {kills: mounted},
			Ps: {killsInOpen: 1<<Kn | 1<<Cv | 1<<Cm, escapesInBad: anyone &^ (1<<Ax | 1<<Bw | 1<<Ps),
				escapesInOpen: anyone &^ (1<<Ax | 1<<Bw | 1<<Ps | 1<<Kn | 1<<Cv | 1<<Cm | 1<<LH)},
			Art: {kills: inMelee},
			WWg: {kills: 1<<El | byArtillery, stolid: true},
			Hd:  {kills: 1<<Wb | byShooting, killsInOpen: 1<<El | 1<<Kn | 1<<SCh, stolid: true},
		},
	}
	Edition2 = revise(*Edition1)
)

func revise(e Edition) *Edition {
	e.Name, e.revised, e.campSize, e.margin = "2.2", true, 640*Pace, 300*Pace
	e.clumsy |= 1<<Hd | 1<<WWg | 1<<Art
	e.rough |= 1 << Wb
	e.impetuous |= 1 << Hd
	e.uncounted = 1 << SCh
	e.results[Sp].killsInOpen |= 1<<El | 1<<LH
	e.results[Pk].killsInOpen |= 1<<El | 1<<LH
	e.results[Bd].killsInOpen |= 1 << Kn
	e.results[Wb].killsInOpen |= 1 << El
	e.results[Cv].escapesInOpen |= 1 << Hd
	e.results[LH].escapesInOpen = anyone &^ (mounted | 1<<Bw | 1<<Ps | 1<<Art)
	return &e
}

// Clash is all that the results table asks about a lost fight.
type Clash struct {
	Loser, Winner Type
	// BadGoing is the loser's, and Charged means that it moved into this contact in this bound.
	BadGoing, Shooting, Charged bool
}

// Effect looks up the loser (DBA-36).
func (e *Edition) Effect(c Clash, doubled bool) Effect {
	row, by := &e.results[c.Loser], types(1)<<c.Winner
	switch {
	case c.Shooting && c.Winner == Art:
		by |= byShooting | byArtillery
	case c.Shooting:
		by |= byShooting
	case c.Charged && c.Winner == Bw:
		by |= inMelee | byChargedBows
	default:
		by |= inMelee
	}
	switch {
	case doubled && e.revised && c.Winner == Art && !c.Shooting && c.Loser == Cv:
		return Flees
	case doubled && e.revised && c.Winner == Art && !c.Shooting:
		return Recoils
	case doubled && (c.BadGoing && row.escapesInBad&by != 0 || !c.BadGoing && row.escapesInOpen&by != 0):
		return Flees
	case doubled, row.kills&by != 0, !c.BadGoing && row.killsInOpen&by != 0:
		return Dies
	case c.BadGoing && row.inBadGoing != Stands:
		return row.inBadGoing
	case row.scares&by != 0:
		return Flees
	case row.stolid:
		return Stands
	}
	return Recoils
}

// Stakes is a fight reduced to numbers: what each of the two adds to its die, and what befalls it.
type Stakes struct {
	Factor                [2]int
	Tied, Beaten, Doubled [2]Effect
}

// Settle returns what a pair of dice does to each of the two (DBA-36).
func (k *Stakes) Settle(dice [2]int) (effects [2]Effect) {
	totals := [2]int{dice[0] + k.Factor[0], dice[1] + k.Factor[1]}
	loser := 0
	switch {
	case totals[0] == totals[1]:
		return k.Tied
	case totals[1] < totals[0]:
		loser = 1
	}
	if effects[loser] = k.Beaten[loser]; 2*totals[loser] <= totals[1-loser] {
		effects[loser] = k.Doubled[loser]
	}
	return effects
}

// Chances counts, for each of the two, the rolls out of 36 that bring each effect.
func (k *Stakes) Chances() (rolls [2][Dies + 1]int) {
	for roll := range 36 {
		effects := k.Settle([2]int{1 + roll/6, 1 + roll%6})
		rolls[0][effects[0]]++
		rolls[1][effects[1]]++
	}
	return rolls
}

// Duel returns the stakes of a close combat between two troops alone in the open.
func (e *Edition) Duel(a, b *Troop) (k Stakes) {
	for i, pair := range [2][2]*Troop{{a, b}, {b, a}} {
		k.Factor[i] = pair[0].factor(pair[1].Type, false)
		e.stake(&k, i, Clash{Loser: pair[0].Type, Winner: pair[1].Type})
	}
	return k
}

func (e *Edition) stake(k *Stakes, i int, c Clash) {
	k.Beaten[i], k.Doubled[i] = e.Effect(c, false), e.Effect(c, true)
	if c.Loser == SCh && !c.Shooting {
		k.Tied[i] = Dies
	}
}

// factor is the troop's combat factor (DBA-7).
func (t *Troop) factor(against Type, shooting bool) int {
	n := t.VsFoot
	if against.Mounted() {
		n = t.VsMounted
	}
	if t.Type == Art && !shooting {
		n -= 2
	}
	return n
}
