package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"punica/internal/words"
)

// MaxMistakes is the number of mistakes that one reading lists. The rest are only counted.
const MaxMistakes = 100

// Place is where something is written: a line and column of a file, or an override, which has neither.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	// layer rises from the file that is extended to the file that extends it, and on through the overrides.
	layer int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

func (p Place) compare(o Place) int {
	return cmp.Or(p.layer-o.layer, p.Line-o.Line, p.Column-o.Column)
}

// Mistake is one thing wrong with a scenario.
type Mistake struct {
	Place
	Message string `json:"message"`
}

func (m Mistake) String() string { return m.Place.String() + ": " + m.Message }

// Mistakes is the error of a scenario that cannot be played.
type Mistakes struct {
	// List is in the order of the files.
	List []Mistake
	// More counts those beyond MaxMistakes.
	More int
}

// Error gives a line to each mistake.
func (e *Mistakes) Error() string {
	lines := make([]string, len(e.List))
	for i, m := range e.List {
		lines[i] = m.String()
	}
	if e.More > 0 {
		lines = append(lines, fmt.Sprintf("%v: and %d more, not listed", e.List[len(e.List)-1].Place, e.More))
	}
	return strings.Join(lines, "\n")
}

// reading is what the nodes of one scenario share.
type reading struct {
	mistakes Mistakes
	// maps are those that have been opened, whose keys must all be asked for.
	maps []*Map
	// repeated is the size of all that aliases have copied.
	repeated int
	// watched is set if each node is to keep what is asked of it. Otherwise that goes to unwatched, and is lost.
	watched   bool
	unwatched use
}

func (r *reading) errorf(at Place, format string, args ...any) {
	if r.full() {
		r.mistakes.More++
		return
	}
	// An alias brings the same mistake back.
	if m := (Mistake{at, fmt.Sprintf(format, args...)}); !slices.Contains(r.mistakes.List, m) {
		r.mistakes.List = append(r.mistakes.List, m)
	}
}

func (r *reading) full() bool { return len(r.mistakes.List) == MaxMistakes }

// err returns the mistakes, or nil.
func (r *reading) err() error {
	if len(r.mistakes.List) == 0 {
		return nil
	}
	slices.SortStableFunc(r.mistakes.List, func(a, b Mistake) int { return a.compare(b.Place) })
	return &r.mistakes
}

// longest is the most of a user's text that a message repeats.
const longest = 60

func clip(text string) string {
	if utf8.RuneCountInString(text) > longest {
		return fmt.Sprintf("%.*s…", longest, text)
	}
	return text
}

func quote(text string) string { return strconv.Quote(clip(text)) }

var separators = strings.NewReplacer(" ", "_", "-", "_")

// fold gives every spelling of a name one form: "Steep Hill" is "steep_hill".
func fold(name string) string {
	return separators.Replace(strings.ToLower(strings.Join(strings.Fields(name), " ")))
}

// Index returns the place of a name in a list, in any letter case and with stray spaces, or -1.
func Index(names []string, name string) int {
	name = fold(name)
	return slices.IndexFunc(names, func(n string) bool { return fold(n) == name })
}

// Unknown words a name that is not among those allowed, with the one that was probably meant or else all of them.
func Unknown(what, name string, allowed []string) string {
	text := fmt.Sprintf("unknown %s %s", what, quote(name))
	if guesses := closest(name, allowed); len(guesses) > 0 {
		return text + "; did you mean " + words.List(guesses, "or") + "?"
	}
	if len(allowed) == 0 {
		return text
	}
	return text + "; use " + words.List(allowed, "or")
}

// closest returns the few names that are a slip of the fingers from name, if there are any.
func closest(name string, allowed []string) []string {
	name = fold(clip(name))
	var guesses []string
	best := min(3, (len(name)+2)/3)
	for _, candidate := range allowed {
		folded := fold(candidate)
		distance := levenshtein.ComputeDistance(name, folded)
		if distance == 2 && sameLetters(name, folded) {
			distance = 1
		}
		if distance < best {
			best, guesses = distance, nil
		}
		if distance == best {
			guesses = append(guesses, candidate)
		}
	}
	if len(guesses) > 3 {
		return nil
	}
	return guesses
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}
