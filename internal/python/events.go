package python

import (
	"bytes"
	"encoding/json"
	"io"
)

// A Run is all that a program has done.
type Run struct {
	Events []Event // up to its end or its crash, or until there are Enough
	Output []byte
	Ending Ending

	// Listened says that it has read from the keyboard, or looks at its command line.
	Listened bool
	// Suggestion is a call of its recursive function, with {n} for the count, or "".
	Suggestion string
}

// An Event is one thing that a program does.
type Event struct {
	Kind     Kind
	Function string // that is Called
	Line     int    // that is Reached, counted from 1
	// Variables are a call's arguments, or what it returns, if anything. At a line they are those
	// that it begins with, or nil if those are as at the line before.
	Variables []Variable
	Printed   int // how many bytes of the output there are after it
}

// A Kind is a kind of event.
type Kind string

// The kinds.
const (
	Called   Kind = "call"
	Reached  Kind = "line"
	Printed  Kind = "print"
	Returned Kind = "return"
	Enough   Kind = "enough" // the program goes on, and is no longer followed
)

// A Variable is a name, and its value in short.
type Variable struct {
	Name, Value string
	Identity    string // is the same for equal numbers or strings, and for one list while it changes
}

// An Ending is how a run has ended.
type Ending struct {
	How            How
	Line           int    // at which it did, or 0
	Error, Message string // Python's own, for BadSyntax and Crashed
	Answers        int    // how often the program has called input
}

// How a run ends.
type How string

// The ways.
const (
	Done      How = "done"
	BadSyntax How = "syntax"
	Crashed   How = "crash"
	TooDeep   How = "deep"
	TooSlow   How = "time"
	Flooded   How = "flood"
	AsksMore  How = "asks" // for input, and an empty line will not do
)

// A message is a line from tracer.py.
type message struct {
	Event
	Text        string
	Suggestion  string
	CommandLine bool
	Ending      struct {
		Ending
		Read   bool
		Events int // that it had sent when it crashed
	}
}

// listen reads a run's messages up to the last. If that never comes, the Ending is zero.
func listen(in io.Reader) *Run {
	run := &Run{}
	var output bytes.Buffer
	var eventsAfter []int // each message
	following := true
	decoder := json.NewDecoder(in)
	for run.Ending.How == "" {
		var m message
		if decoder.Decode(&m) != nil {
			break
		}
		output.WriteString(lineEnds.Replace(m.Text))
		switch m.Kind {
		case "start":
			run.Suggestion = m.Suggestion
			run.Listened = m.CommandLine
		case "end":
			run.Ending = m.Ending.Ending
			run.Listened = run.Listened || m.Ending.Read
			if sent := m.Ending.Events; sent > 0 && sent <= len(eventsAfter) {
				run.Events = run.Events[:eventsAfter[sent-1]] // the calls that it unwinds have not returned
			}
		default:
			m.Printed = output.Len()
			if following && (m.Kind != Printed || m.Text != "") {
				run.Events = append(run.Events, m.Event)
			}
		}
		if following {
			eventsAfter = append(eventsAfter, len(run.Events))
			following = m.Kind != Enough
		}
	}
	run.Output = output.Bytes()
	return run
}
