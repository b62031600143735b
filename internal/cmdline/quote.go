package cmdline

import (
	"regexp"
	"strings"
)

// join makes a line of some arguments, for the usual shell of a system.
func join(system string, args []string) string {
	quote := forPOSIX
	if system == "windows" {
		quote = forCmd
	}
	var quoted []string
	for _, arg := range args {
		quoted = append(quoted, quote(arg))
	}
	return strings.Join(quoted, " ")
}

var (
	plainInPOSIX   = regexp.MustCompile(`^[\w,@./-]+$`)
	plainInWindows = regexp.MustCompile(`^[\w.:/\\-]+$`) // to PowerShell, a comma or an @ means something
	beforeQuote    = regexp.MustCompile(`(\\*)"`)
	atEnd          = regexp.MustCompile(`(\\*)$`)
	specialInCmd   = regexp.MustCompile(`["%^&|<>()!]`)
)

func forPOSIX(arg string) string {
	switch {
	case arg == "":
		return `""`
	case plainInPOSIX.MatchString(arg):
		return arg
	default:
		return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
	}
}

// forCmd quotes twice over. The program itself splits its line, and there backslashes count
// only before a quote. Before that cmd reads it, and quotes do not hide a % or a quote from that.
func forCmd(arg string) string {
	if plainInWindows.MatchString(arg) {
		return arg
	}
	escaped := beforeQuote.ReplaceAllString(arg, `$1$1\"`)
	quoted := `"` + atEnd.ReplaceAllString(escaped, `$1$1`) + `"`
	if strings.ContainsAny(arg, `"%`) {
		return specialInCmd.ReplaceAllString(quoted, `^$0`)
	}
	return quoted
}
