package lesson

import (
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/assets"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/roster"
	"hanoi/internal/recursion"
)

type host struct{ activity.Alone }

func (host) LeaveLesson() {}

func start(l Lesson, language recursion.Language) *Runner {
	return Start(l, language, roster.Open, host{})
}

// A picture is what the window would show.
type picture struct {
	*deck.Board
	Page Page
}

func pictureOf(r *Runner) picture {
	b := r.now().flyer().Look()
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
		if waited > 15*time.Second {
			t.Fatalf("step %d flies for too long", r.place()+1)
		}
		time.Sleep(frame)
		synctest.Wait()
		r.Tick(frame)
	}
}

func checkClaims(t *testing.T, r *Runner) {
	t.Helper()
	facts := factsOf(r.now())
	if r.scene().Search {
		facts.addSearch(r.scene())
	}
	claims := r.lesson.Steps[r.place()].Claim
	for name, want := range claims {
		if got, known := facts[name]; !known || got != want {
			t.Errorf("step %d claims that %s is %q, but it is %q", r.place()+1, name, want, got)
		}
	}
	p := r.Page()
	if text := p.Text + p.Reply + strings.Join(p.Choices, ""); len(claims) == 0 || strings.Contains(text, "{") {
		t.Errorf("step %d claims nothing, or names what is no fact: %s", r.place()+1, text)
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
				r := start(l, "python")
				defer r.Close()
				test(t, r)
			})
		})
	}
}

func TestEveryClaimHoldsForwardAndBack(t *testing.T) {
	eachLesson(t, func(t *testing.T, r *Runner) {
		var pictures []picture
		for {
			watch(t, r)
			pictures = append(pictures, pictureOf(r))
			if !r.now().waiting {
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
			got, want := pictureOf(r), pictures[i]
			if !reflect.DeepEqual(got.Page, want.Page) || got.Frame.Rings != want.Frame.Rings ||
				got.Frame.Flights != want.Frame.Flights || got.Focus != want.Focus || got.Caption.Title != want.Caption.Title {
				t.Fatalf("going back to step %d shows %+v, and not %+v", want.Page.Step, got.Page, want.Page)
			}
			if !r.now().waiting {
				checkClaims(t, r)
			}
		}
	})
}

func TestEveryLessonAsksAndExplainsEachAnswer(t *testing.T) {
	eachLesson(t, func(t *testing.T, r *Runner) {
		questions, tasks := 0, 0
		for ; !r.AtEnd(); r.Next() {
			step := r.lesson.Steps[r.place()]
			if err := r.Err(); err != nil {
				t.Fatal(err)
			}
			if r.now().waiting && step.Task != nil {
				tasks++
				if miss := r.now().facts.fill(step.Task.Miss); strings.Contains(miss, "{") || miss == "" && step.Task.Reach == "" {
					t.Errorf("step %d answers a miss with %q", r.place()+1, miss)
				}
			}
			if !r.now().waiting || len(step.Choices) == 0 {
				continue
			}
			questions++
			replies := map[string]bool{}
			for choice := range step.Choices {
				r.Answer(choice)
				reply := r.Page().Reply
				verdict, why, _ := strings.Cut(reply, ". ")
				if replies[why] || strings.Contains(why, "{") || (verdict == "That is right") != step.Choices[choice].Right {
					t.Errorf("step %d, answer %d: %q", r.place()+1, choice+1, reply)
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
	r := start(All()[lesson-1], "")
	for r.place()+1 < step {
		r.Next()
	}
	return r
}

func typeDigits(r *Runner, digits ...int) {
	for _, digit := range digits {
		r.typeDigit(digit)
	}
}

func TestTheLearnerDoesTheTasks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			lesson, step int
			do           func(*Runner)
			reply        string
		}{
			{1, 3, func(r *Runner) {
				typeDigits(r, 1, 3, 3, 2, 1, 3, 2, 3)
			}, "Done, in 4 moves. The least possible is 3."},
			{2, 5, func(r *Runner) { r.stepOver() }, "Solved."},
			{3, 4, func(r *Runner) { r.clickRing(2) }, "Not that one."},
			{3, 4, func(r *Runner) { r.clickRing(1) }, "Ring 1 is 3rd in line"},
			{4, 1, func(r *Runner) { typeDigits(r, 1, 2) }, "That is a race"},
			{4, 1, func(r *Runner) { typeDigits(r, 1, 1, 1, 2, 2, 2, 3, 3, 3) }, "No collision"},
		} {
			r := goTo(c.lesson, c.step)
			c.do(r)
			watch(t, r)
			isMiss := strings.HasPrefix(c.reply, "No")
			if p := r.Page(); !strings.HasPrefix(p.Reply, c.reply) || p.Open != isMiss {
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
			r := start(l, "")
			err = r.Err()
			if shown := r.Page().Text; !strings.Contains(shown, want) {
				t.Errorf("%s: the window says %q", text, shown)
			}
			r.Close()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
