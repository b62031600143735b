// Package rule has the rules that ATC can be made to follow: a ladder of which each
// rung fixes the one before, and those that the builder makes from two choices.
//
// A new rung is a file like nearby.go, whose type has a Clear method, and a row in
// the table in ladder.go. A new choice for the builder is a row in builder.go. The
// --rule flag, the Lab, the docs' test and recordings all take their rules from there.
package rule

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/atc"
)

// A Name stands for a rule on the command line and in recordings. A recording
// may bring a name that is not known.
type Name string

// A description is all there is to a rule.
type description struct {
	name    Name
	title   string // on a button
	summary string // what it does, in a sentence
	idea    string // what it teaches; it ends the reason for a failure
	locks   lockKind
	build   func() atc.Rule
}

// describe returns a rule's description, or false if it is not known.
func (n Name) describe() (description, bool) {
	if i := n.rung(); i >= 0 {
		return ladder[i], true
	}
	if b, built := n.Built(); built {
		return b.describe(), true
	}
	return description{
		title:   string(n),
		summary: "This program does not have that rule. It can only replay what was recorded.",
	}, false
}

// rung returns the rule's place on the ladder, or -1.
func (n Name) rung() int {
	return slices.IndexFunc(ladder, func(d description) bool { return d.name == n })
}

// Parse returns the rule with a name.
func Parse(text string) (Name, error) {
	if n := Name(text); n.Known() {
		return n, nil
	}
	var rungs, whos, whats []string
	for _, n := range Ladder() {
		rungs = append(rungs, string(n))
	}
	for _, who := range Whos() {
		whos = append(whos, who.Name)
	}
	for _, what := range Whats() {
		whats = append(whats, what.Name)
	}
	return "", fmt.Errorf("want one of %s; or WHO/WHAT, where WHO is one of %s and WHAT one of %s",
		strings.Join(rungs, ", "), strings.Join(whos, ", "), strings.Join(whats, ", "))
}

// Known reports whether the program has the rule. Only then can rings fly under it.
func (n Name) Known() bool {
	_, known := n.describe()
	return known
}

// Flyable returns the rule, or ATC in place of one that is not known.
func (n Name) Flyable() Name {
	if n.Known() {
		return n
	}
	return ATC
}

// Next returns the next rung of the ladder. After the last, or any other rule, that is the first.
func (n Name) Next() Name { return ladder[(n.rung()+1)%len(ladder)].name }

// Title returns the rule's name in plain words.
func (n Name) Title() string {
	d, _ := n.describe()
	return d.title
}

// Summary says in a sentence what the rule does.
func (n Name) Summary() string {
	d, _ := n.describe()
	return d.summary
}

// Idea says what the rule teaches, if it is on the ladder.
func (n Name) Idea() string {
	d, _ := n.describe()
	return d.idea
}

// New returns a known rule, good for one run.
func (n Name) New() atc.Rule {
	d, _ := n.describe()
	return d.build()
}

// SlotsMatter reports whether the rule serves whoever asks first. ATC asks in the
// order of the slots, so it then matters which slot a flight happens to fill.
func (n Name) SlotsMatter() bool {
	d, _ := n.describe()
	return d.locks == threeLocks || d.locks == oneLock
}

// FillWaits says whom each standing flight of a frame waits for. A recording has
// that only for holds.
func (n Name) FillWaits(sky *atc.Frame) {
	d, known := n.describe()
	if !known {
		return
	}
	rule := d.build()
	if remembering, ok := rule.(*locks); ok {
		remembering.recall(sky)
	}
	for slot := range sky.Flights {
		if f := &sky.Flights[slot]; f.Active() && f.Behind == 0 && f.Limit < f.Route.Length() {
			_, f.Behind = rule.Clear(sky, slot)
		}
	}
}
