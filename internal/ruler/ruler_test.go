package ruler

import "testing"

func TestALengthIsReadToAHairAndWrittenBack(t *testing.T) {
	for word, want := range map[string]string{"6": "6", "2.250": "2.25", ".5": "0.5", "1.006": "1.01", "0": "0", "12.004": "12"} {
		if length, ok := Parse(word, 12*Inch); !ok || Format(length) != want {
			t.Errorf("%s gives %s, %v; want %s", word, Format(length), ok, want)
		}
	}
}

func TestWhatIsNoLengthIsRefused(t *testing.T) {
	for _, word := range []string{"", "-1", "12.01", "NaN", "Inf", "1e99", "1,5", "6in"} {
		if length, ok := Parse(word, 12*Inch); ok {
			t.Errorf("%q is read as %d", word, length)
		}
	}
}

func TestRoundingIsMirrored(t *testing.T) {
	if got := [...]int64{Round(14), Round(15), Round(-14), Round(-15)}; got != [...]int64{10, 20, -10, -20} {
		t.Errorf("got %v", got)
	}
}
