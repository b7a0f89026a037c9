package spqr

import "punica/internal/scenario"

// questions are those that a guide can wait for.
var questions = []string{
	AskBid, AskStance, AskDeploy, AskPlan, AskReveal, AskElite, AskLeader, AskTrump, AskDoom, AskMomentum, AskOrder, AskMove,
	AskCharge, AskVolley, AskWithdraw, AskPullBack, AskExtend, AskTurn, AskFire, AskTower, AskEvade, AskFollow, AskShock,
	AskOpenRanks, AskClash, AskHit, AskAdvance, AskPursuer, AskFace, AskPath, AskRefuge, AskRampage, AskMahout,
}

// manual gives the schema its words, and the files on which the reader is watched.
var manual = scenario.Manual{Questions: questions, Specimens: []string{`
map:
  sheets: [{rows: 10-12, columns: 1-3}]
  aliases: {C1001: 1001}
  woods: &area [1001, {}]
  levels: [{at: *area}]
  broken: *area
  marsh: *area
  village: *area
  water: *area
  stream: &border [{between: *area, and: *area}]
  river: *border
  exit: *area
  camp: {area: *area, gates: *border, towers: *area, alarm: *area}
zones: {centre: *area}
troops: {HI: {type: HI, tags: [numidian]}}
legions: {V: {HA: 6}}
sides:
  - id: rome
    stance: {}
    replacement: {}
    wings: {left: [1001]}
    units: {line: {counters: [HI 1], at: [1001]}}
    lines: {foot: {troops: [infantry]}}
    leaders: {Consul: {with: [infantry], commands: [infantry]}}
  - id: carthage
`}, Glossary: `
turn_cap: Turn cap | The turn after which a game without people is stopped.
first: Sets up first | The side that arranges its army first.
map: Map | The hexes and their terrain. An area is a list of hexes, runs such as 3841-3843, and blocks.
zones: Zones | Named areas, for setting up.
troops: Troop types | Your own counters, each under a code.
legions: Legions | Each legion by name, with the troop qualities that differ, as in {HA: 5, PR a: 8}.
rows: Rows | A row, or a range such as 10-42.
columns: Columns | A column, or a range such as 1-16.
levels: Levels | Only hexes at this height, or in this range of heights.
from_camp: From the camp | Only hexes at this distance from the camp, or in this range.
edge: Map's edge | Off leaves out the hexes on the edge of the map.
between: Between | The area on one side of the hexsides.
and: And | The area on their other side.
range: Command range | How far his orders reach, in hexes.
initiative: Initiative | When he acts, how many orders he gives, and his roll for momentum and trumps.
lines: Line commands | The line commands that he may give.
charisma: Charisma | What he adds to a shock in which he takes part.
wing: Wing | The reserve that it arrives with, in place of a hex.
zone: Zone | The zone anywhere in which it may set up.
[map]
sheets: Sheets | The map's sheets. A later one covers an earlier one.
aliases: Aliases | Other names that hexes answer to.
levels: Heights | Blocks of hexes with their level, painted in order over level 1.
levels.level: Level | The height of these hexes.
levels.at: Hexes | Only the hexes of this area.
*: | The area that has this terrain.
stream: Streams | Every hexside between two areas.
river: Rivers | Every hexside between two areas.
cliffs: Cliffs | Every slope of two levels is a cliff.
exit: Exit | The area by which a running army leaves.
camp: Camp | A walled camp.
[sheets]
prefix: Prefix | A letter that starts the names of this sheet's hexes.
columns_run: Columns run | The way in which the column numbers rise.
rows_run: Rows run | The way in which the row numbers rise.
shift: Shift | How many hexes eastward the sheet is moved.
[camp]
side: Side | Whose camp it is.
area: Area | The hexes inside its wall.
gates: Gates | The wall's hexsides between two areas.
towers: Towers | The hexes that have towers.
alarm: Alarm | The area that enemy legionaries must enter to end the garrison's hesitation.
[troops.*]
type: Type | The standard type or Roman class that it starts from.
name: Name | What the log calls it.
size: Size | Its size points.
tq: Troop quality | The cohesion hits at which it routs.
ma: Movement | Its movement allowance.
ala: Ala | It belongs to an allied wing.
screen: Screen | Elephants have a screen of light troops.
missile: Missile | What it shoots.
tags: Tags | Words by which lines and leaders refer to it. "velites" and "numidian" also bring their rules.
[sides]
edge: Edge | The edge that it retreats to.
withdrawal: Withdrawal level | The rout points at which it leaves the field.
bid: Bid | Rout points taken off its withdrawal level, under either stance, as if its player had bid them (SPQR-101).
stance: Stance | It chooses in secret to hold or to run.
stance.hold: Level if it holds | Its withdrawal level if it chooses to hold.
stance.exit_turn: Exit turn | The first turn on which a running army may leave.
columns: Columns | Its infantry may start in column.
replacements: Replacement leaders | How many fallen leaders can be replaced.
replacement: Replacement's ratings | The ratings of each replacement leader.
surprised: Surprised | The option "first_turn" restricts it.
wings: Wings | Each reserve by name, with its entry hexes.
units: Units | Groups of counters, each under a name.
lines: Line chart | Which troops may form a line together, in rows by name.
leaders: Leaders | Each under a one-word key.
[units.*]
counters: Counters | Such as "BAL 1-5", "V-HA a-d" or "V-CE".
at: Hexes | Hexes that pair off with the counters, two to a phalanx.
line_near: Line near | They must start as one line, with a unit in this zone.
stacked: Stacked | Two in each hex, the first on top.
shuffle: Shuffle | They may change places among their hexes at set-up.
optional: Optional | They take part only under the option "elephants".
turns: Any facing | They may face any way at set-up.
facing: Facing | The way that they face; away from their edge by default.
[lines.*]
troops: Troops | Codes, tags, or infantry, cavalry, elephants, legion or ala.
gap: Gap | The farthest that neighbours in the line may be apart.
long_turns: Long turns | The opening turns in which these troops are a line however far apart they are.
open_order: Open order | Its gap is 2 under the option "open_order".
[leaders.*]
name: Name | What the log calls him.
rank: Rank | Each side has one commander.
strategy: Strategy | The commander's: the roll that lets a subordinate give a line command.
elite: Elite | He may take an elite phase at the start of a turn.
with: Sets up with | He may join any unit of these troops at set-up.
commands: Commands | The troops that obey him; by default all that his rank allows.
at: Hex | Where he starts.
`}
