package store

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"hanoi/internal/disk"
)

// Results are what the user has achieved. They only ever get better, so those of
// two windows can always be joined. A value is never changed, and may be shared.
type Results struct {
	Best map[int]uint64 `json:"best,omitempty"` // the fewest moves by hand, for each count of rings
	Done []string       `json:"done,omitempty"` // the names of the challenges and lessons that are finished, sorted
}

// WithBest returns the results with a game of the classic puzzle, if that is the best so far.
func (r Results) WithBest(rings int, moves uint64) Results {
	if best := r.Best[rings]; best > 0 && best <= moves {
		return r
	}
	all := map[int]uint64{}
	maps.Copy(all, r.Best)
	all[rings] = moves
	r.Best = all
	return r
}

// WithDone returns the results with one more thing finished.
func (r Results) WithDone(name string) Results {
	r.Done = slices.Compact(slices.Sorted(slices.Values(append(slices.Clone(r.Done), name))))
	return r
}

// IsDone reports whether something is finished.
func (r Results) IsDone(name string) bool { return slices.Contains(r.Done, name) }

func (r Results) join(other Results) Results {
	for rings, moves := range other.Best {
		r = r.WithBest(rings, moves)
	}
	for _, name := range other.Done {
		r = r.WithDone(name)
	}
	return r
}

// Results returns the saved results, or none if they are missing or damaged.
func (f Folder) Results() Results {
	r, _ := f.readResults()
	return r
}

var errDamaged = errors.New("the results are damaged")

func (f Folder) readResults() (r Results, err error) {
	text, err := os.ReadFile(f.Path(resultsFile))
	if err != nil {
		return Results{}, err
	}
	if json.Unmarshal(text, &r) != nil {
		return Results{}, errDamaged
	}
	return r, nil
}

// SaveResults joins some results with the saved ones. If those are damaged, they are put aside.
func (f Folder) SaveResults(r Results) error {
	if f == "" {
		return nil
	}
	return disk.InFolder(string(f), func() error {
		saved, err := f.readResults()
		if errors.Is(err, errDamaged) {
			aside := "results-" + time.Now().Format("2006-01-02-150405") + ".json"
			err = disk.Rename(f.Path(resultsFile), f.Path(aside))
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return disk.Replace(f.Path(resultsFile), func(out io.Writer) error {
			return json.NewEncoder(out).Encode(saved.join(r))
		})
	})
}
