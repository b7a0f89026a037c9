package coach

import (
	"slices"
	"strings"

	"punica/internal/game"
)

// throws returns the count of the dice that an entry is one roll of.
func (r *Review) throws(e game.Entry) *Throws {
	i := slices.IndexFunc(r.Dice, func(t Throws) bool { return t.Side == int(e.Side) && t.Kind == e.Kind })
	if i < 0 {
		i, r.Dice = len(r.Dice), append(r.Dice, Throws{Side: int(e.Side), Kind: e.Kind})
	}
	return &r.Dice[i]
}

// add counts a roll of a die that has these faces, some of which may be alike.
func (t *Throws) add(faces []string, roll string) {
	thrown := strings.Fields(roll)
	for _, name := range faces {
		t.face(name).Expected += float64(len(thrown)) / float64(len(faces))
	}
	for _, name := range thrown {
		t.face(name).Count++
	}
}

func (t *Throws) face(name string) *Face {
	i := slices.IndexFunc(t.Faces, func(f Face) bool { return f.Name == name })
	if i < 0 {
		i, t.Faces = len(t.Faces), append(t.Faces, Face{Name: name})
	}
	return &t.Faces[i]
}
