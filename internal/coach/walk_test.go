package coach

import (
	"testing"

	"punica/internal/scene"
)

func TestAStepSaysWhatIsDoneAndToWhichPiece(t *testing.T) {
	for _, c := range []struct{ label, name, want string }{
		{"Drusus", "Drusus", "Choose Drusus"},
		{"Ride to 1909", "Cassius", "Cassius: Ride to 1909"},
		{"Move hastati I-a", "Hastati I-a", "Move hastati I-a"},
		{"Evade", "", "Evade"},
	} {
		if got := naming(c.label, c.name); got != c.want {
			t.Errorf("%q for %q reads %q, want %q", c.label, c.name, got, c.want)
		}
	}
}

func TestANamelessBaseGoesByItsKindOnlyIfItMovesAlone(t *testing.T) {
	base, legend := scene.Piece{Kind: "Bd", Pose: &scene.Pose{}}, map[string]scene.Legend{"Bd": {Name: "blades"}}
	if got := nameOf(base, scene.Choice{Ghosts: []scene.Piece{base}}, legend); got != "Blades" {
		t.Errorf("a lone base is called %q", got)
	}
	if got := nameOf(base, scene.Choice{Affects: []string{"a01", "a02"}}, legend); got != "" {
		t.Errorf("a group is called %q", got)
	}
}
