package bot

import (
	"punica/internal/ai"
	"punica/internal/rules/solo"
)

// memory keeps what moves are worth, by the positions that they end in. Marches in
// another order, the next question and the next simulation all meet the same ones again.
type memory struct {
	setup   *solo.Setup
	entries [1 << memoryBits]entry
}

const memoryBits = 12

type entry struct {
	key   uint64
	worth int
}

// find returns a position's entry. If it is not found, the caller fills in its worth.
func (m *memory) find(s *solo.State, style ai.Style) (e *entry, found bool) {
	if m.setup != s.Setup {
		*m = memory{setup: s.Setup}
	}
	key := uint64(1)
	add := func(n int) { key = (key ^ key>>29 + uint64(n)) * 0x9e3779b97f4a7c15 }
	add(s.Turn<<24 | int(style)<<20 | int(s.Active)<<16 | int(s.Commanders[0]+1)<<8 | int(s.Commanders[1]+1))
	for r := range s.Regions {
		add(int(s.Armies[0][r])<<8 | int(s.Armies[1][r]))
	}
	e = &m.entries[key>>(64-memoryBits)]
	found, e.key = e.key == key, key
	return e, found
}
