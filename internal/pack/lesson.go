package pack

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/internal/workshop"
	"hanoi/solver"
)

// Limits on a lesson.
const (
	mostChoices   = 3
	mostSteps     = 40
	longestChoice = 40
)

// A Lesson is a script.
type Lesson struct {
	Name      string `toml:"-"` // under which its place and its tick are kept
	ID, Title string
	Then      string // the id of the lesson that a presenter's remote goes on to
	Steps     []Step `toml:"step"`
}

// A Step is a sentence or two, and what is shown with it. It is a question if it has
// choices, and a task if it has one. Then what it shows comes after the answer.
type Step struct {
	Scene *Scene // begins anew; without one, the scene of the step before goes on
	Say   string

	Do    string  // actions in a scene that is worked by hand
	Until string  // the event at which a scene that flies by itself stops
	Speed float64 // at which that is shown; by default 1
	Focus uint64  // the move that is picked out there

	Choices []Choice
	Task    *Task

	Claim map[string]any // facts that must hold at the step's end
}

// Asks reports whether the step waits for the learner.
func (s Step) Asks() bool { return len(s.Choices) > 0 || s.Task != nil }

// The activities of a scene. The first three fly by themselves.
var (
	flying     = []string{"watch", "threads", "lab"}
	activities = append(slices.Clip(flying), "play", "recursion", "steps", "write", "code")
)

// A Scene is a puzzle or a program in an activity.
type Scene struct {
	Activity               string
	Rings, Towers, Threads int
	Goal                   string // by default a stack that its first step's task is to reach, or else the last tower
	Rule                   string
	Airspace, Counters     bool // are shown

	Lag  string
	Loss float64
	Seed uint64

	// Find has a lab scene follow the shortest schedule with this outcome, which the search finds.
	Find atc.Outcome
	// Search makes the facts of a search known.
	Search bool

	Function *workshop.Script // of a write scene
	Program  string           // of a code scene
	Do       string           // actions that come before the first step

	Level *workshop.Level `toml:"-"`
}

// ByHand reports whether the scene is worked by hand, and does not fly by itself.
func (s Scene) ByHand() bool { return !slices.Contains(flying, s.Activity) }

// Static returns the scene's radio.
func (s Scene) Static() sim.Static {
	lag, _ := time.ParseDuration(s.Lag) // it has been checked, or is empty
	return sim.Static{Lag: lag, Loss: s.Loss, Seed: s.Seed}
}

// A Choice is an answer to a question.
type Choice struct {
	Text, Why string
	Right     bool
	Do        string // actions that play out a wrong one
}

// A Task is something for the learner to do. One of its first four fields is set.
type Task struct {
	Reach   string      // a position to bring the rings to
	Outcome atc.Outcome // to bring about, as the scheduler
	Click   string      // the fact that names the ring to click on
	Passes  bool        // the function is to be made right
	Done    string      // is said afterwards
	Miss    string      // is said after a click on another ring, or another outcome
}

// SceneOf returns the scene of a step, and the earlier steps that it has had.
func (l *Lesson) SceneOf(step int) (scene Scene, earlier []Step) {
	first := step
	for l.Steps[first].Scene == nil {
		first--
	}
	return *l.Steps[first].Scene, l.Steps[first:step]
}

func (c *checker) checkLesson(item *Item) {
	l := item.Lesson
	if len(l.Steps) == 0 || len(l.Steps) > mostSteps {
		c.refuse(item.Key, "a lesson needs 1 to %d steps", mostSteps)
		return
	}
	if l.Steps[0].Scene == nil {
		c.refuse(item.At("step.0"), `the first step needs a scene, such as scene = { activity = "play", rings = 3 }`)
		return
	}
	for i, s := range l.Steps {
		key := item.At(fmt.Sprintf("step.%d", i))
		if s.Scene != nil {
			c.checkScene(key+".scene", s.Scene)
			c.checkGoal(key+".scene.goal", s)
		}
		scene, _ := l.SceneOf(i)
		c.checkStep(key, s, scene)
	}
}

func (c *checker) checkScene(key string, s *Scene) {
	const mostSearched = 5 // rings, and towers
	if !slices.Contains(activities, s.Activity) {
		c.refuse(key+".activity", "there is no activity %.30q; there are %v", s.Activity, activities)
		return
	}
	if s.Activity == "write" || s.Activity == "code" {
		s.Rings = cmp.Or(s.Rings, 3)
	}
	c.checkRange(key+".rings", s.Rings, 1, solver.MaxRings)
	c.checkRange(key+".towers", cmp.Or(s.Towers, solver.MinTowers), solver.MinTowers, solver.MaxTowers)
	c.checkRange(key+".threads", cmp.Or(s.Threads, 1), 1, atc.MaxThreads)
	c.checkOutcome(key+".find", s.Find, outcomes)
	if _, err := rule.Parse(cmp.Or(s.Rule, string(rule.ATC))); err != nil {
		c.refuse(key+".rule", "rule: %v", err)
	}
	lag, err := time.ParseDuration(cmp.Or(s.Lag, "0"))
	switch isSearched := s.Search || s.Find != "" || s.Activity == "steps"; {
	case err != nil || lag < 0 || lag > sim.MaxLag:
		c.refuse(key+".lag", `lag must be a time of up to a minute, such as "300ms"`)
	case !(s.Loss >= 0 && s.Loss <= 1):
		c.refuse(key+".loss", "loss must be from 0 to 1")
	case s.ByHand() && (lag > 0 || s.Loss > 0 || s.Find != ""), !s.ByHand() && s.Do != "":
		c.refuse(key, "lag, loss and find are for a scene that flies by itself, and do is for the others")
	case s.Find != "" && s.Activity != "lab":
		c.refuse(key+".find", "only a lab scene can find a schedule")
	case isSearched && max(s.Rings, s.Towers) > mostSearched:
		c.refuse(key, "a scene that is searched has up to %d rings and %[1]d towers", mostSearched)
	case (s.Activity == "code") != (s.Program != ""):
		c.refuse(key, "a code scene needs a program inside it, as scene.program, and no other has one")
	case (s.Activity == "write") != (s.Function != nil):
		c.refuse(key, "a write scene needs a function, and no other has one")
	case s.Function != nil:
		s.Level = c.level(key+".function", *s.Function)
	}
}

// checkGoal settles the goal of a step's own scene.
func (c *checker) checkGoal(key string, s Step) {
	fits := func(text string) bool {
		goal, err := solver.ParsePosition(text)
		return err == nil && goal.Rings() == s.Scene.Rings && goal.Towers() <= max(s.Scene.Towers, solver.MinTowers)
	}
	switch isPlay := s.Scene.Activity == "play"; {
	case s.Scene.Goal != "" && (!isPlay || !fits(s.Scene.Goal)):
		c.refuse(key, `only a play scene has a goal, with a tower for each ring, such as "BBB"`)
	case s.Scene.Goal == "" && isPlay && s.Task != nil && fits(s.Task.Reach):
		if goal, _ := solver.ParsePosition(s.Task.Reach); goal.IsStack() {
			s.Scene.Goal = s.Task.Reach
		}
	}
}

func (c *checker) checkStep(key string, s Step, scene Scene) {
	c.checkText(key+".say", s.Say, longestText)
	right := 0
	for _, choice := range s.Choices {
		c.checkText(key+".choices", choice.Text, longestChoice)
		c.checkText(key+".choices", choice.Why, longestText)
		if choice.Right {
			right++
		}
		if choice.Do != "" && !scene.ByHand() {
			c.refuse(key+".choices", "%s flies by itself, so it has no do", scene.Activity)
		}
	}
	switch {
	case s.Say == "":
		c.refuse(key, "a step needs something to say")
	case len(s.Choices) > 0 && s.Task != nil:
		c.refuse(key+".choices", "a step has choices or a task, and not both")
	case len(s.Choices) > 0 && right != 1:
		c.refuse(key+".choices", "exactly one choice needs right = true")
	case len(s.Choices) > mostChoices:
		c.refuse(key+".choices", "a question has at most %d choices", mostChoices)
	case scene.ByHand() && (s.Until != "" || s.Speed != 0 || s.Focus != 0):
		c.refuse(key, "%s is worked by hand, so it has no until, speed or focus", scene.Activity)
	case !scene.ByHand() && s.Do != "":
		c.refuse(key+".do", "%s flies by itself, so it has no do", scene.Activity)
	case s.Speed != 0 && !(s.Speed >= 0.1 && s.Speed <= 100):
		c.refuse(key+".speed", "speed must be from 0.1 to 100")
	case s.Task != nil:
		c.checkTask(key+".task", s.Task, scene)
	}
}

// taskKeys has the key of a task that suits each activity.
var taskKeys = map[string]string{
	"play": "reach", "recursion": "reach", "steps": "outcome", "code": "outcome", "write": "passes",
	"watch": "click", "threads": "click", "lab": "click",
}

func (c *checker) checkTask(key string, t *Task, scene Scene) {
	c.checkText(key, t.Done, longestText)
	c.checkText(key, t.Miss, longestText)
	given := map[string]bool{
		"reach":   t.Reach != "",
		"outcome": t.Outcome != "",
		"click":   t.Click != "",
		"passes":  t.Passes,
	}
	for name, isSet := range given {
		if wanted := taskKeys[scene.Activity]; wanted != "" && isSet != (name == wanted) {
			c.refuse(key, "a task in %s has %s, and none of the others of reach, outcome, click and passes", scene.Activity,
				wanted)
			return
		}
	}
	known := outcomes
	if scene.Activity == "code" {
		known = append(slices.Clip(outcomes), "panic", "unfinished")
	}
	c.checkOutcome(key+".outcome", t.Outcome, known)
}
