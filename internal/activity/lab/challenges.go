package lab

import (
	"fmt"

	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/challenge"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/ui/view"
)

// SetChallenge opens a challenge, counted from 1.
func (l *Lab) SetChallenge(n int) {
	c := challenge.All()[n-1]
	d := document.Solve(c.Puzzle())
	question := l.AtStake(d)
	if l.challenge > 0 {
		question = narrate.Question{} // to choose another is plainly to leave this one
	}
	l.host.Confirm(question, func() {
		l.load(d, c.Rule, n)
		l.SetPage(StepsPage)
	})
}

// currentChallenge returns the challenge that is open, or false.
func (l *Lab) currentChallenge() (challenge.Challenge, bool) {
	if l.challenge == 0 {
		return challenge.Challenge{}, false
	}
	return challenge.All()[l.challenge-1], true
}

// met reports whether the user has done what the challenge asks.
func (l *Lab) met() bool {
	c, found := l.currentChallenge()
	switch {
	case !found:
		return false
	case c.Want == "":
		return l.finding.Safe
	default:
		return !l.scheduler.shown && l.scheduler.Session.Frame().Ending.Outcome == c.Want
	}
}

// Report implements activity.Activity.
func (l *Lab) Report() {
	if c, _ := l.currentChallenge(); l.met() && !l.cheered {
		l.host.KeepResults(l.host.Results().WithDone(c.ID))
		l.scheduler.Cheer()
	}
	l.cheered = l.met()
}

// challenges lists the challenges, and ticks those that have been met.
func (p *panel) challenges() view.View {
	var cells []view.Cell
	for i, c := range challenge.All() {
		b := p.Button(fmt.Sprintf("%d. %s", i+1, c.Title), func() { p.do.SetChallenge(i + 1) })
		b.Control.Alignment = widget.ButtonAlignLeading
		b.Control.IconPlacement = widget.ButtonIconTrailingText
		b = b.SelectedIf(func() bool { return p.now.Challenge == i+1 }).Also(func() {
			if p.now.Results.IsDone(c.ID) && b.Control.Icon == nil {
				b.Control.SetIcon(theme.ConfirmIcon())
			}
		})
		cells = append(cells, b.Line())
	}
	return view.Column(cells...)
}
