package code

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/internal/activity/rig"
	"hanoi/internal/document"
	"hanoi/internal/gocode"
	"hanoi/internal/pack"
	"hanoi/internal/typing"
)

func with(t *testing.T, exercise int, test func(*rig.Rig, *Code)) {
	rig.With(t, New, 3, 3, func(r *rig.Rig, c *Code) {
		c.OpenExercise(pack.Repairs()[exercise-1])
		test(r, c)
	})
}

func tests(r *rig.Rig, c *Code) {
	c.Main()
	r.Think()
	r.Settle()
}

// place puts an offered line under the one that has some words.
func place(c *Code, line, under string) {
	c.Offer(line)
	c.PlaceUnder(c.sheet.LineOf(strings.Index(c.sheet.Text(), under)))
}

func TestTheFirstExerciseIsDoneByClicksAlone(t *testing.T) {
	with(t, 1, func(r *rig.Rig, c *Code) {
		tests(r, c)
		r.Says("main has returned too soon")
		place(c, "time.Sleep(5 * time.Second)", "\t}\n}")
		tests(r, c)
		r.Says("ended first: a goroutine can be held up")
		c.StartAgain()
		place(c, "wg.Add(1)", "func fly")
		place(c, "wg.Done()", "m.Land()")
		place(c, "wg.Wait()", "\t}\n}")
		tests(r, c)
		r.Says("wg was still at zero")
		c.StartAgain()
		place(c, "wg.Add(1)", "range moves")
		place(c, "wg.Done()", "m.Land()")
		place(c, "wg.Wait()", "\t}\n}")
		tests(r, c)
		r.Says("Passed: safe, and 3.00× as fast as one ring at a time|The best known is 3.00×.")
		if !r.Results().IsDone("repair/wait") || r.Work("repair/wait").Text != c.sheet.Text() {
			r.Errorf("got %+v and %+v", r.Results(), r.Work("repair/wait"))
		}
	})
}

func TestARaceIsShownAsALostUpdate(t *testing.T) {
	with(t, 2, func(r *rig.Rig, c *Code) {
		tests(r, c)
		r.Says("Goroutine 1 and goroutine 2 both read 0 at line 12, and then both wrote 1.")
		c.Back()
		r.Says("Goroutine 1 sets landed to 1")
		if g := c.Snapshot().goroutine(2); g.HasRead != "0" {
			r.Errorf("got %+v", g)
		}
	})
}

func TestRingsThatCollideAreDrawnTouching(t *testing.T) {
	with(t, 3, func(r *rig.Rig, c *Code) {
		tests(r, c)
		r.Says("Both saw that busy was false")
		f := c.Look().Frame
		a, b := f.Ending.Rings[0], f.Ending.Rings[1]
		if f.Ending.Outcome != atc.Collision || !f.Field.Body(a, f.Rings[a-1]).Overlaps(f.Field.Body(b, f.Rings[b-1])) {
			r.Errorf("%+v, with rings at %v", f.Ending, f.Rings[:3])
		}
	})
}

func TestTheUserCanTakeOverAndAvoidADeadlock(t *testing.T) {
	with(t, 6, func(r *rig.Rig, c *Code) {
		tests(r, c)
		r.Says("Goroutines 1 and 2 wait in a circle")
		if shared := c.Snapshot().Shared; !slices.ContainsFunc(shared, func(t gocode.SharedThing) bool {
			return t.Name == "wg" && t.Value == "2"
		}) {
			r.Errorf("one of three has landed, and yet: %+v", shared)
		}
		c.Seek(5)
		for range 200 { // the first that can, each time
			for _, g := range c.Snapshot().Goroutines {
				if !g.Blocked {
					c.Let(g.Number)
					break
				}
			}
			r.Settle()
		}
		r.Says("This run ends well")
		if c.isMet() || c.Look().Frame.Landed != 3 {
			r.Errorf("met %v, with %d landed", c.isMet(), c.Look().Frame.Landed)
		}
	})
}

func TestMistakesShowAfterAPauseAndImportsAreSeenTo(t *testing.T) {
	with(t, 5, func(r *rig.Rig, c *Code) {
		place(c, "time.Sleep(1)", "func fly")
		r.Watch(time.Second)
		r.Think()
		r.Says("Press Test")
		place(c, "oops()", "func fly")
		r.Watch(time.Second)
		r.Think()
		r.Says("Line 4 is not right yet|undefined: oops")
	})
}

func TestTheCauseOfAWrongFixIsNamed(t *testing.T) {
	rewrite := func(c *Code, text, old, with string) {
		c.Edit(func(b *typing.Buffer) { b.Replace(strings.Replace(text, old, with, 1)) })
	}
	with(t, 7, func(r *rig.Rig, c *Code) {
		rewrite(c, c.sheet.exercise.Solution, "Broadcast", "Signal")
		tests(r, c)
		r.Says("The last Signal")
	})
	with(t, 3, func(r *rig.Rig, c *Code) {
		rewrite(c, c.sheet.given, "m.Cross()", "lane.Lock(); m.Cross(); lane.Unlock()")
		tests(r, c)
		r.Says("still go round and round")
	})
	with(t, 8, func(r *rig.Rig, c *Code) {
		rewrite(c, c.sheet.exercise.Solution, "batons[m.N+1] <- true", "")
		tests(r, c)
		r.Says("waits to receive from batons[2]")
	})
	with(t, 8, func(r *rig.Rig, c *Code) {
		rewrite(c, c.sheet.given, "<-baton", "strings.contains()")
		r.Watch(time.Second)
		r.Think()
		r.Says("Capital letters matter")
	})
}

func TestASearchCanBeStopped(t *testing.T) {
	with(t, 1, func(r *rig.Rig, c *Code) {
		c.OpenOwn()
		c.Edit(func(b *typing.Buffer) { b.Replace("package main\nfunc main() { for i := 0; ; i++ {} }") })
		c.Main()
		r.Says("Trying every schedule")
		c.Main()
		r.Think()
		r.Says("Not known|The search was stopped.")
	})
}

func TestAFileIsReloadedAndNoTextIsLost(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.go")
	save := func(body string) {
		if err := os.WriteFile(path, []byte("package main\n\nfunc main() { "+body+" }\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("select {}")
	with(t, 1, func(r *rig.Rig, c *Code) {
		wait := func() {
			r.Watch(time.Second)
			r.Think()
			r.Settle()
		}
		d, _ := document.Open(r.Context(), path)
		c.Open(d)
		wait()
		r.Says("Deadlock")
		save(`panic("two")`)
		wait()
		r.Says("In main: two.")

		c.Edit(func(b *typing.Buffer) { b.MoveTo(0, false); b.Insert("// mine\n") })
		save(`panic("and three")`)
		wait()
		d, _ = document.Open(r.Context(), path)
		c.Open(d) // as in the next launch
		if !strings.HasPrefix(c.sheet.Text(), "// mine") {
			r.Fatalf("the text is %q", c.sheet.Text())
		}
		c.Save()
		if saved, _ := os.ReadFile(path); string(saved) != c.sheet.Text() || c.Snapshot().Changed {
			r.Errorf("the file has %q", saved)
		}
	})
}

func TestAnyScheduleByHandCanBeShown(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 1))
	ended := map[gocode.Verdict]int{}
	for exercise := range pack.Repairs() {
		with(t, exercise+1, func(r *rig.Rig, c *Code) {
			c.Main()
			r.Think()
			for range 300 {
				switch n := random.IntN(40); {
				case c.choosing != nil:
					c.Take(c.choosing[random.IntN(len(c.choosing))])
				case n == 0:
					c.Seek(random.Uint64N(10))
				case n == 1:
					c.Back()
				default:
					c.Let(n % 8)
				}
				c.Tick(100 * time.Millisecond)
				if s := c.Snapshot(); s.Caption.Empty() {
					r.Fatalf("there is nothing to say at %+v", s.Moment)
				}
				ended[c.show.run.Outcome]++
			}
		})
	}
	if len(ended) < 5 {
		t.Errorf("the runs have only ended as %v", ended)
	}
}
