package match

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/s2"

	"punica/internal/game"
)

const (
	// loose is how many of a list's latest items stay unpacked, for viewers who are catching up.
	loose = 4
	// A bale is worth its making from smallestBale items, and still quick to open with largestBale.
	smallestBale, largestBale = 16, 128
)

// Packed returns the same game with its older history compressed: a tenth of the memory, and none that
// the garbage collector must trace. The records of later moments are small only against the match that is returned.
func (m *Match) Packed() *Match {
	floor := m.floor()
	tape, lines := m.tape.packed(floor.tape.len(), baleEntries), m.lines.packed(floor.lines.len(), baleLines)
	if tape == m.tape && lines == m.lines {
		return m
	}
	n := *m
	n.tape, n.lines, n.undo = tape, lines, nil
	for _, before := range m.undo.after(0) {
		before.tape, before.lines = tape.first(before.tape.len()), lines.first(before.lines.len())
		n.undo = n.undo.push(before)
	}
	return &n
}

// packed returns the list with as many of its first n items in bales as is worth while.
func (l *list[T]) packed(n int, bale func([]T) func() []T) *list[T] {
	top := l.first(max(0, min(n, l.len()-loose)))
	base := top
	for base != nil && base.bale == nil {
		base = base.base
	}
	if top.len()-base.len() < smallestBale {
		return l
	}
	for items := range slices.Chunk(top.after(base.len()), largestBale) {
		last := len(items) - 1
		base = &list[T]{base, bale(items[:last]), items[last], base.len() + len(items)}
	}
	return base.push(l.after(top.len())...)
}

func baleEntries(entries []game.Entry) func() []game.Entry {
	data := compress(func(text []byte) []byte { return append(text, marshal(entries)...) })
	return func() (entries []game.Entry) {
		sound(json.Unmarshal(expand(data), &entries))
		return entries
	}
}

// baleLines keeps each event as the JSON in which it is sent, so that sending a whole log decodes nothing.
func baleLines(lines []line) func() []line {
	data, count := compress(func(data []byte) []byte { return appendLines(data, lines) }), len(lines)
	return func() []line { return readLines(expand(data), count) }
}

func appendLines(data []byte, lines []line) []byte {
	for _, ln := range lines {
		text, aside := ln.json(), 0
		if ln.aside {
			aside = 1
		}
		for _, n := range [...]int{ln.ids[0], ln.ids[1], ln.ids[2], ln.at, aside, len(text)} {
			data = binary.AppendVarint(data, int64(n))
		}
		data = append(data, text...)
	}
	return data
}

func readLines(data []byte, count int) []line {
	number := func() int {
		n, size := binary.Varint(data)
		data = data[size:]
		return int(n)
	}
	lines := make([]line, count)
	for i := range lines {
		lines[i] = line{ids: [3]int{number(), number(), number()}, at: number(), aside: number() == 1}
		size := number()
		lines[i].text, data = data[:size], data[size:]
	}
	return lines
}

// scratch holds the buffers of compress, before and after.
var scratch = sync.Pool{New: func() any { return new([2][]byte) }}

// compress returns what write appends, compressed.
func compress(write func([]byte) []byte) []byte {
	b := scratch.Get().(*[2][]byte)
	defer scratch.Put(b)
	b[0] = write(b[0][:0])
	b[1] = s2.Encode(b[1], b[0])
	return slices.Clone(b[1])
}

func expand(data []byte) []byte {
	data, err := s2.Decode(nil, data)
	sound(err)
	return data
}

func marshal(value any) []byte {
	data, err := json.Marshal(value)
	sound(err)
	return data
}

// sound panics at an error that only a bug can cause: history is plain data, which this package wrote.
func sound(err error) {
	if err != nil {
		panic(fmt.Sprintf("match: the history cannot be packed or unpacked: %v", err))
	}
}
