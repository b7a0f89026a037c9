package bot

import h "punica/internal/rules/hannibal"

// far is the distance between spaces that no land route joins.
const far = 60

// distances gives each space's distance to somewhere, in movement points by land. The Alps count double, for their toll.
type distances [h.MaxSpaces]uint8

// atlas is the distances of one scenario's map.
type atlas struct {
	of       *h.Setup
	space    [h.MaxSpaces]distances
	province [h.MaxProvinces]distances
}

func (a *atlas) open(s *h.Setup) {
	if a.of == s {
		return
	}
	a.of = s
	for at := range s.World.All {
		a.space[at].measure(s, h.Only(at))
	}
	for p := range s.Lands.All {
		a.province[p].measure(s, s.Provinces[p].Spaces)
	}
}

func (d *distances) measure(s *h.Setup, from h.SpaceSet) {
	for at := range d {
		d[at] = far
	}
	for at := range from.All {
		d[at] = 0
	}
	for !from.Empty() {
		var next h.SpaceSet
		for at := range from.All {
			for _, l := range s.Spaces[at].Links {
				n := d[at] + uint8(l.Way.Cost())
				if l.Way == h.Alps {
					n += 2
				}
				if n < d[l.To] {
					d[l.To], next = n, next.With(l.To)
				}
			}
		}
		from = next
	}
}
