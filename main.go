// Hanoi ATC solves the Towers of Hanoi with several rings in the air at once.
package main

import (
	"os"

	"hanoi/internal/cli"
	"hanoi/internal/process"
)

func main() {
	process.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, process.Stderr()))
}
