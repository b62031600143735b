package movelist

import (
	"cmp"
	"fmt"
	"slices"

	"hanoi/solver"
)

// A reading is one way to take a body: which entries are moves, and which of
// their values are the towers.
type reading struct {
	entries  []entry
	from, to column
	remarks  []string
	doubt    error // set if a number is neither a ring nor a step
}

// A column counts an entry's values from its end: to, from, then the extras.
type column int

const columns column = 4

func (e entry) value(c column) symbol { return [...]symbol{e.to, e.from, e.extra[0], e.extra[1]}[c] }

func (r *reading) towers(e entry) (from, to symbol) { return e.value(r.from), e.value(r.to) }

// readings lists the ways to take the body, the likeliest first.
func (b *body) readings() (all []reading) {
	for _, r := range b.columnReadings() {
		// A title or a total speaks of the whole stack, so it starts where the moves do.
		n := len(b.moves)
		title := b.maybeTitle && n > 2 && b.moves[0].value(r.from) == b.moves[1].value(r.from)
		total := b.maybeTotal && n > 1 && b.moves[0].value(r.from) == b.moves[n-1].value(r.from)
		for _, drop := range [][2]bool{{false, true}, {false, false}, {true, true}, {true, false}} {
			if drop[0] && !title || drop[1] && !total || drop[0] && drop[1] && n == 2 {
				continue
			}
			v := reading{entries: b.moves, from: r.from, to: r.to, remarks: slices.Concat(b.remarks, r.remarks)}
			if title {
				v.remarks = append(v.remarks, either(drop[0], "line %d is a title, not a move", "line %d is a move, not a title", b.moves[0].line))
			}
			if total {
				v.remarks = append(v.remarks, either(drop[1], "line %d is a summary, not a move", "line %d is a move, not a summary", b.moves[n-1].line))
			}
			if drop[1] {
				v.entries = v.entries[:n-1]
			}
			if drop[0] {
				v.entries = v.entries[1:]
			}
			all = append(all, v)
		}
	}
	return all
}

func either(first bool, a, b string, line uint32) string {
	if first {
		return fmt.Sprintf(a, line)
	}
	return fmt.Sprintf(b, line)
}

// columnReadings lists where the towers can be. A heading settles it; bare
// numbers otherwise allow any two neighbours.
func (b *body) columnReadings() []reading {
	form, width := b.shapes[b.main].form, column(2)
	for width < columns && b.moves[len(b.moves)-1].value(width) != none {
		width++
	}
	from, to := slices.Index(b.heading, fromMark), slices.Index(b.heading, toMark)
	switch last := len(b.heading) - 1; {
	case form == paired && to < from:
		return []reading{{from: 0, to: 1, remarks: []string{"the heading puts the target first"}}}
	case form != numeric:
		return []reading{{from: 1, to: 0}}
	case from >= 0 && to >= 0 && column(last-min(from, to)) < width:
		return []reading{{from: column(last - from), to: column(last - to)}}
	}
	var all []reading
	for to := range width - 1 {
		all = append(all, reading{from: to + 1, to: to})
		if width > 2 {
			all[to].remarks = []string{fmt.Sprintf("numbers %d and %d of each move are the towers", width-to-1, width-to)}
		}
	}
	return all
}

// list turns a reading into moves, and checks them.
func (b *body) list(r *reading, given Given) (*List, error) {
	n, err := b.nameTowers(r)
	if err != nil {
		return nil, err
	}
	l := &List{Moves: make([]solver.Move, len(r.entries)), Remarks: r.remarks}
	if n.remark != "" {
		l.Remarks = append(l.Remarks, n.remark)
	}
	l.Skipped = b.lines
	for i, e := range r.entries {
		from, to := r.towers(e)
		l.Moves[i] = solver.Move{From: n.tower(from), To: n.tower(to)}
		if i == 0 || e.line != r.entries[i-1].line {
			l.Skipped--
		}
	}
	if rings := b.title.extra[0]; b.title.to != none && slices.Contains(n.names, b.title.to) && rings <= solver.MaxRings {
		given.titleGoal = solver.Stack(int(max(rings, 0)), n.tower(b.title.to))
	}
	if err := l.setUp(given, len(n.names), b.ringsNamed(r, l, given)); err != nil {
		return nil, err
	}
	if l.Fault != nil {
		l.Fault.Line = int(r.entries[l.Fault.Index].line)
	}
	return l, nil
}

// ringsNamed returns the ring that each move names, or 0. It leaves in l.Moves
// the rings that are really on top.
func (b *body) ringsNamed(r *reading, l *List, given Given) func(i int) int {
	legal := l.trace(given)
	value := func(i int) symbol { return r.entries[i].ring }
	if !slices.ContainsFunc(r.entries[len(r.entries)/2:], func(e entry) bool { return e.ring != none }) {
		if c, ok := b.ringColumn(r, l, legal); ok {
			value = func(i int) symbol { return r.entries[i].value(c) }
		} else {
			l.Remarks = append(l.Remarks, "no ring numbers were found, so each move takes the top ring")
		}
	}
	offset := 0
	if value(0) == 0 && legal > 0 && l.Moves[0].Ring == 1 {
		offset, l.Remarks = 1, append(l.Remarks, "rings are numbered from 0")
	}
	return func(i int) int {
		switch s := value(i); {
		case s == none:
			return 0
		case int(s)+offset == 0:
			return -1
		default:
			return int(s) + offset
		}
	}
}

// ringColumn decides what the unlabelled numbers are. One that mostly agrees
// with the ring on top names the ring, so that where it does not, the list is
// wrong. One that counts up is the step. Any other leaves the list in doubt.
func (b *body) ringColumn(r *reading, l *List, legal int) (ring column, found bool) {
	n := len(r.entries)
	for c := range columns {
		if c == r.from || c == r.to || r.entries[n-1].value(c) == none || r.entries[n/2].value(c) == none {
			continue
		}
		var agree, rising, same, odd int
		offset := max(0, 1-r.entries[0].value(c))
		for i, e := range r.entries {
			if i < legal && e.value(c)+offset == symbol(l.Moves[i].Ring) {
				agree++
			} else if odd == 0 {
				odd = i
			}
			if i > 0 && e.value(c) == r.entries[i-1].value(c)+1 {
				rising++
			}
			if e.value(c) == 1 {
				same++
			}
		}
		headed := slices.Contains(b.heading, ringNoun) && !slices.Contains(b.heading, stepNoun) && r.entries[n-1].extra[1] == none
		switch {
		case !headed && n > 1 && 5*rising >= 4*(n-1) && (agree < n || found):
			l.Remarks = append(l.Remarks, "the number that counts up is the step, not the ring")
		case same == n && agree < n && b.countsOneRing():
		case !found && (headed || 2*agree >= legal):
			ring, found = c, true
			l.Remarks = append(l.Remarks, "the number beside the towers is the ring")
		case !found:
			r.doubt = fmt.Errorf("line %d: the number %s is neither the ring that moves nor a step count, so the list is ambiguous; label it, as in \"disk 1\" or \"step 1\"",
				r.entries[odd].line, b.words.name(max(0, r.entries[odd].value(c))))
		}
	}
	if found {
		r.doubt = nil
	}
	return ring, found
}

// countsOneRing reports whether the moves are worded "move 1 disk".
func (b *body) countsOneRing() bool {
	tokens := b.shapes[b.main].tokens()
	i := slices.IndexFunc(tokens, func(t token) bool { return t.class == ringNoun })
	return i > 0 && tokens[i-1].class == number
}

// best returns the list under the reading that holds furthest.
func (b *body) best(given Given) (*List, error) {
	var best *List
	var chosen reading
	var firstErr error
	for _, r := range b.readings() {
		l, err := b.list(&r, given)
		switch {
		case err != nil:
			firstErr = cmp.Or(firstErr, err)
		case best == nil || l.merit() > best.merit() && (r.doubt == nil || chosen.doubt != nil) || r.doubt == nil && chosen.doubt != nil && l.Fault == nil:
			best, chosen = l, r
		}
	}
	if best == nil {
		return nil, firstErr
	}
	return best, chosen.doubt
}

// merit ranks readings: solved, then legal, then by how far they get.
func (l *List) merit() int {
	switch {
	case l.Fault != nil:
		return l.Fault.Index
	case l.End != l.Puzzle.Goal:
		return 2 * MaxMoves
	}
	return 3 * MaxMoves
}
