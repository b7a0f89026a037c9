package dba

import "punica/internal/geom"

// maxLanes is more than the bases that fit side by side on the widest table.
const maxLanes = 64

// frontage is the ground that a line deploys on, in lanes one base wide.
type frontage struct {
	lanes int
	// aim is how far to the right of the middle the enemy is.
	aim int64
	// trouble is how much bad going lies in each lane, and light marks the files that do not mind it.
	trouble [maxLanes]int
	light   [MaxElements + reinforcements]bool
}

// layout holds the number of the file in each lane, from 1.
type layout [maxLanes]uint8

// cost is how badly a layout suits the ground: for troops in bad going, gaps, files out of order, and being off the aim.
func (f *frontage) cost(l *layout) (cost int64) {
	first, last, before := -1, 0, 0
	for lane, n := range l[:f.lanes] {
		if n == 0 {
			continue
		}
		if first < 0 {
			first, before = lane, int(n)-1
		} else if lane > last+1 {
			cost += int64(3+lane-last) * BaseWidth
		}
		cost += (int64(f.trouble[lane]*(1+3*count(!f.light[n-1])))*BaseWidth + geom.Abs(int64(n)-int64(before)-1)*halfWidth) / 2
		last, before = lane, int(n)
	}
	return cost + 2*geom.Abs(int64(first+last+1-f.lanes)*halfWidth-f.aim)
}

// share gives lanes to a line's files. Those at its ends get none, if the rest are then much better off.
func (f *frontage) share(files int) layout {
	const most, price = 3, 8 * BaseWidth
	spare := max(files-f.lanes, 0)
	first, past := spare/2, files-(spare+1)/2
	best, least := f.arrange(first, past)
	for l, dropped := best, int64(1); dropped <= most && past-first > 2 && dropped*price < least; dropped++ {
		// The end that goes is the one nearer the trouble.
		lean := 0
		for lane, n := range l[:f.lanes] {
			if n > 0 && !f.light[n-1] {
				lean += f.trouble[lane] * (2*int(n) - first - past - 1)
			}
		}
		first, past = first+count(lean < 0), past-count(lean >= 0)
		var cost int64
		if l, cost = f.arrange(first, past); cost+dropped*price < least {
			best, least = l, cost+dropped*price
		}
	}
	return best
}

// arrange lays out a run of files. They keep their order, but that bad going goes to light troops or to nobody.
func (f *frontage) arrange(first, past int) (best layout, least int64) {
	least = geom.Far
	try := func(l *layout) {
		if cost := f.cost(l); cost < least {
			best, least = *l, cost
		}
	}
	for start := 0; start+past-first <= f.lanes; start++ {
		var l layout
		for n := first; n < past; n++ {
			l[start+n-first] = uint8(1 + n)
		}
		try(&l)
	}
	takes := func(n uint8) bool { return n == 0 || f.light[n-1] }
	for was := (layout{}); was != best; {
		was = best
		for to, n := range was[:f.lanes] {
			for from := 0; from < f.lanes && f.trouble[to] > 0 && !takes(n); from++ {
				if l := was; takes(was[from]) {
					if from < to {
						copy(l[from:], was[from+1:to+1])
					} else {
						copy(l[to+1:], was[to:from])
					}
					l[to] = was[from]
					try(&l)
				}
			}
		}
	}
	return best, least
}
