package scene

// Map is a campaign's board: named spaces on the real globe, joined by links and grouped in provinces.
// Its spaces are the cells that tiles, pieces, choices and paths name. North is always up.
type Map struct {
	Spaces    []Space    `json:"spaces"`
	Links     []Link     `json:"links"`
	Provinces []Province `json:"provinces,omitempty"`
}

// Space is one place on a map. Who holds it, and whether a tribe still lives there, are tiles.
type Space struct {
	Name string `json:"name"`
	// Lon and Lat are in hundredths of a degree, east and north positive.
	Lon  int       `json:"lon"`
	Lat  int       `json:"lat"`
	Kind SpaceKind `json:"kind"`
	// Port marks a space that ships use. Where any port can reach any other, no links are listed for it.
	Port     bool   `json:"port,omitempty"`
	Province string `json:"province,omitempty"`
	// Facts are for the space's details: what its walls shelter, how safe its port is.
	Facts []Fact `json:"facts,omitempty"`
}

// SpaceKind tells the client how to draw a space.
type SpaceKind string

// The kinds of space.
const (
	SpacePlain SpaceKind = "plain"
	// SpaceCity has walls, which pieces can be inside. SpaceCapital is a city whose fall ends the war.
	SpaceCity    SpaceKind = "city"
	SpaceCapital SpaceKind = "capital"
	// SpaceTribe is the land of a people, not a town.
	SpaceTribe SpaceKind = "tribe"
)

// Link joins two spaces both ways, and is listed once.
type Link struct {
	From string   `json:"from"`
	To   string   `json:"to"`
	Kind LinkKind `json:"kind"`
}

// LinkKind tells the client how to draw a link.
type LinkKind string

// The kinds of link.
const (
	LinkRoad LinkKind = "road"
	// LinkPass crosses mountains, and LinkAlps the highest of them.
	LinkPass   LinkKind = "pass"
	LinkAlps   LinkKind = "alps"
	LinkStrait LinkKind = "strait"
	LinkSea    LinkKind = "sea"
)

// Province is a group of spaces. It has no outline of its own: it is the land nearest to its spaces.
// While a side controls it, the scene has a tile with that Province and Side.
type Province struct {
	Name   string `json:"name"`
	Region string `json:"region,omitempty"`
	// Scores marks a province that counts toward victory.
	Scores bool   `json:"scores,omitempty"`
	Facts  []Fact `json:"facts,omitempty"`
}

// Lens is a view of the position that a person can turn on and off, such as "If the year ended now".
// While it is on, the client draws its overlays and shows its caption.
type Lens struct {
	Label    string    `json:"label"`
	Caption  string    `json:"caption"`
	Rule     string    `json:"rule,omitempty"`
	Overlays []Overlay `json:"overlays,omitempty"`
}
