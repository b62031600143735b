package document

import (
	"time"

	"hanoi/internal/store"
)

// checkEvery is how often a save that has failed, or has gone missing, is made again.
const checkEvery = 2 * time.Second

// An Autosave keeps one window's game in progress on the disk, so that it
// survives even a crash. The writing is done on a goroutine of its own, and
// never keeps a move waiting. Its methods belong to the window's goroutine.
type Autosave struct {
	latest chan *Progress // a one-slot mailbox; nil means that there is no game
	result chan error
}

// News is something that happened to the saved game, which the player should know.
type News struct {
	Kind NewsKind
	Path string // where a game was put
	Err  error
}

// A NewsKind says what News is about.
type NewsKind int

// The kinds of news.
const (
	Damaged   NewsKind = iota // the saved game could not be read, and is now at Path
	PutAside                  // another game was in the way, and is now at Path
	Shortened                 // the game is too long to be saved whole; its beginning is at Path
	NotSaved                  // saving fails with Err, and will be tried again
	Recovered                 // it works again
)

// StartAutosave begins to keep a game in a folder. If resume is set, it also
// returns the game that was in progress there, if any.
//
// It calls tell from its own goroutine, and never after Close has returned.
func StartAutosave(folder store.Folder, resume bool, tell func(News)) (*Autosave, *Document) {
	a := &Autosave{latest: make(chan *Progress, 1), result: make(chan error)}
	file := &gameFile{folder: folder, tell: tell}
	var resumed *Document
	var current *Progress
	if resume {
		resumed = file.resume()
	}
	if resumed != nil {
		current = &Progress{Game: resumed.Game(), At: resumed.Course.Len()}
	}
	go func() { a.result <- a.run(file, current) }()
	return a, resumed
}

// Keep has a game saved in place of the one before. Nil has that one removed.
func (a *Autosave) Keep(p *Progress) {
	select {
	case <-a.latest: // it was not yet written, and now need not be
	default:
	}
	a.latest <- p
}

// Close waits until the latest game is saved, and returns why if it could not be.
func (a *Autosave) Close() error {
	close(a.latest)
	return <-a.result
}

// run saves each game that it is given, until the mailbox is closed.
func (a *Autosave) run(file *gameFile, game *Progress) error {
	file.tidy()
	var failure error
	for {
		var check <-chan time.Time // nil, and so never ready, while there is nothing to look after
		if game != nil || failure != nil {
			check = time.After(checkEvery)
		}
		select {
		case next, open := <-a.latest:
			if !open && failure != nil {
				return file.save(game)
			}
			if !open {
				return file.secure(game)
			}
			game = next
		case <-check:
			if failure == nil && !file.missing() {
				continue
			}
		}
		err := file.save(game)
		switch {
		case err != nil && failure == nil:
			file.tell(News{Kind: NotSaved, Err: err})
		case err == nil && failure != nil:
			file.tell(News{Kind: Recovered})
		}
		failure = err
	}
}
