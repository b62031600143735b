// Package handin is the file in which a student hands in the work that was done in the window. It has no verdicts.
package handin

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/pack"
	"hanoi/internal/store"
)

// Extension ends the name of such a file.
const Extension = ".json"

const (
	format  = "hanoi-hand-in"
	version = 1
)

// MostBytes is the size of the largest file.
const MostBytes = 1 << 24

// A File is one student's answers to one pack.
type File struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	Student string            `json:"student"`
	Pack    string            `json:"pack"`
	Answers map[string]Answer `json:"answers"` // by the id of each task
}

// An Answer is the text of a program or a function, and the help that was used for it.
type Answer struct {
	Text  string `json:"text"`
	Hints int    `json:"hints"` // one more than the task has, if its solution was shown
}

// Tasks returns the items of a pack that are handed in and marked.
func Tasks(p *pack.Pack) (tasks []*pack.Item) {
	for _, item := range p.Items {
		if item.Kind == pack.ASolver || item.Kind == pack.ARepair || item.Kind == pack.AFunction && !item.Level.Free {
			tasks = append(tasks, item)
		}
	}
	return tasks
}

// IDOf returns a task's id in a file and in the marks. Our own tasks of different kinds can have the same short one.
func IDOf(p *pack.Pack, task *pack.Item) string {
	if p.ID == pack.BuiltIn {
		return fmt.Sprintf("%s-%s", task.Kind, task.ID)
	}
	return task.ID
}

// Of returns a student's file.
func Of(student string, p *pack.Pack, work store.Work) File {
	f := File{Format: format, Version: version, Student: student, Pack: p.ID, Answers: map[string]Answer{}}
	for _, task := range Tasks(p) {
		if piece := work[task.Name]; piece.Text != "" {
			f.Answers[IDOf(p, task)] = Answer(piece)
		}
	}
	return f
}

// Text returns the file as it is written.
func (f File) Text() string {
	text, _ := json.MarshalIndent(f, "", "  ") // it has only strings and numbers
	return string(text) + "\n"
}

// ErrOther is the error for JSON of another kind.
var ErrOther = errors.New("it was not made by Hand in")

// Read reads a file.
func Read(in io.Reader) (f File, err error) {
	text := transform.NewReader(io.LimitReader(in, MostBytes), unicode.BOMOverride(transform.Nop))
	err = json.NewDecoder(text).Decode(&f)
	switch {
	case err != nil:
		return f, fmt.Errorf("it is damaged: %w", err)
	case f.Format != format:
		return f, ErrOther
	case f.Version != version:
		return f, fmt.Errorf("it is of version %d, which needs a later Hanoi ATC", f.Version)
	default:
		return f, nil
	}
}
