package view

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/model"
	"hanoi/internal/search"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// newScheduler has a strip and a Run button for each flight, over the graph of waits.
func newScheduler(do *Actions) View {
	theRule := prose(false, func(s *model.Snapshot, colors sketch.Palette) []control.Paragraph {
		r := s.Conditions.Rule
		spans := []control.Span{{Text: "The rule: ", Color: colors.Ink}, {Text: r.Summary(), Color: colors.Muted}}
		return []control.Paragraph{{Spans: spans, Size: 13}}
	})
	return column(
		cell{theRule, 36},
		cell{row(cell{newStrips(do), rest}, cell{runButtons(do), 50}), 8 * rest},
		cell{newWaits(), 5 * rest},
	)
}

// runButtons stand beside the strips, one for each flight.
func runButtons(do *Actions) View {
	var buttons [atc.MaxThreads]*control.Button
	var flights [atc.MaxThreads]flight.Number
	box := container.New(control.LayoutFunc(func(size fyne.Size) {
		p := sheet{size: size, u: control.Unit()}
		for row, b := range buttons {
			stripBox(p, row).Place(b)
		}
	}))
	for row := range buttons {
		buttons[row] = control.NewButton("Run", nil, func() { do.RunFlight(flights[row]) })
		box.Objects = append(box.Objects, buttons[row])
	}
	update := func(s *model.Snapshot) {
		live := rowsOf(&s.Frame, true)
		for row, b := range buttons {
			flights[row] = 0
			if live[row] != nil {
				flights[row] = live[row].Number
			}
			canRun := slices.Contains(s.Bench.Runnable, flights[row])
			b.SetShown(live[row] != nil)
			b.SetEnabled(canRun)
			b.SetHighlighted(canRun && (s.Bench.Hint.Flight == 0 || s.Bench.Hint.Flight == flights[row]))
		}
	}
	return View{Content: box, Update: update}
}

// newSchedulersFoot has the steps beside the fewest possible, and the help.
func newSchedulersFoot(do *Actions) View {
	goesOn := func(s *model.Snapshot) bool { return s.Frame.Ending.Outcome == "" }
	hasSteps := func(s *model.Snapshot) bool { return s.Bench.Steps > 0 }
	hasScript := func(s *model.Snapshot) bool { return s.Bench.Steps+s.Bench.Ahead > 0 }
	buttons := row(
		cell{textButton("Undo", do.Back).withIcon(theme.ContentUndoIcon()).enabledIf(hasSteps).View, rest},
		cell{textButton("Hint", do.Hint).enabledIf(goesOn).View, rest},
		cell{textButton("Show me", do.Finish).View, rest},
		cell{textButton("Copy as a command", do.CopyCommand).enabledIf(hasScript).View, 160},
	)
	counters := drawing(func(p sheet, s *model.Snapshot) {
		drawCounter(p, "Steps", strconv.Itoa(s.Bench.Steps), 4*p.u, 90*p.u)
		label, value := fewest(s.Bench)
		drawCounter(p, label, value, 100*p.u, 200*p.u)
	})
	return row(cell{counters, rest}, cell{centred(buttons), 450})
}

// fewest words the fewest steps that do what is asked.
func fewest(b *model.Bench) (label, value string) {
	label = "Fewest that break it"
	if b.Challenge > 0 {
		label = "Fewest possible"
	}
	switch r := b.Fewest; {
	case r == nil:
		return label, "…"
	case r.Verdict == search.Unknown:
		return label, "not known"
	case !r.Found() && b.Challenge > 0 && !b.Met:
		return label, "?"
	case !r.Found():
		return label, "none found"
	case r.Frozen.Flight != 0:
		return "Fewest found", strconv.Itoa(len(r.Schedule))
	default:
		return label, strconv.Itoa(len(r.Schedule))
	}
}
