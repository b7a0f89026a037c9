package hannibal

import (
	"fmt"

	"punica/internal/game"
	"punica/internal/scene"
)

// FactorKeys name what quick odds take into account, as [State.Factors] gives it.
var FactorKeys = [...]string{"attacking", "roman", "numbers", "surplus", "elephants", "temporary", "dice", "general"}

// Role is how an army comes out of a battle.
type Role uint8

// The roles.
const (
	Victor Role = iota
	Vanquished
	Fugitive
)

// RoleKeys name the roles in a scenario.
var RoleKeys = [...]string{"winner", "beaten", "withdrawn"}

// Fitted is the quick odds, fitted to simulated battles (LINK-34). Every number is in hundredths.
type Fitted struct {
	// Weights turn the factors into the logarithm of the attacker's odds.
	Weights [len(FactorKeys)]int
	// Withdrawal is the chance that a loser who may withdraw by choice gets away so.
	Withdrawal int
	Tolls      [len(RoleKeys)]Toll
}

// Toll is what a battle costs an army in one role.
type Toll struct {
	// Losses is the elements lost for each face of a die, as a share of [Exposed].
	Losses [6]int
	// General is the chance that the commander falls, as a multiple of the share of his army that does.
	General int
}

// Share returns the mean of the losses.
func (t *Toll) Share() (mean int) {
	for _, share := range t.Losses {
		mean += share
	}
	return mean / len(t.Losses)
}

// Exposed returns the elements that an army's losses are measured by. A small enemy cannot reach all of a large army.
func Exposed(own, enemy Strength) int { return min(own.Count(), 2*enemy.Count()) }

// RoleOf returns a side's role in an outcome.
func (o *Outcome) RoleOf(side game.Side) Role {
	switch {
	case side == o.Winner:
		return Victor
	case o.Ending == Withdrew:
		return Fugitive
	}
	return Vanquished
}

// Factors returns the attacker's advantage in each of [FactorKeys], in thousandths.
func (s *State) Factors(attacker, defender *Army) [len(FactorKeys)]int {
	a, d, extra := s.Strength(attacker), s.Strength(defender), extraDice(defender)
	all, ours, theirs := max(a.Count()+d.Count(), 1), s.Generals[attacker.Commander].TacticalAttacking, s.Generals[defender.Commander].TacticalDefending
	led := [2]int{min(ours, 1), min(theirs, 1)}
	return [...]int{
		1000, 1000 - 2000*int(attacker.Side), 1000 * (a.Count() - d.Count()) / all, 100 * (a.Count() - d.Count()),
		1000 * (a.Elephants - d.Elephants) / all, 1000 * (a.Allied + a.Local - d.Allied - d.Local) / all,
		1000 * (ours + led[0]*extra[0] - theirs - led[1]*extra[1]), 1000 * (led[0] - led[1]),
	}
}

// logistic holds the chance, in thousandths, at each half of a unit of log odds from 0.
var logistic = [...]int{500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993}

// Chance estimates how often in a hundred the attacker wins on the table. It is never certain.
func (s *State) Chance(attacker, defender *Army) int {
	const half = 100 * 1000 / 2
	sum := 0
	for i, factor := range s.Factors(attacker, defender) {
		sum += factor * s.Fitted.Weights[i]
	}
	x := min(max(sum, -sum), (len(logistic)-1)*half-1)
	lo, hi := logistic[x/half], logistic[x/half+1]
	percent := (lo + (hi-lo)*(x%half)/half + 5) / 10
	if sum < 0 {
		return 100 - percent
	}
	return percent
}

// prospect is one way for a battle to end, and its chance in a hundred.
type prospect struct {
	winner game.Side
	ending Ending
	chance int
}

// prospects returns the ends of the battle in hand, from the attacker's best to his worst.
func (s *State) prospects() [4]prospect {
	attacker, defender := s.Army(s.Active), s.Army(s.Active.Other())
	wins := s.Chance(&attacker, &defender)
	escapes := func(side game.Side, loses int) int {
		if !s.MayWithdraw(side) {
			return 0
		}
		return (loses*s.Fitted.Withdrawal + 50) / 100
	}
	theirs, ours := escapes(defender.Side, wins), escapes(attacker.Side, 100-wins)
	return [...]prospect{
		{attacker.Side, Beaten, wins - theirs}, {attacker.Side, Withdrew, theirs}, {defender.Side, Withdrew, ours}, {defender.Side, Beaten, 100 - wins - ours},
	}
}

func (s *State) prospectName(p prospect) string {
	if p.ending == Withdrew {
		return s.Sides[p.winner.Other()].Name + " withdraws"
	}
	return s.Sides[p.winner].Name + " wins"
}

var percentile = game.NewDie("percentile", 100)

// estimate settles the battle in hand by quick odds. No card is played (LINK-34).
func (s *State) estimate(d game.Dice) (o Outcome) {
	face, from := percentile.Throw(d, game.Nobody, int(s.Battle.At)), 1
	th := throw{face: face}
	for _, p := range s.prospects() {
		if from <= face && face < from+p.chance {
			o.Winner, o.Ending, th.result = p.winner, p.ending, s.prospectName(p)
		}
		if p.chance > 0 && d.Watching() {
			th.why = append(th.why, scene.Modifier{Name: s.prospectName(p), Effect: fmt.Sprintf("%d to %d", from, from+p.chance-1)})
		}
		from += p.chance
	}
	if d.Watching() {
		s.noteRoll(d, "LINK-34", "Quick odds, which are an estimate, settle the battle of {at}.", about{side: game.Nobody, at: s.Battle.At}, th)
	}
	for side := range game.Nobody {
		o.Armies[side] = s.estimateFate(d, side, &s.Fitted.Tolls[o.RoleOf(side)])
	}
	return o
}

func (s *State) estimateFate(d game.Dice, side game.Side, toll *Toll) (f Fate) {
	k, face := s.Fielded(side), tollDie.Throw(d, side, int(s.Battle.At))
	n := min((Exposed(k, s.Fielded(side.Other()))*toll.Losses[face-1]+50)/100, k.Count())
	// Each origin bears its share of what is left to lose, and the army's own elements the rest.
	left, among := n, k.Count()
	share := func(of int) (lost int) {
		if of > 0 {
			lost = (2*left*of + among) / (2 * among)
		}
		left, among = left-lost, among-of
		return lost
	}
	f.Strength = Strength{Elephants: share(k.Elephants), Allied: share(k.Allied), Local: share(k.Local), Own: share(k.Own)}
	if d.Watching() {
		s.noteRoll(d, "LINK-34", "{side} counts its dead.", about{side: side}, throw{face, n > 0, nil, fmt.Sprintf("%d of %s lost", n, count(k.Count(), "element"))})
	}
	g, risk := s.Army(side).Commander, min(toll.General*n/k.Count(), 100)
	if n == k.Count() {
		risk = 100
	}
	if g == 0 || risk == 0 || f.Own+f.Elephants == 0 {
		return f
	}
	face = percentile.Throw(d, side, int(s.Battle.At))
	if f.Dead[0] = face <= risk; d.Watching() {
		why := Reasons{{Name: "His army's losses", Effect: fmt.Sprintf("falls on %d or less, of 100", risk), Rule: "LINK-34"}}
		s.noteRoll(d, "LINK-34", "{who} is in the thick of it.", about{side: side, who: g}, throw{face, f.Dead[0], why, map[bool]string{true: "He falls", false: "He lives"}[f.Dead[0]]})
	}
	return f
}

// showOdds gives the quick odds of the battle in hand. An outcome's name begins with its winner.
func (s *State) showOdds() *scene.Odds {
	odds := &scene.Odds{Rolls: []scene.RollOdds{}, Note: "An estimate, fitted to battles that the computer fought against itself."}
	for i, p := range s.prospects() {
		name := s.Sides[p.winner].ID
		if p.ending == Withdrew {
			name += " by withdrawal"
		}
		if p.chance > 0 {
			odds.Outcomes = append(odds.Outcomes, scene.Outcome{Name: name, Label: s.prospectName(p), Chance: float64(p.chance) / 100, Worth: [...]int{2, 1, -1, -2}[i]})
		}
	}
	return odds
}
