package bot

import (
	"punica/internal/ai"
	"punica/internal/rules/onehour"
)

// shortlist leaves a turn's moves with runners-up that really differ, for a plan to try: the best move of
// each length in each direction, and just behind the best of all, the attacks that do not seem to pay.
func shortlist(options []action, scores []int32) {
	const sectors, lengths = 8, 3
	var kept [sectors*lengths + 1]int // counted from 1
	top, inHand := int32(never), onehour.None
	for i, a := range options {
		switch a.Verb {
		case onehour.Move:
			kind := sectors * lengths
			if a.Distance() > 0 {
				kind = (a.Course()*sectors+180)/360%sectors*lengths + min(int((a.Distance()-1)/(4*inch)), lengths-1)
			}
			worse := i + 1
			if kept[kind] == 0 || scores[i] > scores[kept[kind]-1] {
				worse, kept[kind] = kept[kind], worse
			}
			if top = max(top, scores[i]); worse > 0 {
				scores[worse-1] = ai.Unrated
			}
		case onehour.Stay, onehour.Place:
			top, inHand = max(top, scores[i]), a.Unit
		}
	}
	for i, a := range options {
		switch {
		case a.Verb == onehour.Done && inHand == onehour.None:
			scores[i] = 0
		case a.Verb == onehour.Done:
			scores[i] = ai.Unrated
		case a.Verb == onehour.Stay && scores[i] < top:
			scores[i] = top - 2
		case scores[i] != declined:
		case inHand == onehour.None:
			scores[i] = -1
		case a.Unit == inHand:
			scores[i] = top - 1
		}
	}
}
