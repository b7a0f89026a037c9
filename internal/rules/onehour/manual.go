package onehour

import "punica/internal/scenario"

// questions are those that a guide can wait for.
var questions = phaseNames[Dropping:Over]

// manual gives the schema its words, and the files on which the reader is watched.
var manual = scenario.Manual{Questions: questions, Specimens: []string{`
table: [36, 36]
troops: {INF: {}, NEW: {like: INF}}
terrain: {hill: [&area [0, 0, 36, 9]], road: [*area]}
objectives: [[1, 1]]
escape: {}
roles:
  attacker: &role {zone: *area, posts: [[9, 4]], arrivals: [{between: [0, 9]}]}
  defender: *role
sides:
  - {id: rome, deck: {}, army: [INF]}
  - {id: carthage, army_table: [[INF], [INF], [INF], [INF], [INF], [INF]]}
`, `
terrain_cards: {hill: {}, wood: {}, broken: {}, town: {}, river: {}, lines: [6]}
sides: [{id: rome}, {id: carthage}]
`}, Glossary: `
attacker: Attacker | The side that attacks, from the south.
base: Base | The side of every unit's base, in inches.
table: Table | Its width and depth, in inches.
turns: Turns | The length of the battle.
troops: Troop types | Changes to a standard type under its code, and new types under codes of your own.
terrain: Terrain | The rectangles of each kind of ground.
terrain_cards: Terrain cards | In place of terrain: the deck from which the ground is dealt.
deploys_first: Deploys first | Who sets up first.
moves_first: Moves first | Who has the first turn.
roles: Roles | What the attacker and the defender are each given.
objectives: Objectives | Points to be held at the end. With neither these nor an escape, kills decide.
escape: Escape | The attacker wins by leaving the table.
units: Units | How many units there are.
zone: Zone | The rectangle that it deploys in.
posts: Posts | Where its units are lined up, the sturdiest first. With no zone they keep to these places.
heading: Heading | The heading that all must start on, in degrees clockwise from north.
arrivals: Arrivals | Groups that start off the table.
arrivals.turn: Turn | When the group may come on.
arrivals.edge: Edge | The edge that it comes on by; its own by default.
arrivals.between: Stretch | The two ends of the part of that edge that it may use.
roles.attacker: Attacker | The attacker's army and where it starts.
roles.defender: Defender | The defender's army and where it starts.
terrain.*: | Rectangles, each as two opposite corners.
terrain.road: Road | Straight roads, each as its two ends.
terrain_cards.*: | The cards of this kind of ground, and its size.
terrain_cards.lines: Deployment lines | How far from its edge a side may deploy in each round.
cards: Cards | Its copies in the deck.
width: Width | In inches.
depth: Depth | In inches.
[escape]
edge: Edge | The edge to leave by.
win: To win | The units that must leave for a win.
draw: To draw | The units that must leave for a draw.
[sides]
nation: Nation | Whose Punic armies and national deck it has.
commander: Commander | A great commander, who improves its chance deck.
armies: Armies | Its armies in the region, which improve its chance deck.
deck: Chance deck | Its own deck, in place of the usual one.
deck.*: | The copies of this card.
army: Army | The code of each of its units. Without it the army is rolled for.
army_table: Army table | Six armies, one for each face of the die.
[troops.*]
like: Like | The type that a new one copies.
name: Name | A plural, in lower case.
move: Move | In inches. With 0 it only pivots.
range: Range | In inches. With 0 it does not shoot.
shooting: Shooting | Added to its die when it shoots.
melee: Melee | Added to its die in hand-to-hand combat.
armour: Armour | It takes half hits.
woods: Enters woods | It may move in woods.
nimble: Nimble | Broken ground does not slow it.
skirmisher: Skirmisher | It passes through friends.
mobile: Mobile | It may shoot after moving.
horse: Horse | It may break off, and fears elephants.
elephant: Elephant | It goes berserk as it dies.
leads: Leads | It can carry the general.
wing: Wing | It deploys freely in a flank column.
`}
