package document

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/audit"
	"hanoi/internal/course"
	"hanoi/internal/tape"
)

// describe lists a course's puzzle and moves.
func describe(c course.Course) string {
	text := fmt.Sprintf("%d towers, %v to %v after %d:", c.Puzzle.Towers, c.Puzzle.Start, c.Puzzle.Goal, c.Before)
	for m := range c.Moves(c.All()) {
		text += fmt.Sprintf(" %d%v%v", m.Ring, m.From, m.To)
	}
	return text
}

// The files in testdata/release-1.0 were stored by that release, and must always open whole.
func TestGamesOfRelease10OpenWholeAndAreSavedAlike(t *testing.T) {
	for name, want := range map[string]string{
		"game.txt":        "4 towers, CBA to DDD after 0: 2BD 1CB",
		"helped-game.txt": "3 towers, AAAA to CCCC after 0: 1AB 2AC 1BC 1CA",
	} {
		path := "testdata/release-1.0/" + name
		d, err := Open(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(d.Course); got != want || d.Kind != SavedGame || d.Helped != strings.HasPrefix(name, "helped") {
			t.Errorf("%s: got %s, kind %d, helped %v", name, got, d.Kind, d.Helped)
		}
		again := t.TempDir() + "/again.txt"
		must(t, SaveGame(again, Progress{Game: d.Game(), At: d.Course.Len()}))
		if got := contents(t, again); got != contents(t, path) {
			t.Errorf("%s is saved as %q", name, got)
		}
	}
}

func TestRecordingsOfRelease10OpenWhole(t *testing.T) {
	for name, want := range map[string][]string{
		"recording.jsonl": {
			"3 towers, AA to CC after 0: 1AB 2AC 1BC",
			"atc, 6 threads, 12×: solved with 3 landed and 1 holds in 256ms, alone 448ms []",
		},
		"deadlock.jsonl": {
			"3 towers, BCAA to CCCC after 2: 1BC 3AB 1CA 2CB 1AB 4AC",
			"locks, 6 threads, 8×: deadlock with 0 landed and 2 holds in 144ms, alone 0s [1 2]",
		},
	} {
		d, err := Open(t.Context(), "testdata/release-1.0/"+name)
		if err != nil {
			t.Fatal(err)
		}
		last := d.Tape.Play(math.MaxUint64).Frame()
		replay := fmt.Sprintf("%s, %d threads, %v: %s with %d landed and %d holds in %v, alone %v %v",
			d.Tape.Rule, d.Tape.Threads, d.Tape.Speed,
			last.Ending.Outcome, last.Landed, last.Holds, last.Time, last.Solo, last.Ending.Rings)
		if got := []string{describe(d.Course), replay}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func FuzzRecording(f *testing.F) {
	seed, err := os.ReadFile("testdata/release-1.0/recording.jsonl")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text []byte) {
		v, auditErr := audit.Read(bytes.NewReader(text))
		loaded, err := tape.Load(bytes.NewReader(text))
		if err != nil {
			return
		}
		if auditErr != nil {
			t.Fatalf("it can be replayed, but not audited: %v", auditErr)
		}
		last := loaded.Play(math.MaxUint64).Frame()
		if last.Ending.Outcome == "" || v.Sound && last.Landed != v.Moves {
			t.Fatalf("the replay ends as %q after %d moves; the audit says %+v", last.Ending.Outcome, last.Landed, v)
		}
	})
}
