package scenario

import (
	"slices"
	"strconv"

	"punica/internal/words"
)

// The values of a switch.
const (
	Off = "off"
	On  = "on"
)

var switchValues = []Value{{Off, "Off"}, {On, "On"}}

// Switch declares an option that is off unless a scenario turns it on.
func Switch(key, title, rule, help string) Option {
	return Option{Key: key, Title: title, Help: help, Rule: rule, Values: switchValues, Value: Off}
}

// Choice declares an option from its values, each followed by its label. The first is the default.
func Choice(key, title, rule, help string, values ...string) Option {
	o := Option{Key: key, Title: title, Help: help, Rule: rule, Value: values[0]}
	for pair := range slices.Chunk(values, 2) {
		o.Values = append(o.Values, Value{pair[0], pair[1]})
	}
	return o
}

// Default returns the option with another of its values as the default.
func (o Option) Default(value string) Option {
	o.Value = value
	return o
}

// Number declares an option that is a whole number from lo to hi.
func Number(key, title, rule, help string, lo, hi, standard int) Option {
	o := Option{Key: key, Title: title, Help: help, Rule: rule, Value: strconv.Itoa(standard)}
	for n := lo; n <= hi; n++ {
		o.Values = append(o.Values, Value{strconv.Itoa(n), strconv.Itoa(n)})
	}
	return o
}

// read sets the option's value, if the node gives one.
func (o *Option) read(n *Node) {
	u := n.used()
	u.option = new(*o)
	if slices.Equal(o.Values, switchValues) {
		if on := o.Value == On; n.Bool(&on) {
			o.Value = Off
			if on {
				o.Value = On
			}
		}
		return
	}
	values := make([]string, len(o.Values))
	for i, v := range o.Values {
		values[i] = v.Value
	}
	u.kind, u.names, u.standard = KindChoice, values, o.Value
	if i := Index(values, n.text); i >= 0 && n.Present() {
		o.Value, u.value = values[i], values[i]
	} else if n.Present() {
		n.Expected(words.List(values, "or"))
	}
}

// Option returns the value of an option that the rule set has declared.
func (h *Head) Option(key string) string {
	return h.Options[slices.IndexFunc(h.Options, func(o Option) bool { return o.Key == key })].Value
}

// On reports whether a [Switch] is on.
func (h *Head) On(key string) bool { return h.Option(key) == On }

// Number returns the value of a [Number].
func (h *Head) Number(key string) int {
	n, _ := strconv.Atoi(h.Option(key))
	return n
}
