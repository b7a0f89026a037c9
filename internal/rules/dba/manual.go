package dba

import "punica/internal/scenario"

// questions are those that a guide can wait for.
var questions = []string{
	AskCard, AskDesert, AskRecruit, AskTerrain, AskEdge, AskDeployer, AskOpener, AskCamp, AskDeploy, AskSwap, AskSeize, AskHalt,
	AskWithdraw, AskHinder, AskPips, AskMove, AskExtra, AskAim, AskFight, AskBoost, AskReroll, AskFright,
}

// manual gives the schema its words, and the files on which the reader is watched.
var manual = scenario.Manual{Questions: questions, Specimens: []string{`
terrain:
  - {kind: river, line: [[0, 0], [9, 9]]}
  - {kind: hill, outline: [[0, 0], [0, 9], [9, 0]], crest: [[1, 1]]}
  - {kind: wood, at: [0, 0]}
troops: {Bd: {like: Bd}}
sides:
  - id: rome
    cards: [spy]
    generals: [{name: Consul, rides: Cv, elements: {Bd: 1}, allies: {Bd: 1}, militia: {Bd: 1}}]
    elements: {Bd: 1}
    allies: {Bd: 1}
    militia: {Bd: 1}
    files: [{at: [0, 0], elements: [Bd]}]
    arrivals: [{files: [{at: [0, 0], elements: [Bd]}]}]
  - id: carthage
`, `
terrain: generated
camps: {}
sides: [{id: rome}, {id: carthage}]
`}, Glossary: `
special: Special rules | Rules from the articles that this battle uses.
table: Table | The size of the battlefield, in paces.
camps: Camps | The size of both camps, or off for none.
terrain: Terrain | A list of features, or "generated" to have it laid in play.
troops: Troop types | The scenario's own troops, each under a code.
first: First bound | The side that moves first, if the armies are placed.
attacker: Attacker | The side that must beat the delay clock, and is offered cards first.
elements: Elements | How many of each troop type, to be deployed in play.
allies: Allies | Allied elements by troop type. Only these can desert.
militia: Militia | Temporary elements by troop type.
[special]
pip_pools: PIP pools | A commander rolls dice by his tactical rating and shares them out.
beaten_commands: Beaten commands | A command withdraws when it is beaten, in place of the usual end.
voluntary_withdrawal: Voluntary withdrawal | An army may choose to leave the field.
initiative: Initiative | A roll decides who has each turn's first bound.
battlelines: Battlelines | The commander-in-chief orders anyone, and first. Not with PIP pools.
deep_files: Deep files | Troops pass and recoil through friends as at Cannae.
short_support: Short support | Rear support works as at Cannae.
delay_clock: Delay clock | The bounds that the attacker has to force a fight, or 0 for no clock.
[table]
width: Width | From left to right.
depth: Depth | From one army's edge to the other's.
deploy: Deployment depth | How far from its edge an army may deploy.
[camps]
width: Width | Along the table's edge, in paces.
depth: Depth | In from the edge, in paces.
[terrain]
kind: Kind | What sort of ground it is.
width: Width | Of an oval; or of a river or road, from 20 to 160.
depth: Depth | Of an oval, in paces.
at: Centre | The middle of an oval, as [x, y].
heading: Heading | How an oval is turned, in degrees clockwise.
line: Course | The points that a river or road runs through.
outline: Outline | The corners of an area that is no oval.
crest: Crest | The one or two points of a hill's top.
[troops.*]
like: Like | The type that it starts from.
name: Name | A plural, as in "veterans".
foot: Against foot | Its combat factor against foot.
mounted: Against mounted | Its combat factor against mounted troops.
move: Move | Paces in good going.
bad_going: Move in bad going | Paces in bad going, or 0 if it cannot enter.
depth: Base depth | In paces.
unsupported: No rear support | A second rank never adds to its factor.
triarii: Triarii | The option "triarii: none" turns it into its legion's swordsmen.
[sides]
edge: Edge | This side's edge of the table.
extra_dice: Extra PIP die | 1 adds a die to its pool.
cornered: Cornered | It has nowhere to withdraw to.
aggression: Aggression | Added to the opening roll in version 2.2.
panic: Panic level | The losses at which it starts to test for panic, or 0 for the usual end of a battle.
camp: Camp | How far the middle of a placed army's camp is from the left edge.
cards: Cards | The strategy cards that it may play. Both players see them.
generals: Generals | The commander-in-chief first.
files: Placed files | Elements that start on the table, each file from front to rear.
arrivals: Arrivals | Bodies of troops that join a placed army late.
[arrivals]
name: Name | What the log calls them.
turn: Bound | The first of this side's bounds in which they may come.
roll: Roll | They come only on this score or more.
files: Files | Where they come on, each file from front to rear.
[generals]
name: Name | What the log calls him.
rides: Rides with | The code of the element that carries him.
rating: Tactical rating | How many PIP dice he commands, with PIP pools.
consul: Consul | The army's own elements go first to its consuls, ten to each.
double_die: Two dice | He may take two dice from the pool. Only the commander-in-chief can.
modifier: Modifier | The commander-in-chief's is added to the rolls for initiative and panic.
initiative_chips: Initiative chips | Chips that he may spend on the initiative.
advantage_chips: Advantage chips | Chips that he may spend in combat.
[files]
at: Front | The middle of the file's front edge, as [x, y].
heading: Heading | In degrees clockwise from straight up. It faces the enemy's edge by default.
command: General | Whose command it is in.
legion: Legion | Its swordsmen and spears keep together as a legion's column.
wing: Wing | A name shared by the files of one cavalry wing.
elements: Elements | Troop codes from front to rear. A general's name stands for his element.
`}
