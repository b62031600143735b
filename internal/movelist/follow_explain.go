package movelist

// A note is a line and its role, which is told once nothing can change it.
type note struct {
	line line
	role Role
}

// note gives a line its role. That of a line which is no move waits for the next
// move, which can make it a title or put it in doubt.
func (f *follower) note(l *line, role Role) {
	if f.opt.Explain == nil || l.blank() {
		return
	}
	f.gap.notes = append(f.gap.notes, note{line: *l, role: role})
	if role == RoleMove {
		f.explainGap(RoleOther)
	}
}

// explainGap tells the roles that have waited. Lines with no other role get the given one.
func (f *follower) explainGap(other Role) {
	for _, n := range f.gap.notes {
		if n.role == RoleOther {
			n.role = other
		}
		f.opt.Explain(n.line.number, n.role, n.line.text)
	}
	f.gap.notes = f.gap.notes[:0]
}

// explainUnread tells of lines for which there is no reading.
func (f *follower) explainUnread(lines []line) {
	for i := range lines {
		f.note(&lines[i], RoleOther)
	}
	f.explainGap(RoleOther)
}

// stop tells the roles up to the line that stops the reading, and returns why it does.
func (f *follower) stop(l *line, why error) error {
	for i, n := range f.gap.notes {
		if n.line.number >= l.number {
			f.gap.notes = f.gap.notes[:i]
			break
		}
	}
	f.note(l, RoleDoubt)
	f.explainGap(RoleOther)
	return why
}
