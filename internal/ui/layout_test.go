package ui

import (
	"fmt"
	"image/color"
	"strings"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/lab"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/pack"
	"hanoi/internal/sketch"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/solver"
)

// checkLayout fails if any two texts overlap, a button is too small for its words, or more than one is bright.
func (u *user) checkLayout(what string) {
	u.Helper()
	u.texts() // fails for any that is cut off
	type ink struct {
		text string
		box  sketch.Box
	}
	var all []ink
	var bright []string
	walk(u.win.Content(), fyne.Position{}, func(o fyne.CanvasObject, at fyne.Position) {
		switch o := o.(type) {
		case *control.Button:
			if o.Importance == widget.HighImportance && !o.Disabled() {
				bright = append(bright, o.Text)
			}
			if need := o.MinSize().Width - 2*theme.InnerPadding(); need > o.Size().Width {
				u.Errorf("%s: the button %q needs %v, and has %v", what, o.Text, need, o.Size().Width)
			}
		case *canvas.Text:
			size := o.MinSize()
			if o.Alignment == fyne.TextAlignCenter {
				at.X += (o.Size().Width - size.Width) / 2
			}
			// A line's letters take about two thirds of its height.
			box := sketch.Box{X: at.X + 1, Y: at.Y + size.Height/5, W: size.Width - 2, H: size.Height * 0.6}
			if strings.Contains(o.Text, "#") && !o.TextStyle.Monospace {
				u.Errorf("%s: %q has a number sign", what, o.Text)
			}
			for _, other := range all {
				if strings.TrimSpace(o.Text) != "" && box.Overlaps(other.box) {
					u.Errorf("%s: %q overlaps %q", what, o.Text, other.text)
				}
			}
			if strings.TrimSpace(o.Text) != "" {
				all = append(all, ink{o.Text, box})
			}
		}
	})
	if len(bright) > 1 {
		u.Errorf("%s: the bright buttons are %q", what, bright)
	}
}

// inEachWindow runs a test in the smallest window, the usual one, and a lecture room's.
func inEachWindow(t *testing.T, rings, towers int, test func(u *user, name string)) {
	for _, w := range []store.Preferences{
		{Width: store.MinWidth, Height: store.MinHeight},
		{Width: 1100, Height: 700},
		{Width: 1920, Height: 1080, Zoom: 150},
	} {
		opt := options(rings, "")
		opt.Document = document.Solve(solver.Classic(rings, towers))
		opt.Plan = deck.PlanOf(opt.Document, course.Normal())
		opt.Preferences = w
		u := launch(t, opt)
		u.settings.restyle()
		test(u, fmt.Sprintf("%d rings on %d towers at %v×%v", rings, towers, w.Width, w.Height))
		u.quit()
	}
}

func TestNothingOverlapsInAnyActivity(t *testing.T) {
	for _, puzzle := range [][2]int{{3, 3}, {64, 3}, {64, 8}} {
		inEachWindow(t, puzzle[0], puzzle[1], func(u *user, name string) {
			for _, keys := range []string{"v", "q", "qt", "ii", "z", "s", "t", "t", "t"} {
				u.press(keys)
				u.checkLayout(name + " after " + keys)
			}
			u.goTo("play")
			u.tap("Set up a puzzle")
			u.checkLayout(name + " in the setup")
		})
	}
}

func TestNothingOverlapsInCode(t *testing.T) {
	inEachWindow(t, 3, 3, func(u *user, name string) {
		for _, e := range pack.Repairs() {
			u.do(func() { u.OpenItem(pack.Ours().Find(e.Name)) })
			u.press("i")
			u.checkLayout(name + " in " + e.ID)
		}
	})
}

func TestNothingOverlapsInTheLab(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inEachWindow(t, 5, 3, func(u *user, name string) {
			u.press("++++++", ",lll ")
			u.rest()
			for range 5 {
				u.checkLayout(name + " after a deadlock")
				u.press(",")
			}
			for n := range pack.Challenges() {
				l := u.flyer().(*lab.Lab)
				u.do(func() { l.SetChallenge(pack.Challenges()[n]) })
				u.checkLayout(fmt.Sprint(name, " in challenge ", n+1))
				u.press("1", "1", "1", "w")
				for s := l.Snapshot(); s.StepsAhead == 0 && !s.Met && s.Frame.Ending.Outcome == ""; s = l.Snapshot() {
					u.receive()
				}
				u.rest()
				u.checkLayout(fmt.Sprint(name, " after challenge ", n+1))
			}
		})
	})
}

func TestNothingOverlapsAfterAWinOrARun(t *testing.T) {
	inEachWindow(t, 2, 3, func(u *user, name string) {
		u.press("++++++ ")
		u.rest()
		u.press("a") // a notice under the sky
		u.checkLayout(name + " at the finish")
		u.press("t", "accbacbc")
		u.rest()
		u.sees("Your first detour")
		u.checkLayout(name + " after a win")
	})
}

func TestZoomIsRememberedAndNeverMoreThanFits(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(3, folder))
	for range 10 {
		u.press(withCtrl(fyne.KeyEqual))
	}
	u.sees("as large as fits")
	if got := control.Unit(); got < 1.25 || got*store.MinHeight > 700 {
		t.Errorf("the unit is %v", got)
	}
	u.press(withCtrl(fyne.KeyMinus))
	u.quit()

	opt := options(3, folder)
	opt.Preferences = folder.Preferences()
	u = launch(t, opt)
	if got := control.Unit(); got != 1.25 {
		t.Errorf("after a restart the unit is %v", got)
	}
	u.press(withCtrl(fyne.Key0))
	if got := control.Unit(); got != 1 {
		t.Errorf("after Ctrl+0 the unit is %v", got)
	}
}

func TestTextCanBeReadInBothThemes(t *testing.T) {
	open(t, 1) // the default theme needs an app
	for _, variant := range []string{"dark", "light"} {
		p := sketch.ColorsOf(&control.Theme{Variant: variant}, theme.VariantDark)
		texts := []color.NRGBA{p.Ink, p.Muted, p.Accent, p.Hold, p.Alarm}
		for r := 1; r <= solver.MaxRings; r++ {
			texts = append(texts, p.RingText(r))
			if got := sketch.Contrast(sketch.On(p.Ring(r)), p.Ring(r)); got < sketch.ReadableContrast {
				t.Errorf("%s: the number on ring %d has a contrast of %.1f", variant, r, got)
			}
			if apart := sketch.Grey(p.Ring(r)) - sketch.Grey(p.Ring(r+1)); max(apart, -apart) < 40 {
				t.Errorf("%s: rings %d and %d look alike in grey", variant, r, r+1)
			}
		}
		for _, c := range texts {
			if got := min(sketch.Contrast(c, p.Back), sketch.Contrast(c, p.Card)); got < sketch.ReadableContrast {
				t.Errorf("%s: %v has a contrast of %.1f", variant, c, got)
			}
		}
	}
}

func TestEachTabNameOpensItsActivity(t *testing.T) {
	for name, want := range map[string]string{
		"watch":     "Radio, the latest first",
		"radio":     "Radio, the latest first",
		"threads":   "Threads",
		"play":      "Least possible",
		"recursion": "Step over",
		"lab":       "Give way to",
		"steps":     "You are the scheduler",
	} {
		opt := options(3, "")
		opt.Tab = name
		launch(t, opt).sees(want)
	}
}
