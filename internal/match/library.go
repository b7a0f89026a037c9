package match

import (
	"sync/atomic"

	"punica/internal/editor"
	"punica/internal/folder"
	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Scenario is a scenario that has been read and can be played. Nobody changes one.
type Scenario struct {
	// ID is the built-in id or the file's base name. It is empty for a saved game's copy.
	ID string
	scenario.Head
	// RulesTitle is the rule set's name in full.
	RulesTitle string
	// Invitation is set for a scenario that a newcomer might begin with, and says why.
	Invitation string
	// Balance is set for a built-in scenario that has been measured.
	Balance *scenario.Balance
	// Source is YAML that gives this scenario on its own: extends and overrides are written into it.
	Source string
	Engine game.Engine

	opened atomic.Pointer[[3]scene.Scene]
}

// openings returns each viewer's opening scene, which all games of the scenario share.
func (sc *Scenario) openings() *[3]scene.Scene {
	if sc.opened.Load() == nil {
		var openings [3]scene.Scene
		for _, v := range scene.Viewers {
			openings[v] = sc.Engine.Opening(v).Sharing(openings[0])
		}
		sc.opened.CompareAndSwap(nil, &openings)
	}
	return sc.opened.Load()
}

// Library is where scenarios come from.
type Library interface {
	// List returns the built-in scenarios.
	List() []*Scenario
	// Builtin returns a built-in scenario with the overrides applied. It never reads a file.
	Builtin(id string, overrides []scenario.Override) (*Scenario, error)
	// Parse reads a scenario from its text, such as a saved game's [Scenario.Source]. It never reads a file.
	Parse(source string, overrides ...scenario.Override) (*Scenario, error)
}

// Extensible is a library to which a designer can add.
type Extensible interface {
	// Workshop returns the library together with the scenarios in a folder.
	Workshop(dir string) Workshop
}

// Workshop is a library with an editor. Its Builtin, and the extends of a text, also find the saved scenarios.
type Workshop interface {
	Library
	Saved() *folder.Folder
	// Text returns a built-in scenario as it was written.
	Text(id string) (string, bool)
	Blanks() ([]editor.Blank, error)
	Revise(source string, edits ...editor.Edit) (*editor.Manuscript, error)
}
