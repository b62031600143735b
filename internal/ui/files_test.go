package ui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"hanoi/internal/document"
	"hanoi/internal/store"
	"hanoi/solver"
)

func TestAGameSurvivesQuittingAndResetAsks(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(4, folder))
	u.press("ab13")
	u.quit()

	u = launch(t, options(5, folder))
	u.press("r", fyne.KeyEscape, fyne.KeyUp, fyne.KeyEscape)
	u.sees("Your game goes on", "The map of all positions", "Moves|2|Least possible|15")
	u.press("r", fyne.KeyReturn)
	u.sees("Moves|0|")
	u.quit()
	if _, err := os.Stat(folder.Path(store.GameFile)); err == nil {
		t.Error("the discarded game is still saved")
	}
}

func TestThePlayerIsToldOfAGameThatIsPutAside(t *testing.T) {
	folder := store.Folder(t.TempDir())
	if err := os.WriteFile(folder.Path(store.GameFile), []byte("# Hanoi ATC game\n# start: ?"), 0o600); err != nil {
		t.Fatal(err)
	}
	second := launch(t, options(3, folder))
	second.awaits("The saved game is damaged")

	first := launch(t, options(4, folder))
	first.press("ab")
	first.quit()
	second.press("ac")
	second.awaits("Another game is put aside")
}

func TestPastedMovesFlyUpToTheBadOne(t *testing.T) {
	u := open(t, 5)
	u.paste("no moves here")
	u.sees("Cannot fly what was pasted", "/ 31")
	u.press(fyne.KeyEscape)
	u.paste("A->C\nA->B\nA->C\n")
	u.press("++++++ ")
	u.rest()
	u.sees("this list is illegal", "Line 3, move 3", "Moves|2|")
	if u.flyer().Look().Caption.Arrow == nil {
		t.Error("the bad move is not shown")
	}
}

func TestWhatIsChosenLaterWinsOverASlowFile(t *testing.T) {
	for name, later := range map[string]func(*user){
		"another file": func(u *user) { u.paste("A->B\nA->C\nB->C\n") },
		"fewer rings":  func(u *user) { u.press(fyne.KeyDown) },
	} {
		u := open(t, 3)
		release := make(chan struct{})
		u.files.read("", func(context.Context) (document.Document, error) {
			<-release
			return document.Solve(solver.Classic(9, 3)), nil
		})
		later(u)
		close(release)
		u.receive()
		if u.rings() != 2 || strings.Contains(u.texts(), "Reading") {
			t.Errorf("%s: there are %d rings", name, u.rings())
		}
	}
}

func savedMoves(path string) int {
	text, _ := os.ReadFile(path)
	return strings.Count(string(text), "Move ring")
}

func TestSavingAsksBeforeItReplacesAFile(t *testing.T) {
	u := open(t, 3)
	path := filepath.Join(t.TempDir(), "game.txt")
	var got []int

	u.press("ac", withCtrl(fyne.KeyS))
	u.fill(path)
	u.awaits("Saved")
	got = append(got, savedMoves(path))

	u.press("ab", withCtrl(fyne.KeyS))
	u.fill(path)
	u.sees("Replace the file?")
	u.press(fyne.KeyEscape)
	got = append(got, savedMoves(path))

	u.press(withCtrl(fyne.KeyS))
	u.fill(path)
	u.press(fyne.KeyReturn)
	u.quit() // at once, and the save is still finished
	got = append(got, savedMoves(path))
	if !slices.Equal(got, []int{1, 1, 2}) {
		t.Errorf("the file held %v moves", got)
	}
}

func TestAFailedSaveIsReportedEvenAtQuit(t *testing.T) {
	u := open(t, 3)
	path := filepath.Join(t.TempDir(), "marked.txt")
	if err := os.WriteFile(path, nil, 0o444); err != nil {
		t.Fatal(err)
	}
	u.files.save(path)
	u.awaits("Nothing was written")
	u.files.save(path)
	u.quit()
	if err := u.results[0].SaveErr; err == nil || err.Error() != "cannot write "+path+": it is read-only" {
		t.Errorf("got %v", err)
	}
}

func TestQuittingDuringAnExportLeavesNothing(t *testing.T) {
	u := open(t, 3)
	folder := t.TempDir()
	u.press(withCtrl(fyne.KeyE))
	u.fill(filepath.Join(folder, "a.gif"))
	u.awaits("Exporting")
	u.quit()
	if left, _ := os.ReadDir(folder); len(left) != 0 || u.results[0].SaveErr != nil {
		t.Errorf("%v is left, with %v", left, u.results[0].SaveErr)
	}
}

func TestAnotherDialogDoesNotCancelAnExport(t *testing.T) {
	u := open(t, 1)
	path := filepath.Join(t.TempDir(), "a.gif")
	u.press("++++++", withCtrl(fyne.KeyE))
	u.fill(path)
	u.prompt.Complain("Cannot open the file", os.ErrNotExist)
	for len(u.files.writes) > 0 {
		u.receive()
	}
	if _, err := os.Stat(path); err != nil {
		t.Error(err)
	}
}

func TestOpeningAsksBeforeItDiscardsAGame(t *testing.T) {
	u := open(t, 3)
	u.press("ac")
	u.paste(savedGame)
	u.sees("Discard your unfinished game?")
	u.press(fyne.KeyEscape)
	if u.rings() != 3 || !u.hasAGame() {
		t.Error("the game is gone")
	}

	u.paste("A->B\nA->C\nB->C\n") // it opens in Watch, and takes nothing's place
	if u.covered() || u.rings() != 2 || !u.hasAGame() {
		t.Errorf("got %q", u.texts())
	}
}

func TestTheLaterOfTwoWritesIsLast(t *testing.T) {
	u := open(t, 3)
	var order []string
	begun := make(chan struct{})
	u.files.start(&write{work: func(context.Context) error {
		select {
		case <-begun:
		case <-time.After(50 * time.Millisecond):
		}
		order = append(order, "earlier")
		return nil
	}})
	u.files.start(&write{work: func(context.Context) error {
		order = append(order, "later")
		close(begun)
		return nil
	}})
	u.quit()
	if !slices.Equal(order, []string{"earlier", "later"}) {
		t.Errorf("got %v", order)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }
func (fullDisk) Close() error              { return nil }

func TestAFailedRecordingIsAnErrorAtTheEnd(t *testing.T) {
	opt := options(3, "")
	opt.Record = fullDisk{}
	u := launch(t, opt)
	u.quit()
	if err := u.results[0].RecordErr; err == nil || !strings.Contains(err.Error(), "the disk is full") {
		t.Errorf("got %v", err)
	}
}

func TestNothingToOpenIsSaid(t *testing.T) {
	u := open(t, 3)
	u.paste(" \n")
	u.sees("There is nothing to paste")
}

func TestAFileCanBeDroppedInALesson(t *testing.T) {
	path := filepath.Join(t.TempDir(), "moves.txt")
	if err := os.WriteFile(path, []byte("A->B\nA->C\nB->C\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := open(t, 3)
	u.openLesson(1)
	u.do(func() { u.files.drop([]fyne.URI{storage.NewFileURI(path)}) })
	u.finishReading()
	if u.cover == byLesson || u.rings() != 2 {
		t.Errorf("got %q", u.texts())
	}
}

func TestAGameOfALaterReleaseIsNotCalledDamaged(t *testing.T) {
	folder := store.Folder(t.TempDir())
	later := strings.Replace(savedGame, "version: 1", "version: 3", 1)
	if err := os.WriteFile(folder.Path(store.GameFile), []byte(later), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, options(3, folder)).awaits("The saved game needs a newer release")
}
