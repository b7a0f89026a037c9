package hannibal

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"punica/internal/scene"
)

// The keys of the legend, besides each general's own.
const (
	keyControl   = "control"
	keyProvince  = "province"
	keyTribe     = "tribe"
	keySiege     = "siege"
	keyUnits     = "units"
	keyElephants = "elephants"
	keyTrain     = "siege-train"
	keyConsul    = "consul"
	keyProconsul = "proconsul"
	keyOrdered   = "ordered"
)

// picture is the part of a scene that never changes.
type picture struct {
	board       *scene.Board
	markerIDs   [MaxSpaces]string
	provinceIDs [MaxProvinces]string
	generalIDs  [MaxGenerals]string
}

func fact(rule, format string, args ...any) scene.Fact {
	return scene.Fact{Text: fmt.Sprintf(format, args...), Rule: rule}
}

func entry(name, icon, code string, facts ...scene.Fact) scene.Legend {
	return scene.Legend{Name: name, Icon: icon, Code: code, Facts: facts}
}

func paint(s *Setup) (p picture) {
	p.board = &scene.Board{Map: s.chart(), Cards: s.cardFaces(), Legend: map[string]scene.Legend{
		keyControl: entry("Political control", "control", "PC", fact("MAP-4", "Hold more than half of a province's spaces to control it."),
			fact("HAN-69", "A marker cut off from friendly units, cities, tribes and ports is removed at the year's end.")),
		keyProvince: entry("Controlled province", "control", "", fact("HAN-70", "The side with fewer provinces gives up markers at the year's end.")),
		keyTribe: entry("Tribe", "tribe", "T", fact("HAN-63", "Units that winter among a tribe that is not theirs suffer attrition."),
			fact("HAN-66", "Three siege points subdue it for good.")),
		keySiege: entry("Siege points", "siege", "S", fact("HAN-66", "At 3 points the place falls."), fact("HAN-67", "The points vanish if the last besieger leaves.")),
		keyUnits: entry("Combat units", "legion", "CU", fact("HAN-28", "They move only with a general, at most 10 together."), fact("HAN-48", "Each is worth one battle card.")),
		keyElephants: entry("Elephant units", "elephants", "El", fact("HAN-51", "They count as combat units, and may charge before a battle."),
			fact("HAN-62", "They are the first to die in a rout or on a bad attrition roll.")),
		keyTrain: entry("Siege train", "siege-train", "ST", fact("HAN-65", "It spares Carthage its -1 against cities."), fact("HAN-73", "It cannot sail or cross the Alps.")),
		keyConsul: entry("Consul", "", "C", fact("HAN-23", "He outranks a proconsul, and may not be left with fewer than 5 units."),
			fact("HAN-13", "He is replaced at the next election, unless he is kept on as proconsul.")),
		keyProconsul: entry("Proconsul", "", "P", fact("HAN-21", "He may lead any number of units, and yields command to a consul.")),
		keyOrdered:   entry("On the march", "ordered", "»"),
	}}
	if s.OnTable {
		p.board.Legend[keyUnits].Facts[1] = fact("LINK-2", "Each is two elements in a battle.")
		p.board.Legend[keyElephants].Facts[0] = fact("LINK-2", "They count as combat units, and each is one element of elephants in a battle.")
		p.board.Legend[keyElephants].Facts[1] = fact("HAN-62", "They are the first to die on a bad attrition roll.")
	}
	for side, nation := range s.Sides {
		p.board.Sides[side] = scene.Side{ID: nation.ID, Name: nation.Name}
	}
	for g := range (s.Staff[Rome] | s.Staff[Carthage]).All {
		p.generalIDs[g] = "general-" + s.Generals[g].key
		p.board.Legend[p.generalIDs[g]] = s.portrait(g)
	}
	for at := range s.World.All {
		p.markerIDs[at] = fmt.Sprintf("c%03d", at)
	}
	for province := range s.Lands.All {
		p.provinceIDs[province] = fmt.Sprintf("p%02d", province)
	}
	return p
}

func (s *Setup) portrait(g General) scene.Legend {
	l := &s.Generals[g]
	legend := entry(l.Name, "general", fmt.Sprint(l.Strategy, "/", l.Battle),
		fact("HAN-16", "A card of value %d or more activates him.", l.Strategy))
	legend.Stats = []scene.Stat{{Name: "Strategy", Value: strconv.Itoa(l.Strategy)}, {Name: "Battle", Value: strconv.Itoa(l.Battle)}}
	add := func(has bool, format string, args ...any) {
		if has {
			legend.Facts = append(legend.Facts, fact("HAN-3", format, args...))
		}
	}
	add(l.Home != NoRegion, "In %s his strategy rating is %d.", regionNames[l.Home], l.HomeStrategy)
	add(l.Confined != NoRegion, "He never leaves %s.", regionNames[l.Confined])
	add(l.Intercept != l.Battle, "He intercepts on %d or less.", l.Intercept)
	add(l.Avoid != l.Battle, "He avoids battle on %d or less.", l.Avoid)
	add(l.Pursue != l.Battle, "He pursues on %d or less.", l.Pursue)
	add(!s.OnTable && l.Cancel != l.Battle, "He stops a withdrawal on %d or less.", l.Cancel)
	add(!s.OnTable && l.CounterAttacking != l.Battle, "In a battle that he began, he counterattacks on %d or less.", l.CounterAttacking)
	add(!s.OnTable && l.CounterDefending != l.Battle, "In a battle that the enemy began, he counterattacks on %d or less.", l.CounterDefending)
	add(l.Naval != 0, "He has %+d on naval rolls.", l.Naval)
	add(l.Siege != 0 && s.MarcellusAlways, "He has %+d on siege rolls against cities.", l.Siege)
	add(l.Siege != 0 && !s.MarcellusAlways, "Under a Campaign he has %+d on siege rolls against cities.", l.Siege)
	add(l.CampaignMove != ordinaryMove, "Under a Campaign he has %d movement points.", l.CampaignMove)
	add(!s.OnTable && l.Probes, "Once a battle he may play a Probe as a Flank or a Double Envelopment.")
	add(l.Strips, "Where he ends a move without a battle, he may remove an enemy marker.")
	add(l.Storms, "Under a Force March he rolls twice against a city.")
	add(g == s.Supreme || g == s.Latecomer, "If he is driven from the map, he never returns.")
	if s.OnTable {
		text := fmt.Sprintf("In command he rolls %d PIP dice, and one more for each general near him.", l.TacticalAttacking)
		if l.TacticalAttacking != l.TacticalDefending {
			text = fmt.Sprintf("His PIP dice in command are %d attacking and %d defending.", l.TacticalAttacking, l.TacticalDefending)
		}
		legend.Facts = append(legend.Facts, fact("LINK-11", "%s", strings.Replace(text, "1 PIP dice", "1 PIP die", 1)))
	}
	if s.OnTable && l.TwoDice {
		legend.Facts = append(legend.Facts, fact("LINK-26", "Once a battle he may take two PIP dice for his own command."))
	}
	return legend
}

func (s *Setup) chart() *scene.Map {
	chart := new(scene.Map)
	for at := range s.World.All {
		site := &s.Spaces[at]
		space := scene.Space{Name: site.Name, Lon: site.lon, Lat: site.lat, Kind: scene.SpacePlain, Port: s.Ports.Has(at), Province: s.provinceName(site.Province)}
		if s.start.Tribes.Has(at) {
			space.Kind = scene.SpaceTribe
		}
		if s.Cities.Has(at) {
			space.Kind, space.Facts = scene.SpaceCity, []scene.Fact{fact("HAN-35", "Its walls shelter %s.", count(site.Walls, "unit"))}
		}
		if at == s.Sides[Rome].Capital || at == s.Sides[Carthage].Capital {
			space.Kind, space.Facts = scene.SpaceCapital, append(space.Facts, fact("HAN-71", "Its fall ends the war."))
		}
		if site.Siege != 0 {
			space.Facts = append(space.Facts, fact("HAN-65", "Siege rolls against it have %+d.", site.Siege))
		}
		if space.Port {
			space.Facts = append(space.Facts, fact("HAN-39", "A port: %+d to Carthage's naval rolls, in which low is safe.", site.Port))
		}
		if site.Fleet != 0 {
			space.Facts = append(space.Facts, fact("HAN-39", "While Carthage holds it, all naval rolls have %+d.", site.Fleet))
		}
		chart.Spaces = append(chart.Spaces, space)
		for _, l := range site.Links {
			if l.To > at {
				chart.Links = append(chart.Links, scene.Link{From: site.Name, To: s.Spaces[l.To].Name, Kind: scene.LinkKind(wayNames[l.Way])})
			}
		}
	}
	for p := range s.Lands.All {
		land := &s.Provinces[p]
		province := scene.Province{Name: land.Name, Scores: s.Scoring.Has(p), Facts: []scene.Fact{
			fact("MAP-4", "Control takes %d of its %s.", land.Needed, count(land.Spaces.Count(), "space")),
		}}
		if land.Region != NoRegion {
			province.Region = regionNames[land.Region]
		}
		if s.OnTable && s.Allying.Has(p) {
			province.Facts = append(province.Facts, fact("LINK-14", "Its allies are %s: %s.", count(land.Contingent.Elements, "element"), land.Contingent.limits()))
		}
		if s.OnTable && land.Townsmen.Count() > 0 {
			province.Facts = append(province.Facts, fact("LINK-13", "Its militia gives Rome %s in a battle here.", land.Townsmen.words()))
		}
		if !s.OnTable && land.Allies > 0 {
			province.Facts = append(province.Facts, fact("HAN-49", "Its allies are worth %s.", count(land.Allies, "battle card")))
		}
		if !s.OnTable && land.Militia > 0 {
			province.Facts = append(province.Facts, fact("HAN-48", "Its militia gives Rome %s in a battle here.", count(land.Militia, "card")))
		}
		chart.Provinces = append(chart.Provinces, province)
	}
	return chart
}

var tacticTexts = []string{
	Frontal: "The commonest card: 12 of the 48.", FlankLeft: "9 of the 48 cards.", FlankRight: "9 of the 48 cards.",
	Probe:       "8 of the 48 cards. If it wins, the loser has -2 on the Retreat Table.",
	Envelopment: "6 of the 48 cards. If it wins, the loser has +2 on the Retreat Table; if it is matched, the defender may take over the attack.",
	Reserve:     "4 of the 48 cards. It stands for any other.",
}

func (s *Setup) cardFaces() map[string]scene.Card {
	cards := map[string]scene.Card{}
	for k, key := range tacticKeys {
		cards[key] = scene.Card{Name: tacticNames[k], Text: tacticTexts[k], Rule: "HAN-47", Group: "battle", Icon: key}
	}
	for c := range s.Box.All {
		f := &s.Cards[c]
		card := scene.Card{Name: f.Name, Text: s.cardText(f), Rule: c.rule(), Group: "event", Icon: cardIcons[f.Effect], Value: f.Ops}
		switch {
		case f.Effect.Counters():
			card.Group = "counter"
		case f.Effect.Marches():
			card.Group, card.Icon = "move", cmp.Or(card.Icon, "general")
		}
		if f.Serves(Rome) != f.Serves(Carthage) {
			card.Side = s.Sides[f.Side].ID
		}
		cards[c.key()] = card
	}
	return cards
}

var cardIcons = [effects]string{
	Revolt: "revolt", Desertion: "revolt", Uprising: "revolt", Defection: "revolt", Shortage: "revolt", AlliesDesert: "revolt", AllyDeserts: "revolt",
	Landing: "legion", Recruits: "legion", Elephants: "elephants", Fright: "elephants", SiegeTrain: "siege-train", Dismissal: "general",
	Sortie: "siege", Traitor: "siege", Treachery: "siege", Pestilence: "siege", Resistance: "tribe", HostileTribes: "tribe",
	Alliance: "control", Diplomacy: "control", Philip: "control", Maharbal: "light-horse",
	FleetRelief: "quinquereme", NavalVictory: "quinquereme", Storms: "transport", Pirates: "light-galley",
}
