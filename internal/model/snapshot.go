package model

import (
	"hanoi/atc"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A Snapshot is all that the window shows at one moment. It never changes, so a
// view can keep it and draw it again.
type Snapshot struct {
	Display
	Mode       playback.Mode
	Course     course.Course
	Conditions course.Conditions

	Frame     atc.Frame
	Made      uint64        // how many of the course's moves have landed in the frame
	Remaining words.Seconds // for the rest of the course; only while the timeline is shown
	Radio     []narrate.Line
	Chart     []playback.Sample

	Playing bool        // the course is a game
	Advised bool        // and all its moves after Made are the solver's
	Picked  solver.Ring // is in the player's hand, unless it is 0

	Caption narrate.Caption
	// Aside is shown besides the caption: a notice while the caption says how the
	// run ended, or else any trouble that lasts. Mostly it is empty.
	Aside narrate.Caption
}

// Current returns how many moves lie before the earliest one that has not landed.
func (s *Snapshot) Current() uint64 {
	k := s.Made
	for _, f := range s.Frame.Flights {
		if f.Active() {
			k = min(k, uint64(f.Number)-1-s.Course.Before)
		}
	}
	return k
}

// A notice is shown until the user next does something.
type notice struct {
	narrate.Caption
	aboutMoves bool // such as a hint, which the end of the run makes stale
}

// Tell shows a notice. An empty one takes away the last.
func (m *Model) Tell(c narrate.Caption) { m.notice = notice{Caption: c} }

// TellOfSavedGame shows what has happened to the saved game. That it cannot be
// saved stays in view until it can.
func (m *Model) TellOfSavedGame(news document.News) {
	switch news.Kind {
	case document.NotSaved:
		m.trouble = narrate.SavedGame(news)
	case document.Recovered:
		m.trouble = narrate.Caption{}
	default:
		m.Tell(narrate.SavedGame(news))
	}
}

// answer shows a notice about the moves that can be made now.
func (m *Model) answer(c narrate.Caption) { m.notice = notice{Caption: c, aboutMoves: true} }

// Snapshot returns what there is to show now.
func (m *Model) Snapshot() *Snapshot {
	plan := m.Plan()
	s := &Snapshot{
		Display:    m.Display,
		Mode:       m.Mode(),
		Course:     plan.Course,
		Conditions: plan.Conditions,
		Frame:      *m.session.Frame(),
		Made:       m.session.Made(),
		Radio:      m.radio.Lines(),
		Chart:      m.session.Chart(),
		Playing:    m.game != nil,
		Picked:     m.hand.ring(),
	}
	s.Advised = s.Playing && m.game.Advised(s.Made)
	if s.Timeline {
		s.Remaining = m.session.Remaining()
	}
	s.Caption, s.Aside = m.captions(s)
	return s
}

func (m *Model) captions(s *Snapshot) (caption, aside narrate.Caption) {
	facts := narrate.Facts{
		Document: m.Document(),
		Part:     m.Plan().Part,
		Rule:     s.Conditions.Rule,
		Game:     m.game,
		Frame:    &s.Frame,
		Made:     s.Made,
	}
	caption = narrate.Status(facts, s.Mode)
	if frames := m.session.FramesBack(); frames > 0 {
		caption = narrate.Past(frames)
	}
	switch {
	case m.notice.Title == "":
		return caption, m.trouble
	case s.Mode != playback.Ended:
		return m.notice.Caption, m.trouble
	case !caption.Alarm: // under an alarm, a hint's arrow would look like the fault
		caption.Arrow = m.notice.Arrow
	}
	return caption, m.notice.Caption
}
