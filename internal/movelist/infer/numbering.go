package infer

import (
	"slices"

	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/remark"
	"hanoi/solver"
)

// fits returns, for each legal move of a column, whether a numbering names the ring on top.
func (t *trial) fits(c column, n naming.Rings) (fits []bool) {
	firstLabels := map[int]int{} // by run
	for k, i := range c.steps {
		if i >= t.legal {
			break
		}
		ring, label := int(t.moves[i].Ring), c.labels[k]
		run := t.runOf[i]
		if _, seen := firstLabels[run]; !seen {
			firstLabels[run] = label + ring - 1 // what ring 1's would be, counting from the largest
		}
		fits = append(fits, n.Ring(label, firstLabels[run]) == ring && label <= solver.MaxRings)
	}
	return fits
}

// agreement returns how many of a column's labels name the ring on top, by the
// numbering that fits best, and how many could be checked.
func (t *trial) agreement(c column) (agreed, checked int) {
	reversed := t.fits(c, naming.LargestIsOne)
	checked = len(reversed)
	if checked >= 3 && leading(reversed) == checked {
		return checked, checked
	}
	return max(howMany(t.fits(c, naming.FromOne)), howMany(t.fits(c, naming.FromZero))), checked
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
func (t *trial) areSizes(c column) bool {
	sizes := map[solver.Ring]int{}
	checked := 0
	for n, i := range c.steps {
		if i >= t.legal {
			break
		}
		checked++
		ring := t.moves[i].Ring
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
func (t *trial) beginsLikeSizes(c column) bool {
	return len(c.steps) > 3 && c.labels[0] > 1 && t.areSizes(column{steps: c.steps[:3], labels: c.labels[:3]})
}

// findNumbering chooses the numbering that names the ring on top for longest.
func (l *learner) findNumbering() {
	var all column
	for i, s := range l.trial.steps {
		if s.fields.ring >= 0 {
			all.steps = append(all.steps, i)
			all.labels = append(all.labels, s.tokens[s.fields.ring].Value)
		}
	}
	if len(all.steps) == 0 {
		l.remark(remark.NoRings)
		return
	}
	if all.steps[0] > 0 || l.trial.legal == 0 {
		return
	}
	plain := leading(l.trial.fits(all, naming.FromOne))
	reversed := leading(l.trial.fits(all, naming.LargestIsOne))
	mistakenZero := l.trial.legal > 1 && len(all.labels) > 1 && all.labels[1] == 2 // ring 2 follows it
	runsAway := slices.Min(all.labels) < 0
	switch {
	case all.labels[0] == 0 && !mistakenZero && reversed < 3:
		l.read.facts.Numbering = naming.FromZero
		l.remark(remark.RingsFromZero)
	case reversed >= 3 && reversed > plain && l.trial.moves[0].Ring == 1 && l.trial.largest() > 1 && !runsAway:
		l.read.facts.Numbering = naming.LargestIsOne
		if slices.Contains(all.labels, 0) {
			l.read.facts.Numbering = naming.LargestIsZero
		}
		l.remark(remark.RingsFromLargest)
	}
}
