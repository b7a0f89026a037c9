package cli

import (
	"errors"
	"fmt"
	"math"
	"net"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"punica/internal/server"
)

// wrongCall is a fault in the command line itself.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

// asUsed checks that a command has the arguments that its Use line names. A last one with "..." may be repeated.
func asUsed(cmd *cobra.Command, args []string) error {
	names := strings.Fields(cmd.Use)[1:]
	switch {
	case len(args) < len(names):
		return fmt.Errorf("%s needs %s", cmd.Name(), strings.Join(names[len(args):], " "))
	case len(args) > len(names) && !strings.HasSuffix(cmd.Use, "..."):
		return fmt.Errorf("%q is one argument too many", args[len(names)])
	}
	return nil
}

// tightenBuiltins makes a slip after help or completion a wrong call, which cobra would let succeed.
func tightenBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			cmd.Args = cobra.ArbitraryArgs
			cmd.RunE = func(*cobra.Command, []string) error {
				return wrongCallf("completion needs bash, fish, powershell or zsh")
			}
		}
	}
}

// number is a flag for a whole number in decimal. The flag library's own would read 010 as eight.
type number[T int | uint64] struct {
	into   *T
	lo, hi T
}

// numberFlag adds a flag that takes lo to hi, and whose default is what into now holds.
func numberFlag[T int | uint64](cmd *cobra.Command, into *T, name string, lo, hi T, usage string) {
	cmd.Flags().Var(number[T]{into, lo, hi}, name, usage)
}

func (n number[T]) String() string { return fmt.Sprint(*n.into) }
func (number[T]) Type() string     { return "N" }

func (n number[T]) Set(text string) error {
	v, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil || v < uint64(n.lo) || v > uint64(n.hi) {
		return fmt.Errorf("it needs a whole number from %d to %d", n.lo, n.hi)
	}
	*n.into = T(v)
	return nil
}

// text is a flag whose value must pass a check.
type text struct {
	into  *string
	check func(string) error
}

func (t text) String() string { return *t.into }
func (text) Type() string     { return "string" }

func (t text) Set(value string) error {
	*t.into = value
	return t.check(value)
}

// isFolder refuses the empty name that an unset shell variable leaves.
func isFolder(name string) error {
	if name == "" {
		return errors.New("it needs the name of a folder")
	}
	return nil
}

func isFile(name string) error {
	if name == "" {
		return errors.New("it needs the name of a file")
	}
	return nil
}

func isScenario(name string) error {
	if name == "" {
		return errors.New("it needs a built-in id or a file")
	}
	return nil
}

func isAddress(addr string) error {
	_, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("it needs HOST:PORT, such as %s, with a port from 0 to %d", server.DefaultAddr, math.MaxUint16)
	}
	return nil
}
