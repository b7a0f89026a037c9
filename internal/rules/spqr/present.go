package spqr

import (
	"strconv"

	"punica/internal/game"
	"punica/internal/scene"
)

// wording is how a kind of question is put. In its texts {u} is the unit in the matter and then its enemy, and {l} the leader.
type wording struct{ rule, prompt, pass, help string }

var wordings = map[string]wording{
	AskBid:       {"SPQR-101", "Bid rout points for the side that you want.", "", "If you both name one side, the higher bid takes it, and its withdrawal level drops by that much."},
	AskStance:    {"AFR-30", "Choose in secret: will you run or hold?", "", "To run, you win by bringing most of the army off by the exit. To hold, your army takes more losses before it breaks."},
	AskDeploy:    {"AFR-39", "Arrange your army, or begin as it stands.", "", "Drag a piece, or several, to another place in its area. Dropping a unit on another makes them change places."},
	AskPlan:      {"SPQR-49", "Give a leader a sealed plan of withdrawal?", "No more plans", "A real plan lets his line fall back from infantry, but costs him his own orders."},
	AskReveal:    {"AFR-30", "The rules make you show your secret.", "", ""},
	AskElite:     {"SPQR-12", "Choose a leader to open the turn with an extra phase.", "No elite phase", "He acts before anyone else, and again in his usual place."},
	AskLeader:    {"SPQR-11", "Choose the leader who acts next.", "", "The lowest Initiative is due. A better leader may try to jump the queue, but is Finished if he fails."},
	AskTrump:     {"SPQR-16", "{l} is about to act. Try to trump him?", "Let him act", "If your leader rolls his Initiative or less, he acts and theirs is Finished. If not, yours is Finished."},
	AskDoom:      {"SPQR-14", "The enemy has faltered: activate any one of your leaders.", "Nobody", "Even a Finished leader may have one more phase."},
	AskMomentum:  {"SPQR-13", "Should {l} try for another phase?", "Finish", "He needs his Initiative or less. A 9 may hand the enemy a free activation. Units that move again take a hit."},
	AskCharge:    {"SPQR-59", "Does {u} charge {u}?", "Hold back", "If it holds back, it cannot attack in this phase."},
	AskVolley:    {"SPQR-50", "Does {u} shoot?", "Hold fire", "Shooting may use up its missiles, and the target may shoot back."},
	AskWithdraw:  {"SPQR-45", "Does {u} withdraw from {u}?", "Stand", "It keeps its facing. The chance is lost if it is not taken now."},
	AskPullBack:  {"SPQR-49", "Does the line of {u} fall back from {u} as planned?", "Stand", "Every unit goes back one hex, and its leader is Finished."},
	AskExtend:    {"SPQR-44", "Does the line of {u} spread out before {u}?", "No more", "The top unit of a stack slides into a free hex beside it."},
	AskTurn:      {"SPQR-37", "Does {u} turn to meet {u}?", "Stay as it is", "Turning costs at least one hit, unless cavalry meets infantry."},
	AskFire:      {"SPQR-56", "Does {u} shoot at {u}?", "Hold fire", "Reaction fire is free, but may use up its missiles."},
	AskTower:     {"AFR-21", "Does {u} shoot from its tower?", "Hold fire", "It may shoot twice in every phase, while it has missiles."},
	AskEvade:     {"SPQR-25", "The enemy is upon {l}. Where does he go?", "Stay", "If he stays he lends his Charisma, but risks his life, and a subordinate can give no orders."},
	AskFollow:    {"SPQR-25", "Does the leader go with {u}?", "He stays", "A leader who is caught alone must evade or die."},
	AskOpenRanks: {"SPQR-88", "Does {u} open its ranks to {u}?", "Stand firm", "It takes half the hits, and the elephants come out behind it."},
	AskClash:     {"SPQR-64", "Which unit leads your side of this combat?", "", "The two leading units decide the column and who is superior."},
	AskHit:       {"SPQR-71", "Which unit takes the next hit?", "", ""},
	AskAdvance:   {"SPQR-75", "Which way do the victors advance?", "", "One attacker must enter each hex that the defenders have left."},
	AskPursuer:   {"SPQR-76", "Which cavalry tests for pursuit?", "", "It is blown for the rest of the turn, whether or not it pursues."},
	AskFace:      {"SPQR-3", "Which way does {u} face?", "", ""},
	AskPath:      {"SPQR-81", "Which way does {u} go?", "", ""},
	AskRefuge:    {"AFR-25", "Does {u} run for the camp?", "Run for the edge", "In the camp it need run no further, and can be rallied."},
	AskRampage:   {"SPQR-91", "Which way does {u} stampede?", "", "It stops at the first unit in its way, and hurts it."},
	AskMahout:    {"SPQR-93", "Which elephants does {l} ride with?", "None", "He can send their line forward at full speed."},
	AskShock:     {"SPQR-59", "Choose any standing attacks, and then fight.", "", "Units that charged must attack. To regroup, select an attacker and then an enemy in its front."},
}

// Present implements [game.Presenter].
func (s *State) Present(q Question) scene.Question {
	w, m := wordings[q.Kind], &s.Matter
	shown := scene.Question{Rule: w.rule, Help: w.help, Prompt: s.about(w.prompt)}
	if m.Cause != "" && (q.Kind == AskFace || q.Kind == AskPath || q.Kind == AskWithdraw) {
		shown.Rule = m.Cause
	}
	for i := range q.Options {
		c := s.choice(q.Kind, &q.Options[i])
		if q.Options[i].Verb == Pass {
			c.Label, c.Look = w.pass, scene.LookDone
		}
		shown.Choices = append(shown.Choices, c)
	}
	switch q.Kind {
	case AskOrder, AskMove:
		s.presentOrders(&shown, q)
	case AskBid:
		shown.Dials = []scene.Dial{s.bidDial(0), s.bidDial(1)}
	case AskShock:
		s.presentShock(&shown, q)
	case AskDeploy:
		shown.Handling = s.deployHandling()
	}
	return shown
}

// bidDial is the row of bids for one side.
func (s *State) bidDial(side game.Side) scene.Dial {
	return scene.Dial{Name: s.words("Bid for {s}", int(side)), Hint: s.words("It breaks at {n} rout points, less your bid", s.Armies[side].Level)}
}

// about fills in a prompt from the matter in hand.
func (s *State) about(prompt string) string {
	var args []int
	for i, c := range prompt {
		if c == '{' {
			args = append(args, pick(prompt[i+1] == 'l', int(s.Matter.Leader), int(pick(args == nil, s.Matter.Unit, s.Matter.Enemy))))
		}
	}
	return s.words(prompt, args...)
}

func percent(tenths int) string { return strconv.Itoa(10*min(10, tenths)) + "%" }

// choice words one option, and attaches it to what it is about.
func (s *State) choice(kind string, a *Action) (c scene.Choice) {
	unit, leader, matter := s.Counters[a.Unit].Key, s.Officers[a.Leader].Key, s.Matter.Unit
	say := func(format string, args ...int) { c.Label = s.words(format, args...) }
	switch a.Verb {
	case Bid:
		c.Label, c.Dial = strconv.Itoa(int(a.Points)), s.bidDial(a.Side).Name
	case Declare:
		say(pick(a.Stance == Run, "Run", "Hold"))
		for side := range s.Armies {
			if army := &s.Armies[side]; army.HoldLevel != 0 {
				c.Hint = s.words(pick(a.Stance == Run, "breaks at {n} rout points, and may leave by the exit", "breaks at {n} rout points, and may not leave"),
					pick(a.Stance == Run, army.Level, army.HoldLevel)-s.Tallies[side].Handicap)
			}
		}
	case Ready:
		c.Label, c.Look = "Begin", scene.LookDone
	case Plan, Feign:
		say(pick(a.Verb == Plan, "A real plan for {l}", "A dummy for {l}"), int(a.Leader))
		c.Affects = []string{leader}
	case Activate:
		say("{l}", int(a.Leader))
		c.Hint, c.Affects = s.words("Initiative {n}", s.Rated(a.Leader).Initiative), []string{leader}
	case Trump:
		say("Trump with {l}", int(a.Leader))
		c.Hint, c.Affects = percent(s.Rated(a.Leader).Initiative+1)+" to succeed", []string{leader}
		c.Look = pick(kind == AskLeader, scene.LookMinor, "")
	case Momentum:
		c.Label, c.Hint = "Try for momentum", percent(s.Rated(s.Matter.Leader).Initiative+1)+" to succeed"
	case Post:
		say("Ride on {h}", int(a.Hex))
		c.Cell = s.Name(a.Hex)
	case Charge:
		c.Label, c.Look, c.Odds = "Charge", scene.LookAttack, s.chargeOdds(matter)
	case Shoot:
		c = s.shotChoice(a)
		c.Piece = ""
	case Withdraw, Evade, Go:
		say(pick(a.Verb == Withdraw, "Withdraw to {h}", "To {h}"), int(a.Hex))
		c.Cell, c.Look = s.Name(a.Hex), scene.LookRetreat
	case Extend:
		say("Extend {u} to {h}", int(a.Unit), int(a.Hex))
		c.Piece, c.Cell, c.Look = unit, s.Name(a.Hex), pick(kind == AskExtend, scene.LookMove, scene.LookHandled)
	case Face:
		say("Face {f}", int(a.Face))
		if ghost := s.piece(matter, new([]string)); ghost.Also == "" {
			ghost.Heading = &headings[a.Face]
			c.Ghosts = []scene.Piece{ghost}
		}
	case Choose:
		say("{u}", int(a.Unit))
		c.Hint, c.Affects = s.words("{k} of {n}", int(s.Units[a.Unit].Hits), s.Limit(a.Unit)), []string{unit}
	case Advance:
		say("Advance {u} to {h}", int(a.Unit), int(a.Hex))
		c.Piece, c.Cell, c.Look = unit, s.Name(a.Hex), scene.LookMove
	case WithdrawLine, PullBack, Follow, OpenRanks, Refuge:
		c.Label = map[Verb]string{WithdrawLine: "Withdraw the whole line", PullBack: "Fall back", Follow: "He goes with it",
			OpenRanks: "Open ranks", Refuge: "Run for the camp"}[a.Verb]
	case Recall:
		c.Label = pick(kind == AskDeploy, "Go back to the suggested set-up", "Recall the pursuing cavalry")
		c.Hint = pick(kind == AskDeploy, brokenLine.text, "takes the whole phase")
	default:
		return s.orderChoice(a)
	}
	return c
}

func (s *State) shotChoice(a *Action) scene.Choice {
	return scene.Choice{Piece: s.Counters[a.Unit].Key, Cell: s.Name(s.poseOf(a.Target).At), Look: scene.LookFire,
		Label: s.words(pick(a.Verb == Harass, "Harass ", "Shoot at ")+pick(a.Target < MaxUnits, "{u}", "{l}"), int(a.Target%MaxUnits)),
		Odds:  s.shotOdds(a.Unit, a.Target, a.Verb == Harass)}
}

// chargeOdds forecasts a unit's attack on all that is in its front, or returns nil if there is nothing.
func (s *State) chargeOdds(id ID) *scene.Odds {
	next, foes := s.copy(), s.Targets(id)
	if foes.n == 0 || !s.mayAttack(id) {
		return nil
	}
	var c Combat
	next.Units[id].Flags |= Charging
	next.Join(&c, Attackers, id)
	for _, foe := range foes.All() {
		next.Join(&c, Defenders, foe)
	}
	return next.odds(&c)
}

// Why implements [game.Presenter].
func (s *State) Why(q Question, g scene.Gesture) error {
	id, l := s.pieceOf(g.Piece)
	switch {
	case q.Kind == AskShock && id != 0:
		return pick(s.Marked(id), notOpposite, cannotShock).err()
	case q.Kind == AskDeploy && (id != 0 || l != 0):
		return fixedPlace.err()
	case q.Kind != AskOrder && q.Kind != AskMove:
		return nil
	case l != 0:
		return s.summonFault(l).err()
	case id == 0:
		return nil
	}
	if f := s.orderFault(&Action{Verb: Move, Unit: id}); f != nil || g.Cell == "" {
		return f.err()
	}
	return tooFar.err()
}
