// Package cli is the commands and their flags. Data goes to stdout, and progress and messages to stderr.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"punica/internal/catalog"
	"punica/internal/scenario"
)

// The exit codes besides 0.
const (
	exitFault     = 1
	exitWrongCall = 2
)

var library catalog.Library

// Main runs the command that the program was started with, and returns its exit code.
func Main() int {
	// A double click on Windows should start the game, not show cobra's advice to use a console.
	cobra.MousetrapHelpText = ""
	root := serveCommand()
	root.Use = "punica"
	root.Long = "Punica plays, referees and tests wargames of the wars of Carthage.\nOn its own it starts the game and opens it in your browser."
	root.Args = nil
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(serveCommand(), listCommand(), showCommand(), sheetCommand(), reportCommand(), checkCommand(), schemaCommand(), oddsCommand(), simulateCommand(), workerCommand(), replayCommand())
	completeNames(root)
	tightenBuiltins(root)
	// Whatever cobra refuses before this point is a wrong call.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	cmd, err := root.ExecuteC()
	_, wrong := errors.AsType[wrongCall](err)
	_, placed := errors.AsType[*scenario.Mistakes](err)
	switch {
	case err == nil:
		return 0
	case wrong || !started:
		fmt.Fprintf(os.Stderr, "punica: %v\nUsage: %s\nRun '%s --help' for more.\n", err, cmd.UseLine(), cmd.CommandPath())
		return exitWrongCall
	case placed:
		fmt.Fprintln(os.Stderr, err)
	default:
		fmt.Fprintln(os.Stderr, "punica:", err)
	}
	return exitFault
}

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C ends the program.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// overrides is the flag --set.
type overrides []scenario.Override

func (*overrides) String() string { return "" }
func (*overrides) Type() string   { return "KEY=VALUE" }

func (o *overrides) Set(text string) error {
	override, err := scenario.ParseOverride(text)
	*o = append(*o, override)
	return err
}

const setHelp = "change an option (outflanking=off) or any value by its path (sides.carthage.banners=6); may be repeated"

func writeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
