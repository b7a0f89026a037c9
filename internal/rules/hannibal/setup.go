// Package hannibal is the Second Punic War on a map: a card-driven campaign compatible with
// Hannibal: Rome vs. Carthage. Its rule ids are HAN-n, MAP-n and CARD-n, and LINK-n where battles are games of DBA.
//
// The map, the generals and the cards are a scenario's data ([Setup]). A battle is settled in a step
// of its own, which reads a [Battle] and gives a [Verdict]; all else is the same however it is fought.
package hannibal

import (
	"punica/internal/game"
	"punica/internal/house"
	"punica/internal/rules/dba"
	"punica/internal/scenario"
)

// The two sides, in the order of the scenario.
const (
	Rome     game.Side = 0
	Carthage game.Side = 1
)

// Setup is a scenario. It never changes once it is read.
type Setup struct {
	House
	Sides [2]Nation
	Turns []Turn

	Spaces    [MaxSpaces]Site
	Provinces [MaxProvinces]Land
	Generals  [MaxGenerals]Leader
	Cards     [MaxCards + 1]Face

	// World is every space.
	World, Cities, Ports SpaceSet
	Regions              [regions]SpaceSet
	// Lands is every province, Scoring those that count for victory, and Within those of each region.
	Lands, Scoring Provinces
	Within         [regions]Provinces
	// Staff is each side's generals. Supreme outranks all others; Latecomer arrives in mid-war (HAN-12).
	Staff              [2]Generals
	Supreme, Latecomer General
	// Box is every card, and Having those of each effect.
	Box    Cards
	Having [effects]Cards

	// Levies are Carthage's reinforcements (HAN-8). Rome gets Legions, of which HomeLegions go to Italy (HAN-10).
	Levies               []Levy
	Legions, HomeLegions int

	// Allying are the provinces that send allies to the table, and Tribesmen join Carthage among its tribes (LINK-13, LINK-14).
	Allying   Provinces
	Tribesmen Mix
	Fitted    Fitted

	start   Position
	consuls *game.Chance
	picture picture
}

// House is the options.
type House struct {
	Death                                               Death
	LastTurn                                            int
	ProconsulRequired, MarcellusAlways, MessengerReplay bool
	// OnTable makes each battle a game of DBA, of that Edition and with the Closing clock or not. Quick settles them all by odds.
	OnTable, Quick, Closing bool
	Edition                 *dba.Edition
	// HouseRules are those of the DBA battles, or nil.
	HouseRules *house.Rules
}

// Death is what the loss of Hannibal costs (HAN-27).
type Death uint8

// The values of the option hannibal_death.
const (
	FiveMarkers Death = iota
	PlayOn
	SuddenDeath
)

// Nation is a side and its capital.
type Nation struct {
	scenario.Side
	Capital Space
	// Lists are its army lists, each with the elements of its largest army, from the smallest up (LINK-3).
	Lists []List
}

// Turn is a year or more of the war, and the cards that each side is dealt in it (HAN-5).
type Turn struct {
	Name  string
	Cards int
}

// Region is a group of provinces (MAP-5).
type Region uint8

// The regions. Sicily is one only for allies.
const (
	NoRegion Region = iota
	Spain
	Italy
	Africa
	Sicily
	regions
)

var regionNames = []string{"none", "Spain", "Italy", "Africa", "Sicily"}

// Way is how a force gets from one space to another (MAP-1).
type Way uint8

// The ways. A sally leads from a city to its own fields.
const (
	Road Way = iota
	Pass
	Alps
	Strait
	Sea
	Sally
)

var wayNames = []string{"road", "pass", "alps", "strait", "sea", "sortie"}

// Cost returns the movement points that a way takes (HAN-32, HAN-33, HAN-37).
func (w Way) Cost() int { return int([...]uint8{1, 2, 2, 2, 3, 0}[w]) }

// Link leads to a neighbouring space.
type Link struct {
	To  Space
	Way Way
}

// Site is what never changes about a space (MAP-2).
type Site struct {
	Name, key string
	Province  Province
	Region    Region
	// Walls is how many units a city shelters, and Siege its modifier to a siege roll.
	Walls, Siege int
	// Port is the modifier to a naval roll from or to here, and Fleet to every one while Carthage holds the space.
	Port, Fleet int
	Links       []Link
	// Roads leads to the neighbours by road, and Paths by road or strait.
	Roads, Paths SpaceSet
	lon, lat     int
}

// Land is a province (MAP-4).
type Land struct {
	Name, key string
	Region    Region
	Spaces    SpaceSet
	// Needed is how many spaces give control.
	Needed int
	// Allies and Militia are the battle cards that it gives (HAN-48, HAN-49).
	Allies, Militia int
	// Contingent and Townsmen are the same on the table (LINK-13, LINK-14).
	Contingent List
	Townsmen   Mix
}

// Leader is a general's ratings and abilities (HAN-3).
type Leader struct {
	Name, key        string
	Side             game.Side
	Strategy, Battle int
	// He succeeds in each of these on a die of at most that number, which is his battle rating unless he has a gift for it.
	Intercept, Avoid, Pursue, Cancel, CounterAttacking, CounterDefending int
	// Confined is the region that he never leaves. In Home his strategy rating is HomeStrategy.
	Confined, Home Region
	HomeStrategy   int
	// Naval modifies his naval rolls. Siege modifies his rolls against cities, and CampaignMove is his move, under a Campaign.
	Naval, Siege, CampaignMove int
	// Probes lets a Probe serve as another card, Strips removes the marker where he halts,
	// and Storms gives two siege rolls under a Force March.
	Probes, Strips, Storms bool
	// On the table he has these ratings, and with TwoDice may once take two PIP dice (LINK-24, LINK-26).
	TacticalAttacking, TacticalDefending int
	TwoDice                              bool
	// Arrives is the turn in which he comes, with Escort units.
	Arrives, Escort int
}

// Levy is one unit of Carthage's reinforcements.
type Levy struct {
	// It comes only while Carthage holds City and controls Province, where they are given.
	City     Space
	Province Province
	// It goes to one of Cities, or to a general in Reach.
	Cities, Reach SpaceSet
}

// Face is a strategy card. Its effect says what Count, Where and Provinces mean.
type Face struct {
	Name string
	Ops  int
	// Side may use the event; Nobody stands for both.
	Side      game.Side
	Effect    Effect
	Count     int
	Where     SpaceSet
	Provinces Provinces
	// The event needs these conditions, and control of Holding if it is given.
	Needs   Set[Condition]
	Holding Province
	// place names Where for the card's text.
	place string
}

// Condition is something that an event needs.
type Condition uint8

// The conditions.
const (
	needsEnemyControl Condition = iota + 1
	needsOwnControl
	needsPhilip
	needsItaly
	needsHannibal
	needsNoEnemy
)

var conditionNames = []string{"enemy_control", "own_control", "philip", "italy", "hannibal", "no_enemy"}

// Effect is what a card's event does.
type Effect uint8

// The effects: ordinary events; from Guide those that are a march; from HostileTribes the counter events.
const (
	NoEffect Effect = iota
	Revolt
	Philip
	Landing
	Elephants
	Recruits
	Sortie
	FleetRelief
	Resistance
	Dismissal
	Desertion
	Uprising
	Alliance
	Defection
	Diplomacy
	NavalVictory
	SiegeTrain
	Epidemic
	Pestilence
	Messenger
	Shortage
	KeepHome
	KeepOut
	Truce

	Guide
	Traitor
	Charm
	Campaign
	Pirates
	Treachery
	ForceMarch

	HostileTribes
	Maharbal
	Spy
	AlliesDesert
	BadWeather
	Fright
	AllyDeserts
	Storms
	effects
)

var effectNames = []string{
	"revolt", "philip", "landing", "elephants", "recruits", "sortie", "fleet_relief", "resistance", "dismissal", "desertion",
	"uprising", "alliance", "defection", "diplomacy", "naval_victory", "siege_train", "epidemic", "pestilence", "messenger",
	"shortage", "keep_home", "keep_out", "truce", "guide", "traitor", "charm", "campaign", "pirates", "treachery", "force_march",
	"hostile_tribes", "maharbal", "spy", "allies_desert", "bad_weather", "fright", "ally_deserts", "storms",
}

// Marches reports whether the event is an activation.
func (e Effect) Marches() bool { return e >= Guide && e <= ForceMarch }

// Counters reports whether the event is played out of sequence (HAN-19).
func (e Effect) Counters() bool { return e >= HostileTribes }

// inBattle reports whether the event is played in a battle.
func (e Effect) inBattle() bool {
	return e == Maharbal || e == Spy || e == AlliesDesert || e == Fright || e == AllyDeserts
}

// Serves reports whether a side may use the card's event.
func (f *Face) Serves(side game.Side) bool { return f.Side == side || f.Side == game.Nobody }
