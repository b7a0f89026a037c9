package dba

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// Mode is a kind of combat.
type Mode uint8

// The kinds of combat. The zero value means that none is in hand.
const (
	Melee Mode = 1 + iota
	Assault
	Volley
)

// Combat is one fight or one exchange of shots. The first of the two is the one who attacks or shoots.
type Combat struct {
	Mode Mode
	Who  [2]ID
	// Boost is what a chip adds, and Dice are 0 until they are rolled.
	Boost, Dice [2]int
	// Card is the one being offered, in combat or out of it.
	Card Cards
}

// Opponent returns the enemy that an element would fight as the attacker, or None (DBA-30, DBA-32, DBA-38).
func (s *State) Opponent(id ID) (ID, Mode) {
	switch e := s.At(id); {
	case e.Front != None:
		return e.Front, Melee
	case e.Prey != None:
		for _, prey := range [2]ID{e.Prey, e.alsoPrey} {
			if prey != None && s.At(prey).Front == None && s.firstFoe(prey) == id {
				return prey, Melee
			}
		}
	case e.Fate == OnTable && !s.IsCamp(id) && !e.Engaged() && s.byCamp(e):
		if camp := s.assaults(e.Pose, e.Box, e.Side); camp != None {
			return s.Defender(s.At(camp).Side), Assault
		}
	}
	return None, 0
}

// Fight returns the combat that an element would fight as the attacker. Its Mode is 0 if there is none.
func (s *State) Fight(id ID) Combat {
	foe, mode := s.Opponent(id)
	return Combat{Mode: mode, Who: [2]ID{id, foe}}
}

// fights appends the close combats that are still to be fought. Of the elements that assault a camp
// out of their own bound, the strongest does so.
func (s *State) fights(menu []Action) []Action {
	assault := None
	for id := range s.On[0].Or(s.On[1]).All {
		e := s.At(id)
		if !e.ToFight || e.Front != None && e.Side != s.Active {
			continue
		}
		switch foe, mode := s.Opponent(id); {
		case foe == None || !s.At(foe).ToFight:
		case mode == Melee || e.Side == s.Active:
			menu = append(menu, Action{Verb: Fight, ID: id})
		case assault == None || e.VsFoot > s.At(assault).VsFoot:
			assault = id
		}
	}
	if assault != None {
		menu = append(menu, Action{Verb: Fight, ID: assault})
	}
	return menu
}

// openFights marks who fights in this bound: a contact that a pursuit makes later must wait (DBA-44).
func (s *State) openFights() {
	s.Phase, s.FightAll = Fighting, false
	for id := range s.On[0].Or(s.On[1]).All {
		if foe, _ := s.Opponent(id); foe != None {
			s.At(id).ToFight, s.At(foe).ToFight = true, true
		}
	}
}

// CombatOf returns the combat that an answer to [AskFight] starts.
func (s *State) CombatOf(a *Action) Combat {
	if a.Verb == Shoot {
		return s.volley(a.ID)
	}
	return s.Fight(a.ID)
}

// own returns which of the two in a combat is a side's.
func (s *State) own(c *Combat, side game.Side) int { return count(s.At(c.Who[1]).Side == side) }

// fight resolves the shot or close combat that the active side picks (DBA-32, DBA-48).
func (s *State) fight(t Table) {
	menu := t.Menu()[:0]
	if s.Phase == Shooting {
		if menu = s.shots(menu); len(menu) == 0 {
			s.openFights()
			return
		}
	} else if menu = s.fights(menu); len(menu) == 0 {
		s.endBound(t)
		return
	}
	a, n := Action{Verb: FightAll}, len(menu)
	if !s.FightAll {
		for _, plain := range menu[:n] {
			var chips [4]Action
			if c := s.CombatOf(&plain); c.Mode != Volley && len(s.chipsFor(chips[:0], Boost, c.Who[s.own(&c, s.Active)])) > 0 {
				plain.Chip = true
				menu = append(menu, plain)
			}
		}
		if n > 1 {
			menu = append(menu, a)
		}
		a = t.Ask(Question{Side: s.Active, Kind: AskFight, Options: menu})
	}
	if a.Verb == FightAll {
		s.FightAll, a = true, s.bestFirst(menu[:n])
	}
	s.Combat = s.CombatOf(&a)
	s.resolve(t, a.Chip)
	s.Combat = Combat{}
	s.watchLegions(t)
}

// bestFirst picks the combat that most favours the active side, since each win leaves its neighbours overlapped.
func (s *State) bestFirst(menu []Action) Action {
	best, lead := 0, -99
	for i := range menu {
		c := s.CombatOf(&menu[i])
		k, own := s.Stakes(&c, nil), s.own(&c, s.Active)
		if d := k.Factor[own] - k.Factor[1-own]; d > lead {
			best, lead = i, d
		}
	}
	return menu[best]
}

func (s *State) resolve(t Table, chip bool) {
	c := &s.Combat
	s.noteCombat(t)
	if own := s.own(c, s.Active); c.Mode != Volley {
		s.At(c.Who[0]).ToFight, s.At(c.Who[1]).ToFight = false, false
		if chips := [4]Action{}; chip {
			s.spendChip(t, own, s.chipsFor(chips[:0], Boost, c.Who[own])[0])
		}
		s.askChip(t, 1-own, Boost, AskBoost)
	}
	k := s.Stakes(c, nil)
	for again := true; again; again = c.Mode != Volley && s.rerolls(t, &k) {
		for i, id := range c.Who {
			c.Dice[i] = combatDie.Throw(t, s.At(id).Side, int(id))
			s.noteCombatRoll(t, i)
		}
	}
	effects := k.Settle(c.Dice)
	for i, id := range c.Who {
		if e := s.At(id); e.Type == El && effects[i] == Recoils && s.plays(t, e.Side.Other(), ElephantFright, AskFright) {
			s.Fright, effects[i] = true, Dies
		}
	}
	if c.Mode == Volley {
		s.endVolley()
	}
	if effects == [2]Effect{} {
		s.tell(t, scene.EventNote, Line{Rule: "DBA-36", Text: "Both stand their ground.", Side: s.Active})
	}
	s.suffer(t, effects)
}

// suffer carries out a combat's results in the order of DBA-45.
func (s *State) suffer(t Table, effects [2]Effect) {
	c := s.Combat
	var ranks, doomed [2]ID
	var flankers [2][3]ID
	for i, id := range c.Who {
		_, ranks[i] = s.support(id, s.At(c.Who[1-i]), c.Mode)
		doomed[i], flankers[i] = s.Supporter(&c, i), s.At(c.Who[1-i]).Foes
	}
	frontal := s.At(c.Who[0]).Front == c.Who[1]
	camp := game.Side(count(s.Defender(1) == c.Who[1]))
	for i, id := range c.Who {
		if effects[i] == Stands || !s.At(id).Present() {
			continue
		}
		if effects[i] == Dies {
			s.destroy(t, id, Line{Rule: "DBA-36", Text: "{a} are destroyed."})
		}
		switch d := doomed[i]; {
		case effects[i] != Dies && s.recoil(t, id):
			if effects[i] == Flees {
				s.flee(t, id)
			}
		case d != None && s.At(d).Present():
			s.destroy(t, d, Line{Rule: "DBA-37", Text: "{a} behind them are destroyed too."})
		}
		for _, friend := range flankers[i] {
			if c.Mode == Melee && friend != None && friend != id && s.At(friend).Fate == OnTable {
				s.recoil(t, friend)
			}
		}
		switch winner := c.Who[1-i]; {
		case s.At(winner).Fate != OnTable:
		case c.Mode == Assault && i == 1:
			s.occupy(winner, camp)
			s.tell(t, scene.EventMove, Line{Rule: "DBA-38", Text: "{a} take the camp.", A: winner, Side: s.At(winner).Side})
		case c.Mode == Melee && (frontal || i == 1):
			s.pursue(t, winner, ranks[1-i])
		}
	}
}
