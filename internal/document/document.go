// Package document opens and saves the files that people bring: move lists,
// recordings and games. It also keeps the game in progress saved.
//
// A new kind of file is a function that reads it into a Document, and a row in
// the table of formats in document.go. The window, run and export then all open it.
package document

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"hanoi/internal/course"
	"hanoi/internal/exam"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/load"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
	"hanoi/internal/tape"
	"hanoi/solver"
)

// A Kind says where a document's moves come from.
type Kind int

// The kinds of document.
const (
	Solution Kind = iota // the solver's moves, from no file
	MoveList
	SavedGame
	Recording
	Program // a student's, in Python or built from tiles
	GoProgram
)

// A Document is a course, and what is known about where it came from.
type Document struct {
	Kind    Kind
	Name    string   // of its file, as the user is shown it
	Path    string   // of its file; empty if it has none
	Formats []string // that it was read with
	Course  course.Course

	Arranged bool // the user has set its puzzle up, so it would be a loss

	// A move list and a saved game have both of these, and other documents have neither.
	Judgement *judge.Report
	List      *movelist.List // what only the text knows; its Sources may be empty for a saved game

	Helped bool       // the solver made some of a saved game's moves
	Hinted bool       // its player asked for advice
	Tape   *tape.Tape // of a recording, unless its moves are to be flown anew

	// A program has one of these: how it is to be run, or else what it has done.
	Script *exam.Options
	Trace  recursion.Trace

	Go *Go // of a GoProgram
}

// Solve returns the document of the solver's moves for a puzzle.
func Solve(p solver.Puzzle) Document { return Document{Kind: Solution, Course: course.Solve(p)} }

// Go is a Go program, and what is to be shown of it.
type Go struct {
	load.Source
	Schedule []string // to replay; with nil it is searched
	Ordinary bool     // or else it is only run
}

// OfGo returns the document of a Go program, whose path may be "".
func OfGo(path string, program Go) Document {
	d := Solve(solver.Classic(store.UsualRings, solver.MinTowers))
	d.Kind = GoProgram
	d.Name = filepath.Base(path)
	d.Path = path
	d.Go = &program
	return d
}

// Script returns the document of a Python program that has yet to be run. Its puzzle only fills the sky until then.
func Script(opt exam.Options) Document {
	d := Solve(solver.Classic(3, solver.MinTowers))
	d.Kind = Program
	d.Name = filepath.Base(opt.Path)
	d.Path = opt.Path
	d.Script = &opt
	return d
}

// Conditions returns the conditions for the document, given the present ones. A
// recording brings its own threads and rule, and no radio is used to replay it.
func (d Document) Conditions(present course.Conditions) course.Conditions {
	if d.Tape == nil {
		return present.Flyable()
	}
	present.Threads = d.Tape.Threads
	present.Rule = d.Tape.Rule
	present.Static.Lag = 0
	present.Static.Loss = 0
	return present
}

// A format is a kind of file that can be opened, besides move lists and saved games.
type format struct {
	// recognises is given the file's first few thousand bytes.
	recognises func(head []byte) bool
	// read is also given what the user has said of the puzzle, for a file that does not say.
	read func(in io.Reader, given movelist.Options) (Document, error)
}

// formats are tried in order. A file that none recognises is left to Check.
var formats = []format{
	{recognises: isRecording, read: readRecording},
}

// Read reads a file of any format.
func Read(in io.Reader, given movelist.Options) (Document, error) {
	buffered := bufio.NewReader(in)
	for _, f := range formats {
		if f.recognises(head(buffered)) {
			return f.read(buffered, given)
		}
	}
	if err := refuseHugeList(in); err != nil {
		return Document{}, err
	}
	given.KeepSources = true
	d, err := Check(buffered, given)
	if err != nil {
		return Document{}, err
	}
	puzzle := course.Course{Puzzle: d.Judgement.Puzzle, Best: d.Judgement.Best}
	d.Course = puzzle.Listed(slices.Collect(d.List.Attempt.Moves))
	return d, nil
}

// Open reads the file at a path. If ctx is cancelled, it gives up with an error.
func Open(ctx context.Context, path string) (Document, error) {
	file, err := os.Open(path)
	if err != nil {
		return Document{}, err
	}
	defer file.Close() //nolint:errcheck // only read
	stop := context.AfterFunc(ctx, func() { _ = file.Close() })
	defer stop()
	if gocode.IsSource(path) {
		text, err := gocode.ReadText(file)
		return OfGo(path, Go{Source: load.Source{Text: text}}), err
	}
	d, err := Read(file, movelist.Options{})
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	d.Name = filepath.Base(path)
	d.Path = path
	return d, nil
}

// head returns the start of a file without using it up.
func head(in *bufio.Reader) []byte {
	start, _ := in.Peek(in.Size()) // an error comes up again when the file is read
	return start
}
