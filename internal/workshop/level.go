// Package workshop is where a student builds a recursive function from lines and tiles.
//
// A Level sets the job, and a Draft is the work so far. Run makes the calls of any arrangement,
// and Judge tries it on more and more rings, and then proves it by induction.
package workshop

import (
	"errors"
	"fmt"
	"slices"

	"hanoi/internal/recursion"
	"hanoi/solver"
)

// A Level is one function to write.
type Level struct {
	Name            string // under which its work and its tick are kept
	ID, Title, Task string
	Hints           []string
	Variant         solver.Variant
	Tiles           []recursion.Tile
	Start           Draft
	Solution        recursion.Program // one of those that pass
	Free            bool              // it is there to be changed, and has nothing to pass

	// These functions are only for towers between which a ring may go straight, or may not.
	straight, across []string
}

// A Script is a level as it is written down.
type Script struct {
	ID, Title, Task  string
	Variant          string
	Lines, Unused    string
	Tiles, Hints     []string
	Solution         string
	Straight, Across []string
	Free             bool
}

// Level checks a script, and returns its level. It does not try the solution.
func (s Script) Level() (*Level, error) {
	l := &Level{ID: s.ID, Title: s.Title, Task: s.Task, Hints: s.Hints, Free: s.Free}
	l.straight, l.across = s.Straight, s.Across
	for _, tile := range s.Tiles {
		l.Tiles = append(l.Tiles, recursion.Tile(tile))
	}
	var err error
	if s.Variant != "" {
		l.Variant, err = solver.ParseVariant(s.Variant)
		if err != nil {
			return nil, fmt.Errorf("variant: %w", err)
		}
	}
	l.Start, err = ParseDraft(s.Lines + "\n" + unusedHeading + s.Unused)
	if err != nil {
		return nil, fmt.Errorf("lines: %w", err)
	}
	l.Solution, err = recursion.ParseProgram(s.Solution)
	if err != nil {
		return nil, fmt.Errorf("solution: %w", err)
	}
	return l, l.check()
}

func (l *Level) check() error {
	puzzle := l.Puzzle(1)
	if l.Variant.Towers() > solver.MinTowers || !puzzle.Connected() {
		return errors.New("variant: it must lead from each of three towers to each other")
	}
	if l.Counts() && !l.Variant.IsClassic() && l.Variant != solver.Neighbours() {
		return errors.New("variant: moves can be counted only for classic and neighbours")
	}
	for _, d := range []Draft{l.Start, {Program: l.Solution}} {
		if err := l.checkLines(d); err != nil {
			return err
		}
	}
	return nil
}

// checkLines says why some lines cannot be run in the level, if they cannot.
func (l *Level) checkLines(d Draft) error {
	for _, s := range d.statements() {
		if s.Form.Counts() != l.Counts() {
			return fmt.Errorf("%q: a level either moves rings or counts moves", s)
		}
		for i, kind := range s.Form.Takes() {
			slot := s.Slots[i]
			if slot.Open && len(l.TilesFor(kind)) == 0 {
				return fmt.Errorf("%q: no tile fits one of its blanks", s)
			}
			if _, found := d.Program.Find(string(slot.Tile)); kind == recursion.Name && slot.Tile != "" && !found {
				return fmt.Errorf("%q: there is no function of that name", s)
			}
		}
	}
	return nil
}

// Counts reports whether the function to write counts moves. Otherwise it makes them.
func (l *Level) Counts() bool {
	return slices.ContainsFunc(l.Start.statements(), func(s recursion.Statement) bool { return s.Form.Counts() })
}

// Puzzle returns what the function is to solve, for a count of rings.
func (l *Level) Puzzle(rings int) solver.Puzzle {
	return solver.Classic(rings, solver.MinTowers).Under(l.Variant)
}

// TilesFor returns the tiles that fit a kind of slot.
func (l *Level) TilesFor(kind recursion.Kind) []recursion.Tile {
	return slices.DeleteFunc(slices.Clone(l.Tiles), func(t recursion.Tile) bool {
		_, isFunction := l.Start.Program.Find(string(t))
		return !t.Fits(kind) || kind == recursion.Name && !isFunction
	})
}

// Resume returns the draft that was stored as some text, or false if that is not made of this level's lines.
func (l *Level) Resume(text string) (Draft, bool) {
	d, err := ParseDraft(text)
	sameName := func(a, b recursion.Function) bool { return a.Name == b.Name }
	if err != nil || l.checkLines(d) != nil || !slices.EqualFunc(d.Program, l.Start.Program, sameName) {
		return l.Start, false
	}
	return d, true
}
