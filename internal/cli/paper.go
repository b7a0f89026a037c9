package cli

import (
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"punica/internal/match"
	"punica/internal/paper"
)

func sheetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sheet SCENARIO",
		Short:   "Write a scenario's set-up sheet as a page to print",
		Long:    "Write a scenario's set-up sheet as one HTML page, to open in a browser and print. SCENARIO is a built-in id or a file.",
		Example: "  punica sheet cannae > cannae.html",
		Args:    asUsed,
	}
	var set overrides
	cmd.Flags().Var(&set, "set", setHelp)
	deal := cmd.Flags().Uint("deal", 1, "which table to show, where dice set it out")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sc, err := library.Open(args[0], set)
		if err != nil {
			return err
		}
		sheets, err := paper.SetUp(sc, strconv.FormatUint(uint64(*deal), 10))
		if err != nil {
			return err
		}
		return sheets.WriteHTML(cmd.OutOrStdout())
	}
	return cmd
}

func reportCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "report FILE",
		Short:   "Write a game file as an illustrated battle report",
		Long:    "Write a game file as an illustrated battle report, in one HTML page that needs nothing else.",
		Example: "  punica report himera.punica.json > himera.html",
		Args:    asUsed,
		RunE: func(cmd *cobra.Command, args []string) error {
			in, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer in.Close()
			var report paper.Report
			file, err := match.Read(in)
			if err == nil {
				report, err = paper.ReportOfFile(file, library)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			return report.WriteHTML(cmd.OutOrStdout())
		},
	}
}
