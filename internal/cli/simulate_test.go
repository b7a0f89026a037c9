package cli

import (
	"io"
	"strconv"
	"testing"
)

// BenchmarkSave plays games of Himera and writes their files.
func BenchmarkSave(b *testing.B) {
	cmd := simulateCommand()
	cmd.SetOut(io.Discard)
	cmd.SetArgs([]string{"himera", "--jobs", "1", "--games", strconv.Itoa(b.N), "--save", b.TempDir()})
	b.ReportAllocs()
	if err := cmd.Execute(); err != nil {
		b.Fatal(err)
	}
}
