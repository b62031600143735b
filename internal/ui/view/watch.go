package view

import (
	"hanoi/internal/model"
	"hanoi/internal/playback"
)

// newWatch answers "What are the threads doing?"
func newWatch(do *Actions) View {
	title := drawing(func(p sheet, s *model.Snapshot) { drawHeading(p, watchPage(s).name) })
	chart := textButton("", do.ToggleThreadChart).labelled(func(s *model.Snapshot) string {
		if s.ThreadChart {
			return "Flights"
		}
		return "Chart"
	})
	return column(
		cell{row(cell{title, rest}, cell{chart.View, 74}), 26},
		cell{switcher(do, watchPage), rest},
	)
}

// watchPage chooses what Watch shows. A page's name is its heading.
func watchPage(s *model.Snapshot) page {
	switch {
	case s.ThreadChart:
		return page{"Threads over time", newThreads}
	case s.Mode == playback.Ended && s.FramesBack == 0 && !s.Frame.Ending.Outcome.Failed():
		return page{"How long it took", withRadio(newFinish)}
	case s.Hurried:
		return page{"How each thread spends its time", withRadio(newShares)}
	default:
		return page{"A thread for each move", withRadio(newStrips)}
	}
}

func withRadio(build func(*Actions) View) func(*Actions) View {
	return func(do *Actions) View { return column(cell{build(do), rest}, cell{newRadio(), radioHeight}) }
}

// newWatchSlide has the strips or the chart, with no buttons.
func newWatchSlide(do *Actions) View {
	return switcher(do, func(s *model.Snapshot) page {
		if s.ThreadChart {
			return page{"chart", func(*Actions) View {
				return column(cell{heading("Threads over time"), 26}, cell{threadChart(), rest}, cell{drawing(drawLegend), 20})
			}}
		}
		return page{"strips", func(do *Actions) View {
			return column(cell{heading("A thread for each move"), 26}, cell{newStrips(do), rest})
		}}
	})
}
