// Package ruler reads and writes the lengths of a table that is measured in inches.
package ruler

import (
	"math"
	"strconv"

	"punica/internal/scenario"
)

// Lengths are held in thousandths of an inch, and are written and ordered in hairs.
const (
	Inch = 1000
	Hair = Inch / 100
)

// Round brings a length to the nearest hair.
func Round(length int64) int64 {
	if length < 0 {
		return -Round(-length)
	}
	return (length + Hair/2) / Hair * Hair
}

// Format writes a length without its unit: "6", "2.25".
func Format(length int64) string {
	return strconv.FormatFloat(float64(Round(length))/Inch, 'f', -1, 64)
}

// Words writes a length with its unit: "1 inch", "2.5 inches".
func Words(length int64) string {
	if Round(length) == Inch {
		return "1 inch"
	}
	return Format(length) + " inches"
}

// Parse reads a number of inches to the nearest hair, and reports whether it is a length from 0 to most.
func Parse(word string, most int64) (int64, bool) {
	inches, err := strconv.ParseFloat(word, 64)
	if ok := err == nil && inches >= 0 && math.Round(inches*Inch/Hair)*Hair <= float64(most); !ok {
		return 0, false
	}
	return int64(math.Round(inches*Inch/Hair)) * Hair, true
}

// Read reads a scenario's length from least to most, and reports whether it did. An absent one is no mistake.
func Read(n *scenario.Node, into *int64, least, most int64) bool {
	inches := float64(*into) / Inch
	ok := n.Decimal(&inches, float64(least)/Inch, float64(most)/Inch, "a number of inches from "+Format(least)+" to "+Format(most))
	if ok {
		*into = int64(math.Round(inches*Inch/Hair)) * Hair
	}
	return ok
}
