package lab

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"punica/internal/match"
	"punica/internal/scenario"
)

// Variation is an option or a path, and the values that a sweep gives it. With none, it takes all of an option's.
type Variation struct {
	Key    string
	Values []string
}

var errTooMany = fmt.Errorf("a sweep may have at most %d settings", MaxSettings)

// ParseVariation reads KEY=V1,V2 or KEY alone. A value may be a range of whole numbers, such as 4..8.
func ParseVariation(text string) (Variation, error) {
	key, list, listed := strings.Cut(text, "=")
	v := Variation{Key: strings.TrimSpace(key)}
	if v.Key == "" {
		return v, fmt.Errorf("%q is not of the form KEY=V1,V2", text)
	}
	if !listed {
		return v, nil
	}
	span := regexp.MustCompile(`^(-?\d{1,9}) *\.\. *(-?\d{1,9})$`)
	for _, item := range split(list) {
		values := []string{strings.TrimSpace(item)}
		if ends := span.FindStringSubmatch(values[0]); ends != nil {
			lo, _ := strconv.Atoi(ends[1]) // the pattern admits only numbers
			hi, _ := strconv.Atoi(ends[2])
			if lo > hi {
				return v, fmt.Errorf("%s runs backwards: write %d..%d", values[0], hi, lo)
			}
			for values = nil; lo <= hi && len(values) <= MaxSettings; lo++ {
				values = append(values, strconv.Itoa(lo))
			}
		}
		for _, value := range values {
			switch {
			case value == "":
				return v, fmt.Errorf("a value of %s is empty", v.Key)
			case slices.Contains(v.Values, value):
				return v, fmt.Errorf("%s is given %s twice", v.Key, value)
			case len(v.Values) == MaxSettings:
				return v, errTooMany
			}
			v.Values = append(v.Values, value)
		}
	}
	return v, nil
}

// split cuts a list at the commas that are outside brackets and double quotes.
func split(list string) (items []string) {
	depth, quoted, start := 0, false, 0
	for i, c := range list {
		switch {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		case c == ',' && depth == 0:
			items, start = append(items, list[start:i]), i+1
		}
	}
	return append(items, list[start:])
}

// Sweep returns a setting for each combination of the variations' values, or the scenario alone if there are none.
// open reads the scenario with more overrides.
func Sweep(open func(...scenario.Override) (*match.Scenario, error), variations []Variation) ([]Setting, error) {
	combinations := [][]Value{nil}
	for i, v := range variations {
		if slices.ContainsFunc(variations[:i], func(o Variation) bool { return strings.EqualFold(o.Key, v.Key) }) {
			return nil, fmt.Errorf("%s is varied twice: list all its values together", v.Key)
		}
		if v.Values == nil {
			sc, err := open()
			if err != nil {
				return nil, err
			}
			if v.Values = optionValues(sc, v.Key); v.Values == nil {
				return nil, fmt.Errorf("%s is not an option of %s, so it needs values, as in %[1]s=4,5,6", v.Key, sc.Title)
			}
		}
		if len(combinations)*len(v.Values) > MaxSettings {
			return nil, errTooMany
		}
		var longer [][]Value
		for _, values := range combinations {
			for _, value := range v.Values {
				longer = append(longer, append(slices.Clip(values), Value{v.Key, value}))
			}
		}
		combinations = longer
	}
	settings := make([]Setting, len(combinations))
	for i, values := range combinations {
		var overrides []scenario.Override
		var labels []string
		for _, v := range values {
			overrides, labels = append(overrides, scenario.Override(v)), append(labels, v.Key+"="+v.Value)
		}
		sc, err := open(overrides...)
		if err != nil {
			return nil, err
		}
		settings[i] = Setting{strings.Join(labels, " "), values, sc}
	}
	return settings, nil
}

func optionValues(sc *match.Scenario, key string) (values []string) {
	for _, option := range sc.Options {
		if strings.EqualFold(option.Key, key) {
			for _, v := range option.Values {
				values = append(values, v.Value)
			}
		}
	}
	return values
}

// Changes words overrides as they follow a scenario's name. It is empty if there are none.
func Changes(overrides []scenario.Override) string {
	changes := []string{"with"}
	for _, o := range overrides {
		changes = append(changes, o.Key+"="+o.Value)
	}
	if len(overrides) == 0 {
		return ""
	}
	return strings.Join(changes, " ")
}

// Baseline returns a scenario, which was read with these overrides, as a study's Against.
func Baseline(sc *match.Scenario, overrides []scenario.Override) *Setting {
	return &Setting{Label: strings.TrimSpace(cmp.Or(sc.ID, sc.Title) + " " + Changes(overrides)), Scenario: sc}
}
