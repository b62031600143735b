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
	Best map[Event]Score // by hand
	Done []string        // the names of the challenges and lessons that are finished, sorted
}

// An Event is a puzzle for which a best is kept: a stack from A to C, in a variant that has a name.
type Event struct {
	Rings   int
	Variant solver.Variant
}

// A Score is how well a game went. The zero one is no game.
type Score struct {
	Moves  uint64
	Hinted bool
}

// beats reports whether a score is better than another. Of two that are as short, one without hints is.
func (s Score) beats(other Score) bool {
	return other.Moves == 0 || s.Moves < other.Moves || s.Moves == other.Moves && other.Hinted && !s.Hinted
}

// BestOf returns the best score in an event.
func (r Results) BestOf(e Event) Score { return r.Best[e] }

// WithBest returns the results with a score, if that is the best so far.
func (r Results) WithBest(e Event, s Score) Results {
	if s.beats(r.Best[e]) {
		best := map[Event]Score{}
		maps.Copy(best, r.Best)
		best[e] = s
		r.Best = best
	}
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
	return maps.Equal(r.Best, other.Best) && slices.Equal(r.Done, other.Done)
}

// A scoreTable is the file's scores in one variant, by the count of rings. Each variant has keys
// of its own, which an older release leaves alone.
type scoreTable struct {
	variant            solver.Variant
	bestKey, hintedKey string
	best, hinted       object // the second repeats those that were made with hints
}

func scoreTables() []*scoreTable {
	return []*scoreTable{
		{bestKey: "best", hintedKey: "hinted"},
		{variant: solver.Neighbours(), bestKey: "best_neighbours", hintedKey: "hinted_neighbours"},
		{variant: solver.Cyclic(), bestKey: "best_cyclic", hintedKey: "hinted_cyclic"},
	}
}

// decode adds the table's scores to some results. An entry that is not for a count of
// rings may be a later release's: it is left alone.
func (t *scoreTable) decode(o object, r *Results) (badKeys []string) {
	t.best, t.hinted = object{}, object{}
	if !take(o, t.hintedKey, &t.hinted, anything) {
		badKeys = append(badKeys, t.hintedKey)
	}
	if !take(o, t.bestKey, &t.best, anything) {
		badKeys = append(badKeys, t.bestKey)
	}
	for rings := 1; rings <= solver.MaxRings; rings++ {
		puzzle := solver.Classic(rings, solver.MinTowers).Under(t.variant)
		possible := func(moves uint64) bool { return moves >= solver.Solve(puzzle).Len() }
		var moves, hinted uint64
		take(t.hinted, strconv.Itoa(rings), &hinted, anything) // a bad one matches no best
		if !take(t.best, strconv.Itoa(rings), &moves, possible) {
			badKeys = append(badKeys, fmt.Sprintf("%s.%d", t.bestKey, rings))
		}
		if moves > 0 {
			*r = r.WithBest(Event{Rings: rings, Variant: t.variant}, Score{Moves: moves, Hinted: hinted == moves})
		}
	}
	return badKeys
}

// put writes a score to the file's object.
func (t *scoreTable) put(o object, rings string, score Score) {
	t.best.put(rings, score.Moves)
	o.put(t.bestKey, t.best)
	delete(t.hinted, rings)
	if score.Hinted {
		t.hinted.put(rings, score.Moves)
	}
	if len(t.hinted) > 0 || o[t.hintedKey] != nil {
		o.put(t.hintedKey, t.hinted)
	}
}

// storedResults are the file's values, entry by entry.
type storedResults struct {
	tables []*scoreTable
	done   []json.RawMessage
}

// decodeResults returns what can be used of an object.
func decodeResults(o object) (r Results, stored storedResults, badKeys []string) {
	stored.tables = scoreTables()
	for _, t := range stored.tables {
		badKeys = append(badKeys, t.decode(o, &r)...)
	}
	if !take(o, "done", &stored.done, anything) {
		badKeys = append(badKeys, "done")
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
		for _, t := range stored.tables {
			for event, score := range r.Best {
				if event.Variant == t.variant && score.beats(saved.Best[event]) {
					t.put(o, strconv.Itoa(event.Rings), score)
				}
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
