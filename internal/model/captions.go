package model

import (
	"time"

	"hanoi/atc"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/store"
)

// A notice is shown until the user next does something.
type notice struct {
	narrate.Caption
	aboutMoves bool // such as a hint, which the end of the run makes stale
	hint       hintStage
	lasts      time.Duration // of flying, after which it goes by itself; 0 if it does not
}

// Tell shows a notice. An empty one takes away the last.
func (m *Model) Tell(c narrate.Caption) { m.notice = notice{Caption: c} }

// Untell takes away a notice, if it is still shown.
func (m *Model) Untell(c narrate.Caption) {
	if m.notice.Caption == c {
		m.notice = notice{}
	}
}

// TellOfSavedGame shows what has happened to the saved game. That it cannot be
// saved stays in view until it can.
func (m *Model) TellOfSavedGame(news store.News) {
	switch news.Kind {
	case store.NotSaved:
		m.trouble = narrate.Stored(news)
	case store.Recovered:
		m.trouble = narrate.Caption{}
	default:
		m.Tell(narrate.Stored(news))
	}
}

// answer shows a notice about the moves that can be made now.
func (m *Model) answer(c narrate.Caption) { m.notice = notice{Caption: c, aboutMoves: true} }

// answerBriefly is answer for a user who may well do nothing next, as the solver is flying.
func (m *Model) answerBriefly(c narrate.Caption) {
	m.notice = notice{Caption: c, aboutMoves: true, lasts: 5 * time.Second}
}

// age takes away a notice that the passing of time has made stale.
func (m *Model) age(elapsed time.Duration) {
	brief := m.notice.lasts > 0
	m.notice.lasts -= elapsed
	if brief && m.notice.lasts <= 0 || m.Mode() == playback.Ended && m.notice.aboutMoves {
		m.notice = notice{}
	}
}

// captions returns the words above the sky and those under it. A notice takes the
// caption's place, unless that says how the run ended or explains a flight.
func (m *Model) captions(s *Snapshot) (caption, aside narrate.Caption) {
	caption = m.status(s)
	aside = m.trouble
	if c, found := m.challenge(); found && s.Bench != nil && s.Bench.Scheduling && aside.Title == "" {
		aside = narrate.Judged(c, s.Frame.Ending.Outcome, s.Bench.Met)
	}
	if m.notice.Title != "" {
		caption, aside = m.withNotice(s, caption)
	}
	settled := atc.NewFrame(s.Frame.Field, s.Settled)
	if ringsAreFlying := s.Frame.Rings != settled.Rings; ringsAreFlying {
		return caption.WhileFlying(), aside.WhileFlying()
	}
	return caption, aside
}

func (m *Model) withNotice(s *Snapshot, status narrate.Caption) (caption, aside narrate.Caption) {
	ended := s.Mode == playback.Ended && s.Setup == nil
	if ended && !status.Alarm { // under an alarm, a hint's arrow would look like the fault
		status.Arrow = m.notice.Arrow
	}
	if ended || s.Focus != 0 && !m.notice.aboutMoves {
		return status, m.notice.Caption
	}
	if s.Focus != 0 {
		return status, m.trouble
	}
	return m.notice.Caption, m.trouble
}

// status says what is going on.
func (m *Model) status(s *Snapshot) narrate.Caption {
	facts := narrate.Facts{
		Document: m.Document(),
		Part:     m.Plan().Part,
		Rule:     s.Conditions.Rule,
		Threads:  s.Conditions.Threads,
		Game:     m.game,
		Frame:    &s.Frame,
		Made:     s.Made,
	}
	ended := s.Mode == playback.Ended && s.FramesBack == 0
	switch {
	case s.Setup != nil:
		return narrate.SettingUp(s.Setup.OfGoal)
	case ended && s.Frame.Ending.Outcome.Failed():
		return narrate.Failure(s.Frame.Ending)
	case m.lab.scheduling:
		return m.schedulersStatus(facts, ended)
	case s.Trace != nil && s.Report == nil && s.Picked == 0:
		return m.stepCaption(s.Trace.Point)
	case s.Report != nil && !ended && s.Mode != playback.Ready && s.Picked == 0:
		return narrate.Compared(s.Report, s.Made)
	case ended && s.Activity == Lab:
		return narrate.Passed(facts)
	case ended:
		return narrate.Ending(facts)
	case s.Activity == Lab && s.Mode == playback.Ready && m.home.Kind == document.Solution:
		return narrate.Experiment(facts.Rule)
	case s.Activity == Lab && s.Mode == playback.Running && facts.Rule == rule.ATC && s.Focus == 0:
		return narrate.Experiment(facts.Rule)
	case s.Picked != 0:
		return narrate.InHand(s.Settled, s.Puzzle.Towers, s.Picked)
	case s.Focus != 0:
		return narrate.Flight(facts, m.focus())
	case s.FramesBack > 0:
		return narrate.Past(s.FramesBack)
	case s.Activity != Play, m.game == nil && s.Mode != playback.Ready && s.Mode != playback.Resting:
		return narrate.Status(facts, s.Mode)
	case s.Mode == playback.Running:
		return narrate.SolverPlaying()
	case s.Mode.Paused():
		return narrate.SolverPaused()
	default:
		return narrate.Task(facts)
	}
}

func (m *Model) schedulersStatus(facts narrate.Facts, ended bool) narrate.Caption {
	c, inChallenge := m.challenge()
	made := len(m.stepsMade())
	switch {
	case ended:
		return narrate.ScheduleEnded(facts.Frame.Ending.Outcome, made)
	case m.stepsAhead() > 0:
		return narrate.GivenSteps(m.lab.script.Steps, made)
	case inChallenge:
		return narrate.Challenge(m.lab.challenge, c)
	default:
		return narrate.Scheduler()
	}
}
