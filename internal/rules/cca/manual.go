package cca

import "punica/internal/scenario"

// questions are those that a guide can wait for.
var questions = []string{
	AskCard, AskOrder, AskMove, AskBattle, AskReact, AskGuard, AskFlags, AskRetreat, AskEvade, AskEscape, AskRampage, AskBack,
	AskAdvance, AskExtra, AskBonus,
}

// manual gives the schema its words, and the files on which the reader is watched.
var manual = scenario.Manual{Questions: questions, Specimens: []string{`
terrain: {forest: [A1], rampart: [{at: A2, sides: [E, W]}]}
troops: {HI: {evades: [anyone]}}
sides:
  - id: rome
    extra_cards: {after_turns: [1], at_banners: [1]}
    walls: [A3]
    works: [A4]
    objectives: [A5]
    troops: {HI: {evades: [anyone]}}
    units: {HI: [B1, {at: B2}]}
    leaders: [B1, {at: B2}]
    arrivals: [{units: {HI: [B1, {at: B2}]}, leaders: [B1, {at: B2}]}]
  - id: carthage
`}, Glossary: `
first: First turn | The side that plays first.
terrain: Terrain | The hexes of each kind of terrain.
troops: Troop types | Changes to a standard type under its code, and new types under codes of your own.
[terrain]
*: | The hexes of this terrain.
rampart: Rampart | Hexes with a rampart along two or three of their sides.
rampart.at: Hex | The hex that the rampart protects.
rampart.sides: Marked sides | The two or three sides that it runs along. North is row I.
[sides]
edge: Edge | The edge of the board that this side retreats to.
troops: Own troop types | Changed and new types for this side alone.
cards: Command cards | The size of its hand at the start.
banners: Banners to win | The victory banners that this side needs.
extra_cards: Extra cards | When its hand grows by one card, for good.
extra_cards.after_turns: After turns | One more card at the end of each of these own turns.
extra_cards.at_banners: At banners | One more card on gaining each of these banners.
walls: City walls | Hexes that the enemy can neither enter nor stand next to.
works: Siege works | The hexes of this side's siege works.
objectives: Objectives | Hexes that each give a banner, once, when one of its units stops there.
units: Units | The hexes of its units, by the code of their type.
leaders: Leaders | Its leaders, each a hex or a hex with a name.
arrivals: Arrivals | Bodies of troops that come late.
[arrivals]
name: Name | What the log calls them.
turn: Turn | The first of this side's turns on which they may come.
dice: Dice | They come only if one of so many dice shows a helmet. With 0 they are sure to.
units: Units | The hexes where they come on, by the code of their type.
leaders: Leaders | The leaders who come with them.
[]
units.*.at: Hex | Where the unit starts.
units.*.blocks: Blocks | Its strength at the start, if it is weakened.
leaders.name: Name | What the log calls him.
leaders.at: Hex | Where he starts.
leaders.banners: Banners | What his death gives the enemy.
leaders.steadfast: Steadfast | He cancels a sword and also lets his unit ignore a flag.
[troops.*]
like: Like | The type that a new one copies.
name: Name | A plural, as in "Greek hoplites attack".
icon: Picture | How its blocks are drawn.
class: Class | The face of the die that hits it, and the cards that order it.
arm: Arm | Whether it is foot or one of the mounted arms.
blocks: Blocks | Its full strength.
move: Move | The hexes that it may move.
battle_move: Move and battle | The longest move after which it may battle, or 0 for any.
charge: Charge | A longer move that must end in an attack, or 0 for none.
range: Range | How far it shoots, from 2 hexes, or 0 for no missiles.
attack: Attack dice | Its dice when it attacks in close combat.
back: Battle-back dice | Its dice when it battles back.
elephant_dice: Elephants' dice | The dice that elephants roll against it.
works_fire: Fire at works | The most dice that it fires at siege works, or 0 for no limit.
retreat: Retreat | The hexes that it retreats for each flag.
evades: Evades | Whom it may evade: anyone, nobody, or a list of arms and codes.
swords: Swords hit | Its swords score hits in close combat.
bonus: Bonus combat | It has a bonus combat without a leader.
fresh: Fresh | At full strength it has one more die and may ignore a flag.
sacred: Sacred | Its helmets hit without a leader, and it may ignore a flag.
hoplite: Hoplite | It cancels a sword unless it is outflanked.
shuns_works: Shuns works | It never enters siege works, even its own side's.
`}
