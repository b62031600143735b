package infer

import (
	"slices"

	"hanoi/internal/movelist/remark"
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// A column is one of the numbers beside the towers, for the steps that have it.
type column struct {
	steps  []int // their indices in the trial
	labels []int
}

func (c column) varies() bool { return slices.Min(c.labels) != slices.Max(c.labels) }

// runsAway reports whether the labels count down past 0, as the rings do with no base case.
func (c column) runsAway() bool {
	zero := slices.Index(c.labels, 0)
	return zero >= 0 && zero == c.labels[0] && zero+1 < len(c.labels) && c.labels[zero+1] < 0
}

// isOneToN reports whether the labels are all the numbers from 1 to the largest.
func (c column) isOneToN() bool {
	labels := slices.Compact(slices.Sorted(slices.Values(c.labels)))
	return labels[0] == 1 && labels[len(labels)-1] == len(labels)
}

// spareNumbers returns the places of a wording's numbers that are not towers.
func (f *fields) spareNumbers() []int {
	return slices.DeleteFunc(slices.Clone(f.shape.slots), func(place int) bool {
		return f.shape.model()[place].Kind != scan.Number || place == f.from || place == f.to
	})
}

// column returns the nth spare number of some wordings.
func (t *trial) column(wordings []*fields, n int) (c column) {
	places := map[*fields]int{}
	for _, f := range wordings {
		places[f] = f.spareNumbers()[n]
	}
	for i, s := range t.steps {
		if place, has := places[s.fields]; has {
			c.steps = append(c.steps, i)
			c.labels = append(c.labels, s.tokens[place].Value)
		}
	}
	return c
}

// findRings finds the place of the ring in each wording, and how rings are numbered.
func (l *learner) findRings() error {
	main := l.wordings[0]
	numbers := slices.DeleteFunc(slices.Clone(main.shape.slots), func(place int) bool {
		return main.shape.model()[place].Kind != scan.Number
	})
	if main.from > main.to && l.heading(main.shape, main.from) != 0 {
		l.remark(remark.TargetFirst)
	} else if len(numbers) > 2 && main.force == unmarked && slices.Contains(numbers, main.from) {
		from, to := slices.Index(numbers, main.from), slices.Index(numbers, main.to)
		places := remark.Remark{Kind: remark.TowersAmongNumbers, From: from + 1, To: to + 1}
		l.read.facts.Remarks = append(l.read.facts.Remarks, places)
	}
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

// A purpose is what a number beside the towers is for.
type purpose int

// The purposes. Those of a ring come last, in order of how sure they are.
const (
	unexplained purpose = iota
	counter             // it stays the same, or counts up or down
	size                // it grows with the ring, but in strides
	likelyRing          // it mostly names the ring on top
	exactRing           // it always does
	namedRing           // a noun such as "disk" stands before it
)

// purposeOf says what the number in some place of a wording is for.
func (l *learner) purposeOf(c column, s *shape, place int) purpose {
	agreed, checked := l.trial.agreement(c)
	mostly := c.varies() && 3*agreed >= 2*checked && checked > 1
	switch {
	case agreed < checked && l.trial.areSizes(c):
		return size
	case l.labelled(s, place, scan.RingNoun):
		return namedRing
	case c.runsAway():
		return likelyRing
	case mostly && agreed == checked && checked > 2:
		return exactRing
	case mostly && (checked > 3 || !l.trial.counts(c)):
		return likelyRing
	case l.trial.mayBeAStuckRing(c, s, place):
		return unexplained
	case l.trial.counts(c):
		return counter
	case !l.trial.sound() && c.isOneToN():
		return likelyRing // the list fails too early to show more
	default:
		return unexplained
	}
}

// findRing decides which of some wordings' spare numbers is the ring. If none is,
// one that has no other purpose leaves a legal list in doubt.
func (l *learner) findRing(wordings []*fields) error {
	s := wordings[0].shape
	places := wordings[0].spareNumbers()
	if len(places) == 0 {
		return nil
	}
	purposes := make([]purpose, len(places))
	hasStep := false
	for n, place := range places {
		c := l.trial.column(wordings, n)
		purposes[n] = l.purposeOf(c, s, place)
		hasStep = hasStep || purposes[n] == counter && c.varies() && !l.isPlain(s, place)
	}
	best := slices.Index(purposes, slices.Max(purposes))
	odd := slices.Index(purposes, unexplained)
	switch {
	case purposes[best] == size:
		l.remark(remark.RingsBySize)
		return nil
	case purposes[best] > size && l.trial.beginsLikeSizes(l.trial.column(wordings, best)):
		return s.rows[0].line.Refuse("line %d, “%v”, seems to name a ring by its size, but later lines name the wrong ring")
	case purposes[best] > size:
		for _, f := range wordings {
			f.ring = f.spareNumbers()[best]
		}
		if !l.isPlain(s, places[best]) {
			l.remark(remark.RingBesideTowers)
		}
	case odd >= 0 && l.trial.sound():
		return s.rows[0].line.Refuse("in line %d, “%v”, the number %s is neither the ring that moves nor a step count",
			s.rows[0].tokens[places[odd]].Text)
	}
	if hasStep {
		l.remark(remark.StepIsNoRing)
	}
	return nil
}

// isPlain reports whether a wording itself says what a number is, so that no remark need do so.
func (m *sample) isPlain(s *shape, place int) bool {
	return m.heading(s, place) == 0 && scan.Says(s.model(), scan.RingNoun)
}

// mayBeAStuckRing reports whether a number that never changes is the number of rings.
// A solver prints that if it passes the wrong variable for the ring.
func (t *trial) mayBeAStuckRing(c column, s *shape, place int) bool {
	rings := int(t.largest())
	inEveryMove := len(c.steps) == len(t.steps)
	inADate := place > 0 && !scan.StandsAlone(s.model(), place, place+1)
	return !c.varies() && c.labels[0] == rings && rings > 1 && inEveryMove && !inADate
}

// counts reports whether a column cannot be rings: it stays the same, goes only up
// or only down in each run, or has values that no ring has.
func (t *trial) counts(c column) bool {
	if slices.Min(c.labels) < 0 || slices.Max(c.labels) > solver.MaxRings {
		return true
	}
	var rises, falls int
	for n := 1; n < len(c.labels); n++ {
		restarts := c.labels[n] == c.labels[0] && t.gapBefore(c.steps[n]) && n > 1 && c.labels[n-2] != c.labels[n]
		switch {
		case c.labels[n] > c.labels[n-1]:
			rises++
		case c.labels[n] < c.labels[n-1] && !restarts:
			falls++
		}
	}
	return rises == 0 || falls == 0
}

func (l *learner) remark(k remark.Kind) {
	if !slices.ContainsFunc(l.read.facts.Remarks, func(r remark.Remark) bool { return r.Kind == k }) {
		l.read.facts.Remarks = append(l.read.facts.Remarks, remark.Remark{Kind: k})
	}
}
