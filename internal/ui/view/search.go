package view

import (
	"fmt"

	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/words"
)

// newSearch has the computer be the scheduler.
func newSearch(do *Actions) View {
	idle := func(s *model.Snapshot) bool { return s.Bench.Progress == nil }
	subject := note(func(s *model.Snapshot) string {
		return fmt.Sprintf("A schedule is one order in which the threads can run. Does any break “%s”, with %s on %d towers?",
			s.Conditions.Rule.Flyable().Title(), words.Count(rings(s), "ring"), s.Puzzle.Towers)
	})
	random := textButton(fmt.Sprintf("Try %d random schedules", model.RandomSchedules), do.TryRandom)
	result := switcher(do, func(s *model.Snapshot) page {
		switch b := s.Bench; {
		case b.Progress != nil:
			return page{"progress", newProgress}
		case b.Finding != nil && b.Finding.Failed:
			return page{"failure", newFailure}
		default:
			return page{"finding", func(*Actions) View { return prose(false, findingText) }}
		}
	})
	return column(
		cell{subject, 54},
		cell{towersSetting(do), 24},
		cell{random.enabledIf(idle).View, 30},
		cell{textButton("Try every schedule", do.TryEvery).enabledIf(idle).View, 30},
		cell{result, rest},
	)
}

func newProgress(do *Actions) View {
	bar := drawing(func(p sheet, s *model.Snapshot) {
		progress := *s.Bench.Progress
		text := "Trying…"
		if progress.States > 0 {
			text = narrate.Searching(progress)
		}
		p.Text(text, 0, 16*p.u, sketch.Font{Size: 14 * p.u, Color: p.colors.Ink})
		track := sketch.Box{Y: 32 * p.u, W: p.size.Width, H: 8 * p.u}
		p.Fill(track, p.colors.Rule)
		track.W = max(track.W*float32(progress.Share), track.H+1)
		p.Fill(track, p.colors.Accent)
	})
	return column(cell{bar, 48}, cell{textButton("Cancel", do.CancelSearch).View, buttonHeight})
}

func newFailure(do *Actions) View {
	stepThrough := textButton("Step through it", do.StepThrough).highlightedIf(always)
	return column(cell{stepThrough.View, 30}, cell{prose(false, findingText), rest})
}

func findingText(s *model.Snapshot, colors sketch.Palette) []control.Paragraph {
	f := s.Bench.Finding
	if f == nil {
		return nil
	}
	ink := colors.Ink
	if f.Safe {
		ink = colors.Accent
	}
	return captionText(f.Caption, 18, ink, colors)
}
