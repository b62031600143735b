package movelist

import (
	"fmt"
	"slices"

	"hanoi/solver"
)

// takeGroups takes a line's part of a state. In a text without moves, each state
// that differs from the last is one.
func (f *follower) takeGroups(groups []group, l *line) error {
	s, complete := f.states.add(groups, l)
	if !complete {
		return nil
	}
	if s.valid {
		s.position = rearranged(s.position, f.alignment.towers)
	}
	if len(f.templates) == 0 {
		return f.moveToState(s)
	}
	kept := f.gap.states
	if n := len(kept); n == 0 || n < mostKept && (kept[n-1].position != s.position || s.rising && s.falling) {
		f.gap.states = append(kept, s)
	}
	return nil
}

// moveToState makes the move that leads from the last state to this one.
func (f *follower) moveToState(s state) error {
	last := f.lastState
	f.lastState = s
	m, moved := moveBetween(last.position, s.position)
	sameRings := s.valid && slices.Equal(s.rings, last.rings)
	if sameRings && s.position == last.position {
		return nil
	}
	opens := f.opensRun
	f.opensRun = false
	if !sameRings || !moved {
		start, isOpening := s.opening(f.opt)
		// The state after a run of one ring looks like a start.
		restarts := f.run == nil && (!last.valid || len(last.rings) == 1) ||
			f.run != nil && (f.run.finished() || f.gap.parts && start == s.position)
		if !isOpening || !restarts {
			why := fmt.Sprintf("%s ends a state that is not one move from the one in line %d", quote(&s.line), last.line.number)
			return f.stop(&s.line, doubt(`"{from} {to}"`, "%s, so the moves cannot be told from the states", why))
		}
		opens = true
		m, moved = moveBetween(start, s.position)
		if !moved {
			f.opensRun = true
			return f.checkOrder(&s)
		}
	}
	f.lastSeen = s.line.number
	p := printed{line: s.line.number, text: s.line.text, from: m.From, to: m.To, label: int(m.Ring), named: true}
	p.rings = len(s.rings)
	p.opens = opens
	f.gap.parts = true // so that the gap is looked at
	if err := f.play(p); err != nil || f.run.fault != nil {
		return err
	}
	return f.checkOrder(&s)
}

// checkOrder refuses a state in which a ring lies on a smaller one, by the order
// in which the other states are printed.
func (f *follower) checkOrder(s *state) error {
	f.rising = f.rising || s.rising
	f.falling = f.falling || s.falling
	if f.rising && f.falling {
		return f.stop(&s.line, doubt(f.format, "%s shows a ring on a smaller one, which no move put there", quote(&s.line)))
	}
	return nil
}

// checkStates checks that printed states agree with the moves so far. If more moves
// follow, one that may be printed early is kept until the next has been made.
func (f *follower) checkStates(states []state, more bool) error {
	r := f.run
	for i := range states {
		s := &states[i]
		switch {
		case r.fault != nil:
		case r.shows(s, 0) || f.alignment.offset < 0 && r.shows(s, -1):
			r.shown = max(r.shown, len(s.rings))
			if err := f.checkOrder(s); err != nil {
				return err
			}
		case f.alignment.anyOrder && r.showsInAnyOrder(s):
			f.reordered++
		case f.alignment.offset > 0 && more:
			r.early = append(r.early, *s)
		default:
			return f.disagreement(s)
		}
	}
	return nil
}

// checkEarlyStates checks the states that were printed before their move.
func (f *follower) checkEarlyStates() error {
	r := f.run
	if len(r.early) == 0 {
		return nil
	}
	early := r.early
	r.early = nil
	return f.checkStates(early, false)
}

func (f *follower) disagreement(s *state) error {
	after := "before the first move"
	if f.run.count > 0 {
		after = fmt.Sprintf("after the move in line %d", f.run.lastLine)
	}
	return f.stop(&s.line, doubt(f.format, "%s does not show the towers as they are %s", quote(&s.line), after))
}

func (r *run) showsInAnyOrder(s *state) bool {
	return s.valid && slices.ContainsFunc(permutations(inOrder(s.position.Towers())), func(towers []solver.Tower) bool {
		other := *s
		other.position = rearranged(s.position, towers)
		return r.shows(&other, 0)
	})
}

// shows reports whether a state has the rings where they are now (0), or were one move ago (-1).
func (r *run) shows(s *state, when int) bool {
	p := r.position
	if when < 0 {
		p = r.previous
	}
	if !s.valid || len(s.rings) < int(r.used) || r.shown > 0 && len(s.rings) != r.shown {
		return false
	}
	for i := range s.rings {
		if ring := solver.Ring(i + 1); s.position.Tower(ring) != p.Tower(ring) {
			return false
		}
	}
	return true
}
