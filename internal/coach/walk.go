package coach

import (
	"cmp"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// walk shows a plan as the choices that a person would make.
func walk(p game.Position, plan []string) Play {
	play, side := Play{Actions: []string{}, Asked: p.Question().Prompt, Steps: []scene.Choice{}}, p.Need().Side
	for _, action := range plan {
		if need := p.Need(); need.Type != game.Answer || need.Side != side {
			break
		}
		var told string
		next, _, err := p.Apply(action, func(to scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
			if to.Has(side.Viewer()) {
				told = cmp.Or(told, e.Text)
			}
		})
		if err != nil {
			break
		}
		if p.Options() > 1 || len(play.Steps) == 0 {
			play.Steps = append(play.Steps, step(p, next, action, told))
		}
		play.Actions, p = append(play.Actions, action), next
	}
	return play
}

// step makes a choice clear outside its menu: it names its piece, and has a ghost for each that it moves on a table.
// A free move that no menu holds takes the words of the log.
func step(from, to game.Position, action, told string) scene.Choice {
	c, choices, viewer := scene.Choice{Action: action, Label: told}, from.Question().Choices, from.Need().Side.Viewer()
	if i := slices.IndexFunc(choices, func(c scene.Choice) bool { return c.Action == action }); i >= 0 {
		c = choices[i]
	}
	shown := inPlay(from, viewer)
	before, after, legend := shown.Pieces, inPlay(to, viewer).Pieces, shown.Board.Legend
	// What shifts when a phase ends, or when a rank closes up on a piece left out, is not the player's move.
	posed := len(c.Ghosts) > 0 || c.Look == scene.LookDone || c.Piece == "" && len(after) < len(before)
	for _, was := range before {
		if was.ID == c.Piece {
			c.Label = naming(c.Label, nameOf(was, c, legend))
		}
		if i := slices.IndexFunc(after, func(p scene.Piece) bool { return p.ID == was.ID }); i >= 0 && !posed {
			if now := after[i]; now.Pose != nil && (was.Pose == nil || *was.Pose != *now.Pose) {
				c.Ghosts = append(c.Ghosts, now)
			}
		}
	}
	return c
}

// nameOf is what a step calls its piece. A base that has no name, and no cell to be known by, goes by its kind if it acts alone.
func nameOf(p scene.Piece, c scene.Choice, legend map[string]scene.Legend) string {
	if p.Name == "" && p.Pose != nil && len(c.Ghosts) == 1 {
		return words.Sentence(legend[p.Kind].Name)
	}
	return p.Name
}

// naming makes a label say both what is done and to which piece.
func naming(label, name string) string {
	switch {
	case name != "" && label == name:
		return "Choose " + name
	case strings.Contains(strings.ToLower(label), strings.ToLower(name)):
		return label
	}
	return name + ": " + label
}

// inPlay returns the scene that is being played: in a campaign's battle, the battle's.
func inPlay(p game.Position, v scene.Viewer) scene.Scene {
	s := p.Scene(v)
	if s.Battle != nil {
		return s.Battle.Scene
	}
	return s
}
