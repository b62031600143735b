package view

import (
	"fmt"

	"fyne.io/fyne/v2/theme"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/words"
)

// NewLessonScreen returns a screen with a lesson's words in place of the toolbar and the tabs.
func NewLessonScreen(do *Actions) *Screen {
	s := &Screen{
		toolbar:  newLessonBar(do),
		tabs:     column(cell{prose(true, lessonText), rest}, cell{newChoices(do), 32}),
		caption:  newCaption(),
		sky:      newSky(do),
		aside:    blank(),
		timeline: blank(),
		side:     switcher(do, lessonSide),
		foot:     switcher(do, lessonFoot),
	}
	s.arrangement.lesson = true
	return s.assemble()
}

func newLessonBar(do *Actions) View {
	title := drawing(func(p sheet, s *model.Snapshot) {
		middle := p.size.Height / 2
		x := p.Text(s.Page.Title, 0, middle, sketch.Font{Size: 17 * p.u, Color: p.colors.Ink, Bold: true})
		place := fmt.Sprintf("step %d of %d", s.Page.Step, s.Page.Steps)
		p.Text(place, x+14*p.u, middle+p.u, sketch.Font{Size: 14 * p.u, Color: p.colors.Muted})
	})
	back := textButton("Back", do.Back).withIcon(theme.NavigateBackIcon())
	back = back.enabledIf(func(s *model.Snapshot) bool { return s.Page.HasEarlier })
	next := textButton("", do.Forward).labelled(nextLabel)
	next = next.highlightedIf(func(s *model.Snapshot) bool { return !s.Page.Open })
	leave := textButton("Leave (Esc)", do.Leave)
	return row(cell{title, rest}, cell{back.View, 84}, cell{next.View, 146}, cell{leave.View, 104})
}

func nextLabel(s *model.Snapshot) string {
	switch p := s.Page; {
	case p.Open && p.IsTask:
		return "Do it for me"
	case p.Open:
		return "Show the answer"
	case p.Step == p.Steps:
		return "Finish"
	default:
		return "Next"
	}
}

// lessonText has the step's words, or once it is answered, the reply under them.
func lessonText(s *model.Snapshot, colors sketch.Palette) []control.Paragraph {
	if s.Page.Reply == "" {
		return []control.Paragraph{coloured(s.Page.Text, 20, colors.Ink, colors)}
	}
	return []control.Paragraph{plain(s.Page.Text, 14, colors.Muted), coloured(s.Page.Reply, 19, colors.Ink, colors)}
}

// newChoices has a button for each answer. Afterwards the right one stands out.
func newChoices(do *Actions) View {
	var cells []cell
	for i := range model.MostChoices {
		b := textButton("", func() { do.Answer(i) })
		b = b.also(func(s *model.Snapshot) {
			p := s.Page
			b.control.SetShown(i < len(p.Choices))
			if i < len(p.Choices) {
				b.control.SetLabel(p.Choices[i], nil)
				b.control.SetHighlighted(!p.Open && i == p.Right)
				b.control.SetEnabled(p.Open || i == p.Right || i == p.Chosen)
			}
		})
		cells = append(cells, cell{b.View, rest})
	}
	return row(cells...)
}

func lessonSide(s *model.Snapshot) page {
	switch {
	case s.Bench != nil && s.Bench.Scheduling:
		return page{"scheduler", newScheduler}
	case s.Activity == model.Recursion && s.Page.IsTask:
		return page{"function", func(do *Actions) View {
			over := textButton("Step over the call", do.StepOver).highlightedIf(always)
			over = over.enabledIf(func(s *model.Snapshot) bool { return s.Page.Open && s.Trace.Point.AtACall() })
			return column(cell{newFunction(do), rest}, cell{over.View, 30})
		}}
	default:
		return page{activities[s.Activity].name, activities[s.Activity].slide}
	}
}

func lessonFoot(s *model.Snapshot) page {
	if s.Score == nil && s.Bench == nil {
		return page{activities[s.Activity].name, activities[s.Activity].slideFoot}
	}
	return page{"by hand", func(do *Actions) View {
		counters := drawing(func(p sheet, s *model.Snapshot) {
			if s.Score != nil {
				drawCounter(p, "Moves", words.Number(s.Score.Moves), 4*p.u, 170*p.u)
			} else {
				drawCounter(p, "Steps", fmt.Sprint(s.Bench.Steps), 4*p.u, 170*p.u)
			}
		})
		undo := textButton("Undo", do.Undo).withIcon(theme.ContentUndoIcon())
		undo = undo.enabledIf(func(s *model.Snapshot) bool { return s.Page.Open && s.Page.IsTask && s.CanGoBack })
		return row(cell{counters, rest}, cell{centred(undo.View), 100})
	}}
}
