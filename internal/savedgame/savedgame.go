// Package savedgame reads and writes the file that holds a game:
//
//	# Hanoi ATC game
//	# towers: 3 start: AAA goal: CCC
//	Move ring 1 from A to C
//
// That is version 1, which has no line to say so. It must stay the same byte for byte,
// and so shares no text with any caption. Version 2 is only for a game with restricted moves:
//
//	# Hanoi ATC game
//	# version: 2 towers: ABC variant: cyclic start: AAA goal: CCC
//
// Its towers are letters because a program that knows only version 1 refuses that. It would
// pass over the version and the variant, and go on with the game under the wrong rules.
//
// The reader is strict. A file that says something which it does not know is refused,
// since the game would otherwise go on under the wrong rules.
package savedgame

import (
	"bufio"
	"fmt"
	"io"
	"iter"

	"hanoi/solver"
)

// Version is the newest version of the format that Read knows.
// Write uses the oldest that can hold the game.
const Version = 2

// settingsOf has the keys that each version knows. All of them are required.
var settingsOf = map[int][]string{
	1: {"towers", "start", "goal"},
	2: {"towers", "variant", "start", "goal"},
}

// MaxMoves is the most that a file holds: the solution for 24 rings.
const MaxMoves = 1 << 24

// The lines of version 1.
const (
	title        = "# Hanoi ATC game"
	helpedTitle  = "# Hanoi ATC game, played with the solver"
	hintedTitle  = "# Hanoi ATC game, played with hints"
	settingsLine = "# towers: %d start: %v goal: %v"
	moveLine     = "Move ring %d from %c to %c"
)

// What version 2 has in place of settingsLine.
const (
	variantLine  = "# version: 2 towers: %s variant: %v start: %v goal: %v"
	towerLetters = "ABCDEFGH"
)

// A Game is a puzzle, and the legal moves that have been made in it.
type Game struct {
	Puzzle solver.Puzzle
	Moves  iter.Seq[solver.Move]
	Helped bool // the solver made some of them
	Hinted bool // the player asked for advice; a game that is Helped does not say
}

// Write writes a game.
func Write(out io.Writer, g Game) error {
	w := bufio.NewWriterSize(out, 1<<16)
	first := title
	switch {
	case g.Helped:
		first = helpedTitle
	case g.Hinted:
		first = hintedTitle
	}
	// An error in these two lines comes up again in the next write, or in Flush.
	_, _ = fmt.Fprintln(w, first)
	if p := g.Puzzle; p.Variant.IsClassic() {
		_, _ = fmt.Fprintf(w, settingsLine+"\n", p.Towers, p.Start, p.Goal)
	} else {
		_, _ = fmt.Fprintf(w, variantLine+"\n", towerLetters[:p.Towers], p.Variant, p.Start, p.Goal)
	}
	for m := range g.Moves {
		if _, err := fmt.Fprintf(w, moveLine+"\n", m.Ring, 'A'+m.From, 'A'+m.To); err != nil {
			return err
		}
	}
	return w.Flush()
}
