// Package activity says what an activity is: something that fills the window, and owns
// all of its state. Each is a package under this one, and knows no other.
//
//	watch   the original program
//	play    a game by hand
//	trace   the recursion, line by line
//	lab     other rules, schedules and the search
//	code    a Go program to repair, and its search
//	learn   the page of all that there is to do
//	lesson  a script, which shows the others as it is given them
//
// What they are built from is in deck. A new one is a package here, and a row in the
// table in roster. A lesson shows it as a film, until lesson.Scene says that it is worked by hand.
package activity

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/rule"
	"hanoi/internal/store"
	"hanoi/internal/ui/keys"
	"hanoi/internal/ui/view"
	"hanoi/solver"
)

// An Activity belongs to the window's goroutine.
type Activity interface {
	// Tick moves the picture on by some time. It is called while Moving is true.
	Tick(time.Duration)
	Moving() bool
	// Motion returns the part of the picture that changes with every frame.
	Motion() deck.Motion
	// Suspend stops whatever moves while the activity is out of view, and Resume undoes that.
	Suspend()
	Resume()
	// Close ends all that the activity has started, and returns its last frame.
	Close() atc.Frame

	// Keys returns what the keys do now. They come before the window's own.
	Keys() []keys.Command
	// AtStake returns what to ask before a document takes the place of the user's work.
	AtStake(next document.Document) narrate.Question
	// Report tells the host what is to be remembered. It is called after each change.
	Report()
}

// A Tabbed activity has a tab, and can be on a slide or in a lesson.
type Tabbed interface {
	Activity
	view.Controls
	// Look takes a snapshot, and returns its board.
	Look() *deck.Board
	// Layout builds the activity's own views.
	Layout(view.Kit, view.Use) view.Layout

	Open(document.Document)
	Document() document.Document
	SetSpeed(flight.Speed)
	// Run flies all that is left of the document, and Land goes at once to the end of what flies.
	Run()
	Land()
}

// A Teacher is a tabbed activity in which items of the path are done.
type Teacher interface {
	Tabbed
	OpenItem(*pack.Item)
}

// An Actor is a tabbed activity that has actions of its own, for a lesson's script.
type Actor interface {
	// Act reports whether it has such an action, and why that cannot be done now.
	Act(action string) (known bool, err error)
	// Judge says how the learner's work stands: what the run has come to, or "" while that is open.
	Judge() (outcome string)
}

// A Flyer is a tabbed activity whose rings fly a puzzle's moves, under a rule.
type Flyer interface {
	Tabbed
	Controls
	// Progress returns the moves so far, as a game.
	Progress() document.Progress
}

// Controls are what can be done with rings in any activity.
type Controls interface {
	view.Controls
	Plan() playback.Plan
	Puzzle() solver.Puzzle
	Mode() playback.Mode

	Toggle()
	Freeze()
	Hint()
	Finish()
	Escape()
	Choose(solver.Tower)
	TypeDigit(int)
	PointAtNext()

	SetSpeed(flight.Speed)
	SetThreads(int)
	SetRule(rule.Name)
	ToggleAirspace()
	ToggleTimeline()
}

// Start says how an activity begins.
type Start struct {
	deck.Options
	Host Host

	Page     string // of the activity, if it has one of that name
	Language recursion.Language
	Item     *pack.Item // that it begins with, if it is not nil
	// Patience, if it is not 0, is how long any search may take. There is then no background to do it in.
	Patience time.Duration
	Tour     bool // its first run is explained as it goes
}

// A Host is all that an activity knows of the window.
type Host interface {
	// Soon has a function run on the window's goroutine. Any goroutine may call it.
	Soon(func())
	// Confirm does something once the user agrees, or at once if there is nothing to ask.
	Confirm(narrate.Question, func())
	Copy(text string)

	Results() store.Results
	KeepResults(store.Results)
	// Work returns what the user has written for an exercise, by its name.
	Work(name string) store.Piece
	KeepWork(name string, p store.Piece)
	// KeepGame has a game saved in place of the one before. Nil is no game.
	KeepGame(*document.Progress)
	KeepLanguage(recursion.Language)
	// SaveText writes a file, and then does something. SaveFolder asks where some files are to go.
	SaveText(path, text string, then func())
	SaveFolder(name string, files map[string]string)

	// Choose opens a document in the activity, if the user agrees, and then does something.
	Choose(d document.Document, then func())

	// What passes between activities passes here, by name.

	// GoOn opens what comes next on the path after the item with some name, and ShowPath the path itself.
	GoOn(from string)
	ShowPath()
	// AskOpen asks for a file to open.
	AskOpen()
	// TakeOver begins a game.
	TakeOver(deck.Takeover)
	// Experiment flies a document under a rule.
	Experiment(document.Document, rule.Name)
	// Explain shows the recursion that solves a puzzle.
	Explain(solver.Puzzle)
}

// Alone is the host of an activity on a slide or in a lesson. It keeps nothing, and opens no other.
type Alone struct{}

func (Alone) Soon(func())                             {}
func (Alone) Confirm(_ narrate.Question, then func()) { then() }
func (Alone) Copy(string)                             {}
func (Alone) Results() store.Results                  { return store.Results{} }
func (Alone) KeepResults(store.Results)               {}
func (Alone) Work(string) store.Piece                 { return store.Piece{} }
func (Alone) KeepWork(string, store.Piece)            {}
func (Alone) KeepGame(*document.Progress)             {}
func (Alone) KeepLanguage(recursion.Language)         {}
func (Alone) SaveText(string, string, func())         {}
func (Alone) SaveFolder(string, map[string]string)    {}
func (Alone) Choose(document.Document, func())        {}
func (Alone) GoOn(string)                             {}
func (Alone) ShowPath()                               {}
func (Alone) AskOpen()                                {}
func (Alone) TakeOver(deck.Takeover)                  {}
func (Alone) Experiment(document.Document, rule.Name) {}
func (Alone) Explain(solver.Puzzle)                   {}
