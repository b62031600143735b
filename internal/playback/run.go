package playback

import (
	"context"
	"iter"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/blackbox"
	"hanoi/solver"
)

// Tick takes ATC's latest frame, and moves the picture on by some time.
func (s *Session) Tick(elapsed time.Duration) {
	if !s.Busy() {
		return
	}
	speed := s.now.Speed
	if s.player != nil {
		speed, elapsed = s.now.Tape.Speed, time.Duration(float64(min(elapsed, time.Second))*float64(speed))
		s.player.Advance(s.sky.Time+elapsed, s.now.Cue(s.fed))
		if s.sky = s.player.Frame(); s.auto {
			s.now.Trim(&s.sky, s.fed)
		}
	} else {
		s.receive()
	}
	s.past.add(smooth(s.past.current(), s.sky, speed, elapsed))
	s.chart.add(&s.sky, time.Duration(float64(elapsed)*float64(speed)))

	if s.State() == Finished {
		s.stop()
	} else if s.idle() {
		notice := s.notice
		s.setPaused(true)
		s.notice = notice
	}
	select {
	case err := <-s.tapeErr:
		s.notice = Caption{Title: "The recording failed", Detail: err.Error(), Alarm: true}
		s.tapeErr <- err
	default:
	}
}

// idle reports whether all that was fed has landed, and more may be.
func (s *Session) idle() bool {
	landed := !s.auto && s.base+s.sky.Landed >= s.fed
	return landed && (s.player != nil || s.feed != nil && s.sky.Threads() == 0)
}

// jump shows the position after k moves, with no run.
func (s *Session) jump(k uint64) {
	s.stop()
	s.base, s.fed, s.auto, s.paused = k, k, false, false
	s.notice, s.chart, s.radio = Caption{}, chart{}, &radio{}
	if tape := s.now.Tape; tape != nil {
		s.player, s.base, s.paused = tape.Play(k), 0, true
		s.player.Observe, s.sky = s.radio.hear, s.player.Frame()
	} else {
		p, puzzle := s.now.After(k), s.now.Puzzle
		s.sky = atc.NewFrame(flight.NewField(p.Rings(), puzzle.Towers), p)
		switch {
		case k == 0 || k < s.now.Len():
		case p == puzzle.Goal:
			s.sky.Ending.Outcome = atc.Solved
		case !s.game.on:
			s.sky.Ending.Outcome = atc.Stopped
		}
	}
	s.past.restart(s.sky)
}

// fly feeds the run the course's moves up to a number. After the last ones, it can end.
func (s *Session) fly(to uint64, last bool) {
	if s.player == nil {
		if s.run != nil && s.feed == nil {
			s.jump(s.fed)
		}
		if s.run == nil {
			s.start()
		}
		if s.feed <- s.now.Moves(s.fed, to); last {
			close(s.feed)
			s.feed = nil
		}
	}
	s.fed = to
	s.setPaused(false)
}

func (s *Session) start() {
	feed := make(chan iter.Seq[solver.Move], maxQueued+1)
	cfg := s.now.Config(s.base, s.base)
	cfg.Moves = func(yield func(solver.Move) bool) {
		for moves := range feed {
			for m := range moves {
				if !yield(m) {
					return
				}
			}
		}
	}
	observe, radio := cfg.Observe, s.radio
	cfg.Observe = func(e atc.Event) { observe(e); radio.hear(e) }
	if s.tapeOut != nil {
		blackbox.Record(&cfg, s.now.Rule, s.tapeOut, func(err error) { s.tapeErr <- err })
		s.tapeOut = nil
	}
	s.run, s.feed, s.sky.Ending = atc.Start(context.Background(), cfg), feed, atc.Ending{}
}

// stop ends the run and waits for its goroutines.
func (s *Session) stop() {
	if s.feed != nil {
		close(s.feed)
	}
	if s.run != nil {
		s.sky = s.run.Stop()
	}
	s.run, s.feed, s.player = nil, nil, nil
}

func (s *Session) receive() {
	select {
	case s.sky = <-s.run.Frames():
	default:
	}
}

func (s *Session) setPaused(paused bool) {
	s.paused, s.notice, s.past.back = paused, Caption{}, 0
	if s.run != nil {
		s.run.SetPaused(paused)
	}
}
