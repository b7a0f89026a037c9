package hannibal

import "punica/internal/game"

type (
	// Table is the kernel's, for this rule set's action.
	Table = game.Table[Action]
	// Question is the kernel's, for this rule set's action.
	Question = game.Question[Action]
)

// The kinds of question.
const (
	AskReinforce = "reinforce"
	AskReturn    = "return"
	AskArrival   = "arrival"
	AskProconsul = "proconsul"
	AskConsul    = "consul"
	AskCommander = "commander"
	AskClaim     = "claim"
	AskFirst     = "first"
	AskCard      = "card"
	AskMarker    = "marker"
	AskRaise     = "raise"
	AskTarget    = "target"
	AskProvince  = "province"
	AskSuccessor = "successor"
	AskReplay    = "replay"
	AskGeneral   = "general"
	AskMarch     = "march"
	AskCounter   = "counter"
	AskWalls     = "walls"
	AskAvoid     = "avoid"
	AskIntercept = "intercept"
	AskCaught    = "caught"
	AskDivide    = "divide"
	AskPursue    = "pursue"
	AskStrip     = "strip"
	AskSiege     = "siege"
	AskJoin      = "join"
	AskSwap      = "swap"
	AskArmy      = "army"
	AskCharge    = "charge"
	AskAttack    = "attack"
	AskDefend    = "defend"
	AskSeize     = "seize"
	AskCancel    = "cancel"
	AskSteal     = "steal"
	AskLosses    = "losses"
	AskWithdraw  = "withdraw"
	AskRefuge    = "refuge"
	AskRetreat   = "retreat"
	AskForfeit   = "forfeit"
)

// Phase says which step comes next (HAN-6).
type Phase uint8

// The phases. From Playing to Recovering they make up the strategy phase.
const (
	Reinforcing Phase = iota
	Dealing
	Opening
	Playing
	Marching
	Arraying
	Fighting
	Recovering
	Wintering
	Reckoning
)

var phaseNames = []string{"reinforcement", "deal", "first play", "card", "march", "before battle", "battle", "after battle", "winter", "year's end"}

// State is a game of Hannibal. Assignment copies it.
type State struct {
	*Setup
	Position

	Turn   int
	Phase  Phase
	Active game.Side
	// Plays rises whenever a card is next to be played. Only the computer reads it, and it is not saved.
	Plays int

	hands [2]Cards
	// Known are the cards in hand that everyone has seen. The deck is whatever is in no other place.
	Known, Discards, Removed Cards
	shown                    [2]Card

	// Claimed binds Rome to open with a Campaign card (HAN-15). Decreed keeps a side's units out of or in Africa (HAN-75).
	Claimed, PhilipAllied, NavalVictory, Truce, ReshuffleDue bool
	Decreed                                                  [2]bool
	// mourned is set once Carthage has paid for Hannibal, and unsettled are the generals whose stacks have changed.
	mourned   bool
	unsettled Generals

	Play    Play
	Battle  Battle
	Hosts   [2]Host
	Verdict Verdict

	// The rest lasts only within a step.
	March  March
	Muster Muster
	Duel   Duel
	Task   Task
	// Window is the counter cards that the open question could admit, judged by public facts.
	Window   Cards
	rollback rollback
	pile     [MaxCards]uint8

	over   bool
	result game.Result
}

// Task is what a question about spaces, generals or losses is for.
type Task struct {
	// Left is how many are still to be placed, removed or lost.
	Left int
	Who  General
	At   Space
	// Units are those to choose losses from, or those that retreat.
	Units Units
	Rule  string
}

var _ game.State[Action] = (*State)(nil)

// New returns the start of a scenario (HAN-2).
func New(setup *Setup) *State {
	own := *setup
	own.picture = paint(&own)
	return &State{Setup: &own, Position: own.start, Turn: 1, Phase: Dealing, Active: Carthage}
}

// Step plays the reinforcements, the deal, one card, one general's march, one battle or a part of the year's end.
func (s *State) Step(t Table) {
	switch s.Phase {
	case Reinforcing:
		s.reinforce(t)
	case Dealing:
		s.deal(t)
	case Opening:
		s.open(t)
	case Playing:
		s.playCard(t)
	case Marching:
		s.activate(t)
	case Arraying:
		s.array(t)
	case Fighting:
		s.Verdict = s.fight(t)
		s.Phase = Recovering
	case Recovering:
		s.aftermath(t)
	case Wintering:
		s.winter(t)
	case Reckoning:
		s.reckon(t)
	}
}

// settle pays for Hannibal if he has fallen, and has each changed stack's commander named (HAN-21, HAN-27).
func (s *State) settle(t Table) {
	if s.checkSuddenDeath(); s.Dead.Has(s.Supreme) && !s.mourned && !s.over {
		if s.mourned = true; s.Death == FiveMarkers {
			s.forfeit(t, Carthage, 5, "HAN-27")
		}
	}
	for s.unsettled != 0 && !s.over {
		g := s.unsettled.First()
		if s.unsettled &^= One(g); s.Posts[g] != 0 {
			s.appoint(t, s.Generals[g].Side, s.Posts[g])
		}
	}
}

// checkSuddenDeath ends the war if Hannibal has fallen and the options make that fatal (LINK-32).
func (s *State) checkSuddenDeath() {
	if s.Death == SuddenDeath && s.Dead.Has(s.Supreme) {
		s.win(Rome, "hannibal", "with the death of Hannibal", "HAN-27")
	}
}

// appoint has a side choose among the equals in a stack.
func (s *State) appoint(t Table, side game.Side, at Post) {
	all := s.Stack(side, at).Generals
	s.unsettled &^= all
	s.Task = Task{At: at.Space()}
	was := s.Commander(all)
	g := game.Decide(t, side, AskCommander, generalMenu(t, s.peers(all))).Who
	if s.promote(g); g != was {
		s.tell(t, "HAN-21", "{who} takes command at {at}.", about{side: side, who: g, at: at.Space()})
	}
}

func (s *State) win(side game.Side, ending, reason, rule string) {
	if !s.over {
		s.over, s.result = true, game.Result{Winner: side, Ending: ending, Reason: reason, Rule: rule}
	}
}

// Result implements [game.Rules].
func (s *State) Result() (game.Result, bool) { return s.result, s.over }

// Capped implements [game.Rules]. The war always ends by its last turn.
func (*State) Capped() bool { return false }

// Clone implements [game.Rules].
func (s *State) Clone() game.State[Action] {
	c := *s
	return &c
}

// CopyFrom implements [game.Rules].
func (s *State) CopyFrom(o game.State[Action]) { *s = *o.(*State) }

func agrees(t Table, side game.Side, kind string) bool {
	return game.Decide(t, side, kind, append(t.Menu(), Action{Verb: Yes}, Action{Verb: No})).Verb == Yes
}

func withSpaces(menu []Action, verb Verb, spaces SpaceSet) []Action {
	for at := range spaces.All {
		menu = append(menu, Action{Verb: verb, At: at})
	}
	return menu
}

func askSpace(t Table, side game.Side, kind string, spaces SpaceSet) Space {
	return game.Decide(t, side, kind, withSpaces(t.Menu(), Choose, spaces)).At
}

func generalMenu(t Table, generals Generals) []Action {
	menu := t.Menu()
	for g := range generals.All {
		menu = append(menu, Action{Verb: Name, Who: g})
	}
	return menu
}
