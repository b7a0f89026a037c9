package coach

import "testing"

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
