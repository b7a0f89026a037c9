package cli

import (
	"os"
	"path/filepath"
	"testing"
)

// The computer's weights are embedded, so a program with others is another file.
func TestOnlyAReleaseMatchesAnotherProgramsVersion(t *testing.T) {
	named := func(version, program string) string {
		path := filepath.Join(t.TempDir(), "punica")
		if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
			t.Fatal(err)
		}
		return buildOf(version, path)
	}
	for version, released := range map[string]bool{"v1.2.0": true, "v1.2.0+dirty": false, "(devel)": false} {
		ours := named(version, "weights")
		if copied, other := named(version, "weights"), named(version, "other weights"); ours != copied || (ours == other) != released {
			t.Errorf("%s: this is %q, a copy %q and another %q", version, ours, copied, other)
		}
	}
}
