// Punica plays, referees and tests wargames of the wars of Carthage.
package main

import (
	"os"

	"punica/internal/cli"
)

func main() { os.Exit(cli.Main()) }
