package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAllThatIsLinkedHasItsLicence(t *testing.T) {
	to := t.TempDir()
	if err := addLicences(to, "linux/amd64"); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"modernc.org/sqlite/LICENSE", "github.com/klauspost/compress/s2/LICENSE", "golang.org/x/text/LICENSE"} {
		if _, err := os.Stat(filepath.Join(to, name)); err != nil {
			t.Error(err)
		}
	}
}
