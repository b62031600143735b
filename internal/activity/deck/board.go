package deck

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/airwaves"
	"hanoi/internal/course"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/words"
	"hanoi/solver"
)

// Motion is the part of the picture that changes with every frame.
type Motion struct {
	Frame    atc.Frame
	Messages []airwaves.Message
	Finale   Finale
}

// A Board is what all activities show, at one moment: the toolbar, the sky and the words over
// it. Each activity's snapshot has one. Making one changes nothing.
type Board struct {
	Motion
	Mode       playback.Mode
	Course     course.Course
	Conditions course.Conditions
	Puzzle     solver.Puzzle // the course's, or one that is being set up

	Main Button
	// Whether the buttons of these names would do anything.
	CanGoBack, CanStep, CanReset, CanRewind bool
	Airspace, Timeline                      bool

	Made       uint64        // how many of the course's moves have landed in the frame
	Remaining  words.Seconds // for the rest of the course; only while the timeline is shown
	Growing    bool          // more moves may be added to the course
	FramesBack int           // how far in the past the frame is
	Replaying  bool          // it comes from a recording
	Steps      int           // of a script, that have ended

	Radio          []airwaves.Line
	Hurried        bool                   // flights come and go too quickly to be read
	Routes         bool                   // each flight shows its route and its place in line
	ByNumber       bool                   // or its move's number, for a scheduler
	ByCode         bool                   // a student's program flies the rings, and not the control tower
	Waits          [atc.MaxThreads]string // why each flight holds, if that is not the rule's doing
	Focus          flight.Number          // is picked out, unless it is 0
	AtControlTower bool                   // that is

	Picked    solver.Ring     // is in the hand, unless it is 0
	Targets   []solver.Tower  // where that may go
	Settled   solver.Position // where the rings are once all that fly have landed
	Arranging bool            // a puzzle is being set up
	Task      recursion.Task  // is bracketed
	Preview   Preview

	Caption narrate.Caption
	Aside   narrate.Caption // is shown besides the caption, and is mostly empty
	Label   narrate.Caption // takes the caption's place on a slide
	Won     Victory
}

// A Preview is where a flight would be taken by a click. Its flight is 0 if there is none.
type Preview struct {
	Flight flight.Number
	At     flight.Distance
}

// A Victory is how loudly the caption is to be said.
type Victory int

// The victories.
const (
	NotWon Victory = iota
	Won
	Perfect
)

// A Button is the one bright button.
type Button struct {
	Label string
	Icon  Icon
	Quiet bool // it is not bright, because another is
}

// An Icon stands beside a button's label.
type Icon int

// The icons.
const (
	NoIcon Icon = iota
	PlayIcon
	PauseIcon
	ReplayIcon
	DoneIcon
)

// Over reports whether the picture is of the end of the run.
func (b *Board) Over() bool { return b.Mode == playback.Ended && b.FramesBack == 0 }

// Motion returns what there is to draw now.
func (d *Deck) Motion() Motion {
	m := Motion{Frame: *d.Session.Frame()}
	if d.Session.FramesBack() == 0 {
		m.Messages = d.waves.Messages()
	}
	d.finale.show(&m)
	return m
}

// Board returns what there is to show now, without its words: those come from Say.
func (d *Deck) Board() Board {
	plan := d.Plan()
	b := Board{
		Motion:         d.Motion(),
		Mode:           d.Mode(),
		Course:         plan.Course,
		Conditions:     plan.Conditions,
		Puzzle:         plan.Course.Puzzle,
		Main:           d.ToggleButton(),
		CanGoBack:      d.Session.CanGoBack(),
		CanStep:        d.Session.CanStep(),
		CanReset:       d.Mode() != playback.Ready,
		CanRewind:      d.Session.CanRewind(),
		Airspace:       d.airspace,
		Timeline:       d.timeline && plan.Script == nil, // it counts in moves
		Made:           d.Session.Made(),
		Growing:        plan.Growing,
		FramesBack:     d.Session.FramesBack(),
		Replaying:      plan.Tape != nil,
		Radio:          d.waves.Lines(),
		AtControlTower: d.pointer.controlTower,
		Settled:        d.Settled(),
	}
	atOwnPace := plan.Script == nil && !plan.Virtual
	b.Hurried = b.Mode == playback.Running && atOwnPace && plan.Conditions.Speed > FastestReadable
	if b.Mode == playback.Running {
		b.Radio = d.waves.ReadableLines()
	}
	if b.Timeline {
		b.Remaining = d.Session.Remaining()
	}
	if plan.Script != nil {
		b.ByNumber = true
		b.Steps = int(d.Session.Reached())
	}
	b.Label = narrate.Slide(d.Facts(&b))
	if b.Frame.Ending.Outcome.Failed() {
		b.Label = narrate.Failure(d.Facts(&b))
	}
	return b
}

// Facts returns what a board's captions are made from.
func (d *Deck) Facts(b *Board) narrate.Facts {
	return narrate.Facts{
		Document: d.document,
		Part:     d.Plan().Part,
		Rule:     b.Conditions.Rule,
		Threads:  b.Conditions.Threads,
		BadRadio: !b.Conditions.Static.Clear(),
		Frame:    &b.Frame,
		Made:     b.Made,
	}
}
