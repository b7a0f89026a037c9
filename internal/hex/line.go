package hex

// Crossing is a stretch of a line between two centres. The line either runs through one
// hex, which is then both A and B, or along the side that A and B share.
type Crossing struct{ A, B Coord }

// corners are a hex's corners about its centre, with Y in thirds of a row.
var corners = [6]Coord{{1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}}

// Between returns what the line from a's centre to b's crosses, in no particular order.
// The two end hexes are left out, and so is a hex that is touched only at a corner.
func Between(a, b Coord) []Crossing {
	var crossed []Crossing
	line, length := b.Sub(a), Distance(a, b)
	for y := -length; y <= length; y++ {
		for x := -2*length + y&1; x <= 2*length; x += 2 {
			c := a.Add(Coord{x, y})
			if Distance(a, c) >= length || Distance(c, b) >= length {
				continue
			}
			var left, right, on int
			var across Coord
			for _, corner := range corners {
				switch side := line.X*(3*y+corner.Y) - 3*line.Y*(x+corner.X); {
				case side > 0:
					left++
				case side < 0:
					right++
				default:
					on++
					across = across.Add(corner)
				}
			}
			switch {
			case left > 0 && right > 0:
				crossed = append(crossed, Crossing{c, c})
			case on == 2 && left > 0: // the hex on the left reports the pair
				crossed = append(crossed, Crossing{c, c.Add(Coord{across.X, across.Y / 3})})
			}
		}
	}
	return crossed
}
