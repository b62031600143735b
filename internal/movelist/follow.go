package movelist

import (
	"fmt"
	"strings"

	"hanoi/internal/words"
	"hanoi/solver"
)

// A follower is the second pass: it takes the text line by line, by a reading.
type follower struct {
	opt Options
	*reading
	states collector

	run    *run // nil before the first move
	gap    gap  // what has come since the last move
	chosen choice

	lastState       state // in a text whose moves are taken from its states
	opensRun        bool  // and that state is a run's start
	reordered       int   // states that agreed with the moves only in another order
	rising, falling bool  // the orders in which stacks have been printed

	moves      int // in all runs
	afterFault int
	prose      int // lines since the last move
	proseBytes int
	skipped    int
	lastSeen   int    // the number of the last line that was counted
	carried    string // the end of a long line's last piece, which may begin a move

	// A long list repeats a few dozen lines, so those that are one move and no more
	// are taken apart only once.
	plainMoves map[string]printed

	// These are kept only to be used again.
	tokens  []token
	key     []byte
	matches []match
}

// take reads one line.
func (f *follower) take(l line) error {
	l.text = f.carried + l.text
	f.carried = ""
	f.skipped += l.joined
	if p, seen := f.plainMoves[l.text]; seen {
		p.line = l.number
		f.lastSeen = l.number
		return f.play(p)
	}
	f.tokens = tokenize(f.tokens[:0], l.text)
	tokens := f.tokens

	var groups []group
	if f.reading.states != nil {
		groups, tokens = f.reading.states.find(tokens)
	}
	f.key = f.names.appendKey(f.key[:0], tokens)
	role := f.roles[string(f.key)]
	f.matches = f.movesIn(tokens, role, &l)

	var err error
	switch {
	case len(f.matches) > 0:
		err = f.takeMoves(&l, tokens, role)
	case groups != nil:
		f.note(&l, RoleState)
		if len(f.key) > 0 && role != RoleTrace {
			f.gap.add(f.newAside(&l, tokens, role))
		}
	default:
		f.takeAside(&l, tokens, role)
	}
	if err != nil {
		return err
	}
	if f.reading.states != nil {
		err = f.takeGroups(groups, &l)
	}
	if err == nil && len(f.matches) == 0 {
		err = f.countProse(&l)
	}
	return err
}

// movesIn returns the moves in a line, if it has any.
func (f *follower) movesIn(tokens []token, role Role, l *line) []match {
	found := f.matches[:0]
	switch {
	case l.number < f.firstLine || len(f.templates) == 0:
		return found
	case f.stated:
		found = f.statedMoves(found, tokens)
		if len(found) == 1 && len(f.towersIn([]token{*found[0].from, *found[0].to})) == 0 {
			return found[:0]
		}
		return found
	case role != RoleMove && role != "":
		return found
	}
	found = search(found, f.templates, tokens, f.names)
	if role == RoleMove || len(found) == 0 {
		return found
	}
	// In a wording that the sample did not have, a move must begin the line or have company.
	alone := len(found) == 1 && len(trim(tokens[:found[0].start])) == 0 && besideAPrompt(tokens, found[0])
	if alone || len(found) > 1 && backToBack(tokens, found) {
		return found
	}
	return found[:0]
}

// takeMoves plays a line's moves. What stands before and after them is taken like a line of its own.
func (f *follower) takeMoves(l *line, tokens []token, role Role) error {
	first, last := f.matches[0], f.matches[len(f.matches)-1]
	if prompt := trim(tokens[:first.start]); len(prompt) > 0 {
		a := f.newAside(l, prompt, f.roles[f.names.key(prompt)])
		a.suspect = false
		f.gap.add(a)
	}
	for i, m := range f.matches {
		if i > 0 && f.mayBeAMove(trim(tokens[f.matches[i-1].end:m.start])) {
			return f.unreadable(l)
		}
		p, err := f.printed(m, l)
		p.text = l.text
		if end := tokens[m.end-1]; len(f.matches) > 1 {
			p.text = l.text[tokens[m.start].at : end.at+len(end.text)]
		}
		if err == nil {
			err = f.play(p)
		}
		if err != nil {
			return err
		}
		if m.end-m.start == len(trim(tokens)) && m.template.from >= 0 {
			f.remember(l, p)
		}
	}
	f.note(l, RoleMove)
	f.lastSeen = l.number
	rest := trim(tokens[last.end:])
	switch {
	case len(rest) == 0:
	case l.continues && len(rest) < longestMove:
		f.carried = strings.Clone(l.text[rest[0].at:])
	default:
		a := f.newAside(l, rest, RoleOther)
		a.suspect = a.suspect || role != RoleMove && !f.stated && len(f.matches) == 1 && !last.template.worded()
		f.gap.add(a)
	}
	return nil
}

// remember keeps a line that is one move, unless every line has to be looked at.
func (f *follower) remember(l *line, p printed) {
	const most = 1000
	if f.plainMoves == nil {
		f.plainMoves = map[string]printed{}
	}
	if len(f.plainMoves) < most && f.reading.states == nil && f.opt.Explain == nil && !l.continues {
		f.plainMoves[l.text] = p
	}
}

// printed returns the move that a match names.
func (f *follower) printed(m match, l *line) (printed, error) {
	p := printed{line: l.number, label: m.ring.value, named: m.template.ring >= 0}
	source := m.from.name()
	if m.template.from < 0 {
		source = f.start
	}
	var known bool
	p.from, known = f.naming.tower(source)
	if !known {
		return p, f.stop(l, strayTower(l, source, f.format))
	}
	p.to, known = f.naming.admit(m.to.name())
	if !known {
		return p, f.stop(l, strayTower(l, m.to.name(), f.format))
	}
	if p.named && p.label < 0 {
		return p, f.stop(l, doubt(f.format, "line %d: %q is not the number of a ring", l.number, shown(m.ring.text)))
	}
	// A move with no source leaves from where its ring is, unless it begins a run.
	if m.template.from < 0 && f.run != nil && (!f.gap.parts || !f.run.finished()) {
		ring := f.numbering.ring(p.label, f.run.firstLabel)
		p.from = f.run.position.Tower(solver.Ring(min(max(ring, 1), solver.MaxRings)))
	}
	return p, nil
}

// play closes the gap before a move, and makes the move.
func (f *follower) play(p printed) error {
	if err := f.closeGap(p); err != nil {
		return err
	}
	f.moves++
	f.prose = 0
	f.proseBytes = 0
	if f.moves > MaxMoves {
		return fmt.Errorf("line %d: more than the limit of %s; does the recursion ever end?",
			p.line, words.Count(MaxMoves, "move"))
	}
	if f.run.fault != nil || f.chosen.failed {
		f.afterFault++
	}
	f.run.play(p, f.numbering, f.opt)
	return f.checkEarlyStates()
}

// takeAside takes a line that has neither a move nor a state.
func (f *follower) takeAside(l *line, tokens []token, role Role) {
	if role == RoleTrace {
		f.note(l, RoleTrace)
		return
	}
	f.gap.add(f.newAside(l, trim(tokens), role))
	if hasWord(tokens) && !f.stated {
		f.gap.heading = *l
	}
	f.note(l, RoleOther)
}

// countProse counts a line that has no move, and ends a text that has nothing else.
func (f *follower) countProse(l *line) error {
	if !l.blank() && l.number != f.lastSeen {
		f.skipped++
		f.lastSeen = l.number
	}
	f.prose++
	f.proseBytes += len(l.text)
	if f.prose > maxProse || f.proseBytes > maxProseBytes {
		return fmt.Errorf("line %d: more than the limit of %s or 16 MiB with no move; does the program ever end?",
			l.number, words.Count(maxProse, "line"))
	}
	return nil
}

func (f *follower) unreadable(l *line) error {
	return f.stop(l, doubt(f.format, "%s looks like a move, but is not worded like the others", quote(l)))
}

// finish ends the last run, and returns the one to be judged.
func (f *follower) finish(text *source) (*List, error) {
	if f.run == nil && f.opt.Start.Rings() == 0 {
		f.explainGap(RoleOther)
		return nil, noMoves(nil)
	}
	if f.run == nil { // a game that has just begun
		f.run = newRun(0, f.opt)
	}
	unread := f.afterFault > MaxAfterFault
	if err := f.closeLastGap(unread); err != nil {
		return nil, err
	}
	list := f.chosen.list
	list.Runs = f.chosen.runs
	list.Skipped = f.skipped
	list.Unread = unread
	list.Game = strings.Contains(text.first, gameTitle)
	list.Helped = strings.Contains(text.first, helpedTitle)
	return list, nil
}
