package gocode

import (
	"context"
	"time"

	"hanoi/internal/gocode/machine"
)

// The patience of an ordinary run, in steps.
const (
	mostSteps   = 300_000
	longestTurn = 100  // of one goroutine, while others could go on
	longestBusy = 2000 // after which time passes although a goroutine is spinning
	tiredSteps  = 200  // that a step counts as, if it is all computation
)

// Ordinary plays the schedule that a real machine might: only stages and sleeps take time, and a goroutine goes
// on until it has to wait. Like a program that is built without the detector, it runs on through a race.
func (p *Program) Ordinary(ctx context.Context) *Run {
	r := p.ordinary(ctx)
	if r.Outcome != Stopped && p.compiled.ShowWritten() {
		return p.ordinary(ctx)
	}
	return r
}

func (p *Program) ordinary(ctx context.Context) *Run {
	r := p.newRun()
	r.IsTimed = true
	r.m.Careless = true
	c := &scheduler{Run: r, arrived: map[int]time.Duration{}, served: map[int]int{}}
	for len(r.steps) < mostSteps && len(r.m.Options()) > 0 && ctx.Err() == nil {
		c.step()
	}
	r.judge()
	return r
}

// A scheduler is that of an ordinary run.
type scheduler struct {
	*Run
	arrived map[int]time.Duration // when each goroutine got to where it stands
	served  map[int]int           // the step that it last made

	running    int // the goroutine that made the last step
	turn, busy int
}

func (c *scheduler) step() {
	options := c.m.Options()
	if next, pending := c.nextAlarm(options); pending && (c.busy >= longestBusy || !c.anyDue(options)) {
		c.Elapsed = next
		c.busy = 0
	}
	chosen := c.pick(options)
	who, partner := c.m.Involved(chosen)
	if who != c.running {
		c.running, c.turn = who, 0
	}
	c.makeStep(step{Option: chosen, isChoice: true})
	c.arrived[who], c.arrived[partner] = c.Elapsed, c.Elapsed
	c.served[who] = len(c.steps)
	weight := 1
	if c.m.IsTired() {
		weight = tiredSteps
	}
	c.turn += weight
	c.busy += weight
}

// due returns when a step can be made. A goroutine's first never has to wait.
func (c *scheduler) due(o machine.Option) time.Duration {
	const never = 1 << 62
	who, _ := c.m.Involved(o)
	return c.arrived[who] + min(c.m.Delay(o), never-c.arrived[who])
}

func (c *scheduler) anyDue(options []machine.Option) bool {
	for _, o := range options {
		if c.due(o) <= c.Elapsed {
			return true
		}
	}
	return false
}

func (c *scheduler) nextAlarm(options []machine.Option) (next time.Duration, pending bool) {
	for _, o := range options {
		if due := c.due(o); due > c.Elapsed && (!pending || due < next) {
			next, pending = due, true
		}
	}
	return next, pending
}

// pick returns a step that is due: of the goroutine whose turn it is, or else of the one that has waited longest.
// A select takes its default only if none of its cases is due.
func (c *scheduler) pick(options []machine.Option) machine.Option {
	hasCase := map[int]bool{}
	for _, o := range options {
		if who, partner := c.m.Involved(o); partner != machine.Nobody && c.due(o) <= c.Elapsed {
			hasCase[who], hasCase[partner] = true, true
		}
	}
	var best machine.Option
	longest := -1
	for _, o := range options {
		who, _ := c.m.Involved(o)
		if c.due(o) > c.Elapsed || c.m.IsDefault(o) && hasCase[who] {
			continue
		}
		waited := len(c.steps) - c.served[who]
		if who == c.running && c.turn < longestTurn {
			waited = mostSteps + 1
		}
		if waited > longest {
			best, longest = o, waited
		}
	}
	return best
}
