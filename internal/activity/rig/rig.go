// Package rig works an activity without a window, for the activities' tests.
package rig

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	"hanoi/atc"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/course"
	"hanoi/internal/disk"
	"hanoi/internal/document"
	"hanoi/internal/movelist"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/internal/store"
	"hanoi/internal/tape"
	"hanoi/solver"
)

// Frame is the time from one painting of the window to the next.
const Frame = time.Second / 60

// A Rig is a test, and the host of its activity. It agrees to all that it is asked.
type Rig struct {
	*testing.T
	activity.Alone
	flyer  activity.Tabbed
	posted chan func()

	Asked     []string // the titles of the questions
	Copied    string
	Games     []*document.Progress // that it was given to keep
	Takeovers []deck.Takeover
	results   store.Results
	work      store.Work
}

// With runs a test of an activity on the classic puzzle, in a bubble that fails if a goroutine outlives it.
func With[A activity.Tabbed](t *testing.T, create func(activity.Start) A, rings, towers int, test func(*Rig, A)) {
	d := document.Solve(solver.Classic(rings, towers))
	From(t, create, deck.Options{Document: d, Plan: deck.PlanOf(d, course.Normal())}, test)
}

// From is With for any start.
func From[A activity.Tabbed](t *testing.T, create func(activity.Start) A, opt deck.Options, test func(*Rig, A)) {
	synctest.Test(t, func(t *testing.T) {
		r := &Rig{T: t, posted: make(chan func(), 1000)}
		flyer := create(activity.Start{Options: opt, Host: r})
		r.flyer = flyer
		defer flyer.Close()
		test(r, flyer)
	})
}

// The methods of activity.Host that a test can see.

func (r *Rig) Soon(f func())                     { r.posted <- f }
func (r *Rig) Copy(text string)                  { r.Copied = text }
func (r *Rig) KeepResults(results store.Results) { r.results = results }
func (r *Rig) KeepGame(p *document.Progress)     { r.Games = append(r.Games, p) }
func (r *Rig) TakeOver(t deck.Takeover)          { r.Takeovers = append(r.Takeovers, t) }
func (r *Rig) Results() store.Results            { return r.results }

func (r *Rig) Work(name string) store.Piece        { return r.work[name] }
func (r *Rig) KeepWork(name string, p store.Piece) { r.work = r.work.With(name, p) }
func (r *Rig) SaveText(path, text string, then func()) {
	if err := disk.ReplaceText(path, text); err != nil {
		r.Fatal(err)
	}
	then()
}

func (r *Rig) Confirm(q narrate.Question, then func()) {
	if !q.Empty() {
		r.Asked = append(r.Asked, q.Title)
	}
	then()
}

// Reported returns the results, once the activity has reported.
func (r *Rig) Reported() store.Results {
	r.flyer.Report()
	return r.results
}

// Think waits for the work in the background, also for any that a result starts.
func (r *Rig) Think() {
	for synctest.Wait(); len(r.posted) > 0; synctest.Wait() {
		(<-r.posted)()
	}
}

// Watch lets some time pass.
func (r *Rig) Watch(d time.Duration) {
	for ; d > 0; d -= Frame {
		time.Sleep(Frame)
		synctest.Wait()
		r.flyer.Tick(Frame)
	}
}

// Settle lets all that moves come to rest.
func (r *Rig) Settle() {
	r.Helper()
	for i := 0; r.flyer.Moving(); i++ {
		if i > 1e5 {
			r.Fatal("it never comes to rest")
		}
		r.Watch(Frame)
	}
}

// Expect waits for rest, and checks the picture.
func (r *Rig) Expect(mode playback.Mode, made uint64, position string) {
	r.Helper()
	r.Settle()
	p, _ := solver.ParsePosition(position)
	b := r.flyer.Look()
	if b.Mode != mode || b.Made != made || b.Frame.Rings != atc.NewFrame(b.Frame.Field, p).Rings {
		r.Fatalf("%v after %d moves at %v; want %v after %d at %s", b.Mode, b.Made, b.Settled, mode, made, position)
	}
}

// Says checks that the caption has some words.
func (r *Rig) Says(want string) {
	r.Helper()
	if c := r.flyer.Look().Caption; !strings.Contains(c.Title+"|"+c.Detail, want) {
		r.Errorf("the caption is %q, %q; want %q", c.Title, c.Detail, want)
	}
}

// Type chooses towers by their letters, and types digits.
func (r *Rig) Type(keys string) {
	for _, key := range strings.ReplaceAll(keys, " ", "") {
		if unicode.IsDigit(key) {
			r.flyer.(activity.Flyer).TypeDigit(int(key - '0'))
		} else {
			r.flyer.(activity.Flyer).Choose(solver.Tower(key - 'A'))
		}
	}
}

// Read reads a file's text.
func Read(t testing.TB, text string) document.Document {
	t.Helper()
	d, err := document.Read(strings.NewReader(text), movelist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// Recording returns the text of a recording of the classic puzzle under a rule.
func Recording(rings int, name rule.Name) string {
	c := course.Solve(solver.Classic(rings, solver.MinTowers))
	conditions := course.Normal()
	conditions.Rule = name
	cfg := c.Config(c.All(), conditions)
	var out tape.Memory
	tape.Record(&cfg, name, &out, func(error) {}) // memory cannot fail
	sim.Fly(cfg)
	return out.String()
}
