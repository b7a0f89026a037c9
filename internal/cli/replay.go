package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"punica/internal/match"
)

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Print the log of a game file",
		Long:  "Print the log of a game file, as exported from the browser or saved by simulate --save.",
		Args:  asUsed,
	}
	verify := cmd.Flags().Bool("verify", false, "play the game again under today's rules, and name the first step that differs")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		in, err := os.Open(args[0])
		if err != nil {
			return err
		}
		defer in.Close()
		file, err := match.Read(in)
		if err == nil && *verify {
			err = file.Verify(library)
		}
		if err == nil {
			err = file.WriteLog(cmd.OutOrStdout())
		}
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		if *verify {
			cmd.PrintErrf("%s: all %d steps fit the rules\n", args[0], len(file.Tape))
		}
		return nil
	}
	return cmd
}
