package hannibal

import (
	"punica/internal/game"
)

func die(kind string) *game.Chance { return game.NewChance(kind, "1", "2", "3", "4", "5", "6") }

var (
	attritionDie = die("attrition")
	navalDie     = die("naval")
	siegeDie     = die("siege")
	commandDie   = die("command")
	chargeDie    = die("charge")
	casualtyDie  = die("casualties")
	alliesDie    = die("allies")
	tollDie      = die("losses")
	retreatDie   = die("retreat")
)

// trial is a roll that a general passes with a die of at most some number.
type trial struct {
	die                        *game.Chance
	rule, text, passed, failed string
}

var (
	interception  = trial{die("intercept"), "HAN-41", "{who} tries to intercept.", "He intercepts", "He is too slow"}
	avoidance     = trial{die("avoid"), "HAN-44", "{who} tries to avoid battle.", "He slips away", "He is caught"}
	pursuit       = trial{die("pursue"), "HAN-46", "{who} tries to pursue.", "He may march on", "He must halt"}
	counterattack = trial{die("counterattack"), "HAN-52", "{who} tries to counterattack.", "He takes over the attack", "He stays on the defensive"}
	withdrawal    = trial{die("withdraw"), "HAN-53", "{who} tries to break off the battle.", "He gets clear", "He cannot get clear"}
	cancellation  = trial{die("cancel"), "HAN-53", "{who} tries to pin the enemy down.", "The battle goes on", "The enemy gets away"}
	loyalty       = trial{die("loyalty"), "CARD-21", "{who} tries to keep his mercenaries.", "They stay", "Some may desert"}
)

// roll throws one die. Bad Weather cannot undo what dice have decided (HAN-74).
func (s *State) roll(t Table, d *game.Chance, side game.Side, subject int) int {
	s.rollback.closed = true
	return 1 + int(t.Roll(game.Roll{Die: d, Side: side, Subject: subject, Count: 1})[0])
}

// test rolls a trial. Only an interception has a handicap, for enemy ground.
func (s *State) test(t Table, k *trial, g General, need, handicap int) bool {
	face := s.roll(t, k.die, s.Generals[g].Side, int(g))
	passed := face+handicap <= need
	if t.Watching() {
		s.noteTrial(t, k, g, face, need, handicap)
	}
	return passed
}
