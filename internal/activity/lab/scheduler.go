package lab

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/cmdline"
	"hanoi/internal/document"
	"hanoi/internal/job"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
	"hanoi/internal/ui/keys"
	"hanoi/solver"
)

// A scheduler flies the experiment one step at a time, in the order that the user chooses.
// Its session counts steps, and has no goroutines.
type scheduler struct {
	*deck.Deck
	host     activity.Host
	tryEvery func() // shows the search that finds no way

	experiment playback.Plan
	want       atc.Outcome // that the user is after; the empty one is any failure
	script     playback.Script
	given      bool // its steps are not the user's own
	shown      bool // given steps have been seen since the last reset, so a challenge is not met

	hint    schedule.Step
	preview deck.Preview
	fewest  search.Result // from the start; it has no verdict until it is known

	sizing, advising job.Job[search.Progress, search.Result]
}

func newScheduler(start activity.Start, tryEvery func()) *scheduler {
	s := &scheduler{Deck: deck.New(start.Options), host: start.Host, tryEvery: tryEvery}
	s.OnMoveOn(func() {
		s.hint = schedule.Step{}
		s.advising.Stop()
	})
	return s
}

// begin takes a new experiment, with no steps.
func (s *scheduler) begin(d document.Document, experiment playback.Plan, want atc.Outcome) {
	s.sizing.Stop()
	s.fewest = search.Result{}
	s.experiment = experiment
	s.want = want
	s.script = playback.Script{}
	s.given, s.shown = false, false
	experiment.Script = &playback.Script{}
	s.Load(d, experiment)
}

func (s *scheduler) close() atc.Frame {
	s.sizing.Stop()
	s.advising.Stop()
	return s.Close()
}

func (s *scheduler) keys() []keys.Command {
	return []keys.Command{
		activity.Remote(s.Forward, s.Back),
		keys.Row("Run the move that ends in it", keys.Digits(s.TypeDigit)...),
		keys.Row("End the last step earlier, later",
			keys.Named(fyne.KeyLeft, keys.By(s.StepFrame, -1)), keys.Named(fyne.KeyRight, keys.By(s.StepFrame, 1))),
		keys.Row("Show me", keys.Char("w", s.Finish)),
		keys.Row("Copy the steps as a command", keys.Shortcut(&fyne.ShortcutCopy{}, s.CopyCommand)),
	}
}

// made returns the steps so far, with one that is still under way.
func (s *scheduler) made() []schedule.Step { return slices.Clip(s.script.Steps[:s.Session.Cursor()]) }

// ahead returns how many given steps are still to be made.
func (s *scheduler) ahead() int {
	if !s.given {
		return 0
	}
	return len(s.script.Steps) - len(s.made())
}

// after returns the run as it stands after some of the script's steps.
func (s *scheduler) after(steps []schedule.Step) *schedule.Run {
	run, _ := schedule.Follow(s.experiment.Config(), steps) // a script's steps are possible
	return run
}

// rescript has the session stand after k steps of a new script.
func (s *scheduler) rescript(script playback.Script, k int) {
	s.MoveOn()
	s.script = script
	plan := s.Plan()
	plan.Script = &script
	s.Session.Branch(plan, uint64(k))
}

// give is rescript for steps that are not the user's own.
func (s *scheduler) give(script playback.Script, k int) {
	s.given, s.shown = true, true
	s.rescript(script, k)
}

// own is rescript for steps that are.
func (s *scheduler) own(steps []schedule.Step, k int) {
	s.given = false
	s.rescript(playback.Script{Steps: steps}, k)
}

// Reset returns to the start. It discards the user's own steps, and a solution that was shown.
func (s *scheduler) Reset() {
	if !s.given || s.want != "" {
		s.script = playback.Script{}
		s.given, s.shown = false, false
	}
	s.rescript(s.script, 0)
	s.Session.GoTo(0)
}

// Toggle plays the steps that lie ahead, or pauses.
func (s *scheduler) Toggle() {
	if s.Mode() == playback.Ended {
		s.Reset()
	}
	s.Deck.Toggle()
}

// Main implements view.Transport.
func (s *scheduler) Main() { s.Toggle() }

// Escape takes away a hint.
func (s *scheduler) Escape() {
	s.MoveOn()
	s.PointAway()
}

// A scheduler has no hand.

func (s *scheduler) Choose(solver.Tower)             {}
func (s *scheduler) Release()                        {}
func (s *scheduler) Drop(solver.Tower, flight.Point) {}
func (s *scheduler) LetGo()                          {}

// CopyCommand copies the command that flies the steps so far, or all that are given.
func (s *scheduler) CopyCommand() {
	steps := s.made()
	if s.given {
		steps = s.script.Steps
	}
	command := cmdline.Running(s.Document(), s.experiment, steps)
	s.host.Copy(command)
	s.Tell(narrate.Copied(command))
}
