package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"punica/internal/catalog"
	"punica/internal/lab"
	"punica/internal/scene"
	"punica/internal/words"
)

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds RULES|SCENARIO ATTACKER DEFENDER",
		Short: "Work out the exact odds of one combat",
		Long: "Work out the exact odds of one combat between two troop types. With a scenario in place of a rule set,\n" +
			"it has that scenario's troops, options and house rules, and --set also takes:\n" +
			"  side=ID (the attacker's; the first side by default)  turn=N\n" +
			"  assume=NAME (a house rule whose terrain, leader and outflanking are taken to be so)",
		Example: "  punica odds cca HI MI\n  punica odds mine.yaml HI MI --set side=carthage",
		Args:    asUsed,
	}
	for _, rules := range catalog.RuleSets() {
		if rules.Odds != nil {
			cmd.Long += fmt.Sprintf("\n\n%s (%s):\n%s", rules.ID, rules.Title, strings.TrimRight(rules.OddsHelp, "\n"))
		}
	}
	var set overrides
	cmd.Flags().Var(&set, "set", "change a circumstance of the combat; may be repeated")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		work, err := library.Odds(args[0])
		if err != nil {
			return err
		}
		odds, err := work(strings.TrimSpace(args[1]), strings.TrimSpace(args[2]), set)
		if err != nil {
			return err
		}
		if *asJSON {
			return writeOddsJSON(cmd.OutOrStdout(), odds)
		}
		return writeOdds(cmd.OutOrStdout(), odds)
	}
	return cmd
}

func writeOddsJSON(w io.Writer, odds scene.Odds) error {
	outcomes := make(map[string]float64)
	for _, o := range odds.Outcomes {
		outcomes[o.Name] += o.Chance
	}
	return writeJSON(w, struct {
		Outcomes map[string]float64 `json:"outcomes"`
		Rolls    []scene.RollOdds   `json:"rolls,omitempty"`
		Note     string             `json:"note,omitempty"`
	}{outcomes, odds.Rolls, odds.Note})
}

func writeOdds(w io.Writer, odds scene.Odds) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, roll := range odds.Rolls {
		dice := words.Count(roll.Dice, "die", "dice")
		if len(roll.Hits) > 0 {
			dice += ", hitting on " + strings.Join(roll.Hits, ", ")
		}
		fmt.Fprintf(table, "%s: %s; mean loss %.2f\n", roll.Name, dice, roll.Losses)
		for _, m := range roll.Modifiers {
			fmt.Fprintf(table, "  %s\t%s\t%s\n", m.Name, m.Effect, m.Rule)
		}
	}
	fmt.Fprintln(table)
	for _, o := range odds.Outcomes {
		fmt.Fprintf(table, "%s\t%6s\n", o.Label, lab.Percent(o.Chance))
	}
	if odds.Note != "" {
		fmt.Fprintf(table, "\n%s\n", odds.Note)
	}
	return table.Flush()
}
