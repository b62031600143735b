package narrate

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"hanoi/internal/pack"
	"hanoi/internal/words"
)

// PackMistakes lists some of a pack's, one on each line.
func PackMistakes(file string, err error, most int) string {
	mistakes, found := errors.AsType[pack.Mistakes](err)
	if !found {
		return fmt.Sprintf("%s: %v", file, err)
	}
	var lines []string
	for _, m := range mistakes[:min(len(mistakes), most)] {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", file, m.Line, m.Message))
	}
	if len(mistakes) > most {
		lines = append(lines, fmt.Sprintf("There are %s more.", words.Number(uint64(len(mistakes)-most))))
	}
	return strings.Join(lines, "\n")
}

// BadKeptPack says that a pack of an earlier launch cannot be used.
func BadKeptPack(path string, err error) Caption {
	return Caption{Title: "A pack cannot be used", Detail: PackMistakes(filepath.Base(path), err, 1), Alarm: true}
}

// RemovePack asks before a pack leaves the path.
func RemovePack(title string) Question {
	text := fmt.Sprintf("Your work on “%s” is kept, and comes back if you open the pack again.", words.Excerpt(title, 50))
	return Question{Title: "Remove this pack?", Text: text, Yes: "Remove"}
}

// HandInHolds says what is about to be handed in.
func HandInHolds(answers, tasks int) string {
	return fmt.Sprintf("It has your answers to %d of %s, and the hints that you used", answers, words.Count(tasks, "task"))
}

// SolverTask sets the task of writing a solver.
func SolverTask(s *pack.Solver) Caption { return Caption{Title: s.Title, Detail: s.Task} }
