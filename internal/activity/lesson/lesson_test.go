package lesson

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/roster"
	"hanoi/internal/pack"
)

type host struct{ activity.Alone }

func (host) OpenLesson(*pack.Lesson, string) {}

// A picture is what the window would show.
type picture struct {
	*deck.Board
	Page Page
}

func pictureOf(r *Runner) picture {
	b := r.now.shown().Look()
	r.dress(b)
	return picture{b, r.Page()}
}

// watch lets all that flies come to rest.
func watch(t *testing.T, r *Runner) {
	t.Helper()
	const frame = time.Second / 60
	if err := r.Err(); err != nil {
		t.Fatal(err)
	}
	for waited := time.Duration(0); r.Moving(); waited += frame {
		if waited > 20*time.Second {
			t.Fatalf("step %d flies for too long", r.now.place+1)
		}
		time.Sleep(frame)
		synctest.Wait()
		r.Tick(frame)
	}
}

func eachLesson(t *testing.T, test func(*testing.T, *Runner)) {
	for _, l := range pack.Lessons() {
		t.Run(l.ID, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := Start(l, "python", roster.Open, host{})
				defer r.Close()
				test(t, r)
			})
		})
	}
}

func TestOurLessonsHaveNoFlaw(t *testing.T) {
	for _, l := range pack.Lessons() {
		for _, flaw := range Rehearse(t.Context(), l, roster.Open) {
			t.Errorf("%s, %s: %s", l.ID, flaw.Key, flaw.Message)
		}
		asks := 0
		for i, step := range l.Steps {
			if step.Asks() {
				asks++
			}
			if len(step.Claim) == 0 {
				t.Errorf("step %d of %s claims nothing", i+1, l.ID)
			}
		}
		if 2*asks < len(l.Steps) {
			t.Errorf("%s has the learner do %d of %d steps", l.ID, asks, len(l.Steps))
		}
	}
}

func TestARemoteShowsWhatIsClaimedForwardAndBack(t *testing.T) {
	eachLesson(t, func(t *testing.T, r *Runner) {
		var pictures []picture
		for {
			watch(t, r)
			pictures = append(pictures, pictureOf(r))
			for name, fact := range factsOf(r.now) {
				if claim, made := r.step().Claim[name]; made && !r.now.waiting && fact != fmt.Sprint(claim) {
					t.Errorf("step %d claims that %s is %q, and shows %q", r.now.place+1, name, claim, fact)
				}
			}
			if r.AtEnd() {
				break
			}
			r.Forward()
		}
		for i := len(pictures) - 2; i >= 0; i-- {
			r.Back()
			watch(t, r)
			got, want := pictureOf(r), pictures[i]
			if !reflect.DeepEqual(got.Page, want.Page) || got.Frame.Rings != want.Frame.Rings ||
				got.Frame.Flights != want.Frame.Flights || got.Focus != want.Focus || got.Caption.Title != want.Caption.Title {
				t.Fatalf("going back to step %d shows %+v %+v, and not %+v %+v", want.Page.Step, got.Page, got.Caption,
					want.Page, want.Caption)
			}
		}
	})
}

func TestAWrongAnswerIsMarkedAndTriedAgain(t *testing.T) {
	eachLesson(t, func(t *testing.T, r *Runner) {
		for ; !r.AtEnd(); r.Forward() {
			right := r.Page().Right
			if !r.now.waiting || right < 0 {
				continue
			}
			for i, choice := range r.step().Choices {
				if i == right {
					continue
				}
				r.Answer(i)
				p := r.Page()
				if !p.Open || p.Wrong[len(p.Wrong)-1] != i || r.Moving() != (choice.Do != "") || choice.Why == "" {
					t.Errorf("step %d, answer %d: %+v", p.Step, i+1, p)
				}
			}
			r.Answer(right)
			if p := r.Page(); p.Open || !strings.HasPrefix(p.Reply, "That is right.") {
				t.Errorf("step %d: %+v", p.Step, p)
			}
		}
	})
}

func typing(digits ...int) func(*Runner) {
	return func(r *Runner) {
		for _, digit := range digits {
			r.typeDigit(digit)
			r.now.shown().Land()
			r.work(func() {})
		}
	}
}

func hastily(digits ...int) func(*Runner) {
	return func(r *Runner) {
		for _, digit := range digits {
			r.typeDigit(digit)
		}
	}
}

func TestTheLearnerDoesTheTasks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			lesson, step int
			do           func(*Runner)
			reply        string
			isMiss       bool
		}{
			{1, 1, typing(1, 3, 3, 2, 1, 3, 2, 3), "Done, in 4 moves. The least possible is 3.", false},
			{1, 3, hastily(1, 3, 1, 2, 3, 2, 1, 3, 2, 1), "Now ring 3 is free", false},
			{2, 3, func(r *Runner) { r.act("over") }, "All three", false},
			{3, 7, typing(2), "Not that one.", true},
			{3, 7, typing(1), "Ring 1 is 3rd in line", false},
			{3, 7, func(r *Runner) { r.clickRow(0) }, "Ring 1 is", false},
			{4, 2, typing(1, 2, 1, 2, 1, 2, 0, 0, 0), "Both read 0", false},
			{4, 2, typing(1, 1, 1, 2, 2, 2, 0, 0, 0), "No coin was lost", true},
			{4, 5, typing(1, 2), "Each holds what the other needs", false},
		} {
			r := &Runner{lesson: pack.Lessons()[c.lesson-1], open: roster.Open, host: host{}}
			r.enter(c.step - 1)
			watch(t, r)
			c.do(r)
			watch(t, r)
			if p := r.Page(); !strings.HasPrefix(p.Reply, c.reply) || p.Open != c.isMiss {
				t.Errorf("lesson %d: got %+v", c.lesson, p)
			}
			r.Close()
		}
	})
}
