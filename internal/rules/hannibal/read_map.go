package hannibal

import (
	"slices"

	"punica/internal/scenario"
	"punica/internal/words"
)

// linkKeys are the keys under which a space lists its neighbours, by way.
var linkKeys = []string{Road: "roads", Pass: "passes", Alps: "alps", Strait: "straits"}

// world reads the provinces and their spaces, and then the links, which may name any space.
func (r *reader) world(n *scenario.Node) {
	var sites []*scenario.Map
	for key, value := range n.Map().All {
		name, ok := newName(key, "province", r.provinceNames, MaxProvinces-1)
		if !ok {
			continue
		}
		r.provinceNames = append(r.provinceNames, name)
		p, m, scores := Province(len(r.provinceNames)), value.Map(), true
		land := &r.Provinces[p]
		*land = Land{Name: name, key: words.Slug(name), Region: region(m.Get("region")), Allies: 1}
		m.Get("allies").Int(&land.Allies, 0, 5)
		m.Get("militia").Int(&land.Militia, 0, 5)
		land.Townsmen = locals(m.Get("militia_troops"))
		r.contingent(p, m.Get("contingent"))
		if m.Get("scores").Bool(&scores); scores {
			r.Scoring |= One(p)
		}
		for key, value := range m.Need("spaces").Map().All {
			if name, ok := newName(key, "space", r.spaceNames, MaxSpaces-1); ok {
				r.spaceNames, sites = append(r.spaceNames, name), append(sites, value.Map())
				r.site(Space(len(sites)), name, p, value)
			}
		}
		land.Needed = land.Spaces.Count()/2 + 1
		r.Lands, r.World = r.Lands|One(p), r.World.Or(land.Spaces)
		r.Within[land.Region] |= One(p)
		r.Regions[land.Region] = r.Regions[land.Region].Or(land.Spaces)
	}
	for i, m := range sites {
		for way, key := range linkKeys {
			for _, item := range m.Get(key).List() {
				r.link(item, Space(i+1), Way(way))
			}
		}
	}
}

func (r *reader) site(at Space, name string, p Province, n *scenario.Node) {
	m, site, land := n.Map(), &r.Spaces[at], &r.Provinces[p]
	*site = Site{Name: name, key: words.Slug(name), Province: p, Region: land.Region, lat: m.Need("lat").Degrees(90), lon: m.Need("lon").Degrees(180)}
	land.Spaces = land.Spaces.With(at)
	holder := -1
	if r.file.Side(m.Get("held"), &holder) {
		r.start.Held[holder] = r.start.Held[holder].With(at)
	}
	if m.Get("port").Unset().Int(&site.Port, -5, 5) {
		r.Ports = r.Ports.With(at)
	}
	walls, tribe, isTribe := m.Get("walls"), m.Get("tribe"), false
	if walls.Int(&site.Walls, 1, largestArmy) {
		r.Cities = r.Cities.With(at)
		m.Get("siege").Int(&site.Siege, -3, 3)
		m.Get("fleet").Int(&site.Fleet, -3, 3)
		if !m.Get("held").Present() {
			walls.Errorf("a city needs a side under held")
		}
	}
	if tribe.Bool(&isTribe) && isTribe {
		r.start.Tribes = r.start.Tribes.With(at)
		if walls.Present() || holder == int(Rome) {
			tribe.Errorf("a tribe has no walls, and is neutral or held by the second side")
		}
	}
}

// link joins two spaces both ways (MAP-1). A file may list it from either end, or from both.
func (r *reader) link(n *scenario.Node, from Space, way Way) {
	to := r.space(n)
	links := r.Spaces[from].Links
	switch i := slices.IndexFunc(links, func(l Link) bool { return l.To == to }); {
	case to == Nowhere:
	case to == from:
		n.Errorf("a space cannot be joined to itself")
	case i < 0:
		r.Spaces[from].connect(to, way)
		r.Spaces[to].connect(from, way)
	case links[i].Way != way:
		n.Errorf("%s and %s are already joined under %s", r.Spaces[from].Name, r.Spaces[to].Name, linkKeys[links[i].Way])
	}
}

func (site *Site) connect(to Space, way Way) {
	site.Links = append(site.Links, Link{to, way})
	if way == Road {
		site.Roads = site.Roads.With(to)
	}
	if way == Road || way == Strait {
		site.Paths = site.Paths.With(to)
	}
}
