package game

import (
	"math"
	"math/bits"
)

// Luck is the dice and draws of a playout. Each outcome is keyed by the seed, the kind, the side,
// the subject and how often those have come up, so two lines of play with one seed share their luck.
type Luck struct {
	seed uint64
	// seen counts occurrences by key. Keys that share a counter still get distinct outcomes.
	seen  [256]uint32
	faces []uint8
	// turn is 0 for plain luck, and otherwise a sample's place in its round, counted from 1.
	turn int
}

// Round is how many samples in a row share out the faces of each die between them. What a die adds to a line
// of play by itself then cancels, and a few samples say as much as many independent ones.
const Round = 6

// Sample is one luck of a series.
type Sample struct {
	Series uint64
	Number int
}

// rounds lists every order in which a round can take the six parts of a chance.
var rounds = func() (orders [720][Round]uint8) {
	for i := range orders {
		for n, rest := 0, i; n < Round; n, rest = n+1, rest/(n+1) {
			at := rest % (n + 1)
			orders[i][n], orders[i][at] = orders[i][at], uint8(n)
		}
	}
	return orders
}()

// Reset starts the luck of a seed afresh.
func (l *Luck) Reset(seed uint64) {
	l.seed, l.turn = mix(seed), 0
	clear(l.seen[:])
}

// Share starts the luck of a sample afresh. By itself it is as fair as any other.
func (l *Luck) Share(s Sample) {
	l.Reset(mix(s.Series) + uint64(s.Number/Round))
	l.turn = s.Number%Round + 1
}

// pick maps a key onto 0 to n-1.
func (l *Luck) pick(key uint64, n int) int {
	if l.turn > 0 {
		part := uint64(rounds[below(key, len(rounds))][l.turn-1])
		key = part*(math.MaxUint64/Round) + mix(key+uint64(l.turn))/Round
	}
	return below(key, n)
}

// Roll is [Table.Roll].
func (l *Luck) Roll(r Roll) []uint8 {
	key := l.next(r.Die, r.Side, r.Subject)
	l.faces = l.faces[:0]
	for range r.Count {
		key = mix(key)
		l.faces = append(l.faces, uint8(l.pick(key, len(r.Die.names))))
	}
	return l.faces
}

// Draw is [Table.Draw].
func (l *Luck) Draw(d Draw) int {
	return Pick(d.Pile, l.pick(l.next(d.Deck, d.Side, 0), Count(d.Pile)))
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
