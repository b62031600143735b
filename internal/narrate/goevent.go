package narrate

import (
	"cmp"
	"fmt"
	"strings"

	"hanoi/internal/gocode/machine"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/words"
)

// GoroutineName names a goroutine by its number.
func GoroutineName(number int) string {
	if number == 0 {
		return "main"
	}
	return fmt.Sprintf("goroutine %d", number)
}

// ThingName names something that goroutines share, which the program may have no name for.
func ThingName(t machine.Thing) string {
	unnamed := map[machine.ThingKind]string{machine.Channel: "a channel", machine.Lock: "a lock"}
	return words.Excerpt(cmp.Or(t.Name, unnamed[t.Kind], "a variable"), 40)
}

// plainEvents are told from who does them, and to what.
var plainEvents = map[machine.Action]string{
	machine.Locks:       "%s locks %s",
	machine.Announces:   "%s asks to lock %s, which keeps new readers out",
	machine.Unlocks:     "%s unlocks %s",
	machine.ReadLocks:   "%s locks %s for reading",
	machine.ReadUnlocks: "%s has finished reading under %s",
	machine.Awaits:      "%s finds %s at zero, and goes on",
	machine.Enlists:     "%s begins to wait on %s",
	machine.Wakes:       "%s wakes from %s",
	machine.Broadcasts:  "%s wakes all that wait on %s",
	machine.FindsClosed: "%s finds %s closed, and goes on",
	machine.Closes:      "%s closes %s",
	machine.Measures:    "%s looks at how full %s is",
}

// lonelyEvents are told from who does them alone.
var lonelyEvents = map[machine.Action]string{
	machine.Ends:     "%s ends",
	machine.Exits:    "%s returns, which ends the program",
	machine.Panics:   "%s panics",
	machine.Yields:   "%s lets others run",
	machine.Defaults: "%s finds no case ready, and takes the default",
}

// GoEvent tells an event of a Go program. It has no full stop.
func GoEvent(e machine.Event, s *sky.Sky) string {
	who, thing := GoroutineName(e.Who), ThingName(e.Thing)
	if format, found := plainEvents[e.Action]; found {
		return fmt.Sprintf(format, who, thing)
	}
	if format, found := lonelyEvents[e.Action]; found {
		return fmt.Sprintf(format, who)
	}
	switch e.Action {
	case machine.Starts:
		return fmt.Sprintf("%s starts %s", who, GoroutineName(e.Other))
	case machine.Prints:
		return fmt.Sprintf("%s prints “%s”", who, words.Excerpt(strings.TrimSpace(e.Value), 40))
	case machine.Sleeps:
		return fmt.Sprintf("%s sleeps for %s", who, e.Value)
	case machine.Begins, machine.Finishes:
		return stageEvent(e, s)
	case machine.Sends, machine.Receives:
		return channelEvent(e)
	case machine.Reads, machine.Writes, machine.Loads, machine.Stores, machine.Changes:
		return accessEvent(e)
	default:
		return syncEvent(e)
	}
}

func stageEvent(e machine.Event, s *sky.Sky) string {
	formats := [...]string{
		"%s begins to lift ring %d from %v",
		"%s begins to take ring %d across to %v",
		"%s begins to land ring %d on %v",
	}
	if e.Action == machine.Finishes {
		formats = [...]string{
			"%s has lifted ring %d from %v",
			"%s has taken ring %d across to %v",
			"%s has landed ring %d on %v",
		}
	}
	m := s.Plans[e.Move].Move
	tower := m.To
	if e.Stage == sky.Lift {
		tower = m.From
	}
	return fmt.Sprintf(formats[e.Stage], GoroutineName(e.Who), m.Ring, tower)
}

func channelEvent(e machine.Event) string {
	who, channel, value := GoroutineName(e.Who), ThingName(e.Thing), cmp.Or(e.Value, "a signal")
	switch {
	case e.ByTimer:
		return fmt.Sprintf("a timer fires for %s", GoroutineName(e.Other))
	case e.Action == machine.Receives:
		return fmt.Sprintf("%s takes %s from %s", who, value, channel)
	case e.Other == machine.Nobody:
		return fmt.Sprintf("%s puts %s in %s", who, value, channel)
	default:
		return fmt.Sprintf("%s sends %s to %s, on %s", who, value, GoroutineName(e.Other), channel)
	}
}

func accessEvent(e machine.Event) string {
	who, name := GoroutineName(e.Who), ThingName(e.Thing)
	reads := e.Action == machine.Reads || e.Action == machine.Loads
	switch {
	case e.Failed:
		return fmt.Sprintf("%s finds that %s is %s, and leaves it", who, name, e.Value)
	case reads && e.Value == "":
		return fmt.Sprintf("%s reads %s", who, name)
	case reads:
		return fmt.Sprintf("%s reads %s, which is %s", who, name, e.Value)
	case e.Value == "":
		return fmt.Sprintf("%s changes %s", who, name)
	default:
		return fmt.Sprintf("%s sets %s to %s", who, name, e.Value)
	}
}

func syncEvent(e machine.Event) string {
	who, name := GoroutineName(e.Who), ThingName(e.Thing)
	switch {
	case e.Action == machine.Signals && e.Other == machine.Nobody:
		return fmt.Sprintf("%s signals %s, but nobody waits there", who, name)
	case e.Action == machine.Signals:
		return fmt.Sprintf("%s signals %s, which wakes %s", who, name, GoroutineName(e.Other))
	case e.Action == machine.Adds && e.Value == "-1":
		return fmt.Sprintf("%s counts %s down, to %s", who, name, e.Thing.Value)
	case e.Action == machine.Adds:
		return fmt.Sprintf("%s adds %s to %s, which now counts %s", who, e.Value, name, e.Thing.Value)
	case e.Failed:
		return fmt.Sprintf("%s tries %s, and finds it held", who, name)
	default:
		return fmt.Sprintf("%s tries %s, and gets it", who, name)
	}
}

// GoWait says what a goroutine waits for, or is about to do, without naming it: "waits for lane".
func GoWait(g machine.Goroutine) string {
	if len(g.Next) == 0 {
		return "has ended the run here"
	}
	e := g.Next[0]
	name := ThingName(e.Thing)
	if len(g.Next) > 1 {
		var names []string
		for _, one := range g.Next {
			names = append(names, ThingName(one.Thing))
		}
		return fmt.Sprintf("selects among %s", words.List(names, "and"))
	}
	format := intentions[e.Action]
	if g.Blocked {
		format = waits[e.Action]
	}
	switch {
	case e.Action == machine.Computes:
		return "is ready to go on"
	case e.Action == machine.Begins:
		return fmt.Sprintf("is about to %v", e.Stage)
	case e.Action == machine.Finishes:
		return [...]string{"is lifting", "is crossing", "is landing"}[e.Stage]
	case e.Action == machine.Adds && strings.HasPrefix(e.Value, "-"):
		return fmt.Sprintf("is about to count %s down", name)
	case strings.Contains(format, "%s"):
		return fmt.Sprintf(format, name)
	default:
		return cmp.Or(format, "is running")
	}
}

var waits = map[machine.Action]string{
	machine.Locks:     "waits for %s",
	machine.Announces: "waits for %s",
	machine.ReadLocks: "waits to read under %s",
	machine.Awaits:    "waits for %s to reach zero",
	machine.Wakes:     "waits for a signal on %s",
	machine.Sends:     "waits to send on %s",
	machine.Receives:  "waits to receive from %s",
	machine.Selects:   "waits in a select with no case",
}

var intentions = map[machine.Action]string{
	machine.Exits:        "is about to return",
	machine.Prints:       "is about to print",
	machine.Sleeps:       "is sleeping",
	machine.Yields:       "is letting others run",
	machine.Reads:        "is about to read %s",
	machine.Loads:        "is about to read %s",
	machine.Writes:       "is about to write %s",
	machine.Stores:       "is about to write %s",
	machine.Changes:      "is about to change %s",
	machine.Locks:        "is about to lock %s",
	machine.Announces:    "is about to lock %s",
	machine.ReadLocks:    "is about to lock %s",
	machine.Tries:        "is about to try %s",
	machine.TriesReading: "is about to try %s",
	machine.Unlocks:      "is about to unlock %s",
	machine.ReadUnlocks:  "is about to unlock %s",
	machine.Adds:         "is about to add to %s",
	machine.Awaits:       "need not wait: %s is at zero",
	machine.Enlists:      "is about to wait on %s",
	machine.Wakes:        "has been woken from %s",
	machine.Signals:      "is about to signal %s",
	machine.Broadcasts:   "is about to broadcast on %s",
	machine.Sends:        "is about to send on %s",
	machine.Receives:     "is about to receive from %s",
	machine.Closes:       "is about to close %s",
	machine.Measures:     "is about to look at %s",
}

// GoHasRead is GoWait for a goroutine that is between the read and the write of a change.
func GoHasRead(value string, t machine.Thing) string {
	return fmt.Sprintf("has read %s, and will write %s", value, ThingName(t))
}
