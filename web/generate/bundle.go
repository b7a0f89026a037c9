package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle replaces the contents of dir with the built client. A failed build leaves dir alone,
// since the web package does not compile without it.
func bundle(dir string) error {
	if _, err := os.Stat("node_modules"); err != nil {
		return fmt.Errorf("run npm ci in web first: %w", err)
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: []api.EntryPoint{
			{InputPath: "src/main.tsx", OutputPath: "app"},
			{InputPath: "src/styles/index.css", OutputPath: "app"},
			{InputPath: "src/index.html", OutputPath: "index"},
			{InputPath: "src/icon.svg", OutputPath: "icon"},
		},
		Loader:            map[string]api.Loader{".html": api.LoaderCopy, ".svg": api.LoaderCopy, ".woff2": api.LoaderFile},
		AssetNames:        "[name]",
		Outdir:            dir,
		Bundle:            true,
		Format:            api.FormatESModule,
		Target:            api.ES2023,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	})
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}

	old, err := filepath.Glob(filepath.Join(dir, "*"))
	if err != nil {
		return err
	}
	fresh := map[string]bool{}
	for _, file := range result.OutputFiles {
		fresh[filepath.Base(file.Path)] = true
		if err := os.WriteFile(file.Path, file.Contents, 0o644); err != nil {
			return err
		}
	}
	for _, name := range old {
		if !fresh[filepath.Base(name)] {
			if err := os.Remove(name); err != nil {
				return err
			}
		}
	}
	return nil
}
