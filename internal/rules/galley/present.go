package galley

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// prompt words a kind of question.
func (s *State) prompt(kind string) (prompt, help, rule string) {
	letter := s.Squadrons[s.squadron].Letter
	switch kind {
	case AskDrop:
		return fmt.Sprintf("Choose a ship to leave in port: %s more must go.", points(s.Excess())),
			fmt.Sprintf("An invader's warships must total at least %d points fewer than the defender's.", s.handicap), "NAV-26"
	case AskCommander:
		return "Pick a glowing ship for your commander.",
			fmt.Sprintf("He adds %s in boarding fights, and is lost with his ship.", dice(s.LeaderDice)), "NAV-4"
	case AskDeploy:
		return "Arrange your ships if you wish, then place a squadron.",
			s.aim(s.Active) + " Drag a squadron or a single ship anywhere in your zone. The sides take turns to place a squadron.", "NAV-26"
	case AskInitiative:
		return "You have the initiative: go first or second?",
			"Go first to ram before you are rammed. While the fleets are apart, go second to see the enemy commit.", "NAV-5"
	case AskSquadron:
		return "Drag a ship, or click it twice and drag its whole squadron.",
			s.aim(s.Active) + " The sides take turns: each squadron moves, shoots and boards once a turn.", "NAV-6"
	case AskBody:
		return "Squadron " + letter + " has split: pick a ship of the part that leads.", "The other ships must try to rejoin it, and cannot attack.", "NAV-8"
	case AskMove:
		return "Move the ships of squadron " + letter + ".",
			fmt.Sprintf("Drag a ship onto an enemy to ram it: from the side or astern it cannot ram back. A ship goes %s straight before each turn of up to %d°. "+
				"Keep within %s of a squadron mate.", ruler.Words(s.Straight), s.Helm, ruler.Words(s.Cohesion)), "NAV-9"
	case AskShoot:
		return "Shoot: pick a glowing ship of squadron " + letter + ", then its target.",
			"Each piece shoots once, to either side. A hit costs the target marines, oars or artillery, but never hull.", "NAV-17"
	default:
		return "Board: pick a glowing ship of squadron " + letter + ", then the enemy to grapple.",
			"If the grapple holds, the marines fight until one ship has none. The loser's ship is taken, even if it began the fight.", "NAV-19"
	}
}

// Present implements [game.Presenter].
func (s *State) Present(q Question) scene.Question {
	var shown scene.Question
	shown.Prompt, shown.Help, shown.Rule = s.prompt(q.Kind)
	for _, a := range q.Options {
		shown.Choices = append(shown.Choices, s.choice(q.Kind, a))
	}
	switch q.Kind {
	case AskDeploy:
		shown.Handling = s.handling(s.Waiting.And(s.Afloat[s.Active]))
		shown.Overlays = []scene.Overlay{{Kind: scene.OverlaySetUp, Label: "Your zone", Rule: "NAV-26", Shape: s.Zones[s.Active].Outline()}}
	case AskSquadron:
		shown.Handling = s.handling(s.Waiting.And(s.Afloat[s.Active]))
	case AskMove:
		shown.Handling = s.handling(s.ToMove)
		if movers := s.Movers(); !movers.Empty() {
			lead := s.foremost(movers)
			if d := s.follow(s.ToMove, Action{Verb: Move, Ship: lead, Course: Course{}.ahead(s.Speed(lead))}, false); len(d.Actions) > 0 {
				shown.Shortcuts = []scene.Shortcut{{Label: pick(s.ToMove.Len() > 1, "All full ahead", "Full ahead"), Actions: d.Actions}}
			}
		}
	case AskShoot:
		shown.Shortcuts = s.broadside(q.Options)
		for id := range s.Squadrons[s.squadron].Members.All {
			if slices.ContainsFunc(q.Options, func(a Action) bool { return a.Verb == Shoot && a.Ship == id }) {
				shown.Overlays = append(shown.Overlays, s.arcs(s.Ships[id].Pose())...)
			}
		}
	}
	return shown
}

// handling lets a person take up some ships, singly or by squadrons.
func (s *State) handling(ships geom.Set) *scene.Handling {
	h := &scene.Handling{Pieces: s.namesOf(ships), Many: true}
	for _, q := range s.Squadrons {
		if mates := q.Members.And(ships); mates.Len() > 1 {
			h.Sets = append(h.Sets, scene.Set{Label: "Squadron " + q.Letter, Pieces: s.namesOf(mates)})
		}
	}
	return h
}

// broadside offers to let every piece shoot at its easiest target.
func (s *State) broadside(options []Action) []scene.Shortcut {
	var actions []string
	for id := range s.Squadrons[s.squadron].Members.All {
		best, score := Action{}, noSave
		for _, a := range options {
			if needs := s.ToHit(id, a.Target); a.Verb == Shoot && a.Ship == id && needs < score {
				best, score = a, needs
			}
		}
		if best.Verb == Shoot {
			actions = append(actions, slices.Repeat([]string{s.Format(best)}, int(s.Ships[id].shots))...)
		}
	}
	if len(actions) < 2 {
		return nil
	}
	return []scene.Shortcut{{Label: "Shoot with everything", Actions: actions}}
}

func (s *State) choice(kind string, a Action) scene.Choice {
	name, q := s.names[a.Ship], s.Of(a.Ship)
	aimed := func(label string, look scene.Look, odds *scene.Odds) scene.Choice {
		return scene.Choice{Label: fmt.Sprintf(label, name, s.names[a.Target]), Piece: name, Cell: s.names[a.Target], Look: look, Odds: odds}
	}
	switch a.Verb {
	case Done:
		return scene.Choice{Label: map[string]string{AskMove: "Finish moving", AskShoot: "Finish shooting", AskBoard: "Do not board"}[kind], Look: scene.LookDone}
	case Drop:
		return scene.Choice{Label: "Leave " + name + " in port", Hint: q.Name + ", " + points(q.Points), Piece: name}
	case Appoint:
		return scene.Choice{Label: "Put him aboard " + name, Hint: q.Name, Piece: name}
	case Place, Activate:
		mates := s.Mates(q)
		return scene.Choice{Label: pick(a.Verb == Place, "Place squadron ", "Squadron ") + q.Letter, Hint: q.count(mates.Len()), Affects: s.namesOf(mates)}
	case PlaceAll:
		return scene.Choice{Label: "Place them all as shown", Look: scene.LookDone}
	case First, Second:
		return scene.Choice{Label: "Go " + verbs[a.Verb].word}
	case Body:
		group := s.namesOf(s.group(a.Ship, s.ToMove))
		return scene.Choice{Label: "Rally on " + words.List(group, "and"), Piece: name, Affects: group}
	case Shoot:
		return aimed("%s shoots at %s", scene.LookFire, s.shotOdds(a.Ship, a.Target))
	case Grapple:
		return aimed("%s grapples %s", scene.LookAttack, s.boardingOdds(a.Ship, a.Target))
	}
	v := s.Sail(a, s.Around(a.Ship))
	c := scene.Choice{Label: s.label(a, &v), Piece: name, Look: scene.LookMinor, Odds: s.attackOdds(a, v.End), Ghosts: []scene.Piece{s.ghost(a.Ship, v.pose())}}
	if c.Odds != nil {
		c.Cell, c.Look, c.Hint = s.names[a.Target], scene.LookAttack, v.course.String()
	}
	if v.Shoals {
		c.Warning = s.shoalWarning()
	}
	return c
}

func (s *State) shoalWarning() string {
	return fmt.Sprintf("This course crosses a shoal: on a roll of %d or less the ship runs aground and loses a hull point.", s.Aground)
}

// label words a move.
func (s *State) label(a Action, v *Voyage) string {
	name := s.names[a.Ship]
	switch {
	case v.Exits:
		return name + pick(s.Of(a.Ship).Convoy, " lands its troops: ", " gets away: ") + pick(a.Verb == Astern, "astern", v.course.String())
	case a.Verb == Ram:
		return fmt.Sprintf("%s rams %s %s", name, s.names[a.Target], s.quarter(a.Target, v.End))
	case a.Verb == Rake:
		return fmt.Sprintf("%s strikes the oars of %s", name, s.names[a.Target])
	case a.Verb == Move:
		return name + ": " + v.course.String()
	}
	return name + map[Verb]string{Astern: " goes astern", About: " turns about", Stay: " stays put"}[a.Verb]
}

// quarter says where a rammer that lies at a base strikes its target.
func (s *State) quarter(target ID, rammer geom.Box) string {
	return [...]string{Bow: "on the bow", Beam: "in the side", Stern: "from astern"}[ArcOf(s.Ships[target].Box, rammer.Centre)]
}

// String words a course: "ahead 1, right 45°, ahead 2.5".
func (c Course) String() string {
	var parts []string
	for i, leg := range c.Legs[:c.turns()+1] {
		if leg > 0 {
			parts = append(parts, "ahead "+ruler.Format(int64(leg)*hair))
		}
		if i < c.turns() {
			parts = append(parts, fmt.Sprintf("%s %d°", pick(c.Turns[i] < 0, "left", "right"), geom.Abs(int(c.Turns[i]))))
		}
	}
	return strings.Join(parts, ", ")
}

// count is "3 slow triremes".
func (q *Squadron) count(n int) string {
	return words.Count(n, q.Name, q.Name+pick(strings.HasSuffix(q.Name, "s"), "", "s"))
}

func points(n int) string { return words.Count(n, "point", "points") }
