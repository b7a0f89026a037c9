package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"punica/internal/catalog"
)

// completeNames lets a shell complete each command's first argument by what its Use line calls it.
func completeNames(root *cobra.Command) {
	for _, cmd := range root.Commands() {
		use := strings.Fields(cmd.Use)
		if len(use) == 1 {
			cmd.ValidArgsFunction = cobra.NoFileCompletions
		} else if !strings.HasPrefix(use[1], "FILE") {
			cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
				if len(args) > 0 {
					return nil, cobra.ShellCompDirectiveNoFileComp
				}
				return namesOf(use[1], typed), cobra.ShellCompDirectiveDefault
			}
		}
	}
}

// namesOf returns the built-in names of a kind that start as typed. If there is none, the shell offers files.
func namesOf(kind, typed string) (names []string) {
	if strings.Contains(kind, "RULES") {
		for _, rules := range catalog.RuleSets() {
			names = append(names, rules.ID)
		}
	}
	if strings.Contains(kind, "SCENARIO") {
		for _, s := range library.List() {
			names = append(names, cobra.CompletionWithDesc(s.ID, s.Title))
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) })
}
