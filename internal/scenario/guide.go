package scenario

import "punica/internal/scene"

// MaxSteps bounds a guide.
const MaxSteps = 40

// Guide coaches whoever plays one side. The client shows, once each, the first step whose time has come.
type Guide struct {
	Side  string      `json:"side"`
	Steps []GuideStep `json:"steps"`
}

// GuideStep is one thing to say. It waits until all of its conditions hold while the player has a question to answer.
type GuideStep struct {
	Title string `json:"title"`
	Say   string `json:"say"`
	// Questions, if any, are the kinds of question that it is for, and Turn is the first turn.
	Questions []string `json:"questions,omitempty"`
	Turn      int      `json:"turn,omitempty"`
	// Offers is something that the player must be able to do: one of [guideOffers].
	Offers string `json:"offers,omitempty"`
	// After is a kind of event that must have happened, and By, if set, the side whose event it is.
	After string `json:"after,omitempty"`
	By    string `json:"by,omitempty"`
	// Point is one of [guideTargets], and Until one of [guideEnds].
	Point string `json:"point,omitempty"`
	Until string `json:"until"`
}

var (
	guideOffers  = []string{"move", "attack", "undo"}
	guideTargets = []string{"hand", "choices", "answers", "undo", "odds", "dice", "score", "subject"}
	guideEnds    = []string{"action", "phase", "odds"}
	guideEvents  = []string{string(scene.EventCard), string(scene.EventOrder), string(scene.EventMove), string(scene.EventAttack),
		string(scene.EventFire), string(scene.EventRoll), string(scene.EventLoss), string(scene.EventRetreat), string(scene.EventScore)}
)

// readGuide reads the key "guide", once the sides are known.
func (f *File) readGuide(n *Node, questions []string) {
	m, guide := n.Map(), new(Guide)
	side := func(n *Node, into *string) {
		if i := 0; f.Side(n.Unset(), &i) {
			*into = f.Sides[i].ID
		}
	}
	name := func(n *Node, into *string, what string, names []string) {
		if i := 0; OneOf(n.Unset(), &i, what, names) {
			*into = names[i]
		}
	}
	side(m.Need("side"), &guide.Side)
	steps := m.Need("steps").Count(1, MaxSteps)
	if count := len(steps.List()); steps.Present() && (count == 0 || count > MaxSteps) {
		steps.Errorf("a guide has 1 to %d steps, not %d", MaxSteps, count)
		return
	}
	for _, item := range steps.List() {
		own, step := item.Map(), GuideStep{Until: guideEnds[0]}
		own.Need("title").Text(&step.Title, MaxName)
		own.Need("say").Text(&step.Say, MaxSentence)
		when := own.Get("when").Map()
		for _, question := range when.Get("question").List() {
			if i := -1; OneOf(question, &i, "question", questions) {
				step.Questions = append(step.Questions, questions[i])
			}
		}
		when.Get("turn").Unset().Int(&step.Turn, 1, 200)
		name(when.Get("offers"), &step.Offers, "offer", guideOffers)
		name(when.Get("after"), &step.After, "event", guideEvents)
		side(when.Get("by"), &step.By)
		name(own.Get("point"), &step.Point, "thing to point at", guideTargets)
		name(own.Get("until"), &step.Until, "end", guideEnds)
		if !when.Get("after").Present() && (step.By != "" || step.Point == "subject") {
			item.Errorf("by and the point \"subject\" refer to an event: add after under when")
		}
		guide.Steps = append(guide.Steps, step)
	}
	if n.Present() {
		f.Guide = guide
	}
}
