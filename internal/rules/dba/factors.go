package dba

import (
	"fmt"

	"punica/internal/scene"
)

// reasons collects the named parts of a total. A nil one only adds them up.
type reasons []scene.Modifier

func (r *reasons) add(n int, name, rule string) int {
	if r != nil && n != 0 {
		*r = append(*r, scene.Modifier{Name: name, Effect: fmt.Sprintf("%+d", n), Rule: rule})
	}
	return n
}

// Stakes reduces a combat to numbers, as the table stands (DBA-32 to DBA-36, DBA-38, DBA-48).
func (s *State) Stakes(c *Combat, why *[2]reasons) (k Stakes) {
	for i, id := range c.Who {
		var r *reasons
		if why != nil {
			r = &why[i]
		}
		e, o := s.At(id), s.At(c.Who[1-i])
		if k.Factor[i] = s.factor(c, i, r); s.HouseRules != nil {
			k.Factor[i] += s.houseFactor(c, i, r)
		}
		s.Edition.stake(&k, i, Clash{Loser: e.Type, Winner: o.Type, BadGoing: e.InBadGoing(), Shooting: c.Mode == Volley,
			Charged: e.Side == s.Active && e.Moves > 0})
		switch {
		case c.Mode == Volley && i == 0 && o.Aim != id, c.Mode == Volley && e.Type == CF && o.Type != Art:
			k.Beaten[i], k.Doubled[i] = Stands, Stands
		case c.Mode == Assault && i == 0:
			k.Beaten[i], k.Doubled[i] = Recoils, Dies
		case c.Mode == Assault || e.Type == CF:
			k.Beaten[i], k.Doubled[i] = Dies, Dies
		}
		if s.Fright && e.Type == El && k.Beaten[i] == Recoils {
			k.Beaten[i] = Dies
		}
	}
	return k
}

// Prospects is [State.Stakes] with a recoil that cannot be made counted as the loss that it is (DBA-39).
func (s *State) Prospects(c *Combat, why *[2]reasons) Stakes {
	k := s.Stakes(c, why)
	for i, id := range c.Who {
		gives := func(e Effect) bool { return e == Recoils || e == Flees }
		if (gives(k.Beaten[i]) || gives(k.Doubled[i])) && s.planRecoil(id).fatal != "" {
			for _, effect := range [2]*Effect{&k.Beaten[i], &k.Doubled[i]} {
				if gives(*effect) {
					*effect = Dies
				}
			}
		}
	}
	return k
}

// factor is all that one of the two adds to its die (DBA-32, DBA-34).
func (s *State) factor(c *Combat, i int, r *reasons) int {
	id, foe := c.Who[i], c.Who[1-i]
	e, o := s.At(id), s.At(foe)
	against := "Against foot"
	if o.Type.Mounted() {
		against = "Against mounted"
	}
	n := r.add(e.factor(o.Type, c.Mode == Volley), against, "DBA-7")
	if id == s.Defender(e.Side) && !e.Type.Mounted() && (c.Mode != Volley || i == 1 || o.Aim == id) {
		n += r.add(2, "Defending their camp", "DBA-34")
	}
	if s.IsGeneral(id) && !s.PlainGenerals && (c.Mode != Volley || i == 1 || o.Aim == id) {
		n += r.add(1, "General", "DBA-34")
	}
	if s.CommandOf(id).Withdrawing && e.Type != CF {
		n += r.add(-1, "Withdrawing", "DBA-H9")
	}
	if c.Mode == Volley {
		if i == 1 || o.Aim == id {
			n += r.add(-min(s.shootersAt(id).Len()-1, 2), "More shooters", "DBA-34")
		}
		return n
	}
	n += r.add(c.Boost[i], "Chip", "CAN-13")
	if bonus, _ := s.support(id, o, c.Mode); s.ShortSupport {
		n += r.add(bonus, "Rear support", "CAN-21")
	} else {
		n += r.add(bonus, "Rear support", "DBA-33")
	}
	if e.InBadGoing() && !e.Type.in(s.Edition.rough) || e.Type.Mounted() && o.Ground&e.badGoing() != 0 {
		n += r.add(-2, "Bad going", "DBA-34")
	}
	if c.Mode == Assault {
		return n
	}
	switch {
	case (e.Ground|o.Ground)&hills != 0 && s.uphill(e, o):
		n += r.add(1, "Uphill", "DBA-35")
	case e.Ground&River == 0 && o.Ground&s.deepWater() != 0 && s.roadAt(o.Vec) == nil:
		n += r.add(1, "Defending the bank", "DBA-35")
	}
	for edge, overlapped := range s.Overlaps(id) {
		switch {
		case !overlapped, e.Type == WWg && e.Foes[edge] == foe:
		case e.Foes[edge] != None:
			n += r.add(-1, "Attacked in the flank", "DBA-34")
		default:
			n += r.add(-1, "Overlapped", "DBA-34")
		}
	}
	if e.Foes[rear] != None && (e.Type != WWg || e.Foes[rear] != foe) {
		n += r.add(-1, "Attacked in the rear", "DBA-34")
	}
	return n
}

// support returns an element's rear support against an enemy, and who gives it (DBA-33, DBA-53, CAN-21).
func (s *State) support(id ID, foe *Element, mode Mode) (int, ID) {
	e := s.At(id)
	if e.Unsupported {
		return 0, None
	}
	able := func(id ID) bool {
		if id == None || s.At(id).Engaged() {
			return false
		}
		o := s.At(id)
		return s.ShortSupport && o.Type == Ps || !e.InBadGoing() && !o.InBadGoing() && !o.ShotAt
	}
	camp, behind := mode == Assault, CF
	if able(e.Behind) {
		behind = s.At(e.Behind).Type
	}
	ranked, heavy := behind == e.Type && !camp, e.Type.in(1<<Bd|1<<Sp)
	var helps bool
	switch {
	case s.ShortSupport:
		helps = ranked && e.Type == Sp || behind == Ps && (heavy && camp || e.Type.in(1<<Cv|1<<LH) && foe.Type.in(1<<Cv|1<<LH|1<<El))
	case !s.Edition.revised:
		helps = ranked && e.Type.in(1<<Pk|1<<Sp|1<<Wb) || behind == Ps && heavy && (camp || foe.Type.Mounted())
	case ranked && e.Type.in(1<<Pk|1<<Wb):
		helps = !foe.Type.in(1<<Cv | 1<<LH | 1<<SCh | 1<<Bw | 1<<Ps)
	case ranked && e.Type == Sp && foe.Type.in(1<<Sp|1<<Kn):
		helps = true
	case (heavy || e.Type == Ax) && (camp || foe.Type.in(mounted|1<<Wb)):
		if helps = behind == Ps; !helps {
			for _, friend := range e.Sides {
				if friend != None && s.At(friend).Type == e.Type && able(s.At(friend).Behind) && s.At(s.At(friend).Behind).Type == Ps {
					return 1, None
				}
			}
		}
	}
	switch {
	case !helps:
		return 0, None
	case behind == Pk:
		return 3, e.Behind
	}
	return 1, e.Behind
}

// Supporter returns the friend that would die with one of the two in a combat, or None (DBA-37).
func (s *State) Supporter(c *Combat, i int) ID {
	if bonus, id := s.support(c.Who[i], s.At(c.Who[1-i]), c.Mode); bonus == 1 && c.Mode != Volley {
		return id
	}
	return None
}
