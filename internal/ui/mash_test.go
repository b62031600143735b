package ui

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"hanoi/internal/activity/code"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
)

var mashes = flag.Uint64("mashes", 2, "how many seeds TestMashing tries")

// A masher does anything, anywhere, without waiting for what it has started.
type masher struct {
	*user
	*rand.Rand
	typed map[string]string // what each exercise's editor was last seen to have
	seen  map[string]bool
}

func pick[T any](m *masher, all ...T) T { return all[m.IntN(len(all))] }

func (m *masher) act() {
	switch kind := m.IntN(40); {
	case m.covered():
		m.press(pick(m, fyne.KeyEscape, fyne.KeyEscape, fyne.KeyDown, fyne.KeyTab))
	case kind == 0:
		m.do(func() { m.OpenItem(pick(m, m.Path().Items()...)) })
	case kind == 1:
		m.goTo(pick(m, m.tabs.all...).Name)
	case kind == 2:
		m.goTo("code")
		m.focusEditor()
	case kind < 7:
		test.Tap(pick(m, find[*control.Button](m.user)...))
	case kind < 14:
		m.clickAnywhere()
	case kind < 19:
		m.wait()
	case kind < 22:
		m.press(pick[fyne.Shortcut](m, &fyne.ShortcutUndo{}, &fyne.ShortcutRedo{}, &fyne.ShortcutSelectAll{},
			withCtrl(fyne.KeySlash), withCtrl(fyne.KeyUp), withCtrl(fyne.KeyDown)))
	case kind < 30:
		m.press(pick(m, fyne.KeyF2, fyne.KeyF5, fyne.KeyF5, fyne.KeyF6, fyne.KeyF10, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft,
			fyne.KeyRight, fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyEscape, fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyEnd))
	default:
		m.press(pick(m, strings.Split(" .rabc0123iwkx[]lovq,stuy{}:é", "")...))
	}
}

func (m *masher) clickAnywhere() {
	target := pick(m, find[fyne.Tappable](m.user)...)
	size := target.(fyne.CanvasObject).Size()
	event := fyne.PointEvent{Position: fyne.NewPos(m.Float32()*size.Width, m.Float32()*size.Height)}
	if mouse, takesPresses := target.(desktop.Mouseable); takesPresses {
		press := &desktop.MouseEvent{PointEvent: event, Button: desktop.MouseButtonPrimary}
		mouse.MouseDown(press)
		mouse.MouseUp(press)
	}
	target.Tapped(&event)
}

// wait lets time pass, and takes what the background has come to.
func (m *masher) wait() {
	time.Sleep(pick(m, 20*time.Millisecond, time.Second))
	synctest.Wait()
	for len(m.posted) > 0 {
		m.receive()
	}
	m.tick()
}

func (m *masher) look() {
	if !m.covered() { // a menu scrolls
		m.texts()
	}
	m.seen[m.tabs.current.Name] = true
	if editor, isOpen := m.front.Activity.(*code.Code); isOpen {
		s := editor.Snapshot()
		m.seen["a search"] = m.seen["a search"] || s.Testing
		if s.Exercise != nil {
			m.typed[s.Exercise.Name] = ""
			if s.Changed {
				m.typed[s.Exercise.Name], m.seen["an edit"] = s.Buffer.Text(), true
			}
		}
	}
}

// The bubble fails if a goroutine is left, or if all of them wait.
func TestMashing(t *testing.T) {
	seen := map[string]bool{}
	for seed := range *mashes {
		synctest.Test(t, func(t *testing.T) {
			folder := store.Folder(t.TempDir())
			m := &masher{launch(t, options(3, folder)), rand.New(rand.NewPCG(seed, 26)), map[string]string{}, seen}
			for range 300 {
				m.act()
				m.look()
			}
			m.quit()
			work := folder.Work()
			for name, text := range m.typed {
				if work[name].Text != text {
					t.Errorf("seed %d: %s had %q, and keeps %q", seed, name, text, work[name].Text)
				}
			}
		})
	}
	for what := range strings.SplitSeq("watch,play,recursion,lab,code,a search,an edit", ",") {
		if !seen[what] {
			t.Errorf("it never came to %s", what)
		}
	}
}
