// Package casetest runs rule cases: text that reads like a rulebook example, played through a [game.Engine].
//
// A file holds cases, each opened by a line "case TITLE", where the title names the rules that it tests.
// Lines before the first case belong to every case of the file. A semicolon separates statements
// as a new line does, and "#" starts a comment.
//
//	case CCA-43 A defender that holds battles back
//		rome HI E7; carthage MI F7
//		order E7; attack E7 F7; roll sword light*4
//		battle back; roll heavy light*3
//		see E7 HI/3, F7 MI/3
//
// A table makes one case of each row. Its first row names the columns, and <name> stands for a cell:
//
//	| type | dice |
//	| HI   | 5    |
//
// The statements that lay out the position are the rule set's own (see [Rules]). Of the rest,
// any that is not listed here is an action, which must be accepted.
//
//	roll [KIND] FACE...      exactly these dice are thrown; FACE*N is N of them
//	draw SIDE CARD...        that side draws these; a draw that a case leaves out is of a spare card
//	asks SIDE KIND           this question is open, and the next statement is about it
//	offers ACTION, ...       each is on the menu
//	never ACTION, ...        none is on the menu, and each is refused
//	only ACTION, ...         the menu is exactly these
//	reach WORDS: WORD...     the actions that begin with WORDS end in exactly these words
//	refuse RULE ACTION       it is refused under that rule
//	why RULE CELL [CELL]     pointing at a piece, and then at a cell, is refused under that rule
//	says TEXT                the question, or the latest refusal, has this text
//	log TEXT                 the public log since the latest action has this text
//	see CELL PIECE..., ...   what stands there: "HI/2 leader" is a weakened unit with a leader; or "empty"
//	marked MARK CELL...      exactly these cells have a piece with the mark
//	tiles KIND CELL...       exactly these cells have such a tile
//	track NAME N N           each side's figure; "Held" counts its cards
//	holds SIDE CARD...       the side's whole hand
//	pile NAME N              the cards in a pile
//	turn SIDE                that side's turn has come
//	wins SIDE                the game is over; "nobody" is a draw
//
// A case fails if it ends with a roll still to be made, or with the game over and no "wins". Every
// position on the way must pass its audit, and come back the same from its checkpoint.
package casetest

import (
	"fmt"
	"slices"
	"strings"
)

// Case is one example.
type Case struct {
	Title      string
	Statements []Statement
}

// Statement is one step of a case: its first word, the rest of it, and its line in the file.
type Statement struct {
	Verb, Rest string
	Line       int
}

func (s Statement) String() string { return strings.TrimSpace(s.Verb + " " + s.Rest) }

// Words splits the rest of the statement at its spaces.
func (s Statement) Words() []string { return strings.Fields(s.Rest) }

// Items splits the rest of the statement at its commas.
func (s Statement) Items() []string { return split(s.Rest, ",") }

// line is a line of a case, before its table is filled in.
type line struct {
	text   string
	number int
}

// draft is a case as it is written.
type draft struct {
	title string
	lines []line
	table [][]string
}

// Parse reads the cases of a file.
func Parse(text string) ([]Case, error) {
	drafts := []draft{{}}
	for i, text := range strings.Split(text, "\n") {
		text, _, _ = strings.Cut(text, "#")
		text = strings.TrimSpace(text)
		d := &drafts[len(drafts)-1]
		if title, ok := strings.CutPrefix(text, "case "); ok {
			drafts = append(drafts, draft{title: title, lines: slices.Clone(drafts[0].lines)})
		} else if strings.HasPrefix(text, "|") {
			row := strings.Split(strings.TrimSuffix(text[1:], "|"), "|")
			if d.table = append(d.table, row); len(row) != len(d.table[0]) {
				return nil, fmt.Errorf("line %d: the row has %d cells, and its table %d columns", i+1, len(row), len(d.table[0]))
			}
		} else {
			d.lines = append(d.lines, line{text, i + 1})
		}
	}
	var cases []Case
	for _, d := range drafts[1:] {
		if len(d.table) < 2 {
			cases = append(cases, d.fill(nil))
			continue
		}
		for _, row := range d.table[1:] {
			cases = append(cases, d.fill(row))
		}
	}
	return cases, nil
}

// fill makes the case of one row of the table.
func (d draft) fill(row []string) Case {
	c := Case{Title: d.title}
	var pairs []string
	for i, cell := range row {
		pairs = append(pairs, "<"+strings.TrimSpace(d.table[0][i])+">", strings.TrimSpace(cell))
	}
	if len(row) > 0 {
		c.Title += ": " + pairs[1]
	}
	cells := strings.NewReplacer(pairs...)
	for _, l := range d.lines {
		for _, text := range split(cells.Replace(l.text), ";") {
			verb, rest, _ := strings.Cut(text, " ")
			c.Statements = append(c.Statements, Statement{verb, rest, l.number})
		}
	}
	return c
}

// split cuts text at a separator, tidies the spaces of each part, and drops the empty ones.
func split(text, separator string) (parts []string) {
	for part := range strings.SplitSeq(text, separator) {
		if words := strings.Fields(part); len(words) > 0 {
			parts = append(parts, strings.Join(words, " "))
		}
	}
	return parts
}
