// Package cli is the command line: commands, flags and exit codes.
package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanoi/assets"
)

// The exit codes.
const (
	success  = 0
	negative = 1 // a verdict: the input was read, and something is wrong with it
	failure  = 2 // bad usage, unreadable input, a failed write or no display
)

// errNegative ends a command that has already printed its verdict.
var errNegative = errors.New("negative verdict")

type fileUse int

const (
	noFile fileUse = iota
	optionalFile
	requiredFile
	packAndFolder
)

type command struct {
	name, usage, summary string
	file                 fileUse
	flags                string
	run                  func(*call) error
}

const (
	puzzleFlags = "rings towers variant start goal "
	flightFlags = puzzleFlags + "format skip limit speed threads lag loss seed rule schedule "
)

// commands begins with the window, which needs no name.
var commands = []command{
	{
		usage:   "[FILE]",
		summary: "Opens the window. FILE is a move list, a recording, a .py, a .go or a pack",
		file:    optionalFile,
		flags: flightFlags + "call python timeout airspace tab language lesson challenge theme " +
			"record autostart quit-at-end json",
		run: window,
	},
	{
		name:    "run",
		usage:   "run [FILE]",
		summary: "Flies with no window, and prints the counters; or runs FILE.go once",
		file:    optionalFile,
		flags:   flightFlags + "clock record trace timeout json",
		run:     run,
	},
	{
		name:    "prove",
		usage:   "prove [FILE]",
		summary: "Searches every schedule of a rule, or of FILE.go, for one that fails",
		file:    optionalFile,
		flags:   puzzleFlags + "format skip limit threads rule record timeout json",
		run:     prove,
	},
	{
		name:    "audit",
		usage:   "audit FILE",
		summary: "Checks a recording against the three guarantees",
		file:    requiredFile,
		flags:   "json",
		run:     auditRecording,
	},
	{
		name:    "solve",
		usage:   "solve",
		summary: "Prints the moves, one a line",
		file:    noFile,
		flags:   puzzleFlags + "skip limit json",
		run:     solve,
	},
	{
		name:    "check",
		usage:   "check FILE",
		summary: "Judges a move list or a Python program, or rehearses a pack",
		file:    requiredFile,
		flags:   puzzleFlags + "format explain call python timeout json",
		run:     check,
	},
	{
		name:    "mark",
		usage:   "mark PACK FOLDER",
		summary: "Marks the answers in a folder or a zip, as CSV. PACK is a .toml, or built-in",
		file:    packAndFolder,
		flags:   "o totals run python timeout",
		run:     mark,
	},
	{
		name:    "export",
		usage:   "export -o OUT [FILE]",
		summary: "Writes an animated .gif, a .png of one moment, or a lesson's slides",
		file:    optionalFile,
		flags:   "o at size tab language lesson unanswered " + flightFlags + "airspace theme",
		run:     exportPicture,
	},
}

// A call is one use of a command.
type call struct {
	options
	stdin          io.Reader
	stdout, stderr io.Writer
	claims         []claim
	runsScript     bool // FILE is a Python program, and is run
}

// Main runs a command line, and returns its exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &call{stdin: stdin, stdout: stdout, stderr: stderr}
	cmd, args := findCommand(slices.DeleteFunc(slices.Clone(args), isFromFinder))
	err := c.parse(cmd, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		err = c.print(help(cmd))
	case errors.Is(err, errVersion):
		err = c.print("hanoi " + assets.Version() + "\n")
	case err == nil:
		err = cmd.run(c)
	}
	return c.exitCode(err)
}

// isFromFinder reports whether an argument is the process number that macOS can add, such as -psn_0_123456.
func isFromFinder(arg string) bool { return strings.HasPrefix(arg, "-psn_") }

// findCommand returns the command that a command line names, and its arguments.
func findCommand(args []string) (command, []string) {
	window := commands[0]
	if len(args) == 0 {
		return window, args
	}
	if args[0] == "help" {
		return window, []string{"--help"}
	}
	for _, cmd := range commands[1:] {
		if cmd.name == args[0] {
			return cmd, args[1:]
		}
	}
	return window, args
}

func (c *call) exitCode(err error) int {
	switch {
	case err == nil:
		return success
	case errors.Is(err, errNegative):
		return negative
	}
	c.warn(err.Error())
	return failure
}

// print writes to stdout, unless there is nothing to write. A program that is started by a
// double click has no stdout, and there even a write of nothing fails.
func (c *call) print(text string) error {
	if text == "" {
		return nil
	}
	_, err := io.WriteString(c.stdout, text)
	return err
}

func (c *call) warn(text string) { _, _ = fmt.Fprintln(c.stderr, "hanoi:", text) }

// answer prints a result as JSON or as text, and turns a bad one into its exit code.
func (c *call) answer(good bool, object any, text string) (err error) {
	if c.json {
		err = json.NewEncoder(c.stdout).Encode(object)
	} else {
		err = c.print(text)
	}
	if err == nil && !good {
		return errNegative
	}
	return err
}

func help(cmd command) string {
	var b strings.Builder
	if cmd.name == "" {
		b.WriteString("Hanoi ATC solves the Towers of Hanoi with several rings in the air at once.\n\n")
	}
	for _, c := range commands {
		if cmd.name == "" || c.name == cmd.name {
			fmt.Fprintf(&b, "  hanoi %-22s %s\n", c.usage, c.summary)
		}
	}
	b.WriteString("\nFlags:\n")
	all := new(options).flags()
	for name := range strings.FieldsSeq(cmd.flags + " version") {
		fmt.Fprintf(&b, "  %-17s %s\n", dashed(name)+" "+all[name].value, all[name].help)
	}
	b.WriteString("\nA FILE of - is standard input. Each command has its own --help.\n")
	b.WriteString("Exit codes: 0 success, 1 a negative verdict, 2 bad usage, unreadable input or no display.\n")
	return b.String()
}
