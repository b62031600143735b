// Package deck has what every activity that flies rings is built from. It knows no
// activity and no toolkit, and no two activities share any of it.
//
// A Deck flies a document, and has the notice, the pointer and the finale that go with that.
// A Hand picks rings up. A Viewer is both, for someone who watches. A Board is what they show.
package deck

import (
	"cmp"
	"time"

	"hanoi/atc"
	"hanoi/internal/airwaves"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// Options say how a deck begins.
type Options struct {
	Document document.Document
	Plan     playback.Plan // of the document
	Threads  int           // for the document after a recording, which brings its own; 0 for the usual number
	Recorder *playback.Recorder

	Airspace, Timeline bool
	// Still reports whether motion that only decorates is turned off. Nil stands for yes.
	Still func() bool
}

// A Deck belongs to one goroutine.
type Deck struct {
	Session *playback.Session

	document document.Document
	home     playback.Plan     // that Reset returns to
	own      course.Conditions // for the next document; a recording brings others, for itself alone
	waves    *airwaves.Airwaves
	still    func() bool
	movedOn  []func()

	notice             notice
	pointer            pointer
	finale             finale
	suspended          bool // it was moving, and goes on when it is resumed
	airspace, timeline bool
}

// New returns a deck that is ready at the start of its plan.
func New(opt Options) *Deck {
	d := &Deck{
		document: opt.Document,
		home:     opt.Plan,
		own:      opt.Plan.Conditions,
		waves:    &airwaves.Airwaves{},
		still:    opt.Still,
		airspace: opt.Airspace,
		timeline: opt.Timeline,
	}
	if opt.Plan.Tape != nil {
		d.own = course.Normal()
		d.own.Speed = opt.Plan.Conditions.Speed
		d.own.Threads = cmp.Or(opt.Threads, d.own.Threads)
	}
	d.Session = playback.New(opt.Plan, d.waves, opt.Recorder)
	return d
}

// PlanOf returns the plan that flies all of a document.
func PlanOf(d document.Document, conditions course.Conditions) playback.Plan {
	return playback.Plan{Course: d.Course, Part: d.Course.All(), Conditions: d.Conditions(conditions), Tape: d.Tape}
}

// Document returns what is open.
func (d *Deck) Document() document.Document { return d.document }

// Plan returns what is being flown, and how.
func (d *Deck) Plan() playback.Plan { return d.Session.Plan() }

// Puzzle returns the puzzle that is being flown.
func (d *Deck) Puzzle() solver.Puzzle { return d.Plan().Course.Puzzle }

// Mode returns what the session is doing.
func (d *Deck) Mode() playback.Mode { return d.Session.Mode() }

// Settled returns where the rings will be, once those on their way have landed.
func (d *Deck) Settled() solver.Position { return d.Plan().Course.After(d.Session.Committed()) }

// Progress returns the moves so far as a game, in which none was made by hand.
func (d *Deck) Progress() document.Progress {
	at := d.Session.Committed()
	return document.Progress{Game: game.TakeOver(d.Plan().Course, at), At: at}
}

// Open replaces the document. The conditions stay, unless it brings its own.
func (d *Deck) Open(doc document.Document) { d.Load(doc, PlanOf(doc, d.own)) }

// Load replaces the document and its plan.
func (d *Deck) Load(doc document.Document, plan playback.Plan) {
	d.document = doc
	d.home = plan
	if plan.Tape == nil {
		d.own = plan.Conditions
	}
	d.timeline = d.timeline || doc.Kind == document.MoveList || doc.Kind == document.Recording
	d.Reset()
}

// AtStake returns what to ask before another document is opened.
func (d *Deck) AtStake(next document.Document) narrate.Question {
	if d.document.Arranged && !next.Arranged {
		return narrate.DiscardPuzzle()
	}
	return narrate.Question{}
}

// Reset returns to the start of the document.
func (d *Deck) Reset() {
	d.MoveOn()
	d.Session.Load(d.home, d.home.Origin())
}

// OnMoveOn has a function called whenever the user leaves the present moment.
func (d *Deck) OnMoveOn(forget func()) { d.movedOn = append(d.movedOn, forget) }

// MoveOn puts away what belonged to the moment that the user is leaving.
func (d *Deck) MoveOn() {
	d.notice = notice{}
	d.finale = finale{}
	d.pointer.flight = 0
	for _, forget := range d.movedOn {
		forget()
	}
}

// Moving reports whether Tick has to be called.
func (d *Deck) Moving() bool {
	return d.Mode().Moving() || d.finale.playing() || !d.Mode().Paused() && len(d.waves.Messages()) > 0
}

// Tick moves the picture on by some time.
func (d *Deck) Tick(elapsed time.Duration) {
	d.finale.tick(elapsed)
	if d.Mode().Paused() {
		return
	}
	d.waves.Advance(elapsed)
	if !d.Mode().Moving() {
		return
	}
	plan := d.Plan()
	d.waves.SetStatic(plan.Tape == nil && plan.Script == nil && !plan.Conditions.Static.Clear())
	d.Session.Tick(elapsed)
	d.notice.age(elapsed)
	if d.Mode() == playback.Ended {
		d.notice.dropIfAboutMoves()
		d.beginFinale()
	}
}

// Deliver lets some time pass for the messages that are on their way, while the run is paused.
func (d *Deck) Deliver(elapsed time.Duration) { d.waves.Advance(elapsed) }

// Suspend stops whatever moves, while the activity is out of view.
func (d *Deck) Suspend() {
	d.suspended = d.suspended || d.Mode().Moving()
	d.pointer = pointer{}
	d.Session.Pause()
}

// Resume undoes Suspend.
func (d *Deck) Resume() {
	if d.suspended {
		d.Session.Resume()
	}
	d.suspended = false
}

// Close ends the run and its recording, and returns its last frame.
func (d *Deck) Close() atc.Frame { return d.Session.Close() }

// ToggleAirspace shows or hides the airspace overlay.
func (d *Deck) ToggleAirspace() { d.airspace = !d.airspace }

// ToggleTimeline shows or hides the timeline.
func (d *Deck) ToggleTimeline() { d.timeline = !d.timeline }
