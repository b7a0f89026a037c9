// Package scene is what one seat sees: board, pieces, cards, tracks, choices and the log.
//
// These types are the wire format and part of saved games. A rule set builds a scene up
// from what the viewer may know; the client draws it and knows no rules. Sides are named
// by their ids, and rules by the ids of the rulebook ("CCA-31").
package scene

// Viewer is someone who looks at a game: side 0, side 1 or a spectator.
type Viewer uint8

// Spectator knows only what is public.
const Spectator Viewer = 2

// Viewers lists everyone who can look.
var Viewers = [3]Viewer{0, 1, Spectator}

// Audience is a set of viewers.
type Audience uint8

// Everyone is both sides and the spectators.
const Everyone Audience = 1<<len(Viewers) - 1

// Only is the audience of v alone.
func Only(v Viewer) Audience { return 1 << v }

// Except is everyone but v.
func Except(v Viewer) Audience { return Everyone &^ Only(v) }

// Has reports whether v is in the audience.
func (a Audience) Has(v Viewer) bool { return a&Only(v) != 0 }

// Scene is a game at one moment. Scenes share storage, so nobody changes one in place.
type Scene struct {
	// Board never changes during a game; it is left out where the reader has it already.
	Board *Board `json:"board,omitempty"`
	Turn  Turn   `json:"turn"`
	// Tiles and Pieces are sorted by ID.
	Tiles  []Tile  `json:"tiles"`
	Pieces []Piece `json:"pieces"`
	// Armies are in the order of the scenario's sides.
	Armies [2]Army `json:"armies"`
	Piles  []Pile  `json:"piles,omitempty"`
	Focus  Focus   `json:"focus"`
	Lenses []Lens  `json:"lenses,omitempty"`
	// Queue is the order in which pieces take their turns, in a game that has one.
	Queue []Slot `json:"queue,omitempty"`
	// Battle is set while a campaign waits for one. Events and questions are then about the battle.
	Battle *Battle `json:"battle,omitempty"`
}

// Listed returns the scene with no list that JSON would write as null.
func (s Scene) Listed() Scene {
	if s.Tiles == nil {
		s.Tiles = []Tile{}
	}
	if s.Pieces == nil {
		s.Pieces = []Piece{}
	}
	return s
}

// Battle is a game within a campaign. Its scene has a board of its own, and the campaign's sides.
type Battle struct {
	Title string `json:"title"`
	// Brief is set if nobody watches: the log has only its turns and losses, and they are not animated.
	Brief bool  `json:"brief,omitempty"`
	Scene Scene `json:"scene"`
}

// Slot is a piece's place in the queue. Rank is the number that decides it.
type Slot struct {
	Piece  string `json:"piece"`
	Rank   int    `json:"rank"`
	Active bool   `json:"active,omitempty"`
	Done   bool   `json:"done,omitempty"`
}

// Turn says how far the game has come.
type Turn struct {
	Number int    `json:"number"`
	Side   string `json:"side"`
	Phase  string `json:"phase"`
	// Last is set if the game has a fixed number of turns, for a turn track. Name is this one's, such as "218 BC".
	Last int    `json:"last,omitempty"`
	Name string `json:"name,omitempty"`
}

// Tile is terrain or a marker on a cell. A cell may have several.
type Tile struct {
	ID string `json:"id"`
	// Kind is a key of Board.Legend.
	Kind string `json:"kind"`
	At   string `json:"at"`
	// Side is the tile's owner, if it has one.
	Side string `json:"side,omitempty"`
	// On a map, a tile with a Province has no cell: it tints that province. Count is a number to show on a tile.
	Province string `json:"province,omitempty"`
	Count    int    `json:"count,omitempty"`
	// Edges names the sides of the cell that the tile marks, such as "NE".
	Edges []string `json:"edges,omitempty"`
	// On a measured table a tile has no cell. It is the polygon Shape or, with a Width, a band
	// along Line. Beside a Shape, Line is a hill's crest.
	Shape []Point `json:"shape,omitempty"`
	Line  []Point `json:"line,omitempty"`
	Width int     `json:"width,omitempty"`
}

// Piece is a unit or a leader. It keeps its ID for the whole game.
type Piece struct {
	ID string `json:"id"`
	// Kind is a key of Board.Legend.
	Kind string `json:"kind"`
	Side string `json:"side"`
	At   string `json:"at"`
	// Pose places a base on a measured table.
	Pose *Pose `json:"pose,omitempty"`
	// On a grid, Heading is set for a piece that faces, as in a [Pose], and Also is a second cell that it fills.
	Heading *int   `json:"heading,omitempty"`
	Also    string `json:"also,omitempty"`
	// Below puts it beneath the other unit in its cell. A piece on a grid with no At waits to enter the board.
	Below bool `json:"below,omitempty"`
	// Wing names the reserve with which it waits.
	Wing string `json:"wing,omitempty"`
	// Group is the command or formation that it belongs to, as a key of Board.Legend.
	Group string `json:"group,omitempty"`
	// Name is the piece's own name, where it has one.
	Name string `json:"name,omitempty"`
	// Leader marks a piece that can share a cell with a unit.
	Leader bool `json:"leader,omitempty"`
	// On a map, Inside puts the piece within its city's walls, and With is the ID of the leader who
	// commands it: draw them as one stack, with him on top. A cell may have several stacks, of both sides.
	Inside bool   `json:"inside,omitempty"`
	With   string `json:"with,omitempty"`
	// Strength out of Full is drawn as pips. With no Full, the piece is a heap of that many units.
	Strength int `json:"strength,omitempty"`
	Full     int `json:"full,omitempty"`
	// Gauges are for a piece that has several strengths, such as a ship's hull, oars and marines.
	Gauges []Gauge `json:"gauges,omitempty"`
	// Marks are the piece's passing states, as keys of Board.Legend.
	Marks []string `json:"marks,omitempty"`
}

// Gauge is a small number shown on a piece, as Value pips out of Full. Name is a key of Board.Legend.
type Gauge struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	Full  int    `json:"full"`
}

// Army is what a side has off the board.
type Army struct {
	Side   string  `json:"side"`
	Tracks []Track `json:"tracks,omitempty"`
	// Held counts the cards in hand. Hand lists them for a viewer who may see them.
	Held int      `json:"held"`
	Hand []string `json:"hand,omitempty"`
	// Hands are its other hands, such as the cards of a battle in progress. Each lists the cards that
	// the viewer may see, and the rest of its Count are face down. Choices attach to them as to Hand.
	Hands []Pile `json:"hands,omitempty"`
	// Played is the card that the side played last. Cards are keys of Board.Cards.
	Played string `json:"played,omitempty"`
	// Aim says how the side wins. It is the briefing of a battle within a campaign.
	Aim string `json:"aim,omitempty"`
}

// Track is a number that a side keeps. One with a Goal is drawn as slots to fill.
type Track struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	Goal  int    `json:"goal,omitempty"`
	Rule  string `json:"rule,omitempty"`
	// Warning is set while the number calls for attention, and says why.
	Warning string `json:"warning,omitempty"`
}

// Pile is a heap of cards. Cards lists them if they are public.
type Pile struct {
	Name  string   `json:"name"`
	Count int      `json:"count"`
	Cards []string `json:"cards,omitempty"`
}

// Focus is the combat in hand, from one cell at another. It is empty between combats.
type Focus struct {
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Result is how a game ended.
type Result struct {
	// Winner is empty for a draw or an unfinished game.
	Winner string `json:"winner"`
	// Ending is a short key, such as "banners" or "resigned".
	Ending string `json:"ending"`
	Text   string `json:"text"`
	Rule   string `json:"rule,omitempty"`
}
