package spqr

import (
	"strings"

	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/words"
)

// readRatings reads the ratings that any leader has.
func readRatings(m *scenario.Map) Ratings {
	r := Ratings{Lines: 1}
	m.Need("range").Int(&r.Range, 1, 9)
	m.Need("initiative").Int(&r.Initiative, 1, 8)
	m.Get("lines").Int(&r.Lines, 0, 3)
	m.Get("charisma").Int(&r.Charisma, 0, 5)
	return r
}

func (r *reader) readLeader(side game.Side, wings int, key *scenario.Node, m *scenario.Map) {
	army := &r.Armies[side]
	name, _ := word(key, "a leader's key")
	o := Officer{Ratings: readRatings(m), Key: strings.ToLower(name), Name: words.Sentence(name), Side: side, zone: r.zone(m.Get("zone"))}
	m.Get("name").Inherits().Text(&o.Name, scenario.MaxName)
	scenario.OneOf(m.Get("rank"), &o.Rank, "rank", rankNames)
	m.Get("strategy").Int(&o.Strategy, 0, 9)
	m.Get("elite").Bool(&o.Elite)
	o.with, o.Commands = r.selection(side, m.Get("with")), r.selection(side, m.Get("commands"))
	usual := map[Rank][]string{Tribune: {"legion", "class ve"}, AllyPrefect: {"ala", "class ve"}, CavalryPrefect: {"cavalry"}}[o.Rank]
	for _, arm := range pick(usual == nil, armNames, usual) {
		if found := r.matching(side, arm); !m.Get("commands").Present() {
			o.Commands.join(&found)
		}
	}
	o.Wing, o.start = r.wing(m.Get("wing"), wings), Leader{Where: Waiting}
	at := m.Get("at")
	if text, ok := at.Word("a hex"); ok {
		o.start = Leader{At: r.hex(at, text), Where: OnMap}
	}
	if at.Present() == m.Get("wing").Present() {
		key.Errorf("a leader needs either at, with his hex, or wing")
	}
	if army.Surprised && r.FirstTurn == indecisive {
		o.start.Status = Dormant
	}
	if o.Rank == Commander && army.Commander != 0 {
		m.Get("rank").Errorf("a side has one commander, and this one has %s", r.Officers[army.Commander].Name)
	}
	if l := r.enrol(key, o); o.Rank == Commander {
		army.Commander = l
	}
}
