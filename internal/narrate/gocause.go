package narrate

import (
	"fmt"
	"strings"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/words"
)

// whyTooSoon says what has let main get to its end.
func whyTooSoon(r *gocode.Run) string {
	wait, hasWaited := r.LastOf(machine.Awaits, 0)
	sleep, hasSlept := r.LastOf(machine.Sleeps, 0)
	m := r.Moments[wait]
	switch {
	case hasSlept && sleep > wait:
		return fmt.Sprintf("The sleep at line %d ended first: a goroutine can be held up for longer than any sleep.",
			r.Moments[sleep].Line)
	case hasWaited && !r.WasAddedTo(wait):
		return fmt.Sprintf("At line %d %s was still at zero: nobody had got to an Add yet.", m.Line, ThingName(m.Thing))
	case hasWaited:
		return fmt.Sprintf("At line %d %s was at zero too early. Is each Add before its go, and each Done last?",
			m.Line, ThingName(m.Thing))
	default:
		return "Other goroutines are not waited for."
	}
}

// whyTogether says what has let two rings into one place, or is "".
func whyTogether(r *gocode.Run) string {
	look, found := r.StaleLook()
	if !found {
		return ""
	}
	return fmt.Sprintf("Both saw that %s was %s at line %d, before either had changed it.",
		ThingName(look.Thing), look.Value, look.Line)
}

// whyAsleep says why goroutines that wait on a Cond were not woken, or is "".
func whyAsleep(r *gocode.Run) string {
	at, hasSignalled := r.LastOf(machine.Signals, machine.Nobody)
	signal := r.Moments[at]
	for _, g := range r.Standing() {
		if hasSignalled && g.Number == signal.Other && len(g.Next) == 1 && g.Next[0].Action == machine.Wakes {
			return fmt.Sprintf("The last Signal, at line %d, woke only %s, which had to wait again.",
				signal.Line, GoroutineName(g.Number))
		}
	}
	return ""
}

// slips are the usual causes of some of Go's messages, by a part of each.
var slips = [][2]string{
	{"expected declaration", "This line stands outside every function. Move it between a { and its }."},
	{"before newline in argument list", "Is a ) missing at the end of this line?"},
	{"expected '}', found 'EOF'", "A { has no } to close it."},
	{"expected ';', found 'EOF'", "A { has no } to close it."},
	{"but does have", "Capital letters matter."},
	{"(but have", "Capital letters matter."},
	{"declared and not used", "Go does not allow that: use the variable, or take it out."},
}

// goSlip returns Go's message, and any usual cause.
func goSlip(message string) string {
	for _, slip := range slips {
		if strings.Contains(message, slip[0]) {
			return words.Join(words.Ended(words.Excerpt(message, 140)), slip[1])
		}
	}
	return words.Excerpt(message, 200)
}
