package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"punica/internal/server"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Start the game and open it in your browser",
		Long: "Start the game and open it in your browser. The link that it prints carries the host key,\n" +
			"which is kept in the data folder, or comes from the environment variable PUNICA_KEY.",
		Args: asUsed,
	}
	config := server.Config{Addr: server.DefaultAddr, DataDir: filepath.Join(xdg.DataHome, "punica"), Key: os.Getenv("PUNICA_KEY"), Library: library}
	cmd.Flags().Var(text{&config.Addr, isAddress}, "addr", "listen on `HOST:PORT`")
	cmd.Flags().Var(text{&config.DataDir, isFolder}, "data", "keep games in the folder `DIR`")
	cmd.Flags().Var(address{&config.URL}, "url", "the `URL` at which players reach the server, behind a reverse proxy")
	cmd.Flags().Var(address{&config.Webhook}, "webhook", "post to this `URL` when a game waits for an absent player, or ends")
	noBrowser := cmd.Flags().Bool("no-browser", false, "print the link without opening it")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, stop := interruptible(cmd)
		defer stop()
		config.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
		config.Ready = func(link string) {
			cmd.PrintErrf("Punica is running, and keeps its games in %s. Ctrl-C stops it. Play at:\n", config.DataDir)
			fmt.Fprintln(cmd.OutOrStdout(), link)
			if !*noBrowser {
				// Some browsers return only when they are closed.
				go openBrowser(cmd, link)
			}
		}
		return server.Run(ctx, config)
	}
	return cmd
}

// address is a flag for a web address.
type address struct{ into **url.URL }

func (address) String() string { return "" }
func (address) Type() string   { return "URL" }

func (a address) Set(text string) error {
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return errors.New("it needs an address that starts with http:// or https://")
	}
	*a.into = u
	return nil
}

func openBrowser(cmd *cobra.Command, link string) {
	browser.Stdout, browser.Stderr = nil, nil
	if err := browser.OpenURL(link); err != nil {
		cmd.PrintErrln("No browser could be started: open the link yourself.")
	}
}
