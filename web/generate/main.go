// Command generate builds the client. It runs in the web folder, after npm ci: it writes the API's
// TypeScript types to src/api/types.ts, and bundles src into dist.
package main

import (
	"fmt"
	"os"

	"punica/internal/coach"
	"punica/internal/editor"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/paper"
	"punica/internal/scene"
	"punica/internal/server"
)

// bodies are what the client sends and receives. The types that they hold follow from them.
var bodies = []any{
	paper.Sheets{}, paper.Report{},
	match.Umpiring{}, server.Ruling{},
	match.View{}, match.Preview{}, scene.Gesture{}, game.Refusal{},
	server.Catalog{}, server.NewGame{}, server.Created{}, server.GameSummary{}, server.Actions{},
	server.Versioned{}, server.Problem{}, server.RulesEntry{}, server.RulesPage{}, server.Rule{},
	server.Amendment{}, server.Site{}, server.Text{}, server.QRCode{}, server.Message{}, server.Pulse{}, server.Consent{},
	coach.Hint{}, server.ReviewState{}, server.Agreement{},
	server.NewStudy{}, server.LabState{},
	server.Revision{}, server.ScenarioText{}, server.SavedScenario{}, editor.Manuscript{}, editor.Blank{},
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run() error {
	types, err := typeScript(bodies...)
	if err != nil {
		return err
	}
	if err := os.WriteFile("src/api/types.ts", []byte(types), 0o644); err != nil {
		return err
	}
	return bundle("dist")
}
