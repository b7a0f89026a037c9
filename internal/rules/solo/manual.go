package solo

import (
	"slices"

	"punica/internal/game"
	"punica/internal/rules/galley"
	"punica/internal/rules/onehour"
	"punica/internal/scenario"
)

// questions are those that a guide can wait for.
var questions = slices.Compact(slices.Sorted(slices.Values(slices.Concat([]string{AskArrival, AskMarch, AskRecruit},
	game.ParleyQuestions, galley.Rules.Manual.Questions, onehour.Rules.Manual.Questions))))

// manual gives the schema its words, and the files on which the reader is watched.
var manual = scenario.Manual{Questions: questions, Specimens: []string{`
regions: {AF: {name: Africa}, SP: {name: Spain}}
links: {land: [[AF, SP]], sea: [[AF, SP]]}
fitted_odds:
  sea: &row [50, 50, 0]
  land: &rows [*row, *row, *row, *row, *row, *row, *row]
  cards: *rows
sides:
  - {id: rome, armies: {AF: 1}, commander: {}}
  - id: carthage
`}, Glossary: `
turns: Turns | The length of the war.
years_per_turn: Years in a turn | How far the calendar moves each turn.
first_year: First year | The year BC in which the war begins.
stack: Largest stack | The most armies that a side keeps in a region.
regions: Regions | Each under a short id. Battles are fought in this order.
links: Links | The roads and sea lanes between regions.
fitted_odds: Quick odds | Rows of three percentages: the first side's wins, the second's, and draws.
house_rules.land: On land | The house rules of the land battles, each under its name.
house_rules.sea: At sea | The house rules of the sea battles, each under its name.
[regions.*]
name: Name | What the map calls it.
lon: Longitude | Degrees east.
lat: Latitude | Degrees north.
[links]
sea_cap: Armies by sea | How many may take one sea lane in a turn.
land: Roads | Pairs of regions.
sea: Sea lanes | Pairs of regions.
[fitted_odds]
sea: At sea | The odds of a sea battle.
land: On land | Seven rows, for the first side's bonus less the second's, from -3 to +3.
cards: With terrain cards | Seven rows that replace those on land when the ground is dealt from cards.
[sides]
goal: Goal | The region that it must hold alone for total victory.
played_goal: Goal as played | Its goal under the author's changed rules.
armies: Armies | Its armies at the start, by region.
commander: Commander | Its great commander.
[commander]
name: Name | What the log calls him.
at: Starts in | The region that he starts in.
turn: Arrives on | The turn on which he arrives, in place of a region.
like: Like | Whose change to the chance deck he brings.
`}
