package bot

import (
	"hash/maphash"

	"punica/internal/ai"
	"punica/internal/rules/solo"
)

// memory keeps what has been worked out on one map. Marches in another order, the next question and
// the next simulation all meet the same positions again.
type memory struct {
	setup *solo.Setup
	// inbound lists the links into each region.
	inbound [solo.MaxRegions][]solo.Link
	links   [2 * solo.MaxLinks]solo.Link
	regions shelf[prospect]
	// moves holds what the first mover's are worth, and the second's, by the positions that they end in.
	moves     [2]shelf[int]
	questions shelf[[wideMenu]int32]
}

func (m *memory) open(setup *solo.Setup) {
	if m.setup == setup {
		return
	}
	if m.setup != nil {
		*m = memory{}
	}
	m.setup = setup
	free := m.links[:0]
	for r := range solo.Region(len(setup.Regions)) {
		for _, link := range setup.Links {
			if link.To == r {
				free = append(free, link)
			}
		}
		m.inbound[r], free = free, free[len(free):]
	}
}

const shelfBits = 12

// shelf is a table in which a new entry takes the place of an old one.
type shelf[T any] [1 << shelfBits]struct {
	key   uint64
	value T
}

// find returns the value of a key that [mix] gave. If it is not found, the caller fills it in.
func (s *shelf[T]) find(key uint64) (value *T, found bool) {
	e := &s[key>>(64-shelfBits)]
	found, e.key = e.key == key, key
	return &e.value, found
}

// mix adds a number to a key.
func mix(key uint64, n int) uint64 { return (key ^ key>>29 + uint64(n)) * 0x9e3779b97f4a7c15 }

// positionKey adds to a key who stands where.
func positionKey(key uint64, s *solo.State) uint64 {
	key = mix(key, int(s.Active)<<16|int(s.Commanders[0]+1)<<8|int(s.Commanders[1]+1))
	for r := range s.Regions {
		key = mix(key, int(s.Armies[0][r])<<8|int(s.Armies[1][r]))
	}
	return key
}

var seed = maphash.MakeSeed()

// questionKey covers the marches made so far too.
func questionKey(s *solo.State, style ai.Style) uint64 {
	return mix(maphash.Comparable(seed, *s), int(style))
}
