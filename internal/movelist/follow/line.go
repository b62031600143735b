package follow

import (
	"strings"

	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
	"hanoi/internal/movelist/state"
)

// takeLine takes a line apart into moves, a state and the rest.
func (f *Follower) takeLine(l scan.Line) error {
	if f.carried != "" {
		l.Text = f.carried + l.Text
		f.carried = ""
	}
	if p, seen := f.plainMoves[l.Text]; seen {
		p.line = l.Number
		f.lastSeen = l.Number
		f.skipped += l.Joined
		return f.play(p)
	}
	f.tokenBuffer = f.read.Tokens(f.tokenBuffer, l.Text)
	tokens := f.tokenBuffer
	var completed *state.State
	if f.witness.collector != nil {
		tokens, completed = f.witness.collector.Collect(l, tokens)
	}
	role := f.read.RoleOf(tokens)
	f.matches = f.read.MovesIn(f.matches, l.Number, role, tokens)
	if len(f.matches) == 0 {
		f.keepBelow(l, role)
	}
	f.skipped += l.Joined

	var err error
	switch {
	case len(f.matches) > 0:
		err = f.takeMoves(l, tokens, role)
	case len(tokens) < len(f.tokenBuffer):
		f.note(l, infer.RoleState)
		if len(scan.Trim(tokens)) > 0 && role != infer.RoleTrace {
			f.gap.add(f.newAside(l, tokens, role))
		}
	default:
		f.takeAside(l, tokens, role)
	}
	if err == nil && completed != nil {
		err = f.takeState(*completed)
	}
	if err == nil && len(f.matches) == 0 {
		err = f.countProse(l)
	}
	return err
}

// takeMoves plays a line's moves. What stands before and after them is taken like a line of its own.
func (f *Follower) takeMoves(l scan.Line, tokens []scan.Token, role infer.Role) error {
	first, last := f.matches[0], f.matches[len(f.matches)-1]
	if prompt := scan.Trim(tokens[:first.Start]); len(prompt) > 0 {
		a := f.newAside(l, prompt, f.read.RoleOf(prompt))
		a.suspect = false
		f.gap.add(a)
	}
	for i, m := range f.matches {
		if i > 0 && f.read.MayBeAMove(scan.Trim(tokens[f.matches[i-1].End:m.Start])) {
			return unreadable(l)
		}
		p, err := f.printed(m, l)
		if err != nil {
			return err
		}
		if len(f.matches) > 1 {
			p.text = l.Text[tokens[m.Start].At:tokens[m.End-1].End()]
		}
		if err := f.play(p); err != nil {
			return err
		}
		if m.End-m.Start == len(scan.Trim(tokens)) && m.From != nil {
			f.remember(l, p)
		}
	}
	f.note(l, infer.RoleMove)
	f.lastSeen = l.Number
	rest := scan.Trim(tokens[last.End:])
	switch {
	case len(rest) == 0:
	case l.Continues && len(rest) < pattern.LongestMove:
		f.carried = strings.Clone(l.Text[rest[0].At:])
	default:
		a := f.newAside(l, rest, infer.RoleOther)
		a.suspect = a.suspect || role != infer.RoleMove && !f.facts.Stated && len(f.matches) == 1 && !last.Worded
		f.gap.add(a)
	}
	return nil
}

// remember keeps a line that is one move, unless every line has to be looked at.
func (f *Follower) remember(l scan.Line, p printed) {
	const most = 1000
	if len(f.plainMoves) < most && f.facts.Layout == nil && f.opt.Explain == nil && !l.Continues {
		f.plainMoves[l.Text] = p
	}
}

// printed returns the move that a match names.
func (f *Follower) printed(m pattern.Match, l scan.Line) (printed, error) {
	p := printed{line: l.Number, text: l.Text, from: f.facts.Start, named: m.Ring != nil}
	var known bool
	if m.From != nil {
		p.from, known = f.towers.Tower(m.From.Name())
		if !known {
			return p, naming.StrayTower(l, m.From.Name())
		}
	}
	f.towers = f.towers.Admitting(m.To.Name())
	p.to, known = f.towers.Tower(m.To.Name())
	if !known {
		return p, naming.StrayTower(l, m.To.Name())
	}
	if p.named {
		p.label, known = m.Ring.Integer()
		if !known {
			return p, l.Refuse("line %[1]d: %[3]q is not the number of a ring", naming.Shown(m.Ring.Text))
		}
	}
	// A move with no source leaves from where its ring is, unless it begins a run.
	if m.From == nil && f.run != nil && (!f.gap.parts || !f.run.finished()) {
		p.from = f.run.Position.Tower(max(f.run.ringOf(p), 1))
	}
	return p, nil
}

// takeAside takes a line that has neither a move nor a state.
func (f *Follower) takeAside(l scan.Line, tokens []scan.Token, role infer.Role) {
	if role == infer.RoleTrace {
		f.note(l, infer.RoleTrace)
		return
	}
	a := f.newAside(l, scan.Trim(tokens), role)
	if len(a.tokens) == 1 && len(a.claims) == 1 && f.gap.asked {
		a.claims[0].typed = true // on the line below its prompt
	}
	f.gap.add(a)
	if len(a.tokens) > 0 {
		f.gap.asked = asksForANumber(tokens) && len(a.claims) == 0
	}
	if scan.HasWord(tokens) && !f.facts.Stated {
		f.gap.heading = l
	}
	f.note(l, infer.RoleOther)
}

func unreadable(l scan.Line) error {
	return l.Refuse("line %d, “%v”, looks like a move, but is not worded like the others")
}
