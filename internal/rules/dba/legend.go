package dba

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// Keys of the legend, besides those of troops, terrain and commands.
const (
	markGeneral     = "general"
	markSpent       = "spent"
	markFlanked     = "outflanked"
	markWithdrawing = "withdrawing"
	tileCamp        = "camp"
	tilePaltry      = "paltry-river"
)

func fact(name, icon, text, rule string) scene.Legend {
	return scene.Legend{Name: name, Icon: icon, Code: name[:1], Facts: []scene.Fact{{Text: text, Rule: rule}}}
}

const (
	badGoingFact   = "Bad going: it breaks up lines, slows horse, and all but light foot fight in it at -2."
	screenFact     = badGoingFact + " It blocks sight."
	impassableFact = "Nobody can enter it. Troops that recoil into it are destroyed."
)

var fixedLegend = map[string]scene.Legend{
	markGeneral:     fact("General", "general", "This element carries a general. It fights at +1, and he dies with it.", "DBA-34"),
	markSpent:       fact("Moved", "spent", "It has had its move in this bound.", "DBA-16"),
	markFlanked:     fact("Flanked", "outflanked", "An enemy is on its flank or rear: it cannot recoil, so it dies if it is beaten.", "DBA-39"),
	markWithdrawing: fact("Withdrawing", "withdrawing", "It moves toward its base edge free, pays more for other moves, and fights at -1.", "DBA-H9"),
	tileCamp:        fact("Camp", "camp", "Foot defend their own at +2. In enemy hands it counts as a sixth of the army lost.", "DBA-11"),
	tilePaltry:      fact("Paltry river", "river", "It has proved shallow, and hinders nobody.", "DBA-10"),
	"hill":          fact("Gentle hill", "hill", "Good going. Whoever is nearer the crest fights at +1, and the crest blocks sight.", "DBA-35"),
	"steep-hill":    fact("Steep hill", "steep-hill", badGoingFact+" Whoever is nearer the crest fights at +1.", "DBA-8"),
	"wood":          fact("Wood", "wood", screenFact, "DBA-8"),
	"rough":         fact("Rough", "rough", badGoingFact, "DBA-8"),
	"marsh":         fact("Marsh", "marsh", badGoingFact, "DBA-8"),
	"village":       fact("Village", "village", screenFact, "DBA-8"),
	"dunes":         fact("Dunes", "rough", screenFact+" It is good going for camelry.", "DBA-8"),
	"oasis":         fact("Oasis", "wood", screenFact+" It is good going for camelry.", "DBA-8"),
	"sea":           fact("Sea", "sea", impassableFact, "DBA-8"),
	"lake":          fact("Lake", "lake", impassableFact, "DBA-8"),
	"great-river":   fact("Great river", "river", impassableFact, "DBA-8"),
	"cliff":         fact("Cliff", "steep-hill", impassableFact, "DBA-8"),
	"river":         fact("River", "river", "Only single elements and columns cross, 100 paces at a time, unless it proves paltry. The bank is worth +1.", "DBA-10"),
	"road":          fact("Road", "road", "Single elements and columns move faster along it, and ignore rivers and bad going.", "DBA-17"),
}

var typeIcons = [typeCount]string{"elephants", "knights", "cavalry", "light-horse", "scythed-chariots", "camels", "blades", "spears", "pikes",
	"auxilia", "warband", "bows", "psiloi", "artillery", "war-wagons", "hordes", "camp-followers"}

func (*Field) troopKey(t *Troop) string { return "troop-" + t.Code }

func commandKey(side game.Side, c int) string { return "command-" + names[side][c+1] }

func (f *Field) drawBoard() *scene.Board {
	b := &scene.Board{Table: &scene.Table{Width: int(f.Width), Depth: int(f.Depth), Measure: "paces", PerMeasure: int(Pace)},
		Legend: map[string]scene.Legend{}, Cards: map[string]scene.Card{}}
	for key, legend := range fixedLegend {
		if !slices.Contains(groundKeys, key) || f.LayTerrain && (slices.Index(groundKeys, key) < drawnKinds || key == "river" || key == "road") ||
			slices.ContainsFunc(f.Terrain, func(t Feature) bool { return t.Kind.Key() == key }) {
			b.Legend[key] = legend
		}
	}
	f.describeArrivals(b.Legend)
	troops := f.recruits()
	var present types
	for side := range game.Nobody {
		army := &f.Armies[side]
		b.Sides[side] = scene.Side{ID: army.ID, Name: army.Name, Edge: [2]string{"bottom", "top"}[count(army.Top)]}
		for c := range army.Generals {
			b.Legend[commandKey(side, c)] = f.commandLegend(&army.Generals[c])
		}
		if army.Playable&Marharbal != 0 {
			troops = append(troops, Cv.Troop(), LH.Troop())
		}
		for _, u := range army.Elements {
			present |= 1 << u.Troop.Type
		}
		for _, key := range army.Playable.keys() {
			face := cardFaces[slices.Index(cardKeys[:], key)]
			face.Group = "battle"
			b.Cards[key] = face
		}
	}
	if f.CampWidth > 0 {
		troops = append(troops, CF.Troop())
	}
	for _, t := range troops {
		if _, done := b.Legend[f.troopKey(t)]; !done {
			b.Legend[f.troopKey(t)] = f.troopLegend(t, present)
		}
	}
	return b
}

func (f *Field) commandLegend(g *General) scene.Legend {
	legend := scene.Legend{Name: g.Name + "'s command", Icon: "general", Code: string([]rune(g.Name)[:min(2, len([]rune(g.Name)))])}
	if f.Pools || f.Voluntary {
		legend.Stats = append(legend.Stats, scene.Stat{Name: "Tactical rating", Value: strconv.Itoa(g.Rating)})
	}
	if f.Initiative || f.Panics() {
		legend.Stats = append(legend.Stats, scene.Stat{Name: "Modifier", Value: fmt.Sprintf("%+d", g.Modifier)})
	}
	return legend
}

// troopLegend describes a troop, naming only the enemies that are in the battle.
func (f *Field) troopLegend(t *Troop, present types) scene.Legend {
	legend := scene.Legend{Name: words.Sentence(t.Name), Icon: typeIcons[t.Type], Code: t.Code, Width: int(BaseWidth), Depth: int(max(t.Deep, 60*Pace)),
		Stats: []scene.Stat{{Name: "Against foot", Value: fmt.Sprintf("%+d", t.VsFoot)}, {Name: "Against mounted", Value: fmt.Sprintf("%+d", t.VsMounted)}}}
	add := func(on bool, rule, text string) {
		if on {
			legend.Facts = append(legend.Facts, scene.Fact{Text: text, Rule: rule})
		}
	}
	if t.Type == CF {
		add(true, "DBA-38", "They hold the camp at +2 until an element replaces them, and die if they lose a fight.")
		return legend
	}
	if t.Type.in(1<<Kn|1<<Cv) && t.Deep == BaseWidth {
		legend.Icon = "chariots"
	}
	legend.Stats = append(legend.Stats, scene.Stat{Name: "Move", Value: paces(t.Good)}, scene.Stat{Name: "In bad going", Value: paces(t.Bad)})
	if t.Range() > 0 {
		legend.Stats = append(legend.Stats, scene.Stat{Name: "Range", Value: paces(t.Range())})
	}
	var killers, victims, escapes []string
	for other := range CF {
		if name := other.Troop().Name; other.in(present) {
			if f.Edition.Effect(Clash{Loser: t.Type, Winner: other}, false) == Dies {
				killers = append(killers, name)
			}
			if f.Edition.Effect(Clash{Loser: other, Winner: t.Type}, false) == Dies {
				victims = append(victims, name)
			}
			if f.Edition.Effect(Clash{Loser: t.Type, Winner: other}, true) == Flees {
				escapes = append(escapes, name)
			}
		}
	}
	add(t.Name != t.Type.Troop().Name, "DBA-7", "They count as "+t.Type.Troop().Name+".")
	add(victims != nil, "DBA-36", "They destroy "+strings.Join(victims, ", ")+" just by beating them.")
	add(killers != nil, "DBA-36", "They are destroyed if merely beaten by "+strings.Join(killers, ", ")+".")
	add(escapes != nil, "DBA-36", "In the open they only flee when doubled by "+strings.Join(escapes, ", ")+".")
	add(t.Type.in(f.Edition.rough), "DBA-34", "They fight in bad going at no loss.")
	add(t.Type.in(f.Edition.impetuous), "DBA-44", "They must pursue an enemy who gives way.")
	add(t.Type.in(f.Edition.clumsy), "DBA-14", "A move that includes them costs one more PIP.")
	add(t.Type == Sp || !f.ShortSupport && t.Type.in(1<<Pk|1<<Wb), "DBA-33", "A second rank of the same troops can add to their total.")
	add(t.Type == Ps, "DBA-26", "They pass through friends who face the same or the opposite way.")
	return legend
}
