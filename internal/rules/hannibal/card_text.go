package hannibal

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"punica/internal/words"
)

// cardTexts word each effect. A card's own numbers and places fill the blanks, so its face always tells the truth.
var cardTexts = [effects]string{
	Revolt:        "Remove the enemy's markers from one province{in}, except under his units.",
	Philip:        "First, for Carthage: -1 on naval rolls from now on, and Rome discards a card. Then, for Rome: that ends, and Carthage discards a card.",
	Landing:       "Place {units} at a port of yours{in}.",
	Elephants:     "Place {n} elephant units{in}. Any beyond 4 on the map come as ordinary units.",
	Recruits:      "Give {units} to one of your generals{in}.",
	Sortie:        "One besieged city loses {points}.",
	FleetRelief:   "One besieged port loses up to {points}.",
	Resistance:    "One tribe under attack loses up to {points}.",
	Dismissal:     "Replace Rome's proconsul with a waiting general of your choice.",
	Desertion:     "Each enemy stack away from its cities rolls for attrition, unless its general rolls his battle rating or less.",
	Uprising:      "Take a plain space{in} that has no enemy units, and place {units} there.",
	Alliance:      "Take up to {n} spaces of one province{in} that have no enemy units.",
	Defection:     "{place} changes sides, and its garrison is lost. Then remove this card from the game.",
	Diplomacy:     "Flip {markers}{in} to your side, where the enemy has no units.",
	NavalVictory:  "Until the turn ends, naval rolls have -1 and Rome sails only under a Campaign.",
	SiegeTrain:    "Place the siege train with a general. It spares Carthage its -1 against cities.",
	Epidemic:      "One enemy army with a general rolls for attrition{modifier}.",
	Pestilence:    "One enemy army that is besieging a city rolls for attrition{modifier}.",
	Messenger:     "Take a random card from the enemy's hand.",
	Shortage:      "The enemy loses {markers}{in} of your choice, even from under his units.",
	KeepHome:      "No Carthaginian unit may leave Africa until the deck is reshuffled.",
	KeepOut:       "No Roman unit may enter Africa until the deck is reshuffled.",
	Truce:         "Nobody may enter enemy spaces, besiege cities or flip markers until an ordinary event is played. However it is used, the deck is reshuffled after this turn.",
	Guide:         "Activate a general. He has a further -{n} on attrition in the passes.",
	Traitor:       "Activate a general. If he besieges {place}, it falls at once.",
	Charm:         "Activate Hannibal. He may remove the Roman marker from each space{in} that he enters and finds free of Roman units.",
	Campaign:      "Activate up to {n} generals, whatever their ratings. One army of up to 10 units may sail.",
	Pirates:       "Activate a general. With up to {units} he needs no naval roll to or from {place}.",
	Treachery:     "Activate a general. He rolls twice if he besieges a city.",
	ForceMarch:    "Activate a general whose strategy rating is at most this card's value. He has {n} movement points.",
	HostileTribes: "An enemy force that enters {place}, or in your turn one that stands there, rolls for attrition as if it had {units}.",
	Maharbal:      "In battle: serves as a Double Envelopment, and matching it does not give the enemy the attack.",
	Spy:           "As a battle starts: half of the enemy's battle cards are dealt face up.",
	AlliesDesert:  "As a battle starts{in}: the enemy has no allies from {allies}.",
	BadWeather:    "As an enemy general moves: he has only {n} movement points.",
	Fright:        "As elephants charge: there is no charge, and Carthage has {n} fewer battle cards.",
	AllyDeserts:   "In battle: take one of the enemy's battle cards.",
	Storms:        "As an enemy army sails: it rolls for attrition{modifier}.",
}

// tableTexts word the effects that differ when battles are games of DBA (LINK-27 to LINK-30).
var tableTexts = [effects]string{
	Maharbal:    "As you deploy for a battle: add two elements, each of cavalry or light horse.",
	Spy:         "As a battle is set up: the enemy lays the terrain, and you choose your edge and who deploys and moves first.",
	Fright:      "In battle: for the rest of the bound, elephants that lose a fight are destroyed.",
	AllyDeserts: "Before deployment: two of the enemy's allied elements fight for you.",
}

var conditionTexts = [...]string{
	needsEnemyControl: "The enemy must control the province.", needsOwnControl: "You must control the province.",
	needsPhilip: "Philip must be allied.", needsItaly: "Carthage must control 3 Italian provinces.",
	needsHannibal: "Hannibal must be in that land.", needsNoEnemy: "No enemy units may be there.",
}

func (s *Setup) cardText(f *Face) string {
	in, modifier := "", ""
	if f.place != "" {
		in = " in " + f.place
	}
	if f.Count != 0 {
		modifier = fmt.Sprintf(", at %+d", f.Count)
	}
	text := s.either(cardTexts[f.Effect], cmp.Or(tableTexts[f.Effect], cardTexts[f.Effect]))
	if f.Where.Count() == 1 {
		text, in = strings.Replace(text, " at a port of yours", "", 1), " at "+f.place
	}
	if f.Provinces.Count() == 1 {
		text = strings.Replace(text, "one province{in}", f.place, 1)
	}
	text = strings.NewReplacer("{in}", in, "{place}", cmp.Or(f.place, "any place"), "{n}", strconv.Itoa(f.Count), "{modifier}", modifier,
		"{units}", count(f.Count, "unit"), "{markers}", count(f.Count, "marker"), "{points}", count(f.Count, "siege point"),
		"{allies}", words.List(namesOf(f.Provinces, s.provinceName), "or")).Replace(text)
	if f.Holding != 0 {
		text += " You must control " + s.provinceName(f.Holding) + "."
	}
	for c := range f.Needs.All {
		text += " " + conditionTexts[c]
	}
	return text
}
