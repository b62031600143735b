package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/words"
)

// GoProof says what the search of a Go program has come to.
func GoProof(p gocode.Proof) Caption {
	states := words.Count(p.States, "state")
	switch p.Verdict {
	case gocode.Safe:
		c := Caption{Title: "Safe in every schedule", Detail: fmt.Sprintf("The search has seen all of its %s.", states)}
		if gain, flies := p.Gain(); flies {
			c.Detail = words.Join(c.Detail, fmt.Sprintf("The gain over one ring at a time is %.2f×.", gain))
		}
		return c
	case gocode.Unknown:
		return Caption{Title: "Not known", Detail: words.Join(doubt(p), fmt.Sprintf("It found no failure in %s.", states))}
	case gocode.Endless:
		return neverEnds(p.Run)
	default:
		return GoOutcome(p.Run)
	}
}

func doubt(p gocode.Proof) string {
	switch p.Doubt {
	case gocode.OutOfTime:
		return "The search ran out of time. Try fewer goroutines, jobs or rounds; and a count that only grows never ends."
	case gocode.OutOfMemory:
		return "The search ran out of memory. Try fewer goroutines, or less data."
	case gocode.LargeMap:
		return fmt.Sprintf("The program ranges over a map of more than %d keys, and only one order was tried.",
			machine.MostKeys)
	case gocode.AtALimit:
		return limit(p.Run.Ending)
	default:
		return "The search was stopped."
	}
}

func limit(end *machine.Ending) string {
	switch {
	case end == nil:
		return "The failing schedule could not be played again."
	case end.Limit == machine.TooManyGoroutines:
		return fmt.Sprintf("Line %d would make more than %s at once.", end.Line,
			words.Count(machine.MostGoroutines, "goroutine"))
	case end.Limit == machine.TooDeep:
		return fmt.Sprintf("At line %d the calls go too deep: the limit is %s. Does the recursion ever end?",
			end.Line, words.Number(machine.DeepestCalls))
	case end.Limit == machine.TooMuchMemory:
		return atLine(end.Line, "At line %d the program needs more memory than a search gives it.",
			"The program needs more memory than a search gives it.")
	default:
		return fmt.Sprintf("Hanoi ATC has a fault of its own, which this program meets: %s.", end.Message)
	}
}

// GoLeft warns of goroutines that a safe program can leave blocked. It is "" if there are none.
func GoLeft(left []machine.Goroutine) string {
	if len(left) == 0 {
		return ""
	}
	return words.Join("When main returns, a goroutine can be left waiting for ever.", standings(left, nil))
}

// GoOutcome says how a run of a Go program has ended.
func GoOutcome(r *gocode.Run) Caption {
	end := r.Ending
	var c Caption
	switch r.Outcome {
	case gocode.Solved:
		return ranThrough(r)
	case gocode.Stopped:
		c = Caption{Title: "The run has stopped, and the program has not ended"}
		if end != nil {
			c.Detail = limit(end)
		}
		return c
	case gocode.Deadlock:
		c = Caption{
			Title:  "Deadlock: every goroutine is waiting",
			Detail: words.Join(whyAsleep(r), standings(r.Standing(), r)),
		}
	case gocode.Race:
		c = race(end.Race)
		if read, written, isLost := r.LostUpdate(); isLost {
			c.Detail = fmt.Sprintf("%s and %s both read %s at line %d, and then both wrote %s. One of the two changes is lost.",
				Begun(GoroutineName(end.Race.Earlier.Who)), GoroutineName(end.Race.Later.Who), read, end.Race.Later.Line, written)
		}
	case gocode.Panic:
		c = Caption{Title: fmt.Sprintf("Line %d panics", end.Line)}
		c.Detail = fmt.Sprintf("In %s: %s", GoroutineName(end.Who), words.Ended(words.Excerpt(end.Message, 200)))
		if end.Kind == machine.Fatal {
			c.Title = fmt.Sprintf("Line %d is a fatal error", end.Line)
		}
	case gocode.Unfinished:
		c = Caption{Title: "main has returned too soon", Detail: fmt.Sprintf(
			"That ends the program at line %d, with %d of %s landed. %s",
			end.Line, r.Landed(), words.Count(len(r.Sky.Plans), "move"), whyTooSoon(r))}
	default:
		c = misflight(r)
		c.Detail = words.Join(c.Detail, whyTogether(r))
	}
	c.Alarm = true
	return c
}

func ranThrough(r *gocode.Run) Caption {
	c := Caption{Title: "This run ends well", Detail: "It is only one schedule of many."}
	if _, known := r.Gain(); known {
		c.Detail = fmt.Sprintf(
			"It took %s, where one ring at a time takes %s. It is only one schedule of many.",
			words.Elapsed(r.Elapsed), words.Elapsed(r.Sky.OneAtATime()))
	}
	return c
}

func neverEnds(r *gocode.Run) Caption {
	all := r.Standing()
	var circling []string
	for _, g := range all {
		if !g.Blocked && len(circling) < 3 {
			circling = append(circling,
				fmt.Sprintf("%s goes round and round at line %d.", Begun(GoroutineName(g.Number)), g.Line))
		}
	}
	waiting := slices.DeleteFunc(all, func(g machine.Goroutine) bool { return !g.Blocked })
	detail := words.Join(words.Join(circling...), standings(waiting, r))
	return Caption{Title: "From here the program can never end", Detail: detail, Alarm: true}
}

// Begun returns a text that begins with a goroutine's name as a sentence does. The name main stays as it is.
func Begun(text string) string {
	if strings.HasPrefix(text, "main") {
		return text
	}
	return words.Sentence(text)
}

// standings says where some goroutines wait, with main last. If there is a run, it says who holds their locks.
func standings(all []machine.Goroutine, r *gocode.Run) string {
	const most = 5
	if len(all) > 1 && all[0].Number == 0 {
		all = append(slices.Clone(all[1:]), all[0])
	}
	var said []string
	for _, g := range all[:min(len(all), most)] {
		sentence := fmt.Sprintf("%s %s at line %d.", Begun(GoroutineName(g.Number)), GoWait(g), g.Line)
		if holder, held := holderFor(g, r); held {
			sentence = fmt.Sprintf("%s %s at line %d, which %s.", Begun(GoroutineName(g.Number)), GoWait(g), g.Line, holder)
		}
		said = append(said, sentence)
	}
	if len(all) > most {
		said = append(said, fmt.Sprintf("So do %d more.", len(all)-most))
	}
	return words.Join(said...)
}

func holderFor(g machine.Goroutine, r *gocode.Run) (string, bool) {
	if r == nil || len(g.Next) != 1 || g.Next[0].Thing.Kind != machine.Lock {
		return "", false
	}
	last := len(r.Moments) - 1
	holders := r.SharedAt(last).Holders(g.Next[0].Thing.Name)
	hasEnded := func(number int) bool {
		return !slices.ContainsFunc(r.Standing(), func(other machine.Goroutine) bool { return other.Number == number })
	}
	switch {
	case len(holders) == 0:
		return "", false
	case holders[0] == g.Number:
		return "it holds itself", true
	case hasEnded(holders[0]):
		return fmt.Sprintf("%s locked and never unlocked", GoroutineName(holders[0])), true
	default:
		return fmt.Sprintf("%s holds", GoroutineName(holders[0])), true
	}
}

var accessVerbs = map[machine.Action]string{
	machine.Reads: "reads it", machine.Writes: "writes it", machine.Loads: "reads it atomically",
	machine.Stores: "writes it atomically", machine.Changes: "changes it atomically",
	machine.Sends: "sends on it", machine.Closes: "closes it",
}

func race(r machine.Race) Caption {
	verb := func(a machine.Access) string { return cmp.Or(accessVerbs[a.Action], "uses it") }
	return Caption{
		Title: fmt.Sprintf("A data race on %s", ThingName(machine.Thing{Name: r.Name})),
		Detail: fmt.Sprintf(
			"%s %s at line %d, and %s %s at line %d. Nothing makes one wait for the other, so both can happen at once.",
			Begun(GoroutineName(r.Earlier.Who)),
			verb(r.Earlier),
			r.Earlier.Line,
			GoroutineName(r.Later.Who),
			verb(r.Later),
			r.Later.Line,
		),
	}
}

func misflight(r *gocode.Run) Caption {
	end := r.Ending
	f := end.Fault
	who := Begun(GoroutineName(end.Who))
	if f.Kind == sky.NoSuchMove {
		return Caption{
			Title:  fmt.Sprintf("Line %d flies a move that is not in the list", end.Line),
			Detail: "Each Move must be one of moves, with its fields as they were given.",
		}
	}
	ring, other := r.Sky.Plans[f.Move].Move.Ring, r.Sky.Plans[f.Other].Move
	switch f.Kind {
	case sky.Collision:
		theirs := r.LastOfMove(f.Other)
		c := Caption{Title: fmt.Sprintf("Collision: ring %d meets ring %d", ring, other.Ring)}
		c.Detail = fmt.Sprintf("%s is in %v at line %d, while %s is in %v at line %d.",
			who, f.Stage, end.Line, GoroutineName(theirs.Who), theirs.Stage, theirs.Line)
		if !f.Progress.InStage() {
			c.Detail = fmt.Sprintf("%s is in %v at line %d, while ring %d hangs in its way, after the %v of %s.",
				who, f.Stage, end.Line, other.Ring, theirs.Stage, GoroutineName(theirs.Who))
		}
		return c
	case sky.OutOfTurn:
		format := "%s calls %v at line %d, but move %d must first land ring %d on %v."
		if other.From == f.Tower {
			format = "%s calls %v at line %d, but move %d must first lift ring %d from %v."
		}
		return Caption{
			Title:  fmt.Sprintf("Move %d uses tower %v out of turn", f.Move+1, f.Tower),
			Detail: fmt.Sprintf(format, who, f.Stage, end.Line, f.Other+1, other.Ring, f.Tower),
		}
	default:
		c := Caption{Title: fmt.Sprintf("Move %d has its stages out of order", f.Move+1)}
		c.Detail = fmt.Sprintf("%s calls %v at line %d, but that has been called for this move already.", who, f.Stage,
			end.Line)
		if f.Progress.Stage() < f.Stage {
			c.Detail = fmt.Sprintf("%s calls %v at line %d, before %v is over.", who, f.Stage, end.Line, f.Progress.Stage())
		}
		return c
	}
}

// GoStory tells a run step by step, one on each line. Of a long one it tells the end.
func GoStory(r *gocode.Run) string {
	const most = 60
	moments, before := r.Moments[1:], r.Skipped
	var b strings.Builder
	if len(moments) > most {
		before += len(moments) - most
		moments = moments[len(moments)-most:]
		fmt.Fprintf(&b, "      (%s before these)\n", words.Count(before, "step"))
	}
	for i, m := range moments {
		line := ""
		if m.Line > 0 {
			line = fmt.Sprintf("line %d", m.Line)
		}
		fmt.Fprintf(&b, "%4d. %-9s %s\n", before+i+1, line, GoEvent(m.Event, r.Sky))
	}
	return b.String()
}

// GoSearching says how far a search has got.
func GoSearching(states int) string {
	return fmt.Sprintf("Searching: %s so far", words.Count(states, "state"))
}
