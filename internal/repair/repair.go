// Package repair has the exercises in which a student mends a concurrent Go program, and judges an answer.
package repair

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/sky"
)

// An Exercise is a program that fails, and what is asked of its repair. docs/packs.md describes the fields.
type Exercise struct {
	Name            string `toml:"-"` // under which its work and its tick are kept
	ID, Title, Task string
	Fly             []string // lists of moves; with none, the program flies nothing
	Gain            float64  // on the first
	Starter, Fixed  string
	Forbid          []string

	Lines    []string    // that can be placed by a click
	Terms    [][2]string // some code, and what it means
	Hints    []string
	Solution string
	After    string // is said once it is met
	Shows    string // code that is shown then
}

// Lists returns how many lists of moves an answer is tried on.
func (e *Exercise) Lists() int { return max(len(e.Fly), 1) }

// Source returns an answer with all that the exercise gives it, for one of its lists.
func (e *Exercise) Source(text string, list int) (load.Source, error) {
	source := load.Source{Text: text, Fixed: e.Fixed, Forbidden: e.Forbid}
	if len(e.Fly) == 0 {
		return source, nil
	}
	source.IsExercise = true
	var err error
	source.Sky, err = sky.Parse(e.Fly[list])
	if err != nil {
		return source, fmt.Errorf("fly %q: %w", e.Fly[list], err)
	}
	return source, nil
}

// A Result is what an answer has come to.
type Result struct {
	Mistakes load.Errors // if it does not compile; then nothing else is set

	// The proof is for the first list that is not safe, or else for the first of all.
	gocode.Proof
	List    int
	Program *gocode.Program

	TooSlow bool    // it is safe on every list, and gains too little
	Best    float64 // the gain of the model solution, or 0
}

// Met reports whether the answer does all that is asked.
func (r Result) Met() bool { return r.Verdict == gocode.Safe && !r.TooSlow }

// Judge searches an answer on each list. The exercise must have been checked.
func (e *Exercise) Judge(ctx context.Context, text string, opt explore.Options) Result {
	var first Result
	for list := range e.Lists() {
		source, _ := e.Source(text, list)
		r := Search(ctx, source, opt)
		r.List = list
		for i, mistake := range r.Mistakes {
			if _, name, isGiven := strings.Cut(mistake.Message, "other declaration of "); isGiven && e.gives(name) {
				r.Mistakes[i].Message = fmt.Sprintf("%s is given by the exercise, so take yours out", name)
			}
		}
		if r.Verdict != gocode.Safe {
			return r
		}
		if list == 0 {
			first = r
		} else {
			first.States += r.States
		}
	}
	gain, _ := first.Gain()
	first.TooSlow = gain < e.Gain
	first.Best = e.best(ctx)
	return first
}

// gives reports whether the fixed part declares a name.
func (e *Exercise) gives(name string) bool {
	return regexp.MustCompile(`(?m)^(func|var|type|const) ` + regexp.QuoteMeta(name) + `\b`).MatchString(e.Fixed)
}

// Search searches a program for which there is no exercise.
func Search(ctx context.Context, source load.Source, opt explore.Options) Result {
	program, err := gocode.Load(source)
	if mistakes, found := errors.AsType[load.Errors](err); found {
		return Result{Mistakes: mistakes}
	}
	return Result{Proof: program.Prove(ctx, opt), Program: program}
}

func (e *Exercise) best(ctx context.Context) float64 {
	source, _ := e.Source(e.Solution, 0)
	program, err := gocode.Load(source)
	if err != nil { // it has none
		return 0
	}
	gain, _ := program.Ordinary(ctx).Gain()
	return gain
}
