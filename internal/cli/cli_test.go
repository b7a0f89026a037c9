package cli_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"punica/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"punica": func() { os.Exit(cli.Main()) }, "xdg-open": browse, "open": browse})
}

// browse stands in for the browser. It fetches its link, and writes what happened to the file "browsed".
func browse() {
	status := "no answer"
	if reply, err := http.Get(os.Args[1]); err == nil {
		status = reply.Status
		reply.Body.Close()
	}
	err := os.WriteFile("browsing", fmt.Appendln(nil, os.Args[1], status), 0o666)
	if err != nil || os.Rename("browsing", "browsed") != nil {
		os.Exit(1)
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "share"))
			utica, err := os.ReadFile("../catalog/testdata/utica.yaml")
			return errors.Join(err, os.WriteFile(filepath.Join(env.WorkDir, "utica.yaml"), utica, 0o666))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "await": await, "replace": replace},
	})
}

// exits CODE PROGRAM ARGS... runs a program that must fail with that code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// await FILE waits until a program in the background has made the file.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for range 6000 {
		if _, err := os.Stat(ts.MkAbs(args[0])); err == nil {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	ts.Fatalf("%s never appeared", args[0])
}

// replace FROM TO PATTERN TEXT copies a file, or stdout, with each match of the pattern replaced.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	text, pattern := ts.ReadFile(args[0]), regexp.MustCompile(args[2])
	if !pattern.MatchString(text) {
		ts.Fatalf("%s has no %s", args[0], pattern)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(pattern.ReplaceAllString(text, args[3])), 0o666))
}
