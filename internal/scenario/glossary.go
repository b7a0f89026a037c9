package scenario

import (
	"fmt"
	"slices"
	"strings"
)

// Manual is what a rule set adds to its reader to make its schema. Types, ranges, names and defaults are not
// in it: they are recorded as the reader reads the specimens.
type Manual struct {
	// Specimens are files that between them lead the reader into every list and mapping, in each of its forms, and
	// past each key that is only sometimes needed. They need no head but their sides, and may be unplayable.
	Specimens []string
	// Glossary has a line for each key, "path: Title | help". A path names no list's items, has * for a key that
	// the file chooses, and may be cut short on the left; the longest that fits wins. "[path]" starts the paths below it.
	// "*: | help" serves for the rest of a fixed list of keys, each of which is then its own title.
	Glossary string
	// Questions are the kinds of question that a game can ask, which a guide may wait for.
	Questions []string
}

const headGlossary = `
format: Format | The version of the file format, which is 1.
title: Title | The scenario's name.
rules: Rule set | The rules that it is played by.
extends: Extends | A built-in scenario or a file to start from. This file then states only what differs.
date: Date | When it was fought.
length: Length | How long a game takes.
summary: Summary | One sentence for the list of scenarios.
history: History | The story, in plain paragraphs.
briefing: Briefing | The aims and the special rules, in plain paragraphs.
reconstructed: Reconstructed | What is guesswork, in plain paragraphs.
options: Options | The rule set's switches, as this scenario sets them.
guide: Guide | Steps that coach a newcomer through the game.
sides: Sides | The two sides.
[sides]
id: Id | One word by which the file, commands and links name this side.
name: Name | As in "Carthage wins".
adjective: Adjective | As in "Carthaginian elephants".
summary: Summary | What it is like to play this side.
[guide]
side: Side | The side whose player it coaches.
steps: Steps | What it says. The first step whose conditions hold is shown, and each only once.
[guide.steps]
title: Title | A few words.
say: Text | What to tell the player.
when: When | The conditions, all of which must hold.
when.question: Questions | The kinds of question that the player must be answering.
when.turn: From turn | The first turn in which it shows.
when.offers: On offer | Something that the player must be able to do.
when.after: After | A kind of event that must have happened.
when.by: By | The side whose event it must be.
point: Points at | What to ring on the screen. The subject is the piece in the event.
until: Until | What ends it: any action, a question of another kind, or the odds coming up.
`

type gloss struct {
	title, help string
	used        bool
}

// glossary holds the words of each path, and notes the paths that have none.
type glossary struct {
	words map[string]*gloss
	gaps  []string
}

func readGlossary(texts ...string) *glossary {
	g := &glossary{words: map[string]*gloss{}}
	for _, text := range texts {
		section := ""
		for line := range strings.Lines(text) {
			path, words, _ := strings.Cut(strings.TrimSpace(line), ":")
			title, help, _ := strings.Cut(words, "|")
			if strings.HasPrefix(path, "[") {
				section = strings.Trim(path, "[]")
			} else if path != "" {
				g.words[below(section, path)] = &gloss{title: strings.TrimSpace(title), help: strings.TrimSpace(help)}
			}
		}
	}
	return g
}

func below(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func (g *glossary) find(path string) *gloss {
	for more := true; more; _, path, more = strings.Cut(path, ".") {
		if words := g.words[path]; words != nil {
			words.used = true
			return words
		}
	}
	return nil
}

// explain returns the title and help of a key of the mapping at a path.
func (g *glossary) explain(path, key string) (title, help string) {
	words := g.find(below(path, key))
	if words == nil {
		words = g.find(below(path, "*"))
	}
	switch {
	case words == nil:
		g.gaps = append(g.gaps, below(path, key)+" is not in the glossary")
		return key, ""
	case words.title == "":
		return strings.ToUpper(key[:1]) + strings.NewReplacer("_", " ", "-", " ").Replace(key[1:]), words.help
	}
	return words.title, words.help
}

// faults lists the gaps, and the lines that no key has had a use for.
func (g *glossary) faults() []string {
	faults := g.gaps
	for path, words := range g.words {
		if !words.used {
			faults = append(faults, fmt.Sprintf("the glossary explains %s, which the reader never asks for", path))
		}
	}
	slices.Sort(faults)
	return faults
}
