package narrate

import (
	"cmp"
	"fmt"
	"strings"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/repair"
	"hanoi/internal/words"
)

// Repaired says what the test of a program has come to. Its exercise may be nil.
func Repaired(e *repair.Exercise, r repair.Result) Caption {
	if r.Mistakes != nil {
		return GoMistake(r.Mistakes[0])
	}
	c := GoProof(r.Proof)
	gain, flies := r.Gain()
	switch {
	case e == nil || r.Verdict != gocode.Safe:
		if r.List > 0 {
			c.Detail = words.Join("This is another list of moves.", c.Detail)
		}
		c.Detail = words.Join(c.Detail, GoLeft(r.Left))
		return c
	case r.TooSlow:
		return Caption{Title: "Safe, but too slow", Alarm: true, Detail: fmt.Sprintf(
			"Its speed is %.2f× that of one ring at a time, and must be %.2f×. Where does a ring wait for no reason?",
			gain, e.Gain)}
	case flies && e.Gain > 0 && r.Best > 0:
		c.Title = fmt.Sprintf("Passed: safe, and %.2f× as fast as one ring at a time", gain)
		c.Detail = words.Join(fmt.Sprintf("The best known is %.2f×.", max(gain, r.Best)), e.After)
	case e.After != "":
		c.Title = "Passed: safe in every schedule"
		c.Detail = e.After
	}
	if flies && r.Run.Spin() > 0 {
		spin := fmt.Sprintf("But goroutines still go round and round at line %d. Is that loop needed?", r.Run.Spin())
		c.Detail = words.Join(spin, e.After)
	}
	return c
}

// InShort shortens the caption of a run's deadlock, for a screen that lists its goroutines.
func InShort(c Caption, r *gocode.Run) Caption {
	if r.Outcome != gocode.Deadlock {
		return c
	}
	var numbers []string
	for _, number := range r.Circle() {
		numbers = append(numbers, strings.TrimPrefix(GoroutineName(number), "goroutine "))
	}
	switch all := r.Standing(); {
	case len(numbers) > 1:
		c.Detail = fmt.Sprintf("Goroutines %s wait in a circle: each holds a lock that the one before it needs.",
			words.List(numbers, "and"))
	case len(all) > 2:
		c.Detail = words.Join(standings(all[1:2], r), whyAsleep(r))
	}
	return c
}

// GoEditing says what to do with a program that has not been tested.
func GoEditing(changed, hasLines, hasPassed bool) Caption {
	if changed && hasPassed {
		return Caption{Title: "You have passed this one", Detail: "Press Test to try the code as it is now."}
	}
	if changed {
		return Caption{
			Title:  "Press Test when you are ready",
			Detail: "It tries every schedule: each order in which the goroutines can take turns.",
		}
	}
	c := Caption{Title: "Press Test, and see how it fails"}
	c.Detail = "Test tries every schedule: each order in which the goroutines can take turns."
	way := "To repair it, click in the code and type."
	if hasLines {
		way = "To repair it, click a line under the code, and then its place."
	}
	c.Detail = words.Join(c.Detail, way)
	return c
}

// GoTesting says that a search is under way.
func GoTesting(states int) Caption {
	return Caption{Title: "Trying every schedule…", Detail: fmt.Sprintf("%s so far.", words.Count(states, "state"))}
}

// GoMistake says why a program does not compile.
func GoMistake(e load.Error) Caption {
	title := atLine(e.Line, "Line %d is not right yet", "The program is not right yet")
	return Caption{Title: title, Detail: goSlip(e.Message), Alarm: true}
}

// GoFound is the caption while a schedule that fails is playing.
func GoFound(e machine.Event, s *sky.Sky, at int) Caption {
	c := Caption{Title: "This schedule breaks it. Watch…"}
	if at > 0 {
		c.Detail = words.Ended(Begun(GoEvent(e, s)))
	}
	return c
}

// GoStep tells one moment of a run.
func GoStep(e machine.Event, s *sky.Sky, at int, canSchedule bool) Caption {
	c := Caption{Title: "The program is about to start"}
	if at > 0 {
		c.Title = Begun(GoEvent(e, s))
	}
	if canSchedule {
		c.Detail = "You can choose who goes next: press Run beside a goroutine."
	}
	return c
}

// GoChoosing asks which way a goroutine is to go on.
func GoChoosing() Caption {
	return Caption{Title: "It can go on in more than one way", Detail: "Go leaves that open, so you may choose."}
}

// GoChoice names one of those ways, by its case's channel or else by its number.
func GoChoice(c gocode.Choice, channel string, number int) string {
	switch {
	case c.ByTimer:
		return "A timer fires"
	case c.IsDefault:
		return "It takes the default"
	case c.Partner != machine.Nobody:
		return fmt.Sprintf("%s sends to %s, on %s", Begun(GoroutineName(c.Who)), GoroutineName(c.Partner), channel)
	case c.Case >= 0:
		return fmt.Sprintf("It uses %s", channel)
	default:
		return fmt.Sprintf("Way %d", number)
	}
}

// Placing says how to place some lines that have been taken up.
func Placing(lines string) Caption {
	first, _, _ := strings.Cut(lines, "\n")
	return Caption{
		Title:  fmt.Sprintf("Click in the code where %s is to go", first),
		Detail: "The line that you click moves down, to make room.",
	}
}

// Hint returns one of some hints, counted from 1.
func Hint(n int, hints []string) Caption {
	return Caption{Title: fmt.Sprintf("Hint %d of %d", n, len(hints)), Detail: hints[n-1]}
}

// ShowSolution asks before an exercise's solution takes the place of the user's text.
func ShowSolution() Question {
	return Question{
		Title: "Show a solution?",
		Text:  "It takes the place of your code. Ctrl+Z brings that back.",
		Yes:   "Show",
	}
}

// BadSchedule says why a schedule that was given cannot be played.
func BadSchedule(err error) Caption {
	return Caption{
		Title:  "The schedule does not fit this program",
		Detail: words.Ended(words.Sentence(err.Error())),
		Alarm:  true,
	}
}

// TooMuchText says why a change was not made.
func TooMuchText() Caption { return Caption{Title: "A program can have at most 256 KiB", Alarm: true} }

// CannotReload says why a file that has changed cannot be read.
func CannotReload(err error) Caption {
	return Caption{Title: "The file cannot be read any more", Detail: err.Error(), Alarm: true}
}

// ChangedInBothPlaces says why a file that has been saved is not shown.
func ChangedInBothPlaces() Caption {
	return Caption{
		Title:  "The file has changed, and so has the text here",
		Detail: "Start again takes the file's. Ctrl+S writes this over it.",
	}
}

// SharedState says in a few words how something that goroutines share stands.
func SharedState(t gocode.SharedThing) string {
	switch {
	case t.Kind == machine.Lock && len(t.Holders) == 0:
		return "free"
	case t.Kind == machine.Lock && t.ForRead:
		return "read by"
	case t.Kind == machine.Lock:
		return "held by"
	case t.Kind == machine.Channel && t.Count > 0:
		return fmt.Sprintf("holds %s", strings.Join(itemsOf(t), ", "))
	case t.Kind == machine.Channel && t.Closed:
		return "closed"
	case t.Kind == machine.Channel && t.Capacity > 0:
		return fmt.Sprintf("empty, room for %d", t.Capacity)
	case t.Kind == machine.Channel:
		return "a channel"
	case t.Kind == machine.Condition:
		return "a Cond"
	case t.Kind == machine.Group:
		return fmt.Sprintf("counts %s", cmp.Or(t.Value, "0"))
	case t.Value == "":
		return ""
	default:
		return fmt.Sprintf("is %s", t.Value)
	}
}

func itemsOf(t gocode.SharedThing) []string {
	var items []string
	for _, item := range t.Items {
		items = append(items, cmp.Or(item, "•"))
	}
	if t.Count > len(items) {
		items = append(items, "…")
	}
	return items
}

// SavedFolder says how to run a program that has been saved for the real Go.
func SavedFolder(path string) Caption {
	return Caption{
		Title:  fmt.Sprintf("Saved in %s", words.Excerpt(path, 60)),
		Detail: "In that folder, run: go run -race .",
	}
}

// MendFirst says why something cannot be done with a program that has a mistake.
func MendFirst(line int) Caption {
	return Caption{Title: atLine(line, "First mend line %d", "First mend the program"), Alarm: true}
}
