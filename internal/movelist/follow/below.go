package follow

import (
	"fmt"

	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/scan"
)

// Bounds on the search for lists in other wordings.
const (
	mostReadings = 100
	mostBelow    = 1 << 14 // lines in a row that are searched
)

// below is the lines since a run was finished. They may be another list, in a wording that
// the reading does not know, and then they get a reading of their own.
type below struct {
	lines    []keptLine
	bytes    int
	unknown  int // lines that may be the moves of such a list
	readings int // that have been learnt in this way
}

type keptLine struct {
	scan.Line
	unknown bool // the reading has no role for it between the moves
	skipped int  // the follower's count before it
}

// keepBelow keeps a line that has no move, if the run is finished and nothing has failed.
func (f *Follower) keepBelow(l scan.Line, role infer.Role) {
	if f.run == nil || f.facts.Stated || f.facts.FromStates || f.prose > mostBelow {
		return
	}
	if !f.run.failed() && !f.chosen.failed && f.run.finished() {
		unknown := !l.Blank() && role != infer.RoleTrace && role != infer.RoleOther
		f.below.add(keptLine{Line: l, unknown: unknown, skipped: f.skipped})
	}
}

func (b *below) add(l keptLine) {
	b.lines = append(b.lines, l)
	b.bytes += len(l.Text)
	if l.unknown {
		b.unknown++
	}
}

// keepOnly forgets all lines but some.
func (b *below) keepOnly(lines []keptLine) {
	*b = below{readings: b.readings}
	for _, l := range lines {
		b.add(l)
	}
}

// lookBelowBefore searches the kept lines, if they fill a sample or if the next line has a move.
func (f *Follower) lookBelowBefore(next scan.Line) error {
	b := &f.below
	if len(b.lines) >= infer.SampleLines || b.bytes >= infer.SampleBytes {
		return f.lookBelow(len(b.lines) / 2)
	}
	if b.unknown < 3 {
		return nil
	}
	tokens := f.read.Tokens(nil, next.Text)
	if len(f.read.MovesIn(nil, next.Number, f.read.RoleOf(tokens), tokens)) == 0 {
		return nil
	}
	return f.lookBelow(len(b.lines))
}

// lookBelow follows the kept lines again, if a list begins among the first few of them.
// Otherwise it forgets those few.
func (f *Follower) lookBelow(few int) error {
	kept := f.below.lines
	var all, unknown []scan.Line
	for _, l := range kept {
		all = append(all, l.Line)
		if !l.unknown {
			l.Text = ""
		}
		unknown = append(unknown, l.Line)
	}
	r, err := infer.AnotherList(unknown, f.opt.Given)
	if err != nil {
		return err
	}
	if r == nil || r.Facts().FirstMove >= few {
		f.below.keepOnly(kept[max(few, 1):])
		return nil
	}
	if f.below.readings == mostReadings {
		return fmt.Errorf("line %d: more than the limit of %d lists in different wordings", all[0].Number, mostReadings)
	}
	f.below.readings++
	f.below.keepOnly(nil)
	f.gap.forgetFrom(all[0].Number)
	f.gap.parts = true
	f.gap.opens = true
	f.skipped = kept[0].skipped
	return f.Adopt(r, all)
}
