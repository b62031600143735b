package movelist

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/scan"
)

// anyOf returns the pattern that matches what any of some patterns does.
func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

// surelyCode matches the lines that programs have, in most languages, and their output has not.
var surelyCode = anyOf(
	// A statement that prints some text.
	`(?i)(print|puts|put_?line|putstr|write|console\.|disp|alert|\bcat)\w*!?\s*\(\s*[^\s"']{0,8}\s?["'\x60]`,
	`(?i)(^\d*|[{;=(:.]|\b(do|then|else))\s*(print\w*|puts\w*|write\S*|disp\w*|say|format( t)?|msgbox)[\s*,$(]+["']`,
	`(?i)^\s*@?echo\s|\bcout\s*<<|\bprint\w*\(\w+, ?["']`,
	// A sentence in quotation marks, as an argument or as data.
	`\w\(\s*[@$]?"[^"]* [^"]* [^"]*".*\)\s*;|(?i)\s(db|\.ascii?z?|\.string)\s+["']`,
	// The head of a function, whose parameters are no numbers.
	`(?i)^\s*(def|func?|function|fn|sub|void|int|proc(edure)?|subroutine|static|public|private)\s[^(]*\w\s*\((\D|\B\d)*\)`,
	`^\s*\((define|defun|defn)\s|^\w+\s*::.*->|\)\s*:-|(<-|=)\s*function\s*\(`,
	// The top of a file, and a recursive call.
	`^#!/|^<\?php|^\s*#\s*include\s*[<"]|^(import|package)\s+[\w.*"]+;?\s*$`,
	`\w\(\s*\$?[a-zA-Z]\w*\s*-\s*1\s*,`,
)

// likeCode matches the lines that are code too, in a text that surely has some.
var likeCode = anyOf(
	`^\s+\S|[{};]\s*$`,                           // indented, or ending a block or a statement
	`^(#|//|--\s|;|%|'|!|\(\*|REM\b)`,            // a comment
	`^[\w.$]+\(|^[\w$ :\[\]<>,]+?\s*(:=|=|<-)\s`, // a call or an assignment
	`(?i)^(if|else|for|while|end|begin|return|import|from \S+ import|using|module|class|program|let|var|const|main)\b`,
)

// crash matches the report of a program that has failed. It quotes code, but it is output.
var crash = regexp.MustCompile(`^(Traceback |Exception in |panic: |fatal error: |\w+Error: |thread '.*' )`)

// refuseProgram refuses the source of a solver, whose print statements would pass for moves.
// A text that has both the source and its output is let through.
func refuseProgram(lines []scan.Line) error {
	// Trying the patterns is slow, and a program shows what it is soon enough.
	const mostSearched = 300
	top := lines[:min(len(lines), mostSearched)]
	first := slices.IndexFunc(top, func(l scan.Line) bool { return surelyCode.MatchString(l.Text) })
	if first < 0 {
		return nil
	}
	var code int
	var rest []scan.Line
	inComment := false
	for _, l := range lines {
		marks := strings.Count(l.Text, "/*") + strings.Count(l.Text, "*/") + strings.Count(l.Text, `"""`)
		switch {
		case crash.MatchString(l.Text):
			return nil
		case l.Blank():
		case inComment || marks > 0 || likeCode.MatchString(l.Text) || surelyCode.MatchString(l.Text):
			code++
		default:
			rest = append(rest, l)
		}
		inComment = inComment != (marks%2 == 1)
	}
	output, err := infer.Learn(rest, infer.Options{})
	hasOutput := err == nil && output.Facts().Moves >= 3
	if hasOutput || code < len(rest) && !errors.Is(err, infer.ErrNoMoves) {
		return nil
	}
	return lines[first].Refuse(isAProgram)
}

const isAProgram = `line %d, “%v”, is code, so this seems to be a program and not what it prints.
Run it and check its output, as in: python3 hanoi.py | hanoi check -`
