package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"hanoi/internal/scenario"
	"hanoi/internal/store"
	"hanoi/internal/words"
	"hanoi/solver"
)

// read hands FILE to a reader, and puts its name in any error.
func read[T any](c *call, reader func(io.Reader) (T, error)) (result T, err error) {
	in, name := c.stdin, "standard input"
	if c.file != "-" {
		file, err := os.Open(c.file)
		if err != nil {
			return result, err
		}
		defer file.Close() //nolint:errcheck // only read
		in, name = file, c.file
	}
	if result, err = reader(in); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return result, err
}

// setsPuzzle reports whether the command line says what to fly.
func (c *call) setsPuzzle() bool {
	g := c.given
	return c.file != "" || g["rings"] || g["towers"] || g["start"] || g["goal"] || g["skip"] || g["limit"]
}

// scenario returns what the command line asks for, with defaults for the rest.
func (c *call) scenario(defaults store.Preferences) (scenario.Scenario, error) {
	g := c.puzzle
	p := solver.Classic(cmp.Or(g.Start.Rings(), g.Goal.Rings(), g.Rings, defaults.Rings), cmp.Or(g.Towers, solver.MinTowers))
	if c.file == "" {
		p.Start, p.Goal = cmp.Or(g.Start, p.Start), cmp.Or(g.Goal, p.Goal)
	}
	s := scenario.New(p)
	if c.file != "" {
		source, err := read(c, func(in io.Reader) (scenario.Source, error) { return scenario.Read(in, g) })
		if err != nil {
			return s, err
		}
		s = s.With(source)
		if s.Name = filepath.Base(c.file); c.file == "-" {
			s.Name = "Standard input"
		}
	}
	if s.Tape != nil {
		for _, name := range []string{"rings", "towers", "start", "goal"} {
			if c.given[name] {
				return s, fmt.Errorf("--%s cannot change a recording's puzzle", name)
			}
		}
		defaults.Speed = 1
		// Other conditions cannot be replayed, but its moves can be flown in them.
		if c.given["threads"] || c.given["rule"] || !c.static.Clear() || c.record != "" {
			s.Tape = nil
		}
	}
	if c.skip > s.Len() {
		return s, fmt.Errorf("--skip %d: there are only %s", c.skip, words.Count(s.Len(), "move"))
	}
	if s.Skip = c.skip; c.given["limit"] {
		s.Limit = c.limit
	}
	s.Speed, s.Threads, s.Rule, s.Static = cmp.Or(c.speed, defaults.Speed), cmp.Or(c.threads, s.Threads), cmp.Or(c.rule, s.Rule), c.static
	return s, nil
}

// create opens a flag's output file, unless that is also the input or another output.
func (c *call) create(flag, path string, others ...string) (*os.File, error) {
	if target, err := os.Stat(path); err == nil && target.Mode().IsRegular() {
		for _, other := range append(others, c.file) {
			if info, err := os.Stat(other); err == nil && os.SameFile(info, target) {
				return nil, fmt.Errorf("--%s would write over %s, which is in use", flag, other)
			}
		}
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("--%s: cannot write %s: %w", flag, path, errors.Unwrap(err))
	}
	return file, nil
}
