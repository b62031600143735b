package playback

import (
	"context"
	"iter"
	"sync"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/sim"
	"hanoi/internal/tape"
	"hanoi/internal/words"
	"hanoi/solver"
)

// MaxQueued bounds the single moves that wait for a thread.
const MaxQueued = 4096

// live is the engine that flies real goroutines. They start with the first Ask,
// so that dragging along the timeline starts none.
type live struct {
	cfg        atc.Config
	conditions course.Conditions
	static     *sim.Dial
	recorder   *Recorder
	pace       *pace
	hurries    sync.Map // the first strides of some flights, by their numbers

	run         *atc.Run // nil until it starts
	feed        chan iter.Seq[solver.Move]
	feedClosed  bool
	base, asked uint64
	sky         atc.Frame
}

func newLive(plan Plan, k uint64, listener Listener, r *Recorder, p *pace) *live {
	l := &live{
		cfg:        plan.Course.Config(course.Part{From: k, To: k}, plan.Conditions),
		conditions: plan.Conditions,
		static:     sim.NewDial(plan.Conditions.Static, listener.Overhear),
		sky:        stillSky(plan, k),
		recorder:   r,
		pace:       p,
		base:       k,
		asked:      k,
	}
	l.cfg.Fly = l.fly
	l.cfg.Observe = listener.Hear
	return l
}

// fly is the body of each flight.
func (l *live) fly(plan flight.Plan, radio flight.Radio) {
	if stride, hurried := l.hurries.LoadAndDelete(plan.Number); hurried {
		radio = &hurriedRadio{Radio: radio, stride: stride.(flight.Distance)}
	}
	l.static.Fly(plan, radio)
}

func (l *live) Hurry(n flight.Number, stride flight.Distance) {
	if l.conditions.Static.Clear() { // on a bad radio it is not known when a flight has taken off
		l.hurries.Store(n, stride)
	}
}

// start begins a run that flies whatever arrives on the feed.
func (l *live) start() {
	feed := make(chan iter.Seq[solver.Move], MaxQueued+1) // one more, so that Run always has room
	cfg := l.cfg
	cfg.Speed = l.conditions.Speed
	cfg.Lag = l.conditions.Static.Lag
	cfg.Moves = func(yield func(solver.Move) bool) {
		for moves := range feed {
			for m := range moves {
				if !yield(m) {
					return
				}
			}
		}
	}
	l.recorder.attach(tape.Record, &cfg, l.conditions.Rule)
	l.feed = feed
	l.run = atc.Start(context.Background(), cfg)
}

func (l *live) closeFeed() {
	if !l.feedClosed {
		l.feedClosed = true
		close(l.feed)
	}
}

func (l *live) Frame() atc.Frame { return l.sky }

func (l *live) Base() uint64 { return l.base }

func (l *live) Reached() uint64 { return l.base + l.sky.Landed }

func (l *live) Advance(elapsed time.Duration) stride {
	select {
	case l.sky = <-l.run.Frames():
	default:
	}
	return stride{time: elapsed, speed: l.conditions.Speed}
}

func (l *live) Ask(plan Plan, to uint64, last bool) {
	if l.run == nil {
		l.start()
	}
	l.feed <- plan.Course.Moves(course.Part{From: l.asked, To: to})
	l.asked = to
	if last {
		l.closeFeed()
	}
}

func (l *live) Room() int { return MaxQueued - len(l.feed) }

func (l *live) Idle() bool {
	return !l.feedClosed && l.base+l.sky.Landed == l.asked && l.sky.Threads() == 0
}

func (l *live) Remaining(c course.Course) words.Seconds {
	left := c.Len() - (l.base + l.sky.Landed)
	return l.pace.estimate(c, l.conditions) * words.Seconds(left)
}

func (l *live) SetPaused(paused bool) {
	if l.run != nil {
		l.run.SetPaused(paused)
	}
}

func (l *live) Tune(conditions course.Conditions) {
	changed := conditions.Static != l.conditions.Static
	l.conditions = conditions
	l.static.Set(conditions.Static)
	if l.run == nil {
		return
	}
	l.run.SetSpeed(conditions.Speed)
	if changed {
		l.run.SetLag(conditions.Static.Lag)
	}
}

func (l *live) SetFrozen(n flight.Number, frozen bool) bool {
	l.run.SetFrozen(n, frozen)
	if slot := l.sky.Slot(n); slot >= 0 {
		l.sky.Flights[slot].Frozen = frozen // a paused session takes no new frame
	}
	return true
}

func (l *live) Stop() {
	if l.run != nil {
		l.closeFeed() // or the dispatcher would wait for more moves
		l.sky = l.run.Stop()
	}
}

// A pace remembers the last estimate of the time for a move, which takes some
// milliseconds to make.
type pace struct {
	madeFor paceKey
	perMove words.Seconds
}

type paceKey struct {
	puzzle  solver.Puzzle
	moves   uint64
	speed   flight.Speed
	threads int
}

func (p *pace) estimate(c course.Course, conditions course.Conditions) words.Seconds {
	key := paceKey{puzzle: c.Puzzle, moves: c.Len(), speed: conditions.Speed, threads: conditions.Threads}
	if key != p.madeFor {
		p.madeFor = key
		p.perMove = c.PerMove(conditions.Speed, conditions.Threads)
	}
	return p.perMove
}
