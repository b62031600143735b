package ui

import (
	"errors"

	"hanoi/internal/document"
	"hanoi/internal/store"
)

// memory is all that the window remembers. Each change is on its way to the disk at once,
// since a crash or a shutdown may leave no time for that.
type memory struct {
	folder  store.Folder
	prefs   store.Preferences // as the user has set them; flags do not count
	results store.Results
	work    store.Work
	resumed *document.Document // the game that was in progress, or nil
	closed  bool

	prefsKeeper   *store.Keeper[store.Preferences]
	resultsKeeper *store.Keeper[store.Results]
	workKeeper    *store.Keeper[store.Work]
	gameKeeper    *store.Keeper[*document.Progress]
}

// newMemory reads the user's folder. It calls tell from other goroutines.
func newMemory(opt Options, tell func(store.News)) *memory {
	m := &memory{folder: opt.Folder, prefs: opt.Preferences, results: opt.Folder.Results(), work: opt.Folder.Work()}
	m.prefsKeeper = opt.Folder.KeepPreferences(m.prefs, tell)
	m.resultsKeeper = opt.Folder.KeepResults(m.results, tell)
	m.workKeeper = opt.Folder.KeepWork(m.work, tell)
	m.gameKeeper, m.resumed = document.KeepGame(opt.Folder, opt.Resume, tell)
	return m
}

// change changes the preferences.
func (m *memory) change(do func(*store.Preferences)) {
	before := m.prefs
	do(&m.prefs)
	if m.prefs != before && !m.closed {
		m.prefsKeeper.Keep(m.prefs)
	}
}

func (m *memory) keepResults(r store.Results) {
	if !r.Equal(m.results) {
		m.results = r
		m.resultsKeeper.Keep(r)
	}
}

func (m *memory) keepWork(name string, p store.Piece) {
	if p != m.work[name] && !m.closed {
		m.work = m.work.With(name, p)
		m.workKeeper.Keep(m.work)
	}
}

// close waits until all is saved, and returns why if it could not be.
func (m *memory) close() error {
	if m.folder.Unused() { // so that the next launch is known not to be the first
		m.prefsKeeper.Keep(m.prefs)
	}
	m.closed = true
	return errors.Join(m.gameKeeper.Close(), m.prefsKeeper.Close(), m.resultsKeeper.Close(), m.workKeeper.Close())
}
