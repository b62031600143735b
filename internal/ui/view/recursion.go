package view

import (
	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/words"
)

// newRecursion answers "Why does the function work?"
func newRecursion(do *Actions) View {
	return switcher(do, func(s *model.Snapshot) page {
		switch {
		case s.Report != nil:
			return page{"list", func(do *Actions) View {
				return column(cell{newComparison(do), rest}, cell{listButtons(do), 30})
			}}
		case s.Trace != nil:
			return page{"function", func(do *Actions) View {
				return column(cell{newFunction(do), rest}, cell{functionButtons(do), 30})
			}}
		default:
			return page{"other", func(do *Actions) View {
				offer := textButton("Show the classic puzzle", do.ShowClassic).highlightedIf(always)
				return column(cell{whyNotClassic(), 40}, cell{offer.View, 30}, cell{newOtherCalls(), rest})
			}}
		}
	})
}

// newRecursionSlide is newRecursion without its buttons.
func newRecursionSlide(do *Actions) View {
	return switcher(do, func(s *model.Snapshot) page {
		switch {
		case s.Report != nil:
			return page{"list", newComparison}
		case s.Trace != nil:
			return page{"function", newFunction}
		default:
			return page{"other", func(*Actions) View { return column(cell{whyNotClassic(), 40}, cell{newOtherCalls(), rest}) }}
		}
	})
}

// newRecursionFoot has the call tree, if there is one.
func newRecursionFoot(do *Actions) View {
	return switcher(do, func(s *model.Snapshot) page {
		if s.Trace != nil {
			return page{"tree", newTree}
		}
		return page{"counters", newCounters}
	})
}

func whyNotClassic() View {
	return note(func(s *model.Snapshot) string { return narrate.NotClassic(s.Puzzle, s.Playing) })
}

func newFunction(do *Actions) View {
	return column(cell{drawing(drawCode), 8 * rest}, cell{newStack(do), 5 * rest})
}

func functionButtons(do *Actions) View {
	over := textButton("Step over the call", do.StepOver)
	over = over.enabledIf(func(s *model.Snapshot) bool { return s.Trace.Point.AtACall() })

	var languages, threads []*fyne.MenuItem
	for _, l := range recursion.Listings() {
		languages = append(languages, fyne.NewMenuItem(l.Name, func() { do.SetLanguage(l.Language) }))
	}
	for n := 1; n <= atc.MaxThreads; n++ {
		threads = append(threads, fyne.NewMenuItem(words.Count(n, "thread"), func() { do.SetThreads(n) }))
	}
	language := func(s *model.Snapshot) string { return s.Language.Listing().Name }
	threadCount := func(s *model.Snapshot) string { return words.Count(s.Conditions.Threads, "thread") }
	return row(
		cell{over.View, rest},
		cell{menuButton(languages).labelled(language).View, 92},
		cell{menuButton(threads).labelled(threadCount).View, 108},
	)
}

func listButtons(do *Actions) View {
	detour := snapshotButton("To the first detour", func(s *model.Snapshot) { do.Seek(uint64(s.Report.Detour.Index)) })
	illegal := snapshotButton("To the illegal move", func(s *model.Snapshot) { do.Seek(s.Course.Len()) })
	return pair(
		detour.enabledIf(func(s *model.Snapshot) bool { return s.Report.Detour != nil }),
		illegal.enabledIf(func(s *model.Snapshot) bool { return s.Report.Fault != nil }),
	)
}
