package document

import (
	"bytes"
	"fmt"
	"math"
	"path/filepath"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/movelist"
	"hanoi/internal/tape"
	"hanoi/solver"
)

// The files in testdata/release-1.1 were stored by that release, and must always open whole.
func openOfRelease11(t *testing.T, name string) Document {
	t.Helper()
	d, err := Open(t.Context(), "testdata/release-1.1/"+name)
	must(t, err)
	return d
}

func TestAGameOfRelease11OpensWholeAndIsSavedAlike(t *testing.T) {
	d := openOfRelease11(t, "game.txt")
	if got := describe(d.Course); got != "4 towers, CBAA to DDDD after 0: 2BD 1CD 3AB" || d.Kind != SavedGame {
		t.Errorf("got %s, of kind %d", got, d.Kind)
	}
	again := filepath.Join(t.TempDir(), "again.txt")
	must(t, SaveGame(again, Progress{Game: d.Game(), At: d.Course.Len()}))
	if got := contents(t, again); got != contents(t, d.Path) {
		t.Errorf("it is saved as %q", got)
	}
}

func TestASteppedRecordingOfRelease11OpensWhole(t *testing.T) {
	d := openOfRelease11(t, "stepped.jsonl")
	player := d.Tape.Play(0)
	player.Advance(200*time.Millisecond, math.MaxUint64)
	if early := player.Frame(); early.Airborne() != 1 {
		t.Errorf("%d rings fly during the first step", early.Airborne())
	}
	last := d.Tape.Play(math.MaxUint64).Frame()
	got := fmt.Sprintf("%v %v%v %v %v", d.Tape.Rule, last.Ending.Outcome, last.Ending.Rings, last.Landed, last.Time)
	if want := "last2/rest collision[2 4] 4 10.064s"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestADeadlockOfAnOutsideRuleSaysWhoWaitsForWhom(t *testing.T) {
	cfg := course.Solve(solver.Classic(3, 3)).Config(course.Part{To: 7}, course.Normal())
	cfg.Rule = eachWaitsForTheOther{}
	fresh, err := Read(bytes.NewReader(tape.OfSchedule(cfg, "custom", nil)), movelist.Options{})
	must(t, err)
	for _, d := range []Document{fresh, openOfRelease11(t, "outside-deadlock.jsonl")} {
		last := d.Tape.Play(math.MaxUint64).Frame()
		if first, second := last.Flights[0], last.Flights[1]; first.Behind != 2 || second.Behind != 1 || !first.Blocked() {
			t.Errorf("%q: they wait for moves %d and %d", d.Name, first.Behind, second.Behind)
		}
	}
}

type eachWaitsForTheOther struct{}

func (eachWaitsForTheOther) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	return 0, sky.Flights[slot].Number%2 + 1
}

func TestAVariantsGameAndRecordingOfRelease12OpenWhole(t *testing.T) {
	for name, moves := range map[string]uint64{"game.txt": 2, "recording.jsonl": 8} {
		d, err := Open(t.Context(), "testdata/release-1.2/"+name)
		must(t, err)
		if d.Course.Puzzle.Variant != solver.Neighbours() || d.Course.Len() != moves || d.Kind == MoveList {
			t.Errorf("%s: got %s", name, describe(d.Course))
		}
	}
}
