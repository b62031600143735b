package infer

import (
	"slices"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/naming"
	"hanoi/solver"
)

// A step is a row of the sample, taken as a move.
type step struct {
	row
	fields   *fields
	from, to string
}

// A trial is what comes of playing some steps by their towers alone.
type trial struct {
	opt      board.Given
	steps    []step
	naming   naming.Towers
	named    bool // the names can all be towers
	moves    []solver.Move
	legal    int   // how many, from the first on
	runOf    []int // for each legal move, the step that began its run
	finished bool  // the last run ends in one stack
}

// try plays steps in the order of the text.
func try(steps []step, opt board.Given) *trial {
	slices.SortStableFunc(steps, func(a, b step) int { return compareRows(a.row, b.row) })
	t := &trial{opt: opt, steps: steps}
	t.naming, t.named = naming.NewTowers(usedNames(steps), opt)
	if !t.named {
		return t
	}
	for _, s := range steps {
		from, _ := t.naming.Tower(s.from)
		to, _ := t.naming.Tower(s.to)
		t.moves = append(t.moves, solver.Move{From: from, To: to})
	}
	t.runOf = make([]int, len(steps))
	// Where a move fails, a new run may have begun since the last finished puzzle.
	for first := 0; ; {
		restart := t.play(first)
		if t.sound() || restart == first {
			return t
		}
		first = restart
	}
}

// usedNames returns the names of the towers, in order of first use.
func usedNames(steps []step) (used []string) {
	for _, s := range steps {
		for _, name := range []string{s.from, s.to} {
			if len(used) <= solver.MaxTowers && !slices.Contains(used, name) {
				used = append(used, name)
			}
		}
	}
	return used
}

// play plays a run up to its first illegal move. It returns the last step at
// which another run could have begun.
func (t *trial) play(first int) (restart int) {
	restart = first
	b := board.New(t.moves[first].From, t.opt)
	for t.legal = first; t.legal < len(t.moves); t.legal++ {
		i := t.legal
		singleAgain := i == first+1 && first > 0 && t.runOf[first-1] == first-1 // lone moves are no runs
		if i > first && t.gapBefore(i) && b.Finished() && b.BeginsAnew(t.moves[i].From, true) && !singleAgain {
			restart = i
		}
		t.runOf[i] = first
		t.moves[i].Ring = b.Play(t.moves[i].From, t.moves[i].To)
		if b.Stuck {
			break
		}
	}
	t.finished = b.Finished()
	return restart
}

// gapBefore reports whether anything stands between a step and the one before.
func (t *trial) gapBefore(i int) bool {
	return t.steps[i].joined || t.steps[i].line.index > t.steps[i-1].line.index+1
}

// wholeLines returns how many steps have no other words in their line.
func (t *trial) wholeLines() (n int) {
	for _, s := range t.steps {
		n += points(!s.joined)
	}
	return n
}

// sound reports whether every move is legal.
func (t *trial) sound() bool { return t.named && t.legal == len(t.steps) }

// solves reports whether every move is legal, and the last run ends in one stack.
func (t *trial) solves() bool { return t.sound() && t.finished }

// largest returns the largest ring that a legal move takes.
func (t *trial) largest() (ring solver.Ring) {
	for _, m := range t.moves[:t.legal] {
		ring = max(ring, m.Ring)
	}
	return ring
}
