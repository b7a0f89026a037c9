package cli

import (
	"crypto/sha256"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"punica/internal/queue"
)

var errNoQueue = wrongCallf("--queue needs the address of a PostgreSQL database, such as postgres://USER@HOST/DATABASE")

func workerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Play the games that 'simulate --queue' asks for",
		Long: "Play the games that 'punica simulate --queue' asks for, until Ctrl-C. Start any number, on any machines\n" +
			"that reach the database. All need the same version of Punica.",
		Example: "  punica worker --queue postgres://lab@db.example/punica",
		Args:    asUsed,
	}
	var jobs int
	url := cmd.Flags().String("queue", "", "take games from the database at `POSTGRES_URL`")
	jobsFlag(cmd, &jobs, "play `J` games at once")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if strings.TrimSpace(*url) == "" {
			return errNoQueue
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		q, err := queue.Open(ctx, *url, build(), func(text string) { cmd.PrintErrln(text) })
		if err != nil {
			return err
		}
		defer q.Close()
		debug.SetGCPercent(playingGC)
		return q.Work(ctx, library, jobs)
	}
	return cmd
}

// build names the code that this program plays by. A build from changed or unknown source has no version
// to go by, so it matches only copies of itself.
func build() string {
	path, _ := os.Executable() // without one, the file cannot be read
	return buildOf(version(), path)
}

func buildOf(v, path string) string {
	if v != "(devel)" && !strings.HasSuffix(v, "+dirty") {
		return v
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return v
	}
	return fmt.Sprintf("%s, build %.6x", v, sha256.Sum256(program))
}
