package view

import (
	"fmt"

	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/challenge"
	"hanoi/internal/model"
)

// labPages are the Lab's pages. Their names are on their tabs.
var labPages = [...]page{
	model.RulePage:       {"Rule", newRules},
	model.StepsPage:      {"Steps", newScheduler},
	model.SearchPage:     {"Search", newSearch},
	model.ChallengesPage: {"Challenges", newChallenges},
	model.RadioPage:      {"Radio", newBadRadio},
}

// newLab answers "Why this rule and no other?"
func newLab(do *Actions) View {
	var names []string
	for _, p := range labPages {
		names = append(names, p.name)
	}
	current := func(s *model.Snapshot) int { return int(s.LabPage) }
	open := func(tab int) { do.SetLabPage(model.LabPage(tab)) }
	return column(
		cell{tabs(names, 14, current, open), 26},
		cell{switcher(do, func(s *model.Snapshot) page { return labPages[s.LabPage] }), rest},
	)
}

// newLabFoot has the scheduler's counters and buttons, or else those of a run.
func newLabFoot(do *Actions) View {
	return switcher(do, func(s *model.Snapshot) page {
		if s.Bench.Scheduling {
			return page{"scheduler", newSchedulersFoot}
		}
		return page{"counters", newCounters}
	})
}

// newChallenges lists the challenges, and ticks those that have been met.
func newChallenges(do *Actions) View {
	var cells []cell
	for i, c := range challenge.All() {
		label := fmt.Sprintf("%d. %s", i+1, c.Title)
		b := textButton(label, func() { do.SetChallenge(i + 1) })
		b.control.Alignment = widget.ButtonAlignLeading
		b.control.IconPlacement = widget.ButtonIconTrailingText
		b = b.highlightedIf(func(s *model.Snapshot) bool { return s.Bench.Challenge == i+1 })
		b = b.also(func(s *model.Snapshot) {
			if s.Bench.Done[i] && b.control.Icon == nil {
				b.control.SetIcon(theme.ConfirmIcon())
			}
		})
		cells = append(cells, cell{b.View, buttonHeight})
	}
	return column(cells...)
}

// newLabSlide has the strips over the graph of waits.
func newLabSlide(do *Actions) View {
	return column(cell{newStrips(do), 4 * rest}, cell{newWaits(), 3 * rest})
}
