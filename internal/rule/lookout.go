package rule

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/words"
)

// A lookout is ATC's, but ends each reason with the idea that the rule teaches.
type lookout struct {
	atc.Lookout
	rule Name
}

func (l lookout) Fly(sky *atc.Frame, slot int, to flight.Distance) (flight.Distance, atc.Ending) {
	stop, end := l.Lookout.Fly(sky, slot, to)
	return stop, l.explained(end)
}

func (l lookout) Stuck(sky *atc.Frame, full bool) atc.Ending {
	end := l.Lookout.Stuck(sky, full)
	if end.Outcome != "" {
		end.Reason = l.rule.lockedOut(sky, end)
	}
	return l.explained(end)
}

func (l lookout) explained(end atc.Ending) atc.Ending {
	if end.Outcome == "" {
		return end
	}
	idea := l.rule.Idea()
	if l.rule == Locks && end.Outcome != atc.Deadlock {
		idea = BigLock.Idea() // its own idea is about the deadlock
	}
	end.Reason = words.Join(end.Reason, idea)
	return end
}
