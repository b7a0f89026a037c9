package hannibal

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
)

// saveVersion is the version of the form that [record.all] describes. Its names stay as they are once released.
const saveVersion = 1

// record is a checkpoint being written or read, so that its form is described once. A value that is zero is left out.
type record struct {
	*State
	written map[string]any
	read    map[string]json.RawMessage
	err     error
}

// field writes a value in its saved form W, or reads it back.
func field[T comparable, W any](r *record, name string, v *T, write func(T) W, read func(W) (T, bool)) {
	if r.written != nil {
		if *v != *new(T) {
			r.written[name] = write(*v)
		}
		return
	}
	var saved W
	if raw, ok := r.read[name]; ok {
		if ok = json.Unmarshal(raw, &saved) == nil; ok {
			*v, ok = read(saved)
		}
		if !ok {
			r.err = errors.Join(r.err, fmt.Errorf("%s cannot be %.80s", name, raw))
		}
	}
}

func plain[T comparable](r *record, name string, v *T) {
	field(r, name, v, func(v T) T { return v }, func(v T) (T, bool) { return v, true })
}

// word records a value by its name. find returns zero for a name that it does not know.
func word[T comparable](r *record, name string, v *T, key func(T) string, find func(string) T) {
	field(r, name, v, key, func(key string) (T, bool) { return find(key), find(key) != *new(T) })
}

func enum[T ~uint8](r *record, name string, v *T, names []string) {
	word(r, name, v, func(v T) string { return names[v] }, func(key string) T { return T(max(slices.Index(names, key), 0)) })
}

func wordSet[T ~uint8](r *record, name string, v *Set[T], key func(T) string, find func(string) T) {
	field(r, name, v, func(set Set[T]) []string { return namesOf(set, key) }, func(keys []string) (set Set[T], ok bool) {
		for _, key := range keys {
			set |= One(find(key))
		}
		return set, set.Count() == len(keys)
	})
}

func (r *record) spaceKey(at Space) string      { return r.Spaces[at].key }
func (r *record) provinceKey(p Province) string { return r.Provinces[p].key }
func (r *record) generalKey(g General) string   { return r.Generals[g].key }

func (r *record) space(name string, v *Space) { word(r, name, v, r.spaceKey, r.spaceNamed) }
func (r *record) generals(name string, v *Generals) {
	wordSet(r, name, v, r.generalKey, r.generalNamed)
}
func (r *record) cards(name string, v *Cards) { wordSet(r, name, v, Card.key, r.cardNamed) }

func (r *record) spaces(name string, v *SpaceSet) {
	field(r, name, v, func(set SpaceSet) (keys []string) {
		for at := range set.All {
			keys = append(keys, r.spaceKey(at))
		}
		return keys
	}, func(keys []string) (set SpaceSet, ok bool) {
		for _, key := range keys {
			set = set.With(r.spaceNamed(key))
		}
		return set, !set.Has(Nowhere)
	})
}

// savedUnits is the saved form of [Units].
type savedUnits struct {
	Regular   uint8 `json:"regular,omitempty"`
	Elephants uint8 `json:"elephants,omitempty"`
}

func (r *record) units(name string, v *Units) {
	field(r, name, v, func(u Units) savedUnits { return savedUnits(u) }, func(u savedUnits) (Units, bool) { return Units(u), true })
}

// all describes a checkpoint. The deck is whatever is in no other place.
func (r *record) all() {
	s, sides := r.State, []string{r.Sides[Rome].ID, r.Sides[Carthage].ID}
	plain(r, "turn", &s.Turn)
	enum(r, "phase", &s.Phase, phaseNames)
	enum(r, "active", &s.Active, sides)
	r.cards("known", &s.Known)
	r.cards("discards", &s.Discards)
	r.cards("removed", &s.Removed)
	plain(r, "claimed", &s.Claimed)
	plain(r, "philip", &s.PhilipAllied)
	plain(r, "naval_victory", &s.NavalVictory)
	plain(r, "truce", &s.Truce)
	plain(r, "reshuffle_due", &s.ReshuffleDue)
	plain(r, "mourned", &s.mourned)
	for side, id := range sides {
		r.cards(id+".hand", &s.hands[side])
		word(r, id+".played", &s.shown[side], Card.key, r.cardNamed)
		plain(r, id+".decreed", &s.Decreed[side])
		r.units("verdict.lost."+id, &s.Verdict.Lost[side])
		enum(r, "verdict.allies."+id, &s.Verdict.Unrest[side], unrestNames)
		r.holdings(game.Side(side), id)
		r.host(id+".army", &s.Hosts[side])
	}
	r.spaces("tribes", &s.Tribes)
	r.space("siege_train", &s.Train)
	r.generals("consuls", &s.Consuls)
	r.generals("chiefs", &s.Chiefs)
	r.generals("displaced", &s.Displaced)
	r.generals("dead", &s.Dead)
	r.generals("unsettled", &s.unsettled)
	r.play()

	b := &s.Battle
	r.space("battle.at", &b.At)
	r.space("battle.from", &b.From)
	enum(r, "battle.via", &b.Via, wayNames)
	plain(r, "battle.intercepted", &b.Intercepted)
	plain(r, "battle.cornered", &b.Cornered)
	r.units("battle.garrison", &b.Garrison.Units)
	r.generals("battle.garrison_generals", &b.Garrison.Generals)
	wordSet(r, "battle.deserted", &b.Deserted, r.provinceKey, r.provinceNamed)
	plain(r, "verdict.stalled", &s.Verdict.Stalled)
	enum(r, "verdict.loser", &s.Verdict.Loser, sides)
	plain(r, "verdict.withdrew", &s.Verdict.Withdrew)
	r.generals("verdict.fallen", &s.Verdict.Fallen)

	plain(r, "over", &s.over)
	enum(r, "result.winner", &s.result.Winner, sides)
	plain(r, "result.ending", &s.result.Ending)
	plain(r, "result.reason", &s.result.Reason)
	plain(r, "result.rule", &s.result.Rule)
}

// holdings describes what a side has on the map.
func (r *record) holdings(side game.Side, id string) {
	s := r.State
	field, walled := s.Field[side], s.Walled[side]
	r.spaces(id+".held", &s.Held[side])
	r.spaces(id+".field", &field)
	r.spaces(id+".walled", &walled)
	r.spaces(id+".besieging", &s.Besieging[side])
	for at := range field.Or(walled).All {
		for post, name := range []string{".outside.", ".inside."} {
			u := s.UnitsAt(side, at.Outside()+Post(post))
			r.units(id+name+r.spaceKey(at), &u)
			s.setUnits(side, at.Outside()+Post(post), u)
		}
	}
	for at := range s.Besieging[side].All {
		plain(r, "siege."+r.spaceKey(at), &s.Siege[at])
	}
	for g := range s.Staff[side].All {
		name, at, inside := "general."+r.generalKey(g), s.Posts[g].Space(), s.Posts[g].IsInside()
		r.space(name+".at", &at)
		plain(r, name+".inside", &inside)
		plain(r, name+".moved", &s.Used[g])
		if s.post(g, at.Outside()); inside && at != Nowhere {
			s.post(g, at.Inside())
		}
	}
}

// host describes the army that a side has picked.
func (r *record) host(name string, h *Host) {
	plain(r, name+".psiloi", &h.Skirmishers)
	for i := range h.Parts {
		part := fmt.Sprint(name, ".", i)
		word(r, part+".from", &h.Parts[i].From, r.provinceKey, r.provinceNamed)
		field(r, part+".troops", &h.Parts[i].Mix, func(m Mix) map[string]uint8 {
			saved := map[string]uint8{}
			for arm, n := range m {
				if n > 0 {
					saved[armCodes[arm]] = n
				}
			}
			return saved
		}, func(saved map[string]uint8) (m Mix, ok bool) {
			for arm, code := range armCodes {
				m[arm] = saved[code]
				delete(saved, code)
			}
			return m, len(saved) == 0
		})
	}
}

// play describes the card being played, and the movement that units have used under it.
func (r *record) play() {
	p := &r.Play
	word(r, "play.card", &p.Card, Card.key, r.cardNamed)
	enum(r, "play.event", &p.Effect, append([]string{""}, effectNames...))
	plain(r, "play.left", &p.Left)
	r.generals("play.activated", &p.Activated)
	word(r, "play.sailor", &p.Sailor, r.generalKey, r.generalNamed)
	r.spaces("play.assailed", &p.Assailed)
	var tired SpaceSet
	for at := range r.World.All {
		if r.tired[at] != [spent]Units{} {
			tired = tired.With(at)
		}
	}
	r.spaces("play.tired", &tired)
	for at := range tired.All {
		for i := range spent {
			r.units(fmt.Sprint("play.moved.", r.spaceKey(at), ".", i+1), &r.tired[at][i])
		}
	}
}

// Save implements [game.Notation].
func (s *State) Save() ([]byte, error) {
	r := record{State: new(*s), written: map[string]any{"version": saveVersion}}
	r.all()
	return json.Marshal(r.written)
}

// Load implements [game.Notation].
func (s *State) Load(data []byte) error {
	r := record{State: &State{Setup: s.Setup}}
	if err := json.Unmarshal(data, &r.read); err != nil {
		return err
	}
	var version int
	if plain(&r, "version", &version); version != saveVersion {
		return game.WrongVersion(version, saveVersion)
	}
	if r.all(); r.err != nil {
		return r.err
	}
	if err := errors.Join(r.Audit(), r.auditCheckpoint()); err != nil {
		return err
	}
	*s = *r.State
	return nil
}
