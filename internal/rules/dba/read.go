package dba

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scenario"
)

func switchedOn(o scenario.Option) scenario.Option {
	o.Value = scenario.On
	return o
}

// Rules is the rule set as scenario files know it.
var Rules = scenario.Rules[*Battle]{
	ID:    "dba",
	Title: "De Bellis Antiquitatis",
	Options: []scenario.Option{
		scenario.Choice("edition", "Edition", "DBA-53", "Version 2.2 changes some results, rear support and the set-up, and allows second moves.",
			"1.x", "Version 1", "2.2", "Version 2.2"),
		scenario.Switch("second_moves", "Second moves", "DBA-16", "Light horse, warband and troops on a road may move again. Version 2.2 always allows it."),
		scenario.Switch("art_1_2", "Ready artillery", "DBA-46", "Artillery shoots in every bound in which it has not moved."),
		scenario.Choice("delay_clock", "Delay clock", "DBA-H12", "What sets back the attacker's clock.",
			"literal", "Only a recoil or a kill", "closing", "Also a general advance"),
		scenario.Choice("warband", "Warband", "CAN-27", "The four kinds that the scenario offers.",
			"a", "Factor 3, move 200", "b", "Factor 3, move 300 in the open", "c", "Factor 2, move 300 in the open", "d", "Factor 3, move 300 everywhere"),
		scenario.Choice("triarii", "Triarii", "CAN-27", "What stands at the back of the legions' columns.", "spears", "Spears", "none", "More swordsmen"),
		scenario.Switch("leader_mod_on_pips", "Leaders modify PIPs", "CAN-27", "Each leader adds his modifier to his PIP die, and has at least 1 PIP."),
		switchedOn(scenario.Switch("leader_plus_one", "Leaders add 1", "CAN-27", "A leader's element adds a general's +1 to its printed factors.")),
		scenario.Choice("recoil_depth", "Recoil through files", "CAN-27", "Who may recoil through a whole file of friends.",
			"one", "Only skirmishers", "column", "All who may pass one"),
		scenario.Choice("sd_recoil", "Swordsmen recoil through", "CAN-27", "The scenario has two lines for them.",
			"any", "Any but elephants", "sd_sp", "Only swordsmen and spears"),
		scenario.Choice("deployment", "Deployment", "CAN-27", "Whether the players may rearrange the armies first.", "fixed", "As given", "free", "Free"),
	},
	Read:   readBattle,
	Manual: Dialect.Explain(manual, ""),
}

// reader fills a Battle from a file. It keeps where each element was given, to cite it.
type reader struct {
	Battle
	file    *scenario.File
	troops  []*Troop
	triarii []*Troop
	places  [2][]*scenario.Node
	columns uint8
	wings   []string
	// loose is an element that was given no position.
	loose *scenario.Node
}

func readBattle(f *scenario.File) *Battle {
	r := &reader{file: f}
	r.Edition = FindEdition(f.Option("edition"))
	r.SecondMoves, r.ReadyArtillery = f.On("second_moves") || r.Edition.revised, f.On("art_1_2")
	r.Closing, r.ModifiedPips, r.PlainGenerals = f.Option("delay_clock") == "closing", f.On("leader_mod_on_pips"), !f.On("leader_plus_one")
	r.DeepRecoil, r.NarrowRecoil = f.Option("recoil_depth") == "column", f.Option("sd_recoil") == "sd_sp"

	special := f.Body.Get("special").Map()
	for _, s := range []struct {
		key  string
		into *bool
	}{{"pip_pools", &r.Pools}, {"beaten_commands", &r.Beaten}, {"voluntary_withdrawal", &r.Voluntary},
		{"initiative", &r.Initiative}, {"battlelines", &r.Battlelines}, {"deep_files", &r.Files}, {"short_support", &r.ShortSupport}} {
		special.Get(s.key).Bool(s.into)
	}
	if r.Pools && r.Battlelines {
		special.Get("battlelines").Conflict(special.Get("pip_pools"), "battlelines and pip_pools are two ways to roll PIPs; keep one")
	}
	special.Get("delay_clock").Int(&r.Delay, 0, longest)

	table := f.Body.Get("table").Map()
	r.Width, r.Depth = length(table.Get("width"), 2400, 1600, 9600), length(table.Get("depth"), 2400, 1600, 4800)
	r.DeployDepth = length(table.Get("deploy").Within(400, 2300), 600, 400, int(r.Depth/Pace)/2-100)
	r.readCamps(f.Body.Get("camps"))
	r.readTerrain(f.Body.Get("terrain"))
	r.readTroops(f.Body.Get("troops").Map())
	r.Troops, r.HouseRules = r.troops, ReadHouseRules(f, r.troops...)
	var first, attacker int
	f.Side(f.Body.Get("first"), &first)
	f.Side(f.Body.Get("attacker"), &attacker)
	r.First, r.Attacker = game.Side(first), game.Side(attacker)

	for side, m := range f.Armies {
		top := side
		scenario.OneOf(m.Get("edge").Inherits(), &top, "edge", []string{"bottom", "top"})
		r.Armies[side].Top = top == 1
	}
	if r.Armies[0].Top == r.Armies[1].Top {
		f.Armies[1].Get("edge").Errorf("both sides have the same edge; one needs top and the other bottom")
	}
	for side, m := range f.Armies {
		r.readArmy(game.Side(side), m)
	}
	r.Redeploy = r.Placed && f.Option("deployment") == "free"
	r.checkPlaces()
	r.dropIdleOptions()
	battle := r.Battle
	return &battle
}

// length reads a whole number of paces.
func length(n *scenario.Node, standard, lo, hi int) int64 {
	n.Int(&standard, lo, hi)
	return int64(standard) * Pace
}

// dropIdleOptions hides the options that can change nothing in this battle.
func (r *reader) dropIdleOptions() {
	units := slices.Concat(r.Armies[0].Elements, r.Armies[1].Elements)
	has := func(t Type) bool { return slices.ContainsFunc(units, func(u Unit) bool { return u.Troop.Type == t }) }
	idle := map[string]bool{"art_1_2": !has(Art), "delay_clock": r.Delay == 0, "warband": !has(Wb) || !r.Files, "triarii": r.triarii == nil,
		"leader_mod_on_pips": !r.Battlelines, "leader_plus_one": !r.Battlelines, "recoil_depth": !r.Files, "sd_recoil": !r.Files, "deployment": !r.Placed}
	r.file.Options = slices.DeleteFunc(r.file.Options, func(o scenario.Option) bool { return idle[o.Key] })
}

func (r *reader) readCamps(n *scenario.Node) {
	if on := true; !n.IsMap() {
		if n.Bool(&on); on {
			r.CampWidth, r.CampDepth = 320*Pace, 160*Pace
		}
		return
	}
	r.CampWidth, r.CampDepth = length(n.Map().Get("width"), 320, 160, 800), length(n.Map().Get("depth"), 160, 160, 400)
	if r.CampWidth+r.CampDepth > r.Edition.campSize {
		n.Errorf("a camp's width and depth add up to at most %d in version %s", r.Edition.campSize/Pace, r.Edition.Name)
	}
}

func (r *reader) point(n *scenario.Node) (v geom.Vec) {
	if xy := n.Count(2, 2).List(); len(xy) == 2 {
		return geom.Vec{X: length(xy[0].Within(0, 9600).Unset(), 0, 0, int(r.Width/Pace)), Y: length(xy[1].Within(0, 9600).Unset(), 0, 0, int(r.Depth/Pace))}
	}
	if n.Present() {
		n.Expected("a point such as [1200, 600]")
	}
	return v
}

func (r *reader) points(n *scenario.Node, least, most int) (points []geom.Vec, ok bool) {
	for _, item := range n.Count(least, most).List() {
		points = append(points, r.point(item))
	}
	if ok = len(points) >= least && len(points) <= most; !ok && n.Present() {
		n.Errorf("it needs %d to %d points, not %d", least, most, len(points))
	}
	return points, ok
}

func (r *reader) readTerrain(n *scenario.Node) {
	if n.Present() && !n.IsList() && !n.IsMap() {
		var i int
		r.LayTerrain = scenario.OneOf(n.Unset(), &i, "terrain", []string{"generated"})
		if r.LayTerrain && (r.Width < 2000*Pace || r.Depth < 2000*Pace) {
			n.Errorf("generated terrain needs a table of at least 2000 by 2000")
		}
		return
	}
	for _, item := range n.Count(0, maxFeatures).List() {
		m := item.Map()
		var kind int
		scenario.OneOf(m.Need("kind"), &kind, "terrain", groundKeys)
		g := Ground(1) << kind
		switch {
		case len(r.Terrain) == maxFeatures:
			item.Errorf("a table has at most %d features", maxFeatures)
		case g == River && slices.ContainsFunc(r.Terrain, func(f Feature) bool { return f.Kind == River }):
			item.Errorf("a table has at most one river")
		}
		switch {
		case g&(River|Road) != 0:
			width := length(m.Get("width"), int(roadWidth/Pace), 20, 160)
			if line, ok := r.points(m.Need("line"), 2, maxBends); ok {
				r.Terrain = append(r.Terrain, Ribbon(g, line, width))
			}
		case m.Get("outline").Present():
			outline, ok := r.points(m.Get("outline"), 3, maxCorners)
			crest, given := r.points(m.Get("crest"), 1, 2)
			if ok && !geom.Polygon(outline).Simple() {
				m.Get("outline").Errorf("the outline crosses itself")
			} else if ok {
				if !given {
					crest = []geom.Vec{geom.Around(outline...).Box().Centre}
				}
				r.Terrain = append(r.Terrain, Area(g, outline, crest))
			}
		default:
			at := geom.Pose{Vec: r.point(m.Need("at")), Heading: heading(m.Get("heading"), 0)}
			r.Terrain = append(r.Terrain, Oval(g, at, length(m.Get("width"), 480, 40, 2400), length(m.Get("depth"), 480, 40, 2400)))
		}
	}
}

func heading(n *scenario.Node, standard geom.Angle) geom.Angle {
	degrees := int(standard / geom.Degree)
	n.Int(&degrees, -360, 360)
	return (geom.Angle(degrees) * geom.Degree).Norm()
}

// readTroops adds the scenario's own troops to the standard ones, and applies the option for warband.
func (r *reader) readTroops(m *scenario.Map) {
	for _, t := range Troops {
		if t.Type != CF && (t.Type != Hd || r.Edition.revised) {
			r.troops = append(r.troops, &t)
		}
	}
	for key, value := range m.All {
		own, t := value.Inherits().Map(), *Bd.Troop()
		if like := r.troop(own.Need("like")); like != nil {
			t = *like
		}
		if key.Text(&t.Code, 12) && strings.ContainsAny(t.Code, " *") {
			key.Errorf("a troop's code is one word")
		}
		own.Get("name").Text(&t.Name, scenario.MaxName)
		own.Get("foot").Int(&t.VsFoot, 0, 9)
		own.Get("mounted").Int(&t.VsMounted, 0, 9)
		t.Good, t.Bad = length(own.Get("move"), int(t.Good/Pace), 100, 800), length(own.Get("bad_going"), int(t.Bad/Pace), 0, 800)
		t.Deep = length(own.Get("depth"), int(t.Deep/Pace), 40, 320)
		own.Get("unsupported").Bool(&t.Unsupported)
		if on := false; own.Get("triarii").Bool(&on) && on {
			r.triarii = append(r.triarii, &t)
		}
		r.troops = append(slices.DeleteFunc(r.troops, func(o *Troop) bool { return strings.EqualFold(o.Code, t.Code) }), &t)
	}
	kind := r.file.Option("warband")
	for _, t := range r.troops {
		if t.Type == Wb && kind != "a" {
			t.Good, t.VsFoot, t.Bad = 300*Pace, t.VsFoot-count(kind == "c"), int64(200+100*count(kind == "d"))*Pace
		}
	}
}

func (r *reader) troop(n *scenario.Node) *Troop {
	codes := make([]string, len(r.troops))
	for i, t := range r.troops {
		codes[i] = t.Code
	}
	if word, _ := n.Word("a troop type"); strings.EqualFold(word, "Hd") && scenario.Index(codes, word) < 0 {
		n.Errorf("hordes need the option edition: 2.2")
	} else if i := 0; scenario.OneOf(n.Open().Unset(), &i, "troop type", codes) {
		return r.troops[i]
	}
	return nil
}
