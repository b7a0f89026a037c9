// Package docs is the manual. It embeds the rulebook, which the game shows as its rules reference.
package docs

import (
	"embed"
	"sync"
)

//go:embed rules/*.md
var files embed.FS

// Rulebook returns the pages of docs/rules, rendered when they are first wanted.
var Rulebook = sync.OnceValues(func() (*Book, error) { return readBook(files) })
