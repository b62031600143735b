package atctest

import (
	"bytes"
	"fmt"

	"hanoi/atc"
	"hanoi/flight"
)

// An examiner checks what a rule claims about its state, each time that it is asked:
// another rule that is supposed to be in the same state has to give the same answer.
type examiner struct {
	newRule func() atc.Rule
	veteran atc.Rule            // of a stateless rule: one that is asked every question
	twins   map[string]Stateful // of a stateful one: the first that was seen in each state
	fault   error
}

func newExaminer(newRule func() atc.Rule) *examiner {
	return &examiner{newRule: newRule, veteran: newRule(), twins: map[string]Stateful{}}
}

// realRule returns a fresh rule for one run, under examination.
func (e *examiner) realRule() atc.Rule {
	rule := e.newRule()
	if stateful, ok := rule.(Stateful); ok {
		return examinedStateful{Stateful: stateful, examiner: e}
	}
	return examinedStateless{experienced: rule, examiner: e}
}

// searchedRule is realRule for a search, whose branches share a stateless rule.
func (e *examiner) searchedRule() atc.Rule {
	if _, stateful := e.veteran.(Stateful); stateful {
		return e.realRule()
	}
	return examinedStateless{experienced: e.veteran, examiner: e}
}

func (e *examiner) refuse(why string) {
	if e.fault == nil {
		e.fault = fmt.Errorf("%w: %s", ErrUnsearchable, why)
	}
}

// examinedStateless answers as a brand-new rule does, and compares that with one that has a past.
type examinedStateless struct {
	experienced atc.Rule
	examiner    *examiner
}

func (r examinedStateless) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	limit, behind := r.examiner.newRule().Clear(sky, slot)
	if otherLimit, otherBehind := r.experienced.Clear(sky, slot); otherLimit != limit || otherBehind != behind {
		r.examiner.refuse("a fresh rule and a used one gave different answers in the same sky. " +
			"If it keeps state, it must implement atctest.Stateful")
	}
	return limit, behind
}

// examinedStateful compares a rule with a twin that appends the same bytes.
type examinedStateful struct {
	Stateful
	examiner *examiner
}

func (r examinedStateful) Clone() atc.Rule {
	return examinedStateful{Stateful: r.examiner.clone(r.Stateful), examiner: r.examiner}
}

func (e *examiner) clone(rule Stateful) Stateful {
	clone, ok := rule.Clone().(Stateful)
	if !ok || !bytes.Equal(clone.AppendState(nil), rule.AppendState(nil)) {
		e.refuse("Clone must return a Stateful rule in the same state")
		return rule
	}
	return clone
}

func (r examinedStateful) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	e := r.examiner
	before := string(r.AppendState(nil))
	if e.twins[before] == nil {
		e.twins[before] = e.clone(r.Stateful)
	}
	twin := e.clone(e.twins[before])
	twinLimit, twinBehind := twin.Clear(sky, slot)
	limit, behind := r.Stateful.Clear(sky, slot)
	switch {
	case string(e.twins[before].AppendState(nil)) != before:
		e.refuse("a rule changed when its clone was asked. Clone must copy all that changes")
	case twinLimit != limit || twinBehind != behind || !bytes.Equal(twin.AppendState(nil), r.AppendState(nil)):
		e.refuse("two rules with the same AppendState went different ways. It must append all that the rule remembers")
	}
	return limit, behind
}
