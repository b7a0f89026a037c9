package cca

import (
	"fmt"
	"slices"

	"punica/internal/scene"
)

func probability(chance int64) float64 { return float64(chance) / float64(Certain) }

// odds forecasts a shot, an attack on a piece that stands, or the roll at one that evades.
func (s *State) odds(from, to Hex, mode Mode) *scene.Odds {
	return s.oddsBy(s.Forecast, from, to, mode)
}

// oddsBy is odds with another forecast of each roll.
func (s *State) oddsBy(forecast func(from, to Hex, mode Mode) Forecast, from, to Hex, mode Mode) *scene.Odds {
	blow := forecast(from, to, mode)
	destroyed, driven, holds := probability(blow.Destroyed), probability(blow.Driven), probability(blow.Holds())
	odds := &scene.Odds{Rolls: []scene.RollOdds{s.rollOdds(from, to, mode, blow)}}
	add := func(name, label string, chance float64, worth int) {
		odds.Outcomes = append(odds.Outcomes, scene.Outcome{Name: name, Label: label, Chance: chance, Worth: worth})
	}
	switch {
	case s.unitAt[to] == 0:
		add("defender_destroyed", "Leader killed", destroyed, 2)
		add("defender_evades", "Leader evades", holds, 0)
		return odds
	case mode == Parting:
		add("defender_destroyed", "Defender destroyed", destroyed, 2)
		add("defender_evades", "Defender gets away", holds, 0)
		return odds
	}
	add("defender_destroyed", "Defender destroyed", destroyed, 2)
	add("defender_retreats", "Defender retreats", driven, 1)
	odds.Note = "Each unit ignores every flag it can."
	for _, at := range []Hex{to, from} {
		if (s.leaderAt[at] != 0 || s.KindAt(at).Arm == Elephant) && (at == to || mode != Shooting) {
			odds.Note += " Leader casualties and rampages are left out."
			break
		}
	}
	if mode == Shooting {
		add("both_hold", "Defender holds", holds, 0)
		return odds
	}

	answer := forecast(to, from, BattlingBack)
	odds.Rolls = append(odds.Rolls, s.rollOdds(to, from, BattlingBack, answer))
	add("both_hold", "Both hold", holds*probability(answer.Holds()), 0)
	add("attacker_retreats", "Attacker retreats", holds*probability(answer.Driven), -1)
	add("attacker_destroyed", "Attacker destroyed", holds*probability(answer.Destroyed), -2)
	if s.MayEvade(from, to) {
		parting := forecast(from, to, Parting)
		odds.Note += fmt.Sprintf(" The defender may evade instead: it then loses %.1f blocks on average, is destroyed %.0f%% of the time, and does not battle back.",
			probability(parting.Losses), 100*probability(parting.Destroyed))
	}
	return odds
}

var modeNames = [...]string{Shooting: "Fire", Attacking: "Attack", Parting: "Attack", BattlingBack: "Battle back", StrikingFirst: "First Strike"}

func (s *State) rollOdds(from, to Hex, mode Mode, f Forecast) scene.RollOdds {
	var why reasons
	k := s.strike(from, to, mode, &why)
	if k.Flags {
		s.ignorable(from, to, mode, false, &why)
	}
	if k.Swords && s.mayGuard(to) {
		why.add("leader", "HIM-5", "may cancel a sword in place of a flag", 0)
	}
	var hits []string
	for face := range faceCount {
		// Enough of one face to outnumber whatever cancels it.
		var t Tally
		if t[face] = MaxDice; k.Score(&t).Hits > 0 {
			hits = append(hits, face.String())
		}
	}
	return scene.RollOdds{Name: modeNames[mode], Dice: int(k.Dice), Hits: hits, Modifiers: slices.Clip(why), Losses: probability(f.Losses)}
}
