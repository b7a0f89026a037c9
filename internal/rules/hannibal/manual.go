package hannibal

import (
	"slices"

	"punica/internal/game"
	"punica/internal/rules/dba"
	"punica/internal/scenario"
)

// questions are those that a guide can wait for.
var questions = slices.Compact(slices.Sorted(slices.Values(slices.Concat([]string{
	AskReinforce, AskReturn, AskArrival, AskProconsul, AskConsul, AskCommander, AskClaim, AskFirst, AskCard, AskMarker, AskRaise,
	AskTarget, AskProvince, AskSuccessor, AskReplay, AskGeneral, AskMarch, AskCounter, AskWalls, AskAvoid, AskIntercept, AskCaught,
	AskDivide, AskPursue, AskStrip, AskSiege, AskJoin, AskSwap, AskArmy, AskCharge, AskAttack, AskDefend, AskSeize, AskCancel,
	AskSteal, AskLosses, AskWithdraw, AskRefuge, AskRetreat, AskForfeit,
},
	game.ParleyQuestions, dba.Rules.Manual.Questions))))

// manual gives the schema its words, and the files on which the reader is watched.
var manual = scenario.Manual{Questions: questions, Specimens: []string{`
options: {battles: cards}
provinces:
  Latium:
    militia_troops: &troops {Bd: 1}
    contingent: {troops: *troops}
    spaces: {Rome: {walls: 1, roads: &spaces [Rome], passes: *spaces, alps: *spaces, straits: *spaces}}
quick_odds: {weights: {}, winner: &toll {losses: [0, 0, 0, 0, 0, 0]}, beaten: *toll, withdrawn: *toll}
cards:
  1: {effect: landing, needs: [philip], regions: [Italy], provinces: [Latium], spaces: *spaces}
  2: {effect: allies_desert, allies: [Latium]}
turns: [{}]
sides:
  - {id: rome, army_lists: [{troops: *troops}], units: {Rome: 1}, generals: {Consul: {}}, reinforcements: {}}
  - {id: carthage, elephants: {Rome: 1}, generals: {Hannibal: {}}, reinforcements: [{cities: *spaces}], tribesmen: *troops}
`}, Glossary: `
provinces: Provinces | The map: each province by name.
quick_odds: Quick odds | The estimate of a DBA battle, in hundredths. The computer also plans by it.
cards: Strategy cards | The deck, by number from 1 to 64.
turns: Turns | The turns of the war.
turns.name: Name | What the turn is called, such as its years.
turns.cards: Cards | The size of each side's hand.
troops: Troops | Elements by DBA code, each a number or a range such as 1-3.
troops.*: | A number of elements, or a range such as 1-3.
militia_troops.*: | A number of elements.
tribesmen.*: | A number of elements.
general: General's risk | This times the share lost is the chance that the commander falls.
losses: Losses | The per cent of the army lost on each face of a die.
[provinces.*]
region: Region | The part of the world that it lies in.
allies: Allies | The battle cards that it gives its controller.
militia: Militia | The battle cards that it gives the first side in a battle there.
militia_troops: Militia in DBA | The elements that join the first side in a battle there.
contingent: Contingent | The allies that it sends to a DBA battle.
contingent.elements: Elements | How many come; all that the troops allow by default.
scores: Scores | It counts for victory.
spaces: Spaces | Its spaces, by name.
[spaces.*]
lat: Latitude | Degrees north.
lon: Longitude | Degrees east.
held: Held by | The side that starts with it. A city needs one.
port: Port | Makes it a port, with this modifier to the naval roll.
walls: Walls | Makes it a city that shelters this many units.
tribe: Tribe | A tribe lives here.
siege: Siege modifier | Added to siege rolls against this city.
fleet: Fleet modifier | Added to every naval roll while the second side holds this city.
roads: Roads | Its neighbours by road.
passes: Passes | Its neighbours across a mountain pass.
alps: Alps | Its neighbours across the Alps.
straits: Straits | Its neighbours across a strait.
[sides]
capital: Capital | The city whose fall loses the war.
army_lists: Army lists | What its units become in DBA, from the smallest army up.
army_lists.up_to: Up to | The largest army that uses this list, in units.
units: Units | Its units at the start, by space.
elephants: Elephants | The second side's elephant units at the start, by space.
generals: Generals | Each by name.
reinforcements: Reinforcements | The first side has units and in_italy; the second has a list with an item for each unit.
tribesmen: Tribesmen | The elements that join the second side among its tribes.
[reinforcements]
units: Units | How many come each turn.
in_italy: In Italy | How many of them must go to Italy.
holding_city: While holding the city | It comes only while the side holds this city.
holding: While controlling | It comes only while the side controls this province.
cities: Cities | The cities that it may go to.
generals_in: Generals in | It may also go to a general in this region; anywhere by default.
[generals.*]
strategy: Strategy rating | The least card that activates him.
battle: Battle rating | His skill in battle.
intercept: Intercepts on | The highest die with which he intercepts.
avoid: Avoids on | The highest die with which he avoids battle.
pursue: Pursues on | The highest die with which he pursues.
cancel: Cancels on | The highest die with which he cancels an enemy's withdrawal.
counter_attacking: Counterattack, attacking | The highest die with which he counterattacks in a battle that he began.
counter_defending: Counterattack, defending | The highest die with which he counterattacks when attacked.
tactical_attacking: DBA rating, attacking | His tactical rating when he attacks.
tactical_defending: DBA rating, defending | His tactical rating when he defends.
confined: Confined to | A region that he never leaves.
home: Home | The region in which he has his home strategy rating.
home_strategy: Strategy at home | His strategy rating there.
naval: Naval modifier | Added to his naval rolls.
siege: Siege modifier | Added to his rolls against cities under a Campaign.
campaign_move: Campaign move | His movement points under a Campaign.
probes: Probes | He has Hannibal's ability with battle cards.
two_dice: Two dice | He has Hannibal's ability in DBA.
strips: Strips markers | He has Hanno's ability.
storms: Storms | He has the ability of Scipio Africanus.
at: Starts at | The space where he starts.
consul: Consul | First side: he starts as a consul.
escort: Escort | First side: the units that he brings when he arrives.
arrives: Arrives on | First side, one general: the turn on which he comes.
supreme: Supreme | Second side, one general: he outranks the rest, and his loss is Hannibal's.
[quick_odds]
weights: Weights | What each of the attacker's advantages adds to the logarithm of his odds.
weights.*: | The weight of this advantage, in hundredths.
withdrawal: Withdrawal | The chance that a loser who may withdraw by choice does so.
winner: Winner | What the winner suffers.
beaten: Beaten | What a beaten loser suffers.
withdrawn: Withdrawn | What a loser who withdrew suffers.
[cards.*]
name: Name | The card's title.
ops: Operations | Its value.
effect: Event | What its event does.
side: Side | The only side that may use the event.
count: Count | The event's number, whose meaning and range depend on the event.
needs: Needs | What must be so for the event to be played.
holding: Holding | A province that the player must control.
regions: Regions | Regions where the event applies.
provinces: Provinces | Provinces where the event applies.
spaces: Spaces | Spaces where the event applies.
allies: Allies | The provinces whose allies desert.
`}
