package onehour

import (
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// fault is why an action is illegal, in a form that costs nothing until it is worded. The zero fault is none.
type fault struct {
	why reason
	// about is the unit, kind of terrain or face that the reason mentions.
	about uint8
}

func (f fault) ok() bool { return f.why == 0 }

type reason uint8

const (
	wrongStep reason = iota + 1
	notYours
	notThere
	notEnemy
	movedAlready
	inMelee
	confused
	widePivot
	tooFar
	slowGoing
	offTable
	inTheWay
	closedGround
	tooClose
	immobile
	wideCharge
	missed
	outOfReach
	faceTaken
	noRoom
	notAttacker
	frontEngaged
	notHorse
	notFrontAlone
	breakLength
	nobodyInFront
	noMissiles
	noAmmunition
	shootsEngaged
	spent
	outOfArc
	outOfRange
	outOfSight
	arrivedAlready
	notDue
	offEntry
	settled
	enoughStart
	wrongHeading
	offPost
	outOfZone
	heavyFlank
	roughStart
	noPartner
	mustStart
	noLaterLine
	onlyLeader
	noLeader
)

// reasons words each fault. The names in braces are filled in.
var reasons = [...]scene.Fact{
	wrongStep:      {Rule: "OHW-5", Text: "That cannot be done in this step."},
	notYours:       {Rule: "OHW-5", Text: "{unit} are not yours."},
	notThere:       {Rule: "OHW-30", Text: "{unit} are not on the table."},
	notEnemy:       {Rule: "OHW-5", Text: "The target must be an enemy on the table."},
	movedAlready:   {Rule: "OHW-5", Text: "{unit} have had their move this turn, or have been passed through."},
	inMelee:        {Rule: "OHW-15", Text: "{unit} are in a melee, and must fight it out."},
	confused:       {Rule: "SOLO-19", Text: "Confusion: this turn your units may only pivot."},
	widePivot:      {Rule: "OHW-6", Text: "A pivot may be of {pivot}° at most."},
	tooFar:         {Rule: "OHW-6", Text: "{unit} move {move} inches at most."},
	slowGoing:      {Rule: "OHW-28", Text: "Broken ground or a river halves the move of {unit}."},
	offTable:       {Rule: "OHW-7", Text: "The whole base must stay on the table."},
	inTheWay:       {Rule: "OHW-7", Text: "{other} are in the way."},
	closedGround:   {Rule: "OHW-9", Text: "{unit} cannot enter the {terrain}."},
	tooClose:       {Rule: "OHW-7", Text: "Only a charge may end within a quarter of an inch of {other}."},
	immobile:       {Rule: "OHW-24", Text: "{unit} never charge."},
	wideCharge:     {Rule: "OHW-11", Text: "A charge may start with a pivot of {charge}° at most."},
	missed:         {Rule: "OHW-12", Text: "That course would miss {target}."},
	outOfReach:     {Rule: "OHW-12", Text: "{target} are beyond a charge of {move} inches."},
	faceTaken:      {Rule: "OHW-13", Text: "The charge would fall on the {face} of {target}, which is already engaged."},
	noRoom:         {Rule: "OHW-14", Text: "There is no room to line up against the {face} of {target}."},
	notAttacker:    {Rule: "OHW-15", Text: "{target} are not attacking {unit}."},
	frontEngaged:   {Rule: "OHW-15", Text: "{unit} cannot turn while their front is engaged."},
	notHorse:       {Rule: "OHW-25", Text: "Only heavy and light cavalry can break off."},
	notFrontAlone:  {Rule: "OHW-25", Text: "A unit can break off only if it is engaged to its front and nowhere else."},
	breakLength:    {Rule: "OHW-25", Text: "A break-off goes from 1 inch to half a move."},
	nobodyInFront:  {Rule: "OHW-18", Text: "{unit} have no enemy engaged to their front."},
	noMissiles:     {Rule: "OHW-16", Text: "{unit} do not shoot."},
	noAmmunition:   {Rule: "SOLO-19", Text: "Ammunition Shortage: your units cannot shoot this turn."},
	shootsEngaged:  {Rule: "OHW-16", Text: "{unit} cannot shoot while in a melee."},
	spent:          {Rule: "OHW-16", Text: "{unit} have moved or shot this turn."},
	outOfArc:       {Rule: "OHW-17", Text: "{target} are not within 45° of straight ahead."},
	outOfRange:     {Rule: "OHW-17", Text: "{target} are beyond the range of {range} inches."},
	outOfSight:     {Rule: "OHW-17", Text: "The {terrain} hides {target}."},
	arrivedAlready: {Rule: "OHW-30", Text: "{unit} are on the table already."},
	notDue:         {Rule: "OHW-30", Text: "No more of your units can arrive this turn."},
	offEntry:       {Rule: "OHW-30", Text: "A unit arrives facing inward, with its rear on its marked stretch of the edge."},
	settled:        {Rule: "SOLO-27", Text: "A unit of an earlier line stays where it is."},
	enoughStart:    {Rule: "OHW-29", Text: "Only {start} units start on the table. Swap this one for one of them."},
	wrongHeading:   {Rule: "OHW-29", Text: "In this set-up your units must start on heading {heading}."},
	offPost:        {Rule: "OHW-29", Text: "In this set-up the places are fixed. You may only swap units between them."},
	outOfZone:      {Rule: "OHW-29", Text: "The whole base must be in your deployment zone."},
	heavyFlank:     {Rule: "SOLO-27", Text: "Until the last line, only light troops and cavalry may deploy in a flank column."},
	roughStart:     {Rule: "SOLO-27", Text: "No unit may start in a river or in broken ground."},
	noPartner:      {Rule: "OHW-29", Text: "A swap needs two of your units, at least one of them on the table."},
	mustStart:      {Rule: "OHW-29", Text: "Catapults must start on the table."},
	noLaterLine:    {Rule: "SOLO-27", Text: "Only a unit on the table can be kept back, and only for a later line."},
	onlyLeader:     {Rule: "SOLO-22", Text: "Keep one unit of heavy infantry or heavy cavalry for your general."},
	noLeader:       {Rule: "SOLO-22", Text: "The general joins heavy infantry or heavy cavalry."},
}

var faceNames = [...]string{"front", "right flank", "rear", "left flank"}

// explain words the fault of an action. It returns nil for none.
func (s *State) explain(a Action, f fault) *scene.Fact {
	if f.ok() {
		return nil
	}
	u := &s.Units[a.Unit]
	fact := reasons[f.why]
	for blank, fill := range map[string]func() string{
		"{unit}":    func() string { return s.name(a.Unit) },
		"{target}":  func() string { return s.name(a.Target) },
		"{other}":   func() string { return s.name(ID(f.about)) },
		"{terrain}": func() string { return strings.ToLower(grounds[f.about].Name) },
		"{face}":    func() string { return faceNames[f.about] },
		"{move}":    func() string { return ruler.Format(u.Move) },
		"{range}":   func() string { return ruler.Format(u.Range) },
		"{pivot}":   func() string { return strconv.Itoa(s.PivotMax) },
		"{charge}":  func() string { return strconv.Itoa(min(s.PivotMax, chargePivot)) },
		"{start}":   func() string { return strconv.Itoa(s.RoleOf(s.Active).Start) },
		"{heading}": func() string { return strconv.Itoa(s.RoleOf(s.Active).Heading) },
	} {
		if strings.Contains(reasons[f.why].Text, blank) {
			fact.Text = strings.Replace(fact.Text, blank, fill(), 1)
		}
	}
	if f.why == tooFar && u.Move == 0 {
		fact = scene.Fact{Rule: "OHW-22", Text: s.name(a.Unit) + " can only pivot."}
	}
	fact.Text = words.Sentence(fact.Text)
	return &fact
}

func (s *State) refusal(a Action, f fault) error {
	if fact := s.explain(a, f); fact != nil {
		return &game.Refusal{Reason: fact.Text, Rule: fact.Rule}
	}
	return nil
}

// Why implements [game.Presenter].
func (s *State) Why(_ Question, g scene.Gesture) error {
	id, target := s.find(g.Piece), s.find(g.Cell)
	if id == None || s.Phase < Deploying {
		return nil
	}
	a := Action{Verb: Shoot, Unit: id, Target: target}
	switch u := &s.Units[id]; {
	case s.Phase == Deploying && SideOf(id) != s.Active:
		return s.refusal(a, fault{why: notYours})
	case s.Phase == Deploying && u.Settled:
		return s.refusal(a, fault{why: settled})
	case s.Phase == Deploying:
		return nil
	case !s.On[s.Active].Has(id):
		return s.refusal(a, s.unready(id))
	case s.Phase == Shooting && target == None:
		if f := s.mayShoot(id); !f.ok() {
			return s.refusal(a, f)
		}
		return game.Refuse("OHW-17", "%s have no enemy in range, arc and sight.", s.name(id))
	case s.Phase == Shooting:
		return s.refusal(a, s.judge(a))
	case s.On[s.Active.Other()].Has(target):
		a, _ = s.findCharge(id, target)
		return s.refusal(a, s.judge(a))
	}
	return s.refusal(a, s.unready(id))
}

// unready returns why a unit cannot be picked up and moved.
func (s *State) unready(id ID) fault {
	switch u := &s.Units[id]; {
	case SideOf(id) != s.Active:
		return fault{why: notYours}
	case u.Status == Waiting && s.Under(Confusion):
		return fault{why: confused}
	case u.Status == Waiting && s.arriving().Empty():
		return fault{why: notDue}
	case u.Status == Waiting:
		return fault{}
	case u.Status != OnTable:
		return fault{why: notThere}
	}
	return s.judge(move(id, 0, 0, s.Units[id].Heading))
}
