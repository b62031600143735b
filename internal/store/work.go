package store

import (
	"maps"
	"slices"
)

// Work is what the user has written so far, by the name of each exercise.
// A value is never changed, and may be shared.
type Work map[string]Piece

// A Piece is the work on one exercise.
type Piece struct {
	Text  string
	Hints int // how many were asked for
}

// With returns the work with one piece changed.
func (w Work) With(name string, p Piece) Work {
	changed := Work{}
	maps.Copy(changed, w)
	changed[name] = p
	return changed
}

func decodeWork(o object) (w Work, badKeys []string) {
	w = Work{}
	for _, name := range slices.Sorted(maps.Keys(o)) {
		var entry object
		var p Piece
		isObject := take(o, name, &entry, anything)
		hasText := take(entry, "text", &p.Text, anything)
		hasHints := take(entry, "hints", &p.Hints, between(0, 1000))
		if !isObject || !hasText || !hasHints {
			badKeys = append(badKeys, name)
		}
		w[name] = p
	}
	return w, badKeys
}

// Work returns the saved work, as far as it can be read. It changes nothing.
func (f Folder) Work() Work {
	o, _ := f.read(WorkFile) // a keeper tells of that
	w, _ := decodeWork(o)
	return w
}

// KeepWork returns the keeper of a window that has opened with some work.
func (f Folder) KeepWork(atLaunch Work, tell func(News)) *Keeper[Work] {
	return StartKeeper(WorkFile, &workFile{folder: f, saved: atLaunch, tell: tell}, atLaunch, tell)
}

type workFile struct {
	folder Folder
	saved  Work // as this window last saved it
	tell   func(News)
}

func (f *workFile) Inspect() error {
	return f.folder.inspect(WorkFile, f.tell, func(o object) []string {
		_, badKeys := decodeWork(o)
		return badKeys
	})
}

// Save writes only the pieces that this window has changed or the file lacks, so that it undoes nothing of another's.
func (f *workFile) Save(now Work) error {
	err := f.folder.update(WorkFile, f.tell, func(o object) {
		for name, p := range now {
			if p == f.saved[name] && o[name] != nil {
				continue
			}
			entry := object{}
			take(o, name, &entry, anything) // a bad one is replaced
			entry.put("text", p.Text)
			entry.put("hints", p.Hints)
			o.put(name, entry)
		}
	})
	if err == nil {
		f.saved = now
	}
	return err
}

// Lost is false: whoever removes the file wants to begin again.
func (*workFile) Lost() bool { return false }
