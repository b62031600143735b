package lesson

import (
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/assets"
	"hanoi/internal/model"
)

// watch lets all that flies come to rest.
func watch(t *testing.T, r *Runner) {
	t.Helper()
	const frame = time.Second / 60
	if err := r.Err(); err != nil {
		t.Fatal(err)
	}
	for waited := time.Duration(0); r.Moving(); waited += frame {
		if waited > 15*time.Second {
			t.Fatalf("step %d flies for too long", r.step+1)
		}
		time.Sleep(frame)
		synctest.Wait()
		r.Tick(frame)
	}
}

func checkClaims(t *testing.T, r *Runner) {
	t.Helper()
	facts := r.Facts()
	claims := r.lesson.Steps[r.step].Claim
	for name, want := range claims {
		if got, known := facts[name]; !known || got != want {
			t.Errorf("step %d claims that %s is %q, but it is %q", r.step+1, name, want, got)
		}
	}
	p := r.Snapshot().Page
	if text := p.Text + p.Reply + strings.Join(p.Choices, ""); len(claims) == 0 || strings.Contains(text, "{") {
		t.Errorf("step %d claims nothing, or names what is no fact: %s", r.step+1, text)
	}
}

func eachLesson(t *testing.T, test func(*testing.T, *Runner)) {
	for _, text := range assets.Lessons() {
		l, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(l.ID, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := Start(l, "python")
				defer r.Close()
				test(t, r)
			})
		})
	}
}

func TestEveryClaimHoldsForwardAndBack(t *testing.T) {
	eachLesson(t, func(t *testing.T, r *Runner) {
		var pictures []*model.Snapshot
		for {
			watch(t, r)
			pictures = append(pictures, r.Snapshot())
			if !r.open {
				checkClaims(t, r)
			}
			if r.AtEnd() {
				break
			}
			r.Next()
		}
		for i := len(pictures) - 2; i >= 0; i-- {
			r.Back()
			watch(t, r)
			got, want := r.Snapshot(), pictures[i]
			if !reflect.DeepEqual(got.Page, want.Page) || got.Frame.Rings != want.Frame.Rings ||
				got.Frame.Flights != want.Frame.Flights || got.Focus != want.Focus || got.Caption.Title != want.Caption.Title {
				t.Fatalf("going back to step %d shows %+v, and not %+v", want.Page.Step, got.Page, want.Page)
			}
			if !r.open {
				checkClaims(t, r)
			}
		}
	})
}

func TestEveryLessonAsksAndExplainsEachAnswer(t *testing.T) {
	eachLesson(t, func(t *testing.T, r *Runner) {
		questions, tasks := 0, 0
		for ; !r.AtEnd(); r.Next() {
			step := r.lesson.Steps[r.step]
			if err := r.Err(); err != nil {
				t.Fatal(err)
			}
			if r.open && step.Task != nil {
				tasks++
				if miss := r.facts.fill(step.Task.Miss); strings.Contains(miss, "{") || miss == "" && step.Task.Reach == "" {
					t.Errorf("step %d answers a miss with %q", r.step+1, miss)
				}
			}
			if !r.open || len(step.Choices) == 0 {
				continue
			}
			questions++
			replies := map[string]bool{}
			for choice := range step.Choices {
				r.Answer(choice)
				reply := r.Snapshot().Page.Reply
				verdict, why, _ := strings.Cut(reply, ". ")
				if replies[why] || strings.Contains(why, "{") || (verdict == "That is right") != step.Choices[choice].Right {
					t.Errorf("step %d, answer %d: %q", r.step+1, choice+1, reply)
				}
				replies[why] = true
				r.Back()
			}
		}
		if steps := len(r.lesson.Steps); steps < 8 || steps > 15 || questions < 2 || tasks < 1 {
			t.Errorf("%d steps, %d questions and %d tasks", steps, questions, tasks)
		}
	})
}

// goTo plays a lesson, counted from 1, up to a step.
func goTo(lesson, step int) *Runner {
	r := Start(All()[lesson-1], "")
	for r.step+1 < step {
		r.Next()
	}
	return r
}

func TestTheLearnerDoesTheTasks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			lesson, step int
			do           func(*Runner)
			reply        string
		}{
			{1, 3, func(r *Runner) {
				r.Work(func(m *model.Model) { m.Move(0, 2); m.Move(2, 1); m.Move(0, 2); m.Move(1, 2) })
			}, "Done, in 4 moves. The least possible is 3."},
			{2, 5, func(r *Runner) { r.Work((*model.Model).StepOver) }, "Solved."},
			{3, 4, func(r *Runner) { r.ClickRing(2) }, "Not that one."},
			{3, 4, func(r *Runner) { r.ClickRing(1) }, "Ring 1 makes move #3"},
			{4, 1, func(r *Runner) { r.Work(func(m *model.Model) { m.RunByDigit(1); m.RunByDigit(2) }) }, "That is a race"},
			{4, 1, func(r *Runner) {
				for _, digit := range []int{1, 1, 1, 2, 2, 2, 3, 3, 3} {
					r.Work(func(m *model.Model) { m.RunByDigit(digit) })
				}
			}, "No collision"},
		} {
			r := goTo(c.lesson, c.step)
			c.do(r)
			watch(t, r)
			isMiss := strings.HasPrefix(c.reply, "No")
			if p := r.Snapshot().Page; !strings.HasPrefix(p.Reply, c.reply) || p.Open != isMiss {
				t.Errorf("lesson %d: got %+v", c.lesson, p)
			}
			r.Close()
		}
	})
}

func TestAMistakeInAScriptIsNamed(t *testing.T) {
	const head = "id = 'a'\ntitle = 'A'\n[[step]]\n"
	for text, want := range map[string]string{
		"scene = { activity = 'play', rings = 2 }\nsya = 'x'":                                `no key "step.sya"`,
		"scene = { activity = 'dance', rings = 2 }":                                          `no activity "dance"`,
		"scene = { activity = 'play', rings = 2 }\ndo = 'jump'":                              `no action "jump"`,
		"scene = { activity = 'watch', rings = 1 }\nuntil = 'hold 1'":                        "never comes",
		"scene = { activity = 'play', rings = 2 }\ndo = 'AB AB'":                             "AB is illegal",
		"scene = { activity = 'play', rings = 2 }\nfocus = 1":                                "no until, speed or focus",
		"scene = { activity = 'watch', rings = 2 }\ndo = 'AB'":                               "has no do",
		"scene = { activity = 'play', rings = 2 }\nchoices = [{}, {}, {}, { right = true }]": "at most 3",
	} {
		l, err := Parse(head + text)
		if err == nil {
			r := Start(l, "")
			err = r.Err()
			if shown := r.Snapshot().Page.Text; !strings.Contains(shown, want) {
				t.Errorf("%s: the window says %q", text, shown)
			}
			r.Close()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
