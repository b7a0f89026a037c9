package game

import "math/bits"

// Luck is the dice and draws of a playout. Each outcome is keyed by the seed, the kind, the side,
// the subject and how often those have come up, so two lines of play with one seed share their luck.
type Luck struct {
	seed uint64
	// seen counts occurrences by key. Keys that share a counter still get distinct outcomes.
	seen  [256]uint32
	faces []uint8
}

// Reset starts the luck of a seed afresh.
func (l *Luck) Reset(seed uint64) {
	l.seed = mix(seed)
	clear(l.seen[:])
}

// Roll is [Table.Roll].
func (l *Luck) Roll(r Roll) []uint8 {
	key := l.next(r.Die, r.Side, r.Subject)
	l.faces = l.faces[:0]
	for range r.Count {
		key = mix(key)
		l.faces = append(l.faces, uint8(below(key, len(r.Die.names))))
	}
	return l.faces
}

// Draw is [Table.Draw].
func (l *Luck) Draw(d Draw) int {
	return Pick(d.Pile, below(l.next(d.Deck, d.Side, 0), Count(d.Pile)))
}

func (l *Luck) next(c *Chance, side Side, subject int) uint64 {
	key := mix(c.key + uint64(subject)<<2 + uint64(side))
	count := &l.seen[uint8(key)]
	*count++
	return mix(key ^ l.seed + uint64(*count))
}

// below maps a random word onto 0 to n-1.
func below(word uint64, n int) int {
	hi, _ := bits.Mul64(word, uint64(n))
	return int(hi)
}

// mix is one round of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
