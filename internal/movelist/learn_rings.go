package movelist

import (
	"fmt"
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

// A column is one of the numbers beside the towers, for the steps that have it.
type column struct {
	steps  []int // their indices in the trial
	labels []int
}

func (c column) varies() bool { return slices.Min(c.labels) != slices.Max(c.labels) }

// spareNumbers returns the places of a wording's numbers that are not towers.
func (f *fields) spareNumbers() []int {
	return slices.DeleteFunc(slices.Clone(f.shape.slots), func(place int) bool {
		return f.shape.model()[place].kind != number || place == f.from || place == f.to
	})
}

// column returns the nth spare number of some wordings.
func (l *learner) column(wordings []*fields, n int) (c column) {
	places := map[*fields]int{}
	for _, f := range wordings {
		places[f] = f.spareNumbers()[n]
	}
	for i, s := range l.trial.steps {
		if place, has := places[s.fields]; has {
			c.steps = append(c.steps, i)
			c.labels = append(c.labels, s.tokens[place].value)
		}
	}
	return c
}

// findRings finds the place of the ring in each wording, and how rings are numbered.
func (l *learner) findRings() error {
	main := l.wordings[0]
	numbers := slices.DeleteFunc(slices.Clone(main.shape.slots), func(place int) bool {
		return main.shape.model()[place].kind != number
	})
	if main.from > main.to && l.heading(main.shape, main.from) != 0 {
		l.remark("the heading puts the target first")
	} else if len(numbers) > 2 && main.force == unmarked && slices.Contains(numbers, main.from) {
		from, to := slices.Index(numbers, main.from), slices.Index(numbers, main.to)
		l.remark(fmt.Sprintf("numbers %d and %d of each move are the towers", from+1, to+1))
	}
	l.remark(namingRemark)
	// Wordings with as many numbers are taken together: the base case's alone
	// would be a column of ones.
	for count := range mostSlots {
		alike := slices.DeleteFunc(slices.Clone(l.wordings), func(f *fields) bool { return len(f.spareNumbers()) != count })
		if len(alike) == 0 || main.from < 0 {
			continue
		}
		if err := l.findRing(alike); err != nil {
			return err
		}
	}
	l.findNumbering()
	return nil
}

// findRing decides what some wordings' spare numbers are. One with a noun such as
// "disk" is the ring, and so is one that mostly names the ring on top. One that
// counts up or stays the same is not. Any other leaves the list in doubt.
func (l *learner) findRing(wordings []*fields) error {
	s := wordings[0].shape
	found := false
	counted := false
	unexplained := -1
	for n, place := range wordings[0].spareNumbers() {
		c := l.column(wordings, n)
		labelled := l.labelled(s, place, ringNoun)
		agreed, checked := l.agreement(c)
		mostly := c.varies() && 3*agreed >= 2*checked && checked > 1
		needsNoRemark := l.heading(s, place) == 0 && (labelled || says(s.model(), ringNoun))
		switch {
		case !found && agreed < checked && l.areSizes(c):
			l.remark("the rings are named by their sizes")
			return nil
		case !found && (labelled || mostly && (agreed == checked && checked > 2 || checked > 3 || !l.counts(c))):
			found = true
			for _, f := range wordings {
				f.ring = f.spareNumbers()[n]
			}
			if !needsNoRemark {
				l.remark("the number beside the towers is the ring")
			}
		case !l.counts(c):
			unexplained = place
		case c.varies() && !needsNoRemark:
			counted = true
		}
	}
	if counted {
		l.remark("the number that counts up is the step, not the ring")
	}
	if found || unexplained < 0 || !l.trial.sound() {
		return nil
	}
	return doubt(l.format, "in %s the number %s is neither the ring that moves nor a step count",
		quote(s.rows[0].line.line), s.rows[0].tokens[unexplained].text)
}

// agreement returns how many of a column's labels name the ring on top, by the
// numbering that fits best, and how many could be checked.
func (l *learner) agreement(c column) (agreed, checked int) {
	// Ring plus label is the same throughout a run if the largest ring comes first.
	var plain, zeroBased, reversed int
	sums := map[int]int{}
	for n, i := range c.steps {
		if i >= l.trial.legal {
			break
		}
		checked++
		ring, label := int(l.trial.moves[i].Ring), c.labels[n]
		run := l.trial.runOf[i]
		if _, seen := sums[run]; !seen {
			sums[run] = ring + label
		}
		if label == ring {
			plain++
		}
		if label == ring-1 {
			zeroBased++
		}
		if sums[run] == ring+label && label <= solver.MaxRings {
			reversed++
		}
	}
	if reversed < checked || checked < 3 {
		reversed = 0
	}
	return max(plain, zeroBased, reversed), checked
}

// areSizes reports whether each ring has one label, and the labels grow in strides, as 10, 20, 30 do.
func (l *learner) areSizes(c column) bool {
	sizes := map[solver.Ring]int{}
	for n, i := range c.steps {
		if i >= l.trial.legal {
			break
		}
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
	return l.trial.sound() && len(sizes) > 1 && len(c.steps) > len(sizes)
}

// counts reports whether a column cannot be rings: it stays the same, goes only up
// or only down in each run, or has values that no ring has.
func (l *learner) counts(c column) bool {
	if slices.Min(c.labels) < 0 || slices.Max(c.labels) > solver.MaxRings {
		return true
	}
	var rises, falls int
	for n := 1; n < len(c.labels); n++ {
		restarts := c.labels[n] == c.labels[0] && l.trial.gapBefore(c.steps[n]) && n > 1 && c.labels[n-2] != c.labels[n]
		switch {
		case c.labels[n] > c.labels[n-1]:
			rises++
		case c.labels[n] < c.labels[n-1] && !restarts:
			falls++
		}
	}
	return rises == 0 || falls == 0
}

// findNumbering chooses the numbering that names the ring on top most often.
func (l *learner) findNumbering() {
	label := func(s step) (int, bool) {
		if s.fields.ring < 0 {
			return 0, false
		}
		return s.tokens[s.fields.ring].value, true
	}
	var all column
	for i, s := range l.trial.steps {
		if value, named := label(s); named {
			all.steps = append(all.steps, i)
			all.labels = append(all.labels, value)
		}
	}
	if len(all.steps) == 0 {
		l.remark("no ring numbers were found, so each move takes the top ring")
		return
	}
	if all.steps[0] > 0 || l.trial.legal == 0 {
		return
	}
	agreed, checked := l.agreement(all)
	switch first := all.labels[0]; {
	case first == 0 && (checked < 2 || all.labels[1] != 2): // if ring 2 follows, the 0 is a mistake
		l.numbering = fromZero
		l.remark("rings are numbered from 0")
	case agreed == checked && checked >= 3 && all.labels[1] < first && l.opt.Start.Rings() == 0:
		l.numbering = largestIsOne
		if slices.Contains(all.labels, 0) {
			l.numbering = largestIsZero
		}
		l.remark("rings are numbered from the largest")
	}
}

// namingRemark holds the place of the remark on the towers' names, which can be
// made only once the run has ended.
const namingRemark = "names"

func (l *learner) remark(text string) {
	if !slices.Contains(l.remarks, text) {
		l.remarks = append(l.remarks, text)
	}
}
