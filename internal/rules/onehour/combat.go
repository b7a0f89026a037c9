package onehour

import (
	"fmt"

	"punica/internal/geom"
	"punica/internal/scene"
)

// veteranBonus is OHW-23's, and horseFear OHW-24's.
const veteranBonus, horseFear = 1, -2

// Blow is what turns one die into hits.
type Blow struct {
	Modifier int
	// Doublings and Halvings count how often the score is doubled and halved.
	Doublings, Halvings uint8
	// Ignored are then taken off by house rules.
	Ignored uint8
}

// Hits returns what a die scores. It is rounded once, upward (OHW-19).
func (b Blow) Hits(die int) int {
	return max((max(die+b.Modifier, 0)<<b.Doublings+1<<b.Halvings-1)>>b.Halvings-int(b.Ignored), 0)
}

// Sixths returns the mean hits, times six.
func (b Blow) Sixths() (sum int) {
	for die := range 6 {
		sum += b.Hits(die + 1)
	}
	return sum
}

// Reasons collects the named modifiers of a roll. A nil one costs nothing.
type Reasons []scene.Modifier

func (b *Blow) add(n int, name, rule string, why *Reasons) {
	if b.Modifier += n; why != nil && n != 0 {
		*why = append(*why, scene.Modifier{Name: name, Effect: fmt.Sprintf("%+d", n), Rule: rule})
	}
}

func (b *Blow) halve(name, rule string, why *Reasons) {
	if b.Halvings++; why != nil {
		*why = append(*why, scene.Modifier{Name: name, Effect: "hits halved", Rule: rule})
	}
}

func (b *Blow) armour(target *Unit, why *Reasons) {
	if target.Armour {
		b.halve("armour", "OHW-19", why)
	}
}

var coverNames = [...]string{Wood: "target in a wood", Town: "target in a town"}

// Shot returns the blow of one unit's shot at another, which may be imagined ones (OHW-19).
func (s *State) Shot(u, target *Unit, why *Reasons) (b Blow) {
	b.add(u.Shooting, u.Name, s.troopRule(), why)
	b.armour(target, why)
	if f := s.Ground.in(target.Centre, Terrain.cover); f != nil {
		b.halve(coverNames[f.Kind], "OHW-9", why)
	}
	if s.HouseRules != nil {
		s.amend(&b, byShot, u, target, Front, why)
	}
	return b
}

// Melee returns the blow of one unit at a face of another, which may be imagined ones (OHW-19).
func (s *State) Melee(u, target *Unit, face Face, demoralised bool, why *Reasons) Blow {
	return s.clash(u, target, face, demoralised, s.Ground.shelter(u, target), why)
}

// InTheOpen returns the blow of one unit at another's front, as if no terrain sheltered it.
func (s *State) InTheOpen(u, target *Unit) Blow { return s.clash(u, target, Front, false, "", nil) }

// clash is a melee blow, given the name of any terrain that shelters its target.
func (s *State) clash(u, target *Unit, face Face, demoralised bool, shelter string, why *Reasons) (b Blow) {
	b.add(u.Melee, u.Name, s.troopRule(), why)
	if u.Veteran {
		b.add(veteranBonus, "veterans", "OHW-23", why)
	}
	if u.Horse && target.Elephant {
		b.add(horseFear, "horses against elephants", "OHW-24", why)
	}
	if demoralised {
		b.add(dismay, "Demoralisation", "SOLO-19", why)
	}
	if face != Front {
		if b.Doublings++; why != nil {
			*why = append(*why, scene.Modifier{Name: "attack on the " + faceNames[face], Effect: "hits doubled", Rule: "OHW-19"})
		}
	}
	b.armour(target, why)
	if shelter != "" {
		b.halve(shelter, "OHW-9", why)
	}
	if s.HouseRules != nil {
		s.amend(&b, byMelee, u, target, face, why)
	}
	return b
}

// shelter names the terrain that halves a melee blow, if any does (OHW-9).
func (g *Ground) shelter(u, target *Unit) string {
	for i := range g.All() {
		switch f := &g.features[i]; {
		case f.Kind.cover() && f.Has(target.Centre):
			return coverNames[f.Kind]
		case f.Kind == Hill && f.Has(target.Centre):
			if top := f.Box().Centre; target.Centre.Sub(top).Square() < u.Centre.Sub(top).Square() {
				return "target uphill"
			}
		case f.Kind.water() && f.overlaps(u.Box) && g.in(target.Centre, Terrain.water) == nil:
			return "target on the bank"
		}
	}
	return ""
}

// blowOf returns the blow of an active unit at the enemy in front of it.
func (s *State) blowOf(id ID, why *Reasons) Blow {
	foe := s.Units[id].Links[Front]
	return s.Melee(&s.Units[id], &s.Units[foe], s.FaceTo(foe, id), s.Under(Demoralisation), why)
}

// trample returns the blow of a berserk elephant (OHW-26).
func trample(victim *Unit, why *Reasons) (b Blow) {
	b.armour(victim, why)
	return b
}

// mayShoot checks all that does not depend on the target (OHW-16, OHW-24).
func (s *State) mayShoot(id ID) fault {
	switch u := &s.Units[id]; {
	case u.Range == 0:
		return fault{why: noMissiles}
	case s.Under(Shortage):
		return fault{why: noAmmunition}
	case u.Engaged():
		return fault{why: shootsEngaged}
	case u.Spent:
		return fault{why: spent}
	}
	return fault{}
}

// Covers reports whether a unit, as it stands, has a target in arc, range and sight.
func (s *State) Covers(id, target ID) bool { return s.aim(id, target).ok() }

// aim checks arc, range and sight (OHW-17).
func (s *State) aim(id, target ID) fault {
	u, foe := &s.Units[id], &s.Units[target]
	if !foe.Centre.Sub(u.Centre).Within(u.Range + s.Base*3/2) {
		return fault{why: outOfRange}
	}
	front := u.Ahead(0)
	nearest, inArc := nearestInCone(front, foe.Box)
	switch {
	case !inArc:
		return fault{why: outOfArc}
	case !nearest.Within(u.Range + grain/2):
		return fault{why: outOfRange}
	}
	nearest = front.Centre.Add(nearest.From(front.Facing))
	for i := range s.Ground.All() {
		f := &s.Ground.features[i]
		if s.Sight && (f.Kind.cover() || f.Kind == Hill) && !f.Has(u.Centre) && !f.Has(foe.Centre) && f.Box().CutBy(front.Centre, nearest) {
			return fault{outOfSight, uint8(f.Kind)}
		}
	}
	return fault{}
}

// nearestInCone clips a base to the right-angled cone ahead of a front edge, and returns
// the nearest point that is left, as the edge sees it.
func nearestInCone(front, base geom.Box) (nearest geom.Vec, found bool) {
	var buffers [3][8]geom.Vec
	shape := buffers[0][:0]
	for _, corner := range base.Corners() {
		shape = append(shape, front.Sees(corner))
	}
	for i, lean := range [2]int64{1, -1} {
		clipped := buffers[i+1][:0]
		for j, a := range shape {
			b := shape[(j+1)%len(shape)]
			aIn, bIn := a.Y+lean*a.X, b.Y+lean*b.X
			if aIn >= 0 {
				clipped = append(clipped, a)
			}
			if aIn < 0 != (bIn < 0) {
				clipped = append(clipped, a.Toward(b, aIn, aIn-bIn))
			}
		}
		shape = clipped
	}
	for j, a := range shape {
		if on := geom.NearestOn(a, shape[(j+1)%len(shape)], geom.Vec{}); !found || on.Square() < nearest.Square() {
			nearest, found = on, true
		}
	}
	return nearest, found
}
