package follow

import (
	"slices"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/remark"
	"hanoi/internal/movelist/scan"
	"hanoi/internal/movelist/state"
	"hanoi/solver"
)

// A witness is all that a follower knows of printed states. In a text with moves, it checks
// that the states agree with them. In a text without, it tells the moves from the states.
type witness struct {
	alignment
	collector *state.Collector // nil if the text has no states

	last            state.State   // in a text without moves
	early           []state.State // printed before their move
	reordered       int           // states that agreed with the moves only in another order
	rising, falling bool          // the orders in which stacks have been printed
}

// An alignment says how printed states go with printed moves.
type alignment struct {
	towers []solver.Tower // for each of a state's stacks
	// A program may print a state one move early (1), or one move late (-1).
	offset int
	// A recursive call may print the towers in the order of its own arguments.
	anyOrder bool
}

func newWitness(y *state.Layout, a alignment) witness {
	return witness{alignment: a, collector: y.NewCollector(a.towers)}
}

// align gives the follower the witness under which a sample agrees with itself, if there is one.
func (f *Follower) align(lines []scan.Line) {
	y := f.facts.Layout
	orders := [][]solver.Tower{f.facts.Naming.Labelled(y.Labels())}
	if orders[0] == nil {
		orders = board.Permutations(board.InOrder(y.Towers()))
	}
	f.witness = newWitness(y, alignment{towers: orders[0]})
	if f.facts.FromStates {
		return
	}
	for _, towers := range orders {
		for _, offset := range []int{0, -1, 1} {
			a := alignment{towers: towers, offset: offset}
			if _, agrees := f.rehearse(lines, a); agrees {
				f.witness = newWitness(y, a)
				return
			}
		}
	}
	// One state out of order is a mistake, but many are a habit.
	a := alignment{towers: orders[0], anyOrder: true}
	if reordered, agrees := f.rehearse(lines, a); agrees && reordered >= max(3, y.Count()/4) {
		f.witness = newWitness(y, a)
		f.facts.Remarks = append(f.facts.Remarks, remark.Remark{Kind: remark.StatesReordered})
	}
}

// rehearse reports whether a sample's states agree with its moves, and how many
// do so only in another order.
func (f *Follower) rehearse(lines []scan.Line, a alignment) (reordered int, agrees bool) {
	r := &Follower{opt: Options{Given: f.opt.Given}, read: f.read, facts: f.facts, towers: f.towers}
	r.witness = newWitness(f.facts.Layout, a)
	for _, l := range lines {
		if r.takeLine(l) != nil {
			return 0, false
		}
	}
	agrees = r.run == nil || r.witness.check(r.run, r.gap.states, len(lines) == infer.SampleLines) == nil
	return r.witness.reordered, agrees
}

// takeState takes a state that a line has completed.
func (f *Follower) takeState(s state.State) error {
	if f.facts.FromStates {
		return f.moveToState(s)
	}
	kept := f.gap.states
	if n := len(kept); n == 0 || n < mostKept && (kept[n-1].Position != s.Position || s.Rising && s.Falling) {
		f.gap.states = append(kept, s)
	}
	return nil
}

// moveToState makes the move that leads from the last state to this one.
func (f *Follower) moveToState(s state.State) error {
	last := f.witness.last
	f.witness.last = s
	if s.HasRingsOf(&last) && s.Position == last.Position {
		return nil
	}
	m, moved := state.MoveBetween(last.Position, s.Position)
	if !s.HasRingsOf(&last) || !moved {
		start, isOpening := s.Opening(f.opt.Given.Start)
		// The state after a run of one ring looks like a start.
		restarts := f.run == nil && last.Position.Rings() <= 1 ||
			f.run != nil && (f.run.finished() || f.gap.parts && start == s.Position)
		if !isOpening || !restarts {
			return s.Line.Refuse("line %d, “%v”, ends a state that is not one move from the one in line %d", last.Line.Number)
		}
		f.gap.opens = true
		m, moved = state.MoveBetween(start, s.Position)
		if !moved {
			return f.witness.checkOrder(&s)
		}
	}
	f.lastSeen = s.Line.Number
	p := printed{line: s.Line.Number, text: s.Line.Text, from: m.From, to: m.To, label: int(m.Ring), named: true}
	p.rings = s.Position.Rings()
	f.gap.parts = true // so that the gap is looked at
	if err := f.play(p); err != nil || f.run.failed() {
		return err
	}
	return f.witness.checkOrder(&s)
}

// checkOrder refuses a state in which a ring lies on a smaller one, by the order
// in which the other states are printed.
func (w *witness) checkOrder(s *state.State) error {
	w.rising = w.rising || s.Rising
	w.falling = w.falling || s.Falling
	if w.rising && w.falling {
		return s.Line.Refuse("line %d, “%v”, shows a ring on a smaller one, which no move put there")
	}
	return nil
}

// check checks that printed states agree with a run's moves so far. If more moves
// follow, one that may be printed early is kept until the next has been made.
func (w *witness) check(r *run, states []state.State, more bool) error {
	for i := range states {
		s := &states[i]
		switch {
		case r.failed():
		case r.isIn(s, r.Position) || w.offset < 0 && r.isIn(s, r.previous):
			r.shown, r.shownBy = s.Position.Rings(), remark.ByStates
			if err := w.checkOrder(s); err != nil {
				return err
			}
		case w.anyOrder && isInAnyOrder(r, *s):
			w.reordered++
		case w.offset > 0 && more:
			w.early = append(w.early, *s)
		case r.count == 0:
			return s.Line.Refuse("line %d, “%v”, does not show the towers as they are before the first move")
		default:
			return s.Line.Refuse("line %d, “%v”, does not show the towers as they are after the move in line %d", r.lastLine)
		}
	}
	return nil
}

// checkEarly checks the states that were printed before the move that has just been made.
func (w *witness) checkEarly(r *run) error {
	if len(w.early) == 0 {
		return nil
	}
	early := w.early
	w.early = nil
	return w.check(r, early, false)
}

func isInAnyOrder(r *run, s state.State) bool {
	printed := s.Position
	return slices.ContainsFunc(board.Permutations(board.InOrder(printed.Towers())), func(towers []solver.Tower) bool {
		s.Position = board.Rearranged(printed, towers)
		return r.isIn(&s, r.Position)
	})
}
