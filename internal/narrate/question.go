package narrate

import (
	"fmt"

	"hanoi/internal/words"
)

// A Question asks before something is lost. The zero one has nothing to ask.
type Question struct {
	Title, Text string
	Yes         string // the verb on the button
}

// Empty reports whether there is nothing to ask.
func (q Question) Empty() bool { return q == Question{} }

// DiscardGame asks before a game of some moves is lost.
func DiscardGame(moves uint64) Question {
	text := fmt.Sprintf("It has %s, and this would take its place.", words.Count(moves, "move"))
	return Question{Title: "Discard your unfinished game?", Text: text, Yes: "Discard"}
}

// DiscardPuzzle asks before a puzzle that the user has set up is lost.
func DiscardPuzzle() Question {
	return Question{Title: "Discard this start and goal?", Text: "This would take its place.", Yes: "Discard"}
}

// DiscardSteps asks before a scheduler's steps are lost.
func DiscardSteps(steps int) Question {
	text := fmt.Sprintf("You have made %s, and this would begin again.", words.Count(steps, "step"))
	return Question{Title: "Discard your steps?", Text: text, Yes: "Discard"}
}

// LeaveChallenge asks before a challenge is left.
func LeaveChallenge() Question {
	return Question{Title: "Leave the challenge?", Text: "A challenge has its own puzzle, rule and threads.", Yes: "Leave"}
}

// ReplaceFile asks before a file is written over.
func ReplaceFile(name string) Question {
	text := fmt.Sprintf("%s already exists.", words.Excerpt(name, 50))
	return Question{Title: "Replace the file?", Text: text, Yes: "Replace"}
}

// RunProgram asks before a program that was opened or dropped is run.
func RunProgram(name string) Question {
	text := fmt.Sprintf("%s will be run with your own Python, now and whenever it is saved. "+
		"It can do anything that you can, so run only what you trust.", words.Excerpt(name, 50))
	return Question{Title: "Run this program?", Text: text, Yes: "Run"}
}
