// Package scenario reads scenario files: YAML with a common head, extends, options, and
// mistakes reported by file, line and column. What follows the head is a rule set's to read.
//
// A rule set declares its [Rules], whose Read walks the [File]. The walk never stops: each getter of
// a [Node] records what is wrong and leaves its target alone, and keys that nobody asked for are
// reported at the end. Scalars are read as written, so 0412 is not 266 and 2.7 is no whole number.
package scenario

// Head is the part of a scenario that every rule set shares.
type Head struct {
	Title string `json:"title"`
	Rules string `json:"rules"`
	// Date is when the battle was fought, and Length how long the game takes, both in words.
	Date   string `json:"date,omitempty"`
	Length string `json:"length,omitempty"`
	// Summary is one sentence. History, Briefing and Reconstructed are plain paragraphs: the story,
	// the aims and special rules, and what is our own guess.
	Summary       string   `json:"summary,omitempty"`
	History       []string `json:"history,omitempty"`
	Briefing      []string `json:"briefing,omitempty"`
	Reconstructed []string `json:"reconstructed,omitempty"`
	Sides         [2]Side  `json:"sides"`
	// Options are all of the rule set's, each with its value in this scenario.
	Options []Option `json:"options"`
	Guide   *Guide   `json:"guide,omitempty"`
	// HouseRules are the scenario's own combat modifiers.
	HouseRules []HouseRule `json:"house_rules,omitempty"`
}

// HouseRule is a combat modifier in words.
type HouseRule struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Side is one of a scenario's two armies.
type Side struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Adjective describes its pieces: "Carthaginian".
	Adjective string `json:"-"`
	// Summary says in a sentence what it is like to play this side.
	Summary string `json:"summary,omitempty"`
}

// Option is a named switch or number of a rule set.
type Option struct {
	Key   string `json:"key"`
	Title string `json:"title"`
	Help  string `json:"help"`
	Rule  string `json:"rule,omitempty"`
	// Values lists what the option may be. A switch has "off" and "on".
	Values []Value `json:"values"`
	// Value is the rule set's default or, in a [Head], the scenario's choice.
	Value string `json:"value"`
}

// Value is one value of an option.
type Value struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Override changes an option by its key, or any value of the file by its path ("sides.carthage.banners").
type Override struct{ Key, Value string }
