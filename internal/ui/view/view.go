// Package view has a file for each thing on the screen. A view is given a
// model.Snapshot to show and Actions to call, and never the window.
//
// A new view is a file here with a function that builds it, and a row in the
// table of tabs in panel.go. What it shows comes from a field of the Snapshot,
// and what it does from a field of Actions.
package view

import (
	"time"

	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/model"
	"hanoi/internal/rule"
	"hanoi/solver"
)

// A View is something on the screen, and how to bring it up to date.
type View struct {
	Content fyne.CanvasObject
	Update  func(*model.Snapshot)
}

// Actions are what a view can ask for. Each updates the views before it returns.
type Actions struct {
	Toggle  func()
	Reset   func()
	Back    func()
	Forward func()
	Seek    func(k uint64)

	SetRings   func(int)
	SetTowers  func(int)
	SetThreads func(int)
	SetSpeed   func(flight.Speed)
	SetRule    func(rule.Name)
	SetLag     func(time.Duration)
	SetLoss    func(float64)

	Tap     func(solver.Tower, solver.Ring)
	Grab    func(solver.Tower, solver.Ring)
	Drop    func(solver.Tower)
	Hint    func()
	Finish  func()
	Shuffle func()

	OpenTab        func(int)
	ToggleAirspace func()
	ToggleTimeline func()

	AskMove     func()
	AskPosition func()
	AskOpen     func()
	AskSave     func()
	ShowAbout   func()
	ShowMenu    func()
}
