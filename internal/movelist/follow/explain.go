package follow

import (
	"errors"

	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/scan"
)

// A note is a line and its role, which is told once nothing can change it.
type note struct {
	line scan.Line
	role infer.Role
}

// note gives a line its role. That of a line which is no move waits for the next
// move, which can make it a title or put it in doubt.
func (f *Follower) note(l scan.Line, role infer.Role) {
	if f.opt.Explain == nil || l.Blank() {
		return
	}
	f.gap.notes = append(f.gap.notes, note{line: l, role: role})
	if role == infer.RoleMove {
		f.explainGap(infer.RoleOther)
	}
}

// explainGap tells the roles that have waited. Lines with no other role get the given one.
func (f *Follower) explainGap(other infer.Role) {
	for _, n := range f.gap.notes {
		if n.role == infer.RoleOther {
			n.role = other
		}
		f.opt.Explain(n.line.Number, n.role, n.line.Text)
	}
	f.gap.notes = f.gap.notes[:0]
}

// explainStop tells the roles up to the line that an error is about, and returns the error.
func (f *Follower) explainStop(err error) error {
	if err == nil {
		return nil
	}
	var r *scan.Refusal
	if errors.As(err, &r) && !f.stopped {
		f.stopped = true
		f.gap.forgetFrom(r.Line.Number)
		f.note(r.Line, infer.RoleDoubt)
		f.explainGap(infer.RoleOther)
	}
	return err
}
