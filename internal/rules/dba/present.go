package dba

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
	"punica/internal/words"
)

// wordings holds what each kind of question says, where that does not depend on the position, and how it is declined.
var wordings = map[string]struct{ prompt, help, rule, done string }{
	AskCard:     {"", "", "DBA-H16", "Do not play it"},
	AskDesert:   {"Choose an allied element to come over to you.", "It serves you for this battle only.", "DBA-H18", ""},
	AskRecruit:  {"Choose an element of horse to add.", "Cavalry fight better; light horse are faster and kill elephants.", "DBA-H15", ""},
	AskTerrain:  {"You lay the terrain. Keep this table, or change it.", "Bad going suits auxilia and psiloi, and open ground suits heavy foot and horse. The enemy then has the better chance of the edge he likes.", "DBA-9", "Keep this table"},
	AskEdge:     {"Choose the base edge that you want.", "The table is then turned to put your edge on your side.", "DBA-12", ""},
	AskDeployer: {"Will you deploy first or second?", "Deploying second lets you see the enemy's line.", "DBA-H16", ""},
	AskOpener:   {"Will you move first or second?", "", "DBA-H16", ""},
	AskCamp:     {"Drag your camp along your base edge, or leave it here.", "If the enemy takes it, it counts as a sixth of your army lost.", "DBA-11", "Camp here"},
	AskDeploy:   {"Deploy your army: adjust the suggested line, or accept it.", "Drag elements within the marked area; drop one on another to exchange them. A line that touches corner to corner moves for one PIP.", "DBA-12", "Accept this deployment"},
	AskSwap:     {"You may exchange two pairs of elements.", "Drag one element on to another.", "DBA-53", "Start the battle"},
	AskSeize:    {"You have lost the initiative. Seize it with a chip?", "You would take the first bound of this turn.", "CAN-10", "Let the enemy go first"},
	AskHalt:     {"The battle is won. Call it off, or pursue?", "Every element that you destroy is a loss to the enemy, but so are yours to you.", "DBA-H13", "Pursue"},
	AskWithdraw: {"Try to withdraw the whole army?", "You lose the battle, but save what gets off your base edge.", "DBA-H11", "Fight on"},
	AskHinder:   {"The enemy is withdrawing. Try to stop him?", "If he gets away you win, but his army survives.", "DBA-H11", "Let him go"},
	AskPips:     {"", "Each general in range gets one die, from the best down. A PIP pays for one move.", "DBA-H5", ""},
	AskMove:     {"", "Drag an element, or select a line and drag it: each costs one PIP. Drag on to an enemy to attack; the move lines itself up.", "DBA-14", "End moves"},
	AskExtra:    {"Spend an initiative chip on an extra order now?", "It moves any element or group, free.", "CAN-11", "Not now"},
	AskAim:      {"Choose a target.", "A second and a third shooter at one target each give it -1.", "DBA-47", ""},
	AskFight:    {"Click the next fight. Point at one for its odds.", "Each side adds a die to its factors. The lower total recoils or worse, and half the enemy's or less is usually destroyed. Fight where you are strongest first: each win leaves the next enemy overlapped.", "DBA-32", ""},
	AskBoost:    {"Spend a chip to add 1 to this fight?", "A chip is spent only once.", "CAN-13", "Keep my chips"},
	AskReroll:   {"", "Both sides roll again, and the new result stands. A chip is spent only once.", "CAN-12", "Accept the result"},
	AskFright:   {"The elephants are beaten. Play Elephant Fright?", "They would be destroyed instead of recoiling, as would others beaten in this bound.", "DBA-H17", "Do not play it"},
}

var verbLabels = [verbCount]string{
	Retire: "Withdraw all who can", Wait: "Spend 1 PIP and let the others give orders", Extra: "Spend a chip on an extra order",
	Seize: "Seize the initiative", FightAll: "Fight them all, best odds first", Withdraw: "Try to withdraw", Hinder: "Try to stop him",
	Halt: "Call it off", Redo: "Draw another table", GoFirst: "First", GoSecond: "Second",
}

var formationLabels = [formationCount]string{"Suggested line", "One wide rank", "Deep ranks", "Horse on the left", "Horse on the right"}

// Present implements [game.Presenter].
func (s *State) Present(q Question) scene.Question {
	w := wordings[q.Kind]
	out := scene.Question{Prompt: w.prompt, Help: w.help, Rule: w.rule, Choices: make([]scene.Choice, len(q.Options))}
	for i := range q.Options {
		if a := &q.Options[i]; a.Verb <= Pass {
			out.Choices[i] = scene.Choice{Label: w.done, Look: scene.LookDone}
		} else {
			out.Choices[i] = s.choice(q.Side, a)
		}
	}
	switch q.Kind {
	case AskCard:
		face := cardFaces[s.Combat.Card.index()]
		out.Prompt, out.Help, out.Rule = "Play "+face.Name+"?", face.Text, face.Rule
	case AskTerrain:
		for i := range s.Features {
			if f := &s.Features[i]; f.Kind&(River|Road) == 0 {
				out.Dials = append(out.Dials, scene.Dial{Name: s.areaName(i, q.Side), Value: fixedLegend[f.Kind.Key()].Name})
			}
		}
	case AskPips:
		var dice []string
		for n := 0; s.PoolDie(n) > 0; n++ {
			dice = append(dice, fmt.Sprint(s.PoolDie(n)))
		}
		out.Prompt = fmt.Sprintf("Your dice are %s. Who gets the %s?", strings.Join(dice, ", "), dice[0])
	case AskReroll:
		out.Prompt = s.rerollPrompt(q.Side)
	case AskCamp:
		out.Handling = &scene.Handling{Pieces: []string{s.Name(s.Camp[q.Side])}}
	case AskDeploy, AskSwap:
		out.Handling = s.handling(s.Army(q.Side), q.Kind == AskDeploy)
		out.Overlays = []scene.Overlay{{Kind: scene.OverlaySetUp, Label: "Deployment area", Rule: "DBA-12", Shape: outline(s.SetUpArea(q.Side).Box())}}
		if fault := s.commandFault(q.Side); fault != "" {
			out.Prompt, out.Rule = words.Sentence(fault)+".", "DBA-H3"
		}
	case AskMove:
		out.Prompt, out.Handling = s.movePrompt(), s.handling(s.Ready(), true)
		if s.Battlelines && !s.Ordered && !s.Extra {
			out.Help, out.Rule = "With it he can advance a whole line, whoever's troops are in it.", "CAN-17"
		}
	case AskFight:
		s.presentFights(q, &out)
	}
	return out
}

// presentFights gives a lone combat a button and states its factors, since there is nothing to pick on the table.
func (s *State) presentFights(q Question, out *scene.Question) {
	if s.Phase == Shooting {
		out.Prompt, out.Rule = "Click the next shot. Point at one for its odds.", "DBA-48"
	}
	if len(q.Options) == 0 || slices.ContainsFunc(q.Options, func(a Action) bool { return a.Verb == FightAll }) {
		return
	}
	combat := s.CombatOf(&q.Options[0])
	own, k := s.own(&combat, q.Side), s.Stakes(&combat, new([2]reasons))
	out.Prompt = fmt.Sprintf("%s (%+d) against %s (%+d).", words.Sentence(s.title(combat.Who[own])), k.Factor[own], s.title(combat.Who[1-own]), k.Factor[1-own])
	out.Help = "Each side adds a die. The lower total recoils or worse, and half the enemy's or less is usually destroyed. Point at either for the odds."
	out.Shortcuts = []scene.Shortcut{{Label: "Roll the dice", Actions: []string{s.Format(q.Options[0])}}}
}

func (s *State) movePrompt() string {
	side, pips := s.Active, 0
	for _, command := range s.Commands(side) {
		pips += command.Pips
	}
	switch {
	case s.Extra:
		return "Give your extra order: move any element or group."
	case s.Loser == side:
		return "Withdraw over your base edge. Moves toward it are free."
	case s.Battlelines && !s.Ordered:
		return s.general(side, s.Chief(side)) + " gives the first order."
	case pips == 0:
		return "You have no PIPs left. End your moves."
	}
	return "Move your troops: " + plural(pips, "PIP") + " left."
}

func (s *State) rerollPrompt(side game.Side) string {
	effects, own := s.Impending(), s.own(&s.Combat, side)
	for _, i := range [2]int{own, 1 - own} {
		if effects[i] != Stands {
			return words.Sentence(s.title(s.Combat.Who[i])) + " would " + [...]string{Recoils: "recoil", Flees: "flee", Dies: "be destroyed"}[effects[i]] +
				". Spend a chip to roll again?"
		}
	}
	return "Both would stand. Spend a chip to roll again?"
}

// areaName names a feature by where it lies from a side's seat.
func (s *State) areaName(i int, side game.Side) string {
	v := geom.Pose{Vec: s.middle(), Heading: s.Forward(side)}.Sees(s.Features[i].bounds.Box().Centre)
	return fmt.Sprintf("Area %d, %s %s", i+1, [2]string{"near", "far"}[count(v.Y > 0)], [2]string{"left", "right"}[count(v.X > 0)])
}

// edgeName names an edge as a side sees it.
func (s *State) edgeName(edge int, side game.Side) string {
	return [4]string{"far", "right", "near", "left"}[(edge+2*count(s.Armies[side].Top))%4]
}

func (s *State) choice(side game.Side, a *Action) scene.Choice {
	c := scene.Choice{Label: verbLabels[a.Verb]}
	switch a.Verb {
	case Move, Enter, March, Narrow:
		return s.orderChoice(a)
	case Fight, Shoot:
		combat := s.CombatOf(a)
		own := s.own(&combat, side)
		c = scene.Choice{Label: "Fight " + s.title(combat.Who[1-own]), Piece: s.Name(combat.Who[own]), Look: scene.LookAttack,
			Affects: []string{s.Name(combat.Who[1-own])}}
		if a.Verb == Shoot {
			c.Label, c.Look, c.Piece = "Resolve the shooting at "+s.title(a.ID), scene.LookFire, s.Name(a.ID)
		}
		if a.Chip {
			combat.Boost[own], c.Label, c.Look = 1, "Spend a chip, and fight at +1", scene.LookMinor
		}
		c.Odds = likely(s.odds(&combat, own))
	case Aim:
		c = scene.Choice{Label: "Shoot at " + s.title(a.Other), Piece: s.Name(a.Other), Affects: []string{s.Name(a.ID)}, Look: scene.LookFire}
	case Boost, Reroll:
		combat, own := s.Combat, s.own(&s.Combat, side)
		combat.Boost[own] += count(a.Verb == Boost)
		c.Label = fmt.Sprintf("Spend %s's %s chip", s.general(side, int(a.N)), [2]string{"advantage", "initiative"}[count(a.Chip)])
		c.Odds = likely(s.odds(&combat, own))
	case Give:
		c.Label = s.general(side, int(a.N))
		for id := range s.Army(side).All {
			if s.At(id).Command == a.N {
				c.Affects = append(c.Affects, s.Name(id))
			}
		}
	case Double:
		c.Label, c.Hint = s.general(side, 0)+" takes two dice", "Once a battle"
	case Withdraw, Hinder:
		c.Hint = fmt.Sprintf("Needs a roll of %d or less", s.Rating(side))
	case Play:
		c.Label, c.Card = "Play "+cardFaces[a.N].Name, cardKeys[a.N]
	case Recruit:
		c.Label = words.Sentence(Type(a.Other).Troop().Name) + " for " + s.general(side, int(a.N))
	case Desert:
		c.Label = fmt.Sprintf("%s of %s (%s)", words.Sentence(s.At(a.ID).Name), s.general(side.Other(), int(s.At(a.ID).Command)), s.Name(a.ID))
	case Alter:
		c.Label, c.Dial = fixedLegend[groundKeys[a.Other]].Name, s.areaName(int(a.N), side)
	case Edge:
		switch c.Label = "The " + s.edgeName(int(a.N), side) + " edge"; {
		case s.spy() == side:
		case s.Width == s.Depth:
			c.Label, c.Hint = c.Label+" or the "+s.edgeName(int(a.N)+1, side), "Two chances in six for each"
		default:
			c.Hint = "Yours on a roll of 1 to 4"
		}
	case Pitch:
		c.Label = "Camp to the " + [2]string{"left", "right"}[count(a.To.X > s.Width/2 != s.Armies[side].Top)]
	case Form:
		c.Label = formationLabels[a.N]
	}
	return c
}

// orderChoice words a move of the menu. These are suggestions beside free handling, so they are drawn quietly.
func (s *State) orderChoice(a *Action) scene.Choice {
	who := a.Movers()
	c := scene.Choice{Label: s.orderLabel(a), Piece: s.Name(who.First()), Look: scene.LookMinor}
	if who.Len() > 1 {
		c.Affects = s.nameAll(who)
	} else {
		c.Ghosts = []scene.Piece{s.piece(a.ID, s.At(a.ID).BoxAt(a.To), a.To.Heading)}
	}
	return c
}

func degrees(a geom.Angle) string {
	return fmt.Sprintf("%d° %s", (geom.Abs(a)+geom.Degree/2)/geom.Degree, [2]string{"left", "right"}[count(a > 0)])
}

func (s *State) orderLabel(a *Action) string {
	if a.Verb == Enter {
		return "Enter the camp"
	}
	if a.Verb == Move {
		return s.moveLabel(s.At(a.ID), a.To)
	}
	var parts []string
	if a.Verb == Narrow {
		parts = append(parts, "form column")
	}
	for _, step := range a.Steps {
		if step.Wheel != 0 {
			parts = append(parts, "wheel "+degrees(step.Wheel))
		} else if step.Ahead != 0 {
			parts = append(parts, "advance "+paces(int64(step.Ahead)))
		}
	}
	if a.Slide != 0 {
		parts = append(parts, "line up")
	}
	return fmt.Sprintf("%d elements: %s", a.Who.Len(), strings.Join(parts, ", "))
}

var approaches = map[Relation]string{Facing: "Attack ", Flanking: "Attack the flank of ", Tailing: "Attack the rear of ", Cornering: "Overlap "}

func (s *State) moveLabel(e *Element, to geom.Pose) string {
	label, best := "", Unrelated
	for id := range s.Near(e.BoxAt(to).Bounds().Grow(2 * eps)).Minus(s.camps).All {
		o := s.At(id)
		switch relation, _ := o.Relate(to, e.Deep); {
		case o == e:
		case o.Side != e.Side && relation < best && relation <= Cornering:
			label, best = approaches[relation]+s.title(id), relation
		case o.Side == e.Side && best == Unrelated && relation == Tailing:
			label = "Fall in behind " + s.title(id)
		case o.Side == e.Side && best == Unrelated && relation == Beside:
			label = "Line up beside " + s.title(id)
		}
	}
	v := e.BoxAt(to).Centre.Sub(e.Box.Centre).In(e.Box.Facing)
	switch turn := (to.Heading - e.Heading).Signed(); {
	case label != "":
		return label
	case e.Engaged():
		return "Break off"
	case s.assaults(to, e.BoxAt(to), e.Side) != None:
		return "Assault the camp"
	case v.Within(5*Pace) && turn == geom.Half:
		return "Turn about"
	case v.Within(5 * Pace):
		return "Turn " + degrees(turn)
	}
	return "Move " + paces(v.Len()) + " " + v.Heading().Way()
}

// handling offers some elements to the hand, with their files, their groups by command, and their whole lines.
func (s *State) handling(who geom.Set, many bool) *scene.Handling {
	h := &scene.Handling{Pieces: s.nameAll(who), Many: many}
	if h.Pieces == nil {
		return nil
	}
	var free geom.Set
	var commands [MaxGenerals]geom.Set
	for id := range who.All {
		if many && s.Free(id) {
			free, commands[s.At(id).Command] = free.With(id), commands[s.At(id).Command].With(id)
		}
	}
	seen := map[geom.Set]bool{}
	add := func(label string, of geom.Set, part func(ID, geom.Set) geom.Set) {
		for !of.Empty() {
			set := part(of.First(), of)
			if of = of.Minus(set); set.Len() > 1 && !seen[set] {
				seen[set], h.Sets = true, append(h.Sets, scene.Set{Label: label, Pieces: s.nameAll(set)})
			}
		}
	}
	for _, own := range commands {
		add("File", own, func(id ID, of geom.Set) geom.Set { file, _ := s.File(id, of); return file })
	}
	for _, own := range commands {
		add("Group", own, s.Joined)
	}
	if s.Phase == Deploying {
		add("Legions", free.And(s.Legions), func(_ ID, of geom.Set) geom.Set { return of })
	}
	if s.Phase == Deploying || s.Extra || s.Battlelines && !s.Ordered {
		add("Battleline", free, s.Joined)
	}
	return h
}
