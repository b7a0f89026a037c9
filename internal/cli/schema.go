package cli

import (
	"bytes"
	"os"

	"github.com/spf13/cobra"

	"punica/internal/catalog"
)

func schemaCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "schema [RULES]",
		Short: "Print the JSON Schema of scenario files, for a text editor",
		Long: "Print the JSON Schema of scenario files, which gives a text editor completion, help and checks.\n" +
			"With the id of a rule set, it covers that rule set alone.",
		Example: "  punica schema --out punica.schema.json",
		Args:    cobra.MaximumNArgs(1),
	}
	out := cmd.Flags().String("out", "", "write to this `FILE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		schema := library.Schema()
		if len(args) == 1 {
			rules, err := catalog.FindRuleSet(args[0])
			if err != nil {
				return err
			}
			schema, _ = rules.Schema()
		}
		if *out == "" {
			return writeJSON(cmd.OutOrStdout(), schema)
		}
		var text bytes.Buffer
		if err := writeJSON(&text, schema); err != nil {
			return err
		}
		return os.WriteFile(*out, text.Bytes(), 0o666)
	}
	return cmd
}
