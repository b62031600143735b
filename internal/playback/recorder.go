package playback

import (
	"io"

	"hanoi/atc"
	"hanoi/internal/rule"
)

// A Recorder has one run write a recording: the first to start in any of the sessions that share it.
// The nil Recorder records nothing.
type Recorder struct {
	out    io.WriteCloser // nil once a run has it
	failed func(error)
}

// NewRecorder returns a recorder. If the recording cannot be written, failed is
// called once, from another goroutine and before that run's session is closed.
func NewRecorder(out io.WriteCloser, failed func(error)) *Recorder {
	return &Recorder{out: out, failed: failed}
}

// A recordFunc is tape.Record or tape.RecordSteps.
type recordFunc func(*atc.Config, rule.Name, io.WriteCloser, func(error))

func (r *Recorder) waiting() bool { return r != nil && r.out != nil }

// attach makes the run write the recording, if that is still wanted.
func (r *Recorder) attach(record recordFunc, cfg *atc.Config, name rule.Name) {
	if r.waiting() {
		record(cfg, name, r.out, r.failed)
		r.out = nil
	}
}

// finishRecording leaves a whole recording, of no moves, if no run ever started.
func (s *Session) finishRecording() {
	if !s.recorder.waiting() {
		return
	}
	plan := s.plan
	plan.Conditions = plan.Conditions.Flyable()
	empty := newLive(plan, s.Made(), s.listener, s.recorder, &s.pace)
	empty.start()
	empty.Stop()
}
