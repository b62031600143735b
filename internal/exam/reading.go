package exam

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/python"
	"hanoi/solver"
)

// isLike reports whether two runs have done as much as each other.
func (run *Run) isLike(other *Run) bool {
	lines := func(r *Run) int { return bytes.Count(r.done.Output, []byte("\n")) }
	return len(run.done.Events) == len(other.done.Events) && lines(run) == lines(other)
}

// readAll reads each run's moves. One line cannot be read alone, so the wording comes from
// the largest run that can be read, which is returned. It is nil if none has a move.
func (r *Report) readAll() (model *Run) {
	opt := r.Options.Puzzle
	opt.KeepSources = true
	opt.Explain = nil
	for _, run := range slices.Backward(r.Runs) {
		if a := r.Options.Assignment; a != nil {
			opt.Start, opt.Goal = solver.Stack(run.Rings, a.From), solver.Stack(run.Rings, a.To)
		}
		run.read(run.puzzleOptions(opt), model)
		if model == nil {
			run.settleDoubt(run.puzzleOptions(opt))
		}
		if model == nil && run.List != nil {
			model = run
		}
	}
	return model
}

// settleDoubt takes the reader's best guess at a wording that it has refused, if the program's calls agree.
// The reader goes by which reading is legal, and a wrong solver's is not.
func (run *Run) settleDoubt(opt movelist.Options) {
	doubt, isDoubt := errors.AsType[*movelist.Doubt](run.refusal)
	if !isDoubt || len(doubt.Formats) == 0 || len(opt.Formats) > 0 {
		return
	}
	guess := opt
	for _, text := range doubt.Formats {
		format, err := movelist.ParseFormat(text)
		if err != nil {
			return
		}
		guess.Formats = append(guess.Formats, format)
	}
	rings := run.Rings
	run.read(guess, nil)
	if run.List == nil || !run.bearsOutItsMoves() {
		run.Rings = rings
		run.read(opt, nil)
	}
}

// puzzleOptions returns what is stated of the puzzle, as far as it holds for the run's count of rings.
func (run *Run) puzzleOptions(opt movelist.Options) movelist.Options {
	if max(opt.Start.Rings(), opt.Goal.Rings()) != run.Rings {
		opt.Start = solver.Position{}
		opt.Goal = solver.Position{}
	}
	opt.Rings = run.Rings
	return opt
}

// read reads and judges the run's moves, by the wording of a model if there is one.
func (run *Run) read(opt movelist.Options, model *Run) {
	list, err := run.list(opt, model)
	// A program that chooses its own count shows it in its first call, even if its moves leave out a ring.
	if err == nil && opt.Rings == 0 && list.Runs == 1 {
		if shown := run.tree.countedDown(); shown > list.Attempt.Puzzle.Rings() && shown <= solver.MaxRings {
			opt.Rings = shown
			list, err = run.list(opt, model)
		}
	}
	attempt := noMoves(opt)
	run.List = nil
	run.refusal = nil
	switch {
	case err == nil && list.Count > 0:
		run.List = list
		attempt = list.Attempt
		if rings := attempt.Puzzle.Rings(); run.Ending.How == python.Done || rings == run.tree.countedDown() {
			run.Rings = rings
		}
	case err != nil && (!showsNoMove(err, model) || model == nil && run.tree.printsAsItRecurses()):
		run.refusal = err
	}
	run.Judgement = judge.Judge(attempt)
	run.Moves = slices.Collect(attempt.Moves)
	run.refusal = cmp.Or(run.refusal, run.Judgement.Puzzle.Validate())
	run.tie()
}

func (run *Run) list(opt movelist.Options, model *Run) (*movelist.List, error) {
	output := run.done.Output
	if run.Ending.How != python.Done {
		const enough = 1 << 18 // it has its verdict, and its moves are only to be shown
		output = output[:bytes.LastIndexByte(output[:min(len(output), enough)], '\n')+1]
	}
	if model == nil {
		return movelist.Read(bytes.NewReader(output), opt)
	}
	like := opt
	like.Like = model.List.Wording
	list, err := movelist.Read(bytes.NewReader(output), like)
	if err != nil && drawsTowers(model) { // and those are drawn to fit the count of rings
		return movelist.Read(bytes.NewReader(output), opt)
	}
	return list, err
}

func drawsTowers(model *Run) bool { return model.List.Wording.Facts().Layout != nil }

// showsNoMove reports whether the reader's error means that there is no move, and not that it has missed one.
func showsNoMove(err error, model *Run) bool {
	fromStates := model != nil && model.List.Wording.Facts().FromStates
	return errors.Is(err, movelist.ErrEmpty) || errors.Is(err, movelist.ErrNoMoves) && !fromStates
}

// noMoves returns the attempt of a run that prints no move.
func noMoves(opt movelist.Options) judge.Attempt {
	const anyRings = 3 // for the sky, where nothing shows a count
	towers := max(opt.Towers, opt.Start.Towers(), opt.Goal.Towers(), solver.MinTowers)
	p := solver.Classic(cmp.Or(opt.Rings, anyRings), towers)
	p = p.From(cmp.Or(opt.Start, p.Start)).To(cmp.Or(opt.Goal, p.Goal))
	if opt.Variant != nil {
		p = p.Under(*opt.Variant)
	}
	guessed := judge.Guessed{Rings: opt.Rings == 0, Start: opt.Start.Rings() == 0, Goal: opt.Goal.Rings() == 0}
	return judge.Attempt{Puzzle: p, Moves: slices.Values([]solver.Move{}), Guessed: guessed}
}

// tie gives each move to the step that has printed the end of it.
func (run *Run) tie() {
	for s := range run.tree.allSteps() {
		s.moves = 0
	}
	if run.List == nil {
		return
	}
	sources := &run.List.Sources
	place := cursor{text: run.done.Output, line: 1}
	next, end := 0, place.past(sources.At(0))
	for s := range run.tree.allSteps() {
		s.firstMove = next
		for next < sources.Len() && end <= s.printedTo {
			s.moves++
			next++
			if next < sources.Len() {
				end = place.past(sources.At(next))
			}
		}
	}
}

// A cursor goes through a program's output once.
type cursor struct {
	text     []byte
	line, at int
}

// past goes on to the end of some words in a line, or of the line if they are not there as such.
func (c *cursor) past(line int, words string) (end int) {
	for c.line < line {
		c.at = min(c.at+len(c.restOfLine())+1, len(c.text))
		c.line++
	}
	rest := c.restOfLine()
	found := bytes.Index(rest, []byte(words))
	if found < 0 || words == "" {
		return c.at + len(rest)
	}
	c.at += found + len(words)
	return c.at
}

func (c *cursor) restOfLine() []byte {
	rest, _, _ := bytes.Cut(c.text[c.at:], []byte("\n"))
	return rest
}
