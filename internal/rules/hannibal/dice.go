package hannibal

import "punica/internal/game"

var (
	attritionDie = game.D6("attrition")
	navalDie     = game.D6("naval")
	siegeDie     = game.D6("siege")
	commandDie   = game.D6("command")
	chargeDie    = game.D6("charge")
	casualtyDie  = game.D6("casualties")
	alliesDie    = game.D6("allies")
	tollDie      = game.D6("losses")
	retreatDie   = game.D6("retreat")
)

// trial is a roll that a general passes with a die of at most some number.
type trial struct {
	die                        *game.Chance
	rule, text, passed, failed string
}

var (
	interception  = trial{game.D6("intercept"), "HAN-41", "{who} tries to intercept.", "He intercepts", "He is too slow"}
	avoidance     = trial{game.D6("avoid"), "HAN-44", "{who} tries to avoid battle.", "He slips away", "He is caught"}
	pursuit       = trial{game.D6("pursue"), "HAN-46", "{who} tries to pursue.", "He may march on", "He must halt"}
	counterattack = trial{game.D6("counterattack"), "HAN-52", "{who} tries to counterattack.", "He takes over the attack", "He stays on the defensive"}
	withdrawal    = trial{game.D6("withdraw"), "HAN-53", "{who} tries to break off the battle.", "He gets clear", "He cannot get clear"}
	cancellation  = trial{game.D6("cancel"), "HAN-53", "{who} tries to pin the enemy down.", "The battle goes on", "The enemy gets away"}
	loyalty       = trial{game.D6("loyalty"), "CARD-21", "{who} tries to keep his mercenaries.", "They stay", "Some may desert"}
)

// roll throws one die. Bad Weather cannot undo what dice have decided (HAN-74).
func (s *State) roll(t Table, d *game.Chance, side game.Side, subject int) int {
	s.rollback.closed = true
	return d.Throw(t, side, subject)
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
