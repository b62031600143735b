// Package rule is the table of rules that ATC can be made to follow: the one
// that works, and plausible ones that do not, each with a referee that stops
// the run when it fails.
//
// A new rule is a file like none.go, whose type embeds the referee and has a Clear
// method, and a row in the table in rule.go. The --rule flag, the Lab and
// recordings all take their rules from there.
//
// Under every wrong rule, a ring takes off once it is on top and its previous
// move has landed. With one thread, that alone solves the puzzle.
package rule

import (
	"slices"

	"hanoi/atc"
)

// A Name stands for a rule on the command line and in recordings. A recording
// may bring a name that is not in the table.
type Name string

// The rules. ATC is the one that works.
const (
	ATC    Name = "atc"
	None   Name = "none"
	Nearby Name = "nearby"
	Locks  Name = "locks"
)

type row struct {
	name    Name
	summary string
	build   func() atc.Rule
}

var table = []row{
	{
		name:    ATC,
		summary: "Earlier moves have the right of way over the rest of their routes.",
		build:   func() atc.Rule { return atc.RightOfWay{} },
	},
	{
		name:    None,
		summary: "No control: a ring that is free to go flies its whole route.",
		build:   func() atc.Rule { return none{referee{"Nothing keeps the rings apart."}} },
	},
	{
		name:    Nearby,
		summary: "A ring avoids only the places where other rings are now.",
		build: func() atc.Rule {
			return nearby{referee{"Each ring avoided where the others were, not where they were going."}}
		},
	},
	{
		name:    Locks,
		summary: "A ring locks its column, then the lane, then the far column.",
		build:   func() atc.Rule { return &locks{referee: referee{"Locks give the rings no order."}} },
	},
}

// Names lists the rules in the table.
func Names() []Name {
	var names []Name
	for _, r := range table {
		names = append(names, r.name)
	}
	return names
}

// index returns the rule's place in the table, or -1.
func (n Name) index() int {
	return slices.IndexFunc(table, func(r row) bool { return r.name == n })
}

// Known reports whether the rule is in the table. Only then can rings fly under it.
func (n Name) Known() bool { return n.index() >= 0 }

// Next returns the rule that follows in the table, and after the last the first.
func (n Name) Next() Name { return table[(n.index()+1)%len(table)].name }

// New returns a known rule, good for one run.
func (n Name) New() atc.Rule { return table[n.index()].build() }

// Summary says in a sentence what the rule does.
func (n Name) Summary() string {
	if !n.Known() {
		return "This program does not have that rule. It can only replay what was recorded."
	}
	return table[n.index()].summary
}
