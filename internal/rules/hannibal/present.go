package hannibal

import (
	"cmp"
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// wording is how a kind of question is put. Yes and no label its two plain answers.
type wording struct{ rule, prompt, help, yes, no string }

var wordings = map[string]wording{
	AskReinforce: {prompt: "Place a new unit.", help: "New units join a general or go to a home city."},
	AskReturn:    {rule: "HAN-9", prompt: "{who} returns. Choose the units that he joins."},
	AskArrival:   {rule: "HAN-12", prompt: "{who} arrives with an army. Choose where.", help: "He may muster in Italy, or at a Spanish port that Rome holds."},
	AskProconsul: {rule: "HAN-13", prompt: "Choose a general to keep on as proconsul.", no: "Keep nobody",
		help: "He stays where he is. The others go home, and two new consuls are drawn by lot."},
	AskConsul:    {rule: "HAN-14", prompt: "Give the new consul, {who}, an army.", help: "A consul needs 5 units, if any stack has as many."},
	AskCommander: {rule: "HAN-21", prompt: "Choose who commands at {at}.", help: "Only the commander's ratings and ability count in a battle."},
	AskClaim: {rule: "HAN-15", prompt: "Claim the first play?", yes: "Open with a Campaign card", no: "Let Carthage choose",
		help: "Rome goes first if it opens with a Campaign card. Otherwise Carthage chooses who starts."},
	AskFirst: {rule: "HAN-15", prompt: "Who plays first this turn?", yes: "{side} plays first", no: "{enemy} plays first",
		help: "Playing first seizes the moment. Playing second usually gives you the last word before winter."},
	AskCard: {rule: "HAN-16", prompt: "Play a card.",
		help: "Use its event, or its value: to march a general whose strategy rating is no higher, to place that many markers or, with a 3, to raise a unit."},
	AskMarker: {rule: "HAN-17", prompt: "Place a marker ({n} left).", no: "Place no more",
		help: "Take an empty space, or flip an enemy marker where you have units. More than half of a province's spaces gives control."},
	AskRaise:     {rule: "HAN-18", prompt: "Choose the army that gains a unit."},
	AskTarget:    {prompt: "{card}: choose a space.", no: "Take no more"},
	AskProvince:  {prompt: "{card}: choose the province."},
	AskSuccessor: {rule: "CARD-19", prompt: "Choose who replaces {who}."},
	AskReplay:    {rule: "CARD-55", prompt: "Make {enemy} play again at once?", yes: "They play again", no: "Play next myself"},
	AskGeneral:   {rule: "HAN-16", prompt: "Choose a general to march.", no: "End the campaign", help: "Click one of the generals who glow on the map. You then choose who goes with him."},
	AskMarch: {rule: "HAN-28",
		help: "Roads cost 1 point, passes and straits 2, a voyage 3. Entering a space with enemy units ends the move in battle. Stop on the way to pick up or drop off."},
	AskCounter: {rule: "HAN-19", no: "Play nothing", help: "A counter card is played out of turn. It does not use up a play, and is not replaced."},
	AskWalls: {rule: "HAN-35", prompt: "Choose who is inside the walls of {at}.", no: "Done",
		help: "Those inside can be reached only by siege, but do not bar the enemy's way."},
	AskAvoid: {rule: "HAN-44", prompt: "The enemy reaches {who} at {at}. Choose where to slip away, or stand.", no: "Stand",
		help: "If the roll fails you fight with one battle card fewer, and a general with no units is driven off."},
	AskIntercept: {rule: "HAN-41", prompt: "Should {who} try to intercept at {at}?", yes: "Intercept", no: "Let them pass",
		help: "Success gives you an extra battle card, unless the enemy backs away. After a failure you cannot avoid that army."},
	AskCaught: {rule: "HAN-42", prompt: "{who} is intercepted at {at}. Fight, or back away?", help: "Either way the march ends."},
	AskDivide: {rule: "HAN-43", prompt: "Choose who gets inside the walls of {at}. The rest sail back.", no: "Done"},
	AskPursue: {rule: "HAN-46", prompt: "The enemy has slipped away. Try to march on?", yes: "Pursue", no: "Halt here"},
	AskStrip:  {rule: "HAN-3", prompt: "Remove the enemy's marker at {at}?", yes: "Remove it", no: "Leave it"},
	AskSiege:  {rule: "HAN-64", prompt: "The march is over. Lay siege to {at}?", yes: "Lay siege", no: "Wait", help: "A roll may gain a siege point, and may cost you units. The third point takes the place."},
	AskJoin: {rule: "HAN-68", prompt: "Should the garrison of {at} come out and fight?", yes: "It joins the battle", no: "It stays inside",
		help: "It adds its units, and shares the losses. A senior general inside would take command."},
	AskSwap: {rule: "HAN-25", prompt: "Both consuls attack. Roll to see which commands today?", yes: "Roll", no: "Leave it", help: "On 4 or more they change places."},
	AskArmy: {rule: "LINK-3", prompt: "Pick your army for the battle of {at}.", no: "Take this army",
		help: "This one is ready to fight. Add to one type and another gives way. Commands are settled as you deploy."},
	AskCharge: {rule: "HAN-51", prompt: "Charge with the elephants?", yes: "Charge", no: "Hold them back",
		help: "A roll above the Roman's battle rating costs Rome a card for each elephant unit. A 1 costs you one card."},
	AskAttack: {rule: "HAN-52", prompt: "Attack with a battle card.", help: "The enemy must answer with the same kind, or lose. If you run out of cards, you lose."},
	AskDefend: {rule: "HAN-52", prompt: "Match the {name}, or lose the battle.", help: "A Reserve stands for any card. After a match you may try to take over the attack."},
	AskSeize: {rule: "HAN-52", prompt: "Take over the attack?", yes: "Counterattack", no: "Stay on the defensive",
		help: "Only the attacker can win with a card or withdraw, but he loses if he has no card to lead."},
	AskCancel:   {rule: "HAN-53", prompt: "The enemy is breaking off. Try to hold him?", yes: "Hold him", no: "Let him go"},
	AskSteal:    {rule: "CARD-59", prompt: "Choose the battle card to take.", no: "Take one at random"},
	AskLosses:   {rule: "HAN-62", prompt: "Choose your losses at {at}."},
	AskWithdraw: {rule: "HAN-54", prompt: "Choose where the army withdraws to."},
	AskRefuge:   {rule: "HAN-60", prompt: "Choose who takes refuge in {at}. The rest must leave the field.", no: "Done"},
	AskRetreat:  {rule: "HAN-57", prompt: "Choose the line of retreat.", help: "Each hostile space on the way costs a unit, and so does each enemy unit passed."},
	AskForfeit:  {prompt: "Give up a marker ({n} to go).", help: "Choose one that its province can spare."},
}

// tableHelp replaces the help that speaks of battle cards.
var tableHelp = map[string]string{
	AskAvoid:     "If the roll fails the enemy has an extra PIP die in the battle, and a general with no units is driven off.",
	AskIntercept: "Success gives you an extra PIP die in the battle, unless the enemy backs away. After a failure you cannot avoid that army.",
	AskCommander: "The commander rolls the PIP dice in a battle, and only his ability counts. The others lead commands under him.",
}

// subject returns what a question's wording speaks of.
func (s *State) subject(q Question) about {
	a := about{side: q.Side, who: s.Task.Who, at: s.Task.At, card: s.Play.Card, n: s.Task.Left, name: tacticNames[s.Duel.Led]}
	switch q.Kind {
	case AskWalls, AskDivide, AskRefuge:
		a.at = s.Muster.At.Space()
	case AskArmy:
		a.at = s.Battle.At
	case AskAvoid, AskIntercept:
		a.who, a.at = s.Muster.Leader, s.March.At.Space()
	case AskMarch, AskCaught, AskStrip, AskSiege, AskJoin:
		a.who, a.at = s.March.Leader, s.March.At.Space()
	}
	return a
}

// Present implements [game.Presenter].
func (s *State) Present(q Question) scene.Question {
	w, subject := wordings[q.Kind], s.subject(q)
	out := scene.Question{Prompt: s.fill(w.prompt, subject), Help: s.either(w.help, cmp.Or(tableHelp[q.Kind], w.help)), Rule: w.rule, Choices: make([]scene.Choice, len(q.Options))}
	for i, a := range q.Options {
		switch a.Verb {
		case Yes:
			out.Choices[i] = scene.Choice{Label: s.fill(w.yes, subject)}
		case No, Decline, Done:
			out.Choices[i] = scene.Choice{Label: s.fill(w.no, subject), Look: scene.LookDone}
		default:
			out.Choices[i] = s.choice(q, a)
		}
	}
	switch q.Kind {
	case AskReinforce:
		s.presentReinforcement(q, &out)
	case AskForfeit:
		if out.Rule = s.Task.Rule; out.Rule == "LINK-22" {
			out.Prompt = s.fill("Your allies resent their losses. Give up a marker in their lands ({n} to go).", subject)
		}
	case AskArmy:
		s.presentHost(q, &out)
	case AskTarget, AskProvince:
		out.Rule, out.Help = s.Play.Card.rule(), s.cardText(&s.Cards[s.Play.Card])
	case AskCard:
		if s.Claimed {
			out.Prompt = "Open the turn with a Campaign card."
		}
	case AskCounter:
		out.Prompt = s.occasion() + " Play a counter card?"
	case AskMarch:
		s.presentMarch(q, &out)
	case AskAvoid, AskIntercept, AskWalls, AskDivide, AskRefuge:
		s.presentMuster(q, &s.Muster, &out)
	case AskSiege:
		out.Choices[0].Odds = s.siegeOdds()
	}
	return out
}

func (s *State) presentReinforcement(q Question, out *scene.Question) {
	if out.Rule = s.Task.Rule; q.Side == Carthage {
		return
	}
	out.Prompt = fmt.Sprintf("Place a new unit (%d left).", s.Task.Left)
	out.Help = fmt.Sprintf("They go to Rome or to generals, at least %d of the %d in Italy.", s.HomeLegions, s.Legions)
	for _, a := range q.Options {
		if s.Task.Left > 1 && s.Regions[Italy].Has(a.At) && !s.entry(Rome, a.At).IsInside() && s.hasConsularArmy() {
			out.Shortcuts = append(out.Shortcuts, scene.Shortcut{Label: "All to " + s.Spaces[a.At].Name, Actions: slices.Repeat([]string{s.Format(a)}, s.Task.Left)})
		}
	}
}

// occasion says what has opened a counter window.
func (s *State) occasion() string {
	m := &s.March
	a := about{who: m.Leader, at: cmp.Or(s.Battle.At, m.Next.To, m.At.Space())}
	switch e := s.Cards[s.Window.First()].Effect; {
	case e == Fright:
		return "The elephants are about to charge."
	case s.Duel.Dealt:
		return "The battle cards are dealt."
	case s.Battle.At != Nowhere:
		return s.fill("A battle begins at {at}.", a)
	case e == HostileTribes:
		return s.fill("{who} has entered {at}.", a)
	case m.Next.To == Nowhere:
		return s.fill("{who} ends his march at {at}.", a)
	case m.Next.Way == Sea:
		return s.fill("{who} sets sail for {at}.", a)
	}
	return s.fill("{who} is marching on to {at}.", a)
}

func (s *State) choice(q Question, a Action) scene.Choice {
	switch a.Verb {
	case Event, Activate, Mark, Raise, Discard:
		return s.cardUse(q.Side, a)
	case Counter:
		return scene.Choice{Label: "Play " + s.Cards[a.Card].Name, Card: a.Card.key()}
	case Choose:
		return scene.Choice{Label: s.Spaces[a.At].Name, Cell: s.Spaces[a.At].Name, Hint: s.spaceHint(q, a.At)}
	case Name:
		l := &s.Generals[a.Who]
		c := scene.Choice{Label: l.Name, Hint: fmt.Sprintf("strategy %d, battle %d", l.Strategy, l.Battle)}
		if at := s.Posts[a.Who]; at != 0 {
			c.Piece = s.generalID(a.Who)
			c.Hint += fmt.Sprintf("; at %s with %v", s.Spaces[at.Space()].Name, s.Stack(l.Side, at).Units)
		}
		return c
	case Rouse:
		return scene.Choice{Label: s.Provinces[a.N].Name, Hint: "removes " + count(s.Targets(q.Side, s.Play.Card).And(s.Provinces[a.N].Spaces).Count(), "marker")}
	case Lose:
		return scene.Choice{Label: "Lose " + s.Task.Units.pick(s.Task.Left, int(a.N)).String()}
	case Retreat:
		path := []string{s.Spaces[s.Battle.At].Name}
		for _, at := range a.Trail[:a.Trail.Steps()] {
			path = append(path, s.Spaces[at].Name)
		}
		return scene.Choice{Label: "Retreat by " + words.List(path[1:], "and"), Hint: lossText(s.Toll(q.Side, a.Trail)), Cell: path[len(path)-1], Path: path, Look: scene.LookRetreat}
	case Fight:
		return scene.Choice{Label: "Fight", Hint: s.forecast(s.March.Force, s.March.At.Space()), Look: scene.LookAttack}
	case Back:
		return scene.Choice{Label: "Back away to " + s.Spaces[s.March.From.Space()].Name, Look: scene.LookRetreat}
	case ManWalls:
		return scene.Choice{Label: "Man the walls", Hint: "choose who is inside the city", Look: scene.LookMinor}
	}
	return s.battleChoice(q, a)
}

func (s *State) battleChoice(q Question, a Action) scene.Choice {
	switch d := &s.Duel; a.Verb {
	case Lay:
		return scene.Choice{Label: s.trickName(a), Card: tacticKeys[a.Tactic],
			Hint: fmt.Sprintf("%d of %d played so far", d.Played[Rome][a.As]+d.Played[Carthage][a.As], BattleDeck[a.As])}
	case Steal:
		return scene.Choice{Label: "Take " + tacticNames[a.Tactic]}
	case Withdraw:
		return scene.Choice{Label: "Try to withdraw", Look: scene.LookRetreat,
			Hint: fmt.Sprintf("needs %d or less, and the enemy may stop it", s.Generals[d.Armies[q.Side].Commander].Battle)}
	case Yield:
		c := scene.Choice{Label: "Give up the battle", Look: scene.LookDone}
		if q.Options[0].Verb == Lay {
			c.Warning = "You can still match this card. Giving up loses the battle."
		}
		return c
	}
	return scene.Choice{}
}

func (s *State) cardUse(side game.Side, a Action) scene.Choice {
	f, c := &s.Cards[a.Card], scene.Choice{Card: a.Card.key()}
	switch a.Verb {
	case Event:
		if c.Label = "Play the event"; s.Truce && !f.Effect.Marches() {
			c.Hint = "ends the truce"
		}
	case Activate:
		generals := s.Callable(side, a.Card, NoEffect)
		c.Label, c.Hint, c.Affects = "March", words.List(namesOf(generals, s.generalName), "or"), namesOf(generals, s.generalID)
	case Mark:
		c.Label = "Place " + count(f.Ops, "marker")
	case Raise:
		c.Label = "Raise 1 unit"
	default:
		c.Label, c.Look = "Discard", scene.LookMinor
	}
	return c
}

// spaceHint says what gaining or losing a space would do to its province, or what stands in it.
func (s *State) spaceHint(q Question, at Space) string {
	land := &s.Provinces[s.Spaces[at].Province]
	held := s.Held[q.Side].And(land.Spaces).Count()
	switch {
	case q.Kind == AskMarker && held+1 == land.Needed:
		return "gives you " + land.Name
	case q.Kind == AskForfeit && held == land.Needed:
		return "costs you " + land.Name
	case q.Kind == AskMarker, q.Kind == AskForfeit:
		return fmt.Sprintf("%s: you hold %d, and need %d", land.Name, held, land.Needed)
	}
	for _, side := range [...]game.Side{q.Side, q.Side.Other()} {
		if f := s.Stack(side, at.Outside()); !f.empty() {
			return s.forceName(f)
		}
	}
	return land.Name
}
