// Package docs is the manual. It embeds the rulebook, which the game shows as its rules reference.
package docs

import (
	"embed"
	"sync"
)

//go:embed rules/*.md play/*.md
var files embed.FS

//go:generate go run punica/cmd/punica schema --out scenario.schema.json

// ScenarioSchema is the JSON Schema of scenario files, as "punica schema" prints it.
//
//go:embed scenario.schema.json
var ScenarioSchema []byte

// Rulebook returns the pages of docs/rules and docs/play, rendered when they are first wanted.
var Rulebook = sync.OnceValues(func() (*Book, error) { return readBook(files) })
