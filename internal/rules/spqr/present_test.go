package spqr

import (
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/scene"
)

// scipiosGesture drafts a tool for one of Scipio's lines at Ilipa.
func scipiosGesture(t *testing.T, line, tool string) scene.Draft {
	t.Helper()
	start := game.Adapt(laidOut(t, "battle ilipa; acts scipio"), nil).Start(nil)
	sets := start.Question().Handling.Sets
	i := slices.IndexFunc(sets, func(s scene.Set) bool { return strings.HasPrefix(s.Label, line) })
	return start.Draft(scene.Stroke{Pieces: sets[i].Pieces, Tool: tool})
}

func TestThoseWhoLagInAWheelKeepTheirFacing(t *testing.T) {
	facing := map[int]int{}
	for _, ghost := range scipiosGesture(t, "Legions", "wheel-left").Ghosts {
		if !ghost.Leader {
			facing[*ghost.Heading]++
		}
	}
	// Five stacks reach the new line with a point left to turn.
	if facing[30000] != 10 || facing[0] != 26 {
		t.Errorf("the units by heading are %v", facing)
	}
}

// SPQR-39: a column has 2 less TQ, which are not hits.
func TestFormingColumnShowsNoHitsAndLeavesTheLeader(t *testing.T) {
	ghosts := scipiosGesture(t, "Velites", "column-right").Ghosts
	if len(ghosts) != 13 {
		t.Errorf("%d pieces move, want the 13 units", len(ghosts))
	}
	for _, ghost := range ghosts {
		if want := pick(strings.HasPrefix(ghost.ID, "MAR"), 3, 2); ghost.Strength != want || ghost.Full != want {
			t.Errorf("%s shows %d of %d", ghost.ID, ghost.Strength, ghost.Full)
		}
	}
}

// SPQR-38: only unstacked infantry forms column.
func TestStackedLegionsAreToldWhyTheyCannotFormColumn(t *testing.T) {
	draft := scipiosGesture(t, "Legions", "column-right")
	if len(draft.Actions) > 0 || draft.Fault == nil || !strings.Contains(draft.Fault.Text, "Stacked") {
		t.Errorf("the draft has the actions %q and the fault %v", draft.Actions, draft.Fault)
	}
}
