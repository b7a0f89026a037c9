package cli

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"punica/internal/scenario"
)

func listCommand() *cobra.Command {
	type row struct {
		ID    string    `json:"id"`
		Title string    `json:"title"`
		Rules string    `json:"rules"`
		Sides [2]string `json:"sides"`
	}
	cmd := &cobra.Command{Use: "list", Short: "List the built-in scenarios", Args: asUsed}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var rows []row
		for _, s := range library.List() {
			rows = append(rows, row{s.ID, s.Title, s.Rules, [2]string{s.Sides[0].ID, s.Sides[1].ID}})
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), rows)
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 3, ' ', 0)
		fmt.Fprintln(table, "ID\tTITLE\tRULES\tSIDES")
		for _, r := range rows {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s, %s\n", r.ID, r.Title, r.Rules, r.Sides[0], r.Sides[1])
		}
		return table.Flush()
	}
	return cmd
}

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show SCENARIO",
		Short: "Print a scenario's YAML, ready to copy and change",
		Long: "Print a scenario's YAML, ready to copy and change. SCENARIO is a built-in id or a file.\n" +
			"A file is printed with all that it extends written in.",
		Example: "  punica show himera > mine.yaml",
		Args:    asUsed,
	}
	var set overrides
	cmd.Flags().Var(&set, "set", setHelp)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		text, builtin := library.Text(args[0])
		if !builtin || len(set) > 0 {
			s, err := library.Open(args[0], set)
			if err != nil {
				return err
			}
			text = s.Source
		}
		_, err := io.WriteString(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "List every mistake in scenario files",
		Long:  "List every mistake in scenario files, as FILE:LINE:COL: message. The exit code is 1 if there is any.",
		Args:  asUsed,
		RunE:  check,
	}
}

func check(cmd *cobra.Command, files []string) error {
	faulty := 0
	for _, file := range files {
		_, err := library.Open(file, nil)
		if err == nil {
			cmd.PrintErrf("%s: no mistakes\n", file)
			continue
		}
		faulty++
		if mistakes, ok := errors.AsType[*scenario.Mistakes](err); ok {
			fmt.Fprintln(cmd.OutOrStdout(), mistakes)
		} else {
			cmd.PrintErrln("punica:", err)
		}
	}
	switch {
	case faulty == 0:
		return nil
	case len(files) == 1:
		return fmt.Errorf("%s cannot be played", files[0])
	}
	return fmt.Errorf("%d of %d files cannot be played", faulty, len(files))
}
