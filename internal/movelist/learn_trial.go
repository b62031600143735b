package movelist

import (
	"slices"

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
	steps    []step
	naming   naming
	named    bool // the names can all be towers
	moves    []solver.Move
	legal    int   // how many, from the first on
	runOf    []int // for each legal move, the step that began its run
	finished bool  // the last run ends in one stack
}

// try plays steps in the order of the text.
func try(steps []step, opt Options) *trial {
	slices.SortStableFunc(steps, func(a, b step) int { return compareRows(a.row, b.row) })
	t := &trial{steps: steps}
	t.naming, t.named = nameTowers(usedNames(steps), opt)
	if !t.named {
		return t
	}
	for _, s := range steps {
		from, _ := t.naming.tower(s.from)
		to, _ := t.naming.tower(s.to)
		t.moves = append(t.moves, solver.Move{From: from, To: to})
	}
	t.runOf = make([]int, len(steps))
	// Where a move fails, a new run may have begun since the last finished puzzle.
	for first := 0; ; {
		restart := t.play(first, opt)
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
func (t *trial) play(first int, opt Options) (restart int) {
	restart = first
	b := newBoard(t.moves[first].From, opt)
	for t.legal = first; t.legal < len(t.moves); t.legal++ {
		i := t.legal
		singleAgain := i == first+1 && first > 0 && t.runOf[first-1] == first-1 // lone moves are no runs
		if i > first && t.gapBefore(i) && b.finished() && beginsAnew(&b, t.moves[i].From, true) && !singleAgain {
			restart = i
		}
		t.runOf[i] = first
		t.moves[i].Ring = b.play(t.moves[i].From, t.moves[i].To)
		if b.stuck {
			break
		}
	}
	t.finished = b.finished()
	return restart
}

// gapBefore reports whether anything stands between a step and the one before.
func (t *trial) gapBefore(i int) bool {
	return t.steps[i].joined || t.steps[i].line.index > t.steps[i-1].line.index+1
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

// A board plays moves by their towers alone. Unless the start is stated, it has a
// stack of 64 rings, of which the moves uncover as many as they need.
type board struct {
	position solver.Position
	start    solver.Tower
	used     solver.Ring // the largest ring that a move has taken
	stuck    bool        // a move was illegal, and nothing has been played since
}

func newBoard(start solver.Tower, opt Options) board {
	if opt.Start.Rings() > 0 {
		return board{position: opt.Start, start: start}
	}
	return board{position: solver.Stack(solver.MaxRings, start), start: start}
}

// play moves the top ring of a tower, and returns that ring.
func (b *board) play(from, to solver.Tower) solver.Ring {
	if b.stuck {
		return 0
	}
	m := solver.Move{Ring: b.position.Top(from), From: from, To: to}
	next, err := b.position.Apply(m)
	b.position = next
	b.used = max(b.used, m.Ring)
	b.stuck = err != nil
	return m.Ring
}

// finished reports whether the rings used so far make one stack, on a new tower.
func (b *board) finished() bool {
	end := b.position.Tower(1)
	for r := range b.used {
		if b.position.Tower(r+1) != end {
			return false
		}
	}
	return !b.stuck && b.used > 0 && end != b.start
}
