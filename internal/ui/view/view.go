// Package view has a file for each thing on the screen. A view is given a
// model.Snapshot to show and Actions to call, and never the window.
//
// A new view is a file here with a function that builds it, and a place in the
// table of activities in activities.go. What it shows comes from a field of the
// Snapshot, and what it does from a field of Actions.
package view

import (
	"time"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/model"
	"hanoi/internal/recursion"
	"hanoi/internal/rule"
	"hanoi/solver"
)

// A View is something on the screen, and how to bring it up to date.
type View struct {
	Content fyne.CanvasObject
	Update  func(*model.Snapshot)
	// Animate, if set, is given the frames between two updates.
	Animate func(*atc.Frame)
}

// Actions are what a view can ask for. Each updates the views before it returns.
type Actions struct {
	Main      func() // does the snapshot's MainAction
	Reset     func()
	Back      func()
	Forward   func()
	Seek      func(k uint64)
	StepFrame func(by int)

	SetRings   func(int)
	SetTowers  func(int)
	SetThreads func(int)
	SetSpeed   func(flight.Speed)
	SetRule    func(rule.Name)
	SetLag     func(time.Duration)
	SetLoss    func(float64)

	Press       func(solver.Tower, solver.Ring)
	Release     func()
	Drop        func(solver.Tower, flight.Point)
	LetGo       func()
	Finish      func()
	Shuffle     func()
	GoToDetour  func()
	SetUp       func(ofGoal bool)
	CancelSetup func()

	PointAtRing  func(solver.Ring)
	PointAtStrip func(row int)
	PointAway    func()

	StepOver    func()
	GoToCall    func(ownMove uint64)
	SetLanguage func(recursion.Language)
	ShowClassic func()

	SetLabPage   func(model.LabPage)
	SetChallenge func(int)
	RunFlight    func(flight.Number)
	RunTo        func(flight.Number, flight.Distance)
	Hint         func()
	CopyCommand  func()
	TryRandom    func()
	TryEvery     func()
	CancelSearch func()
	StepThrough  func()

	SetActivity       func(model.Activity)
	ToggleThreadChart func()
	ToggleShortestWay func()
	ToggleAirspace    func()
	ToggleTimeline    func()

	AskMove     func()
	AskPosition func()
	ShowLessons func()
	// A lesson's Back and Forward turn its pages, so it has an Undo of its own.
	Undo, Leave func()
	Answer      func(choice int)

	ShowAbout func()
	ShowKeys  func()
	ShowMenu  func()
}
