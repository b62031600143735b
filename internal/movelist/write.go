package movelist

import (
	"bufio"
	"fmt"
	"io"
	"iter"

	"hanoi/solver"
)

// The first line of a saved game.
const (
	gameTitle   = "Hanoi ATC game"
	helpedTitle = gameTitle + ", played with the solver"
)

// Settings returns the comment that tells Read which puzzle a list attempts.
func Settings(p solver.Puzzle) string {
	return fmt.Sprintf("# towers: %d start: %v goal: %v", p.Towers, p.Start, p.Goal)
}

// Write writes moves, one a line. A comment, if given, ends the first line.
func Write(out io.Writer, moves iter.Seq[solver.Move], comment string) error {
	w := bufio.NewWriterSize(out, 1<<16)
	if comment != "" {
		comment = "  " + comment
	}
	for m := range moves {
		if _, err := fmt.Fprintf(w, "Move %v%s\n", m, comment); err != nil {
			return err
		}
		comment = ""
	}
	return w.Flush()
}

// WriteGame writes a game as a list that Read returns whole.
func WriteGame(out io.Writer, p solver.Puzzle, moves iter.Seq[solver.Move], helped bool) error {
	title := gameTitle
	if helped {
		title = helpedTitle
	}
	if _, err := fmt.Fprintf(out, "# %s\n%s\n", title, Settings(p)); err != nil {
		return err
	}
	return Write(out, moves, "")
}
