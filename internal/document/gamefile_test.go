package document

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/internal/course"
	"hanoi/internal/game"
	"hanoi/internal/store"
	"hanoi/solver"
)

// retry is how long a keeper waits before it tries again.
const retry = 2 * time.Second

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

// A window is what the keeper sees of one.
type window struct {
	*testing.T
	*store.Keeper[*Progress]
	game game.Game
	news []store.NewsKind
}

// launch resumes the game in a folder, or else begins one of three rings.
func launch(t *testing.T, folder store.Folder) *window {
	w := &window{T: t, game: game.TakeOver(course.Solve(solver.Classic(3, 3)), 0)}
	var resumed *Document
	w.Keeper, resumed = KeepGame(folder, true, func(n store.News) { w.news = append(w.news, n.Kind) })
	if resumed != nil {
		w.game = resumed.Game()
	}
	synctest.Wait()
	return w
}

// move makes a move such as "AC", and waits until the keeper is idle.
func (w *window) move(m string) *window {
	var err error
	w.game, err = w.game.Move(w.game.Course().Len(), solver.Tower(m[0]-'A'), solver.Tower(m[1]-'A'))
	must(w.T, err)
	w.Keep(&Progress{Game: w.game, At: w.game.Course().Len()})
	synctest.Wait()
	return w
}

func (w *window) reset() *window {
	w.Keep(nil)
	synctest.Wait()
	return w
}

func (w *window) quit() { must(w.T, w.Close()) }

// holds checks where each game in a folder stands. Those put aside come first.
func holds(t *testing.T, folder store.Folder, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(string(folder))
	must(t, err)
	var got []string
	for _, entry := range entries {
		if entry.Name() == ".lock" {
			continue
		}
		d, err := Open(t.Context(), filepath.Join(string(folder), entry.Name()))
		must(t, err)
		if d.Kind != SavedGame || filepath.Ext(entry.Name()) != ".txt" {
			t.Errorf("%s is no game", entry.Name())
		}
		position := d.Course.After(d.Course.Len()).String()
		if entry.Name() != string(store.GameFile) {
			position = "aside " + position
		}
		got = append(got, position)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestTwoWindowsThatResumeOneGameDestroyNothing(t *testing.T) {
	for name, c := range map[string]struct {
		steps func(a, b *window)
		want  []string
	}{
		"neither moves": {func(a, b *window) {}, []string{"CAA"}},
		"one moves":     {func(a, b *window) { a.move("AB") }, []string{"CBA"}},
		"one resets":    {func(a, b *window) { b.reset() }, []string{"CAA"}},
		"both reset":    {func(a, b *window) { a.reset(); b.reset() }, nil},
		"move, reset":   {func(a, b *window) { a.move("AB"); b.reset() }, []string{"CBA"}},
		"reset, move":   {func(a, b *window) { b.reset(); a.move("AB") }, []string{"CBA"}},
		"both move":     {func(a, b *window) { a.move("AB"); b.move("CB") }, []string{"aside CBA", "BAA"}},
		"both move in turn, and each keeps one file": {
			func(a, b *window) {
				a.move("AB")
				b.move("CB")
				a.move("CA")
				b.move("AC")
				a.move("AB")
				b.move("BA")
			},
			[]string{"aside BBA", "ACA"},
		},
		"the one that was put aside comes back": {
			func(a, b *window) { a.move("AB"); b.move("CB"); a.move("CA"); b.reset(); a.move("AB") },
			[]string{"BBA"},
		},
		"one begins anew": {
			func(a, b *window) {
				b.reset().game = game.TakeOver(b.game.Course(), 0)
				b.move("AB")
			},
			[]string{"aside CAA", "BAA"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				folder := store.Folder(t.TempDir())
				launch(t, folder).move("AC").quit()
				a, b := launch(t, folder), launch(t, folder)
				c.steps(a, b)
				if strings.HasPrefix(name, "move") || name == "reset, move" { // as a crash would leave it
					holds(t, folder, c.want...)
				}
				a.quit()
				b.quit()
				holds(t, folder, c.want...)
			})
		})
	}
}

// blocked returns a folder that cannot be made until fix is called.
func blocked(t *testing.T) (folder store.Folder, fix func()) {
	obstacle := filepath.Join(t.TempDir(), "config")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	return store.Folder(filepath.Join(obstacle, "hanoi")), func() { must(t, os.Remove(obstacle)) }
}

func TestAFailedSaveIsTriedAgainAtQuit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, fix := blocked(t)
		w := launch(t, folder).move("AC").move("AB")
		fix()
		w.quit()
		holds(t, folder, "CBA")
	})
}

func TestAFailedSaveIsTriedAgainUntilItWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, fix := blocked(t)
		w := launch(t, folder).move("AC")
		time.Sleep(10*retry + time.Second)
		fix()
		time.Sleep(retry)
		holds(t, folder, "CAA")
		w.quit()
		if !slices.Equal(w.news, []store.NewsKind{store.NotSaved, store.Recovered}) {
			t.Errorf("the news was %v", w.news)
		}
	})
}

func TestASaveThatNeverWorksIsAnErrorAtQuit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, _ := blocked(t)
		err := launch(t, folder).move("AC").Close()
		if err == nil || !strings.Contains(err.Error(), "cannot write "+string(folder)) {
			t.Errorf("got %v", err)
		}
	})
}

func TestADamagedGameIsPutAsideAndACrashedDraftRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := store.Folder(t.TempDir())
		const damaged = "# Hanoi ATC game\n# start: ?"
		must(t, os.WriteFile(folder.Path(store.GameFile), []byte(damaged), 0o600))
		must(t, os.WriteFile(folder.Path(".hanoi-123"), nil, 0o600))
		w := launch(t, folder)
		w.quit()
		left, _ := filepath.Glob(folder.Path("*an*"))
		kept, _ := filepath.Glob(folder.Path("game*"))
		told := slices.Equal(w.news, []store.NewsKind{store.Damaged})
		if len(left) != 0 || len(kept) != 1 || contents(t, kept[0]) != damaged || !told {
			t.Errorf("%v is left, %v is kept, and the news was %v", left, kept, w.news)
		}
	})
}

func TestAGameThatAnotherWindowDiscardsIsSavedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := store.Folder(t.TempDir())
		a := launch(t, folder).move("AC")
		defer a.quit() // only after the check, as though it had crashed
		launch(t, folder).reset().quit()
		time.Sleep(retry + time.Second)
		holds(t, folder, "CAA")
	})
}

// moveRingOne makes a move that is always legal.
func (w *window) moveRingOne() *window {
	from := w.game.Course().After(w.game.Course().Len()).Tower(1)
	return w.move(from.String() + ((from + 1) % 3).String())
}

func (w *window) position() string { return w.game.Course().After(w.game.Course().Len()).String() }

func TestAMoveAfterEightMillionSurvivesACrashInASmallFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := store.Folder(t.TempDir())
		w := launch(t, folder)
		defer w.quit() // only after the check, as though it had crashed
		w.game = game.TakeOver(course.Solve(solver.Classic(23, 3)), 8_000_000)
		holds(t, folder, w.moveRingOne().moveRingOne().position())
		if size := len(contents(t, folder.Path(store.GameFile))); size > 2e6 {
			t.Errorf("the game has %d bytes", size)
		}
	})
}

func TestALongGameIsKeptWholeWhenItIsSavedOrFirstShortened(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := store.Folder(t.TempDir())
		const moves = mostAutosaved + 5
		long := Progress{Game: game.TakeOver(course.Solve(solver.Classic(17, 3)), moves), At: moves}
		must(t, SaveGame(folder.Path(store.GameFile), long))
		w := launch(t, folder)
		before := w.position()
		if got := w.game.Course().Len(); got != moves {
			t.Errorf("%d moves were saved", got)
		}
		w.moveRingOne().moveRingOne().quit()
		holds(t, folder, "aside "+before, w.position())
		if !slices.Equal(w.news, []store.NewsKind{store.Shortened}) {
			t.Errorf("the news was %v", w.news)
		}
	})
}
