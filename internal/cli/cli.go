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
	failure  = 2 // bad usage, unreadable input or no display
)

// errNegative ends a command that has already printed its verdict.
var errNegative = errors.New("negative verdict")

type fileUse int

const (
	noFile fileUse = iota
	optionalFile
	requiredFile
)

type command struct {
	name, usage, summary string
	file                 fileUse
	flags                string
	run                  func(*call) error
}

const (
	puzzleFlags = "rings towers start goal "
	flightFlags = puzzleFlags + "skip limit speed threads lag loss seed rule "
)

var commands = []command{
	{"", "[FILE]", "Opens the window. FILE is a move list or a recording", optionalFile,
		flightFlags + "airspace tab theme record autostart quit-at-end json", window},
	{"run", "run [FILE]", "Flies with no window, and prints the counters", optionalFile, flightFlags + "clock record trace json", run},
	{"audit", "audit FILE", "Checks a recording against the three guarantees", requiredFile, "json", auditRecording},
	{"solve", "solve", "Prints the moves, one a line", noFile, puzzleFlags + "skip limit json", solve},
	{"check", "check FILE", "Judges a move list", requiredFile, puzzleFlags + "json", check},
	{"export", "export -o OUT [FILE]", "Writes an animated .gif, or a .png of one moment", optionalFile,
		"o at " + flightFlags + "airspace theme", exportPicture},
}

// A call is one use of a command.
type call struct {
	options
	stdin          io.Reader
	stdout, stderr io.Writer
}

// Main runs a command line, and returns its exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c, cmd := &call{stdin: stdin, stdout: stdout, stderr: stderr}, commands[0]
	if len(args) > 0 {
		if i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] }); i > 0 {
			cmd, args = commands[i], args[1:]
		} else if args[0] == "help" {
			args = []string{"--help"}
		}
	}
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

func (c *call) print(text string) error {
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
