// Package movelist reads the moves that other people's programs print, and
// judges them.
//
// It has no pattern for any one format. The lexer cuts the text into phrases,
// and parse finds the towers and numbers in each. Then the whole list decides
// what no phrase can: sift tells moves from titles by their wording, and best
// tries each remaining way to read them.
package movelist

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"hanoi/internal/words"
	"hanoi/solver"
)

// Given is what the caller knows of the puzzle. What is left zero is inferred.
type Given struct {
	Rings, Towers int
	Start, Goal   solver.Position

	// What the list's title says, if anything.
	titleRings int
	titleGoal  solver.Position
}

// A List is a list of moves and the puzzle that it attempts.
type List struct {
	Puzzle  solver.Puzzle
	Best    solver.Solution
	Moves   []solver.Move   // legal up to the fault
	End     solver.Position // after the legal moves
	Fault   *Fault
	Remarks []string // what was inferred, and how the text was read
	Skipped int      // lines that are no moves, blank ones aside
	Game    bool     // it is a saved game
	Helped  bool     // in which the solver made some moves
}

// A Fault is a list's first illegal move.
type Fault struct {
	Index  int // in Moves
	Line   int
	Reason string
}

// Legal returns the moves before the fault.
func (l *List) Legal() []solver.Move {
	if l.Fault != nil {
		return l.Moves[:l.Fault.Index]
	}
	return l.Moves
}

// Read reads a list. An illegal move is no error, but a Fault.
func Read(in io.Reader, given Given) (*List, error) {
	t, err := scan(in)
	if err != nil {
		return nil, err
	}
	if err := t.applySettings(&given); err != nil {
		return nil, err
	}
	var l *List
	b, err := sift(t)
	switch {
	case errors.Is(err, errNoMoves) && t.settings["start"].value != "" && t.lines <= 1: // a game that has just begun
		l = &List{}
		err = l.setUp(given, 0, nil)
	case err == nil && len(b.moves) > MaxMoves+2:
		err = fmt.Errorf("more than the limit of %s", words.Count(MaxMoves, "move"))
	case err == nil:
		given.titleRings = titleRings(t.lead[:min(len(t.lead), int(b.moves[0].line)-1)])
		l, err = b.best(given)
	}
	if err != nil {
		return nil, err
	}
	l.Best = solver.Solve(l.Puzzle)
	l.Game = len(t.lead) > 0 && strings.Contains(t.lead[0], gameTitle)
	l.Helped = l.Game && strings.Contains(t.lead[0], helpedTitle)
	return l, nil
}

// applySettings fills in what the file says and the caller did not.
func (t *text) applySettings(g *Given) (err error) {
	for _, key := range []string{"towers", "start", "goal"} {
		switch s, ok := t.settings[key]; {
		case !ok:
		case key == "towers" && g.Towers == 0:
			g.Towers, err = strconv.Atoi(s.value)
			if err != nil || g.Towers < solver.MinTowers || g.Towers > solver.MaxTowers {
				return fmt.Errorf("line %d: towers must be %d to %d", s.line, solver.MinTowers, solver.MaxTowers)
			}
		case key == "start" && g.Start.Rings() == 0:
			g.Start, err = solver.ParsePosition(s.value)
		case key == "goal" && g.Goal.Rings() == 0:
			g.Goal, err = solver.ParsePosition(s.value)
		}
		if err != nil {
			return fmt.Errorf("line %d: %s: %w", t.settings[key].line, key, err)
		}
	}
	return nil
}

// titlePattern matches a line whose one number counts the rings.
var titlePattern = regexp.MustCompile(`(?i)^\D*?(?:(\d+)[ -]*(?:dis[ck]s|rings)\b\D*|\b(?:dis[ck]s|rings)\s*[:=?]\s*(\d+)\W*)$`)

var boundPattern = regexp.MustCompile(`(?i)\b(max\w*|up to|most|least|moved|than)\b`)

// titleRings returns the ring count that the lines above the moves announce, or 0.
func titleRings(lines []string) int {
	for _, line := range lines {
		if m := titlePattern.FindStringSubmatch(line); m != nil && !boundPattern.MatchString(line) {
			if n, _ := strconv.Atoi(cmp.Or(m[1], m[2])); n <= solver.MaxRings {
				return n
			}
		}
	}
	return 0
}
