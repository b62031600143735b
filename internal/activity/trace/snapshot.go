package trace

import (
	"strconv"

	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
)

// A Snapshot is all that Recursion shows at one moment.
type Snapshot struct {
	deck.Board
	Own
	Listed   bool // the document is a list of moves
	Point    recursion.Point
	Language recursion.Language
	Classic  bool // each call makes one move and two calls
	Binary   bool
	// Parted is the function's move at which the document leaves it, or 0. From there
	// on, Point stays at that move and Astray is set.
	Parted uint64
	Astray bool

	Document document.Document // if it is a list, that is shown beside the correct moves
}

// Snapshot returns what there is to show now.
func (t *Trace) Snapshot() *Snapshot {
	s := &Snapshot{
		Board:    t.Board(),
		Language: t.language,
		Classic:  t.function.classic,
		Binary:   t.binary,
		Parted:   t.function.parted,
		Document: t.Document(),
	}
	s.Motion = t.Motion()
	s.Point, s.Astray = t.point()
	s.Listed = t.function.listed
	s.Timeline = s.Timeline && !s.Listed // the table of moves takes its place
	if !s.Point.Done() && !s.Astray && !s.Hurried {
		s.Task = s.Point.Current().Task
	}
	status := t.status(s)
	if t.function.byLines {
		s.CanGoBack = !s.Point.AtStart() && t.reaches(s.Point.Previous()) || t.inLecture(-1) > 0
		s.CanStep = !s.Point.AtEnd() && t.reaches(s.Point.Next()) || t.inLecture(1) > 0
		s.CanReset = s.CanReset || t.stepped && !s.Point.AtStart()
	}
	if t.function.byLines && !s.Frame.Ending.Outcome.Failed() {
		s.Label = t.lineCaption(s, 0)
	}
	s.Subject = t.subject
	s.Traced = t.function.own
	if t.script.options.Path != "" {
		s.ScriptName = t.script.name()
	}
	if t.subject != solvers {
		status = t.showOwn(s)
		s.Label = status
	}
	t.Say(&s.Board, status)
	return s
}

// Look implements activity.Flyer.
func (t *Trace) Look() *deck.Board { return &t.Snapshot().Board }

func (t *Trace) status(s *Snapshot) narrate.Caption {
	switch {
	case s.Hurried:
		return narrate.TooQuick()
	case t.function.byLines:
		return t.lineCaption(s, t.inLecture(1))
	case s.Listed && !s.Over() && s.Mode != playback.Ready:
		return narrate.Compared(s.Document.Judgement, s.Made, s.Point)
	default:
		return narrate.Status(t.Facts(&s.Board), s.Mode)
	}
}

// lineCaption says what a line does, and at the end which count of rings is next, unless that is 0.
func (t *Trace) lineCaption(s *Snapshot, next int) narrate.Caption {
	if t.function.own && !s.Point.AtEnd() {
		return narrate.OwnStep(s.Point, t.language)
	}
	if t.function.own {
		return narrate.Slide(t.Facts(&s.Board))
	}
	if s.Point.Done() && s.Classic {
		return narrate.Doubled(t.function.Root(), next)
	}
	return narrate.Step(s.Point)
}

// LessonFacts returns what a lesson can say of the function, by name.
func (t *Trace) LessonFacts() map[string]string {
	facts := map[string]string{"language": t.language.Name()}
	if t.subject == built {
		facts["verdict"] = t.Judge()
	}
	if t.function.classic {
		code := t.function.Source(t.function.Root(), t.language)
		for line, name := range []string{"base_line", "first_line", "move_line", "second_line"} {
			facts[name] = strconv.Itoa(code.Row(recursion.Line(line)))
		}
	}
	if p, _ := t.point(); !p.Done() {
		facts["call"] = p.Current().String()
		facts["depth"] = strconv.Itoa(len(p.Stack))
	}
	return facts
}
