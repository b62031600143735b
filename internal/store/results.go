package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"hanoi/solver"
)

// Results are what the user has achieved. They only ever get better, so those of
// two windows can always be joined. A value is never changed, and may be shared.
type Results struct {
	Best   map[int]uint64 // the fewest moves by hand, for each count of rings
	Hinted map[int]uint64 // those of them that were made with hints
	Done   []string       // the names of the challenges and lessons that are finished, sorted
}

// A Score is how well a game of the classic puzzle went. The zero one is no game.
type Score struct {
	Moves  uint64
	Hinted bool
}

// beats reports whether a score is better than another. Of two that are as short, one without hints is.
func (s Score) beats(other Score) bool {
	return other.Moves == 0 || s.Moves < other.Moves || s.Moves == other.Moves && other.Hinted && !s.Hinted
}

// BestOf returns the best score for a count of rings.
func (r Results) BestOf(rings int) Score {
	moves := r.Best[rings]
	return Score{Moves: moves, Hinted: moves > 0 && r.Hinted[rings] == moves}
}

// WithBest returns the results with a score, if that is the best so far.
func (r Results) WithBest(rings int, s Score) Results {
	if !s.beats(r.BestOf(rings)) {
		return r
	}
	best, hinted := map[int]uint64{}, map[int]uint64{}
	maps.Copy(best, r.Best)
	maps.Copy(hinted, r.Hinted)
	best[rings] = s.Moves
	delete(hinted, rings)
	if s.Hinted {
		hinted[rings] = s.Moves
	}
	r.Best, r.Hinted = best, hinted
	return r
}

// WithDone returns the results with one more thing finished.
func (r Results) WithDone(name string) Results {
	r.Done = slices.Compact(slices.Sorted(slices.Values(append(slices.Clone(r.Done), name))))
	return r
}

// IsDone reports whether something is finished.
func (r Results) IsDone(name string) bool { return slices.Contains(r.Done, name) }

// Equal reports whether two results are the same.
func (r Results) Equal(other Results) bool {
	return maps.Equal(r.Best, other.Best) && maps.Equal(r.Hinted, other.Hinted) && slices.Equal(r.Done, other.Done)
}

// storedResults are the file's values, entry by entry.
type storedResults struct {
	best, hinted object
	done         []json.RawMessage
}

// put writes a score to the file's object.
func (s storedResults) put(o object, rings string, score Score) {
	s.best.put(rings, score.Moves)
	o.put("best", s.best)
	delete(s.hinted, rings)
	if score.Hinted {
		s.hinted.put(rings, score.Moves)
	}
	if len(s.hinted) > 0 || o["hinted"] != nil {
		o.put("hinted", s.hinted)
	}
}

// decodeResults returns what can be used of an object. An entry that is not for a count
// of rings, or is no name, may be a later release's: it is left alone.
func decodeResults(o object) (r Results, stored storedResults, badKeys []string) {
	stored.best, stored.hinted = object{}, object{}
	if !take(o, "hinted", &stored.hinted, anything) {
		badKeys = append(badKeys, "hinted")
	}
	if !take(o, "best", &stored.best, anything) {
		badKeys = append(badKeys, "best")
	}
	if !take(o, "done", &stored.done, anything) {
		badKeys = append(badKeys, "done")
	}
	for rings := 1; rings <= solver.MaxRings; rings++ {
		possible := func(moves uint64) bool { return moves >= solver.Solve(solver.Classic(rings, solver.MinTowers)).Len() }
		var moves, hinted uint64
		take(stored.hinted, strconv.Itoa(rings), &hinted, anything) // a bad one matches no best
		if !take(stored.best, strconv.Itoa(rings), &moves, possible) {
			badKeys = append(badKeys, fmt.Sprint("best.", rings))
		}
		if moves > 0 {
			r = r.WithBest(rings, Score{Moves: moves, Hinted: hinted == moves})
		}
	}
	for _, entry := range stored.done {
		var name string
		if json.Unmarshal(entry, &name) == nil && name != "" {
			r.Done = append(r.Done, name)
		}
	}
	slices.Sort(r.Done)
	r.Done = slices.Compact(r.Done)
	return r, stored, badKeys
}

// Results returns the saved results, as far as they can be read. It changes nothing.
func (f Folder) Results() Results {
	o, _ := f.read(ResultsFile) // a keeper tells of that
	r, _, _ := decodeResults(o)
	return r
}

// KeepResults returns the keeper of a window that has opened with some results.
func (f Folder) KeepResults(atLaunch Results, tell func(News)) *Keeper[Results] {
	return StartKeeper(ResultsFile, resultsFile{folder: f, tell: tell}, atLaunch, tell)
}

type resultsFile struct {
	folder Folder
	tell   func(News)
}

func (f resultsFile) Inspect() error {
	return f.folder.inspect(ResultsFile, f.tell, func(o object) []string {
		_, _, badKeys := decodeResults(o)
		return badKeys
	})
}

// Save adds what is better than the results on the disk.
func (f resultsFile) Save(r Results) error {
	return f.folder.update(ResultsFile, f.tell, func(o object) {
		saved, stored, _ := decodeResults(o)
		for rings := range r.Best {
			if score := r.BestOf(rings); score.beats(saved.BestOf(rings)) {
				stored.put(o, strconv.Itoa(rings), score)
			}
		}
		for _, name := range r.Done {
			if !saved.IsDone(name) {
				entry, _ := json.Marshal(name) // a string cannot fail
				stored.done = append(stored.done, entry)
				o.put("done", stored.done)
			}
		}
	})
}

// Lost is false: whoever removes the file wants to begin again.
func (resultsFile) Lost() bool { return false }
