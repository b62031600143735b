package movelist

import (
	"slices"

	"hanoi/solver"
)

// A numbering is how a program numbers its rings.
type numbering int

const (
	fromOne numbering = iota
	fromZero
	largestIsOne
	largestIsZero
)

// ring returns the ring that a label stands for, given the label of its run's first move.
func (n numbering) ring(label, first int) int {
	switch n {
	case fromZero:
		return label + 1
	case largestIsOne, largestIsZero:
		return first + 1 - label
	default:
		return label
	}
}

// rings returns how many rings the label of a run's first move shows, or 0.
func (n numbering) rings(first int) int {
	switch n {
	case largestIsOne:
		return first
	case largestIsZero:
		return first + 1
	default:
		return 0
	}
}

// fits returns, for each legal move of a column, whether a numbering names the ring on top.
func (l *learner) fits(c column, n numbering) (fits []bool) {
	firstLabels := map[int]int{} // by run
	for k, i := range c.steps {
		if i >= l.trial.legal {
			break
		}
		ring, label := int(l.trial.moves[i].Ring), c.labels[k]
		run := l.trial.runOf[i]
		if _, seen := firstLabels[run]; !seen {
			firstLabels[run] = label + ring - 1 // what ring 1's would be, counting from the largest
		}
		fits = append(fits, n.ring(label, firstLabels[run]) == ring && label <= solver.MaxRings)
	}
	return fits
}

// agreement returns how many of a column's labels name the ring on top, by the
// numbering that fits best, and how many could be checked.
func (l *learner) agreement(c column) (agreed, checked int) {
	reversed := l.fits(c, largestIsOne)
	checked = len(reversed)
	if checked >= 3 && leading(reversed) == checked {
		return checked, checked
	}
	return max(howMany(l.fits(c, fromOne)), howMany(l.fits(c, fromZero))), checked
}

// howMany returns how many answers are yes.
func howMany(answers []bool) (n int) {
	for _, yes := range answers {
		if yes {
			n++
		}
	}
	return n
}

// leading returns how many answers are yes, before the first no.
func leading(answers []bool) int {
	if i := slices.Index(answers, false); i >= 0 {
		return i
	}
	return len(answers)
}

// areSizes reports whether each ring has one label, and the labels grow in strides, as 10, 20, 30 do.
func (l *learner) areSizes(c column) bool {
	sizes := map[solver.Ring]int{}
	checked := 0
	for n, i := range c.steps {
		if i >= l.trial.legal {
			break
		}
		checked++
		ring := l.trial.moves[i].Ring
		if size, seen := sizes[ring]; seen && size != c.labels[n] {
			return false
		}
		sizes[ring] = c.labels[n]
	}
	for ring, size := range sizes {
		if larger, seen := sizes[ring+1]; seen && larger < size+2 {
			return false
		}
	}
	return len(sizes) > 1 && checked > len(sizes)
}

// beginsLikeSizes reports whether the first three labels are sizes, of which none is 1.
func (l *learner) beginsLikeSizes(c column) bool {
	return len(c.steps) > 3 && c.labels[0] > 1 && l.areSizes(column{steps: c.steps[:3], labels: c.labels[:3]})
}

// findNumbering chooses the numbering that names the ring on top for longest.
func (l *learner) findNumbering() {
	var all column
	for i, s := range l.trial.steps {
		if s.fields.ring >= 0 {
			all.steps = append(all.steps, i)
			all.labels = append(all.labels, s.tokens[s.fields.ring].value)
		}
	}
	if len(all.steps) == 0 {
		l.remark("no ring numbers were found, so each move takes the top ring")
		return
	}
	if all.steps[0] > 0 || l.trial.legal == 0 {
		return
	}
	plain := leading(l.fits(all, fromOne))
	reversed := leading(l.fits(all, largestIsOne))
	mistakenZero := l.trial.legal > 1 && len(all.labels) > 1 && all.labels[1] == 2 // ring 2 follows it
	switch {
	case all.labels[0] == 0 && !mistakenZero && reversed < 3:
		l.numbering = fromZero
		l.remark("rings are numbered from 0")
	case reversed >= 3 && reversed > plain && l.trial.moves[0].Ring == 1 && l.trial.largest() > 1:
		l.numbering = largestIsOne
		if slices.Contains(all.labels, 0) {
			l.numbering = largestIsZero
		}
		l.remark("rings are numbered from the largest")
	}
}
