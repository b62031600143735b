package ui

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/solver"
)

// To be the scheduler takes the place of a game, so these ask first.

func (p *puzzles) setLabPage(page model.LabPage) {
	if page == model.StepsPage {
		discarding(p.model, p.prompt, func() { p.model.SetLabPage(page) })
	} else {
		p.model.SetLabPage(page)
	}
}

func (p *puzzles) setChallenge(n int) {
	discarding(p.model, p.prompt, func() {
		p.stopReading()
		p.model.SetChallenge(n)
	})
}

func (p *puzzles) stepThrough() { discarding(p.model, p.prompt, p.model.StepThrough) }

// nextLabPage opens the Lab, or its next page. With a game in progress it passes over the steps.
func (p *puzzles) nextLabPage() {
	page := p.model.Display.LabPage
	if p.model.Display.Activity == model.Lab {
		page = page.Next()
	}
	if page == model.StepsPage && p.model.InProgress() {
		page = page.Next()
	}
	p.model.SetLabPage(page)
}

// typeDigit runs a flight for a scheduler, and otherwise chooses a tower.
func (p *puzzles) typeDigit(digit int) {
	switch {
	case p.model.Scheduling():
		p.model.RunByDigit(digit)
	case digit >= 1 && digit <= solver.MaxTowers:
		p.model.Choose(solver.Tower(digit - 1))
	}
}

func (p *puzzles) copyCommand() {
	if p.model.Scheduling() {
		command := p.model.Command()
		fyne.CurrentApp().Clipboard().SetContent(command)
		p.model.Tell(narrate.Copied(command))
	}
}
