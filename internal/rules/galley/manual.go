package galley

import "punica/internal/scenario"

// questions are those that a guide can wait for.
var questions = []string{AskDrop, AskCommander, AskDeploy, AskInitiative, AskSquadron, AskBody, AskMove, AskShoot, AskBoard}

// manual gives the schema its words, and the files on which the reader is watched.
var manual = scenario.Manual{Questions: questions, Specimens: []string{`
numbers:
  table: [48, 36]
  base: [2, 1]
  oar_strike: [0, 0, 0, 0, 0, 0]
  damage: [oars, oars, oars, oars, oars, oars]
  damage_again: [oars, oars, oars, oars, oars, oars]
extras: {artillery: {}, corvus: {}, elite: {}, poor: {}, towers: {}, harpax: {}, admiral: {}, commander: {}, famous: {}}
ships: {trireme: {may: [corvus]}}
battles:
  open:
    roll: [1]
    land: [&area [0, 0, 1, 1]]
    shoals: [*area]
    attacker: {zone: *area, exit: *area, convoy: {}}
    defender: {zone: *area, exit: *area, share: 1}
sides:
  - id: rome
    fleet: &fleet {squadrons: [{with: [elite]}]}
    large_fleet: *fleet
  - id: carthage
`}, Glossary: `
numbers: Numbers | The distances and scores of the rules. Lengths are in inches.
extras: Extras | What fittings, crews and leaders cost, and what they do.
ships: Classes of ship | Each class under a key of your choosing.
battles: Layouts | Each way to lay out the sea, under a key of your choosing.
battle: Layout | The key of the layout that is played, or "rolled" to let a die pick.
fleet: Fleet | This side's ships.
large_fleet: Large fleet | The fleet that it has under the option "large_fleets".
commanders: Commanders | The leaders that the player puts aboard before deployment.
squadrons: Squadrons | The first is drawn up in the centre, and the rest on alternate wings.
points: Points | The most that the fleet may cost, leaders included.
class: Class | The key of a class of ship.
cost: Cost | In points, for each ship or leader.
speed: Speed | The inches that it adds to a ship's speed.
zone: Zone | Where it deploys, as two opposite corners.
exit: Exit | A rectangle or line by which its ships leave.
share: Share to escape | It wins when this per cent of its starting points has left.
[squadrons]
ships: Ships | How many there are.
artillery: Artillery | The pieces on each ship.
with: Fitted with | Its fittings and the quality of its crews.
leader: Leader | An admiral, on its first ship. A fleet has at most one.
[numbers]
table: Table | Its width and depth.
base: Base | The length and width of a ship's base.
turns: Turns | The last turn.
cohesion: Cohesion | The widest gap between the ships of a squadron.
before_turn: Run before a turn | How far a ship goes straight before it may turn.
turn_cost: Cost of a turn | The move that a turn uses up.
turn: Sharpest turn | In degrees.
astern: Astern | How far a ship may back water.
back_off: Backing off | How far a ship backs away from one that it touches.
aground: Aground | The highest roll that strands a deep ship in shoals.
run: Run to ram | The straight run that a ram or an oar strike needs.
oar_strike: Oar strike | The banks of oars lost for each face of the die.
range: Artillery range | How far artillery shoots.
hit: To hit a side | The score that artillery needs against a ship's side.
hit_end_on: To hit an end | The score that artillery needs against a bow or stern.
damage: Damage | What a hit does, for each face of the die.
damage_again: Damage, second roll | What follows "again", for each face of the die.
grapple: To grapple | The score that grapples an enemy.
kill: To kill | The score that kills a marine in boarding.
shaken: Shaken | The per cent lost that calls for a morale roll.
broken: Broken | The per cent lost that takes 1 from that roll.
flee: Flees on | The highest morale total at which a fleet flees.
margin: Winning margin | The lead in losses that wins after the last turn.
[extras]
artillery: Artillery | One piece of artillery.
corvus: Corvus | The boarding bridge.
corvus.grapple: Grappling bonus | Added to its ship's roll to grapple.
elite: Elite crew | A crew of veterans.
poor: Poor crew | A raw crew.
towers: Towers | Fighting towers on deck.
towers.boarding: Boarding bonus | What they add in the first round.
harpax: Harpax | A grapnel thrown by artillery.
harpax.range: Range | How far it is thrown.
admiral: Admiral | The fleet's leader.
admiral.bonus: Bonus | Added to initiative and morale.
commander: Commander | A lesser leader.
commander.dice: Boarding dice | The dice that any leader adds in boarding.
famous: Famous admiral | An admiral who speeds his squadron.
[ships.*]
name: Name | What the log calls it.
icon: Picture | How it is drawn.
speed: Speed | Inches in a turn.
ram: Ram | Its dice when it rams.
save: Save | The score that cancels a hit. Leave it out for none.
hull: Hull | The hits that sink it.
oars: Oars | Its banks of oars. With none it sails, and ignores oar damage.
marines: Marines | Its dice in boarding.
artillery: Artillery | The most pieces that it may buy.
squadron: Largest squadron | The most ships in one squadron.
points: Cost | The points for each ship.
deep: Deep | It can run aground in shoals.
warship: Warship | It may start an attack.
boards: Boards | It may start a boarding action.
may: May carry | Which of the corvus and towers it may have.
[battles.*]
name: Name | What the log calls it.
land: Land | Rectangles that no ship enters.
shoals: Shoals | Rectangles in which deep ships may run aground.
attacker: Attacker | The attacker's zone and goal.
defender: Defender | The defender's zone and goal.
roll: Roll | The faces of the die that pick this layout.
attacker.handicap: Handicap | He leaves ships in port until he has this many points fewer than the defender.
attacker.convoy: Convoy | Free ships that he must bring to the exit.
[convoy]
ships: Ships | How many there are.
win: To win | How many must reach the exit for a win.
draw: To draw | How many must reach it for a draw.
`}
