package hannibal

import (
	"strconv"
	"strings"

	"punica/internal/rules/dba"
	"punica/internal/scenario"
)

// Limits that keep an army's temporary elements to a fraction of what the table holds.
const (
	mostAllied = 24
	mostLocal  = 12
	// largestList is in units.
	largestList = 20
)

var armCodes = func() (codes []string) {
	for arm := range arms {
		codes = append(codes, arm.Troop().Code)
	}
	return codes
}()

// linkNode returns a key that only a war with battles on the table must have.
func (r *reader) linkNode(m *scenario.Map, key string) *scenario.Node {
	if r.OnTable {
		return m.Need(key)
	}
	return m.Get(key)
}

// troops reads limits by troop type, each a number or a range such as 1-3.
func troops(n *scenario.Node) (l List) {
	const form = "a number or a range up to 40, such as 2 or 1-3"
	for key, value := range n.Map().All {
		var arm dba.Type
		text, ok := value.Word(form)
		if !scenario.OneOf(key, &arm, "troop type", armCodes) || !ok {
			continue
		}
		first, last, isRange := strings.Cut(text, "-")
		if !isRange {
			last = first
		}
		lo, loErr := strconv.ParseUint(strings.TrimSpace(first), 10, 8)
		hi, hiErr := strconv.ParseUint(strings.TrimSpace(last), 10, 8)
		if loErr != nil || hiErr != nil || lo > hi || hi > elementsPerUnit*largestList {
			value.Expected(form)
			continue
		}
		l.Least[arm], l.Most[arm] = uint8(lo), uint8(hi)
	}
	l.Elements = l.Most.Count()
	return l
}

// locals reads troops that leave no choice.
func locals(n *scenario.Node) Mix {
	l := troops(n)
	if l.Least != l.Most || l.Elements > mostLocal {
		n.Errorf("militia and tribesmen are fixed numbers, at most %d elements in all", mostLocal)
	}
	return l.Most
}

// fits checks that limits can be met by every number of elements from lo to hi.
func (l *List) fits(n *scenario.Node, lo, hi int) {
	if n.Present() && (l.Least.Count() > lo || l.Most.Count() < hi) {
		n.Errorf("these limits allow %s elements, and must allow %s", span(l.Least.Count(), l.Most.Count()), span(lo, hi))
	}
}

// armyLists reads a side's lists, from the smallest army to the largest (LINK-3).
func armyLists(n *scenario.Node) (lists []List) {
	units := 0
	for _, item := range n.List() {
		from, limits := units+1, item.Map().Need("troops")
		l := troops(limits)
		if item.Map().Need("up_to").Within(1, largestList).Int(&units, from, largestList) {
			l.Elements = elementsPerUnit * units
			l.fits(limits, elementsPerUnit*from, l.Elements)
		}
		for arm, most := range l.Most {
			l.Most[arm] = min(most, uint8(l.Elements))
		}
		lists = append(lists, l)
	}
	if n.Present() && lists == nil {
		n.Errorf("a side needs at least one army list")
	}
	return lists
}

// contingent reads the allies that a province sends (LINK-14).
func (r *reader) contingent(p Province, n *scenario.Node) {
	if !n.Present() {
		return
	}
	land, limits := &r.Provinces[p], n.Map().Need("troops")
	l := &land.Contingent
	*l = troops(limits)
	n.Map().Get("elements").Inherits().Int(&l.Elements, 0, mostAllied)
	if l.Elements == 0 {
		return
	}
	l.fits(limits, l.Elements, l.Elements)
	r.Allying |= One(p)
	together, sum := One(p), 0
	if land.Region != NoRegion {
		together |= r.Within[land.Region] & r.Allying
	}
	for other := range together.All {
		sum += r.Provinces[other].Contingent.Elements
	}
	if together.Count() > maxContingents || sum > mostAllied {
		n.Errorf("at most %d provinces of a region send allies, and at most %d elements in all", maxContingents, mostAllied)
	}
}

// fitted reads the quick odds.
func (r *reader) fitted(n *scenario.Node) {
	if !n.Present() {
		return
	}
	m, f := n.Map(), &r.Fitted
	for i, key := range FactorKeys {
		m.Need("weights").Map().Get(key).Int(&f.Weights[i], -5000, 5000)
	}
	m.Need("withdrawal").Int(&f.Withdrawal, 0, 100)
	for i, key := range RoleKeys {
		toll, role := &f.Tolls[i], m.Need(key).Map()
		role.Need("general").Int(&toll.General, 0, 1000)
		losses := role.Need("losses").Count(len(toll.Losses), len(toll.Losses))
		if len(losses.List()) != len(toll.Losses) {
			losses.Expected("six numbers, one for each face of a die")
			continue
		}
		for face, item := range losses.List() {
			item.Int(&toll.Losses[face], 0, 100)
		}
	}
}
