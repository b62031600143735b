package playback

import (
	"io"

	"hanoi/atc"
	"hanoi/internal/rule"
)

// A recorder has a session's first live run write a recording.
type recorder struct {
	out    io.WriteCloser // nil once a run has it
	failed func(error)
}

// A recordFunc is tape.Record or tape.RecordSteps.
type recordFunc func(*atc.Config, rule.Name, io.WriteCloser, func(error))

// attach makes the run write the recording, if that is still wanted.
func (r *recorder) attach(record recordFunc, cfg *atc.Config, name rule.Name) {
	if r.out != nil {
		record(cfg, name, r.out, r.failed)
		r.out = nil
	}
}

// Record has the first run write a recording. If that cannot be done, failed is
// called once, from another goroutine and before Close returns.
func (s *Session) Record(out io.WriteCloser, failed func(error)) {
	s.recorder = recorder{out: out, failed: failed}
}

// finishRecording leaves a whole recording, of no moves, if no run ever started.
func (s *Session) finishRecording() {
	if s.recorder.out == nil {
		return
	}
	plan := s.plan
	plan.Conditions = plan.Conditions.Flyable()
	empty := newLive(plan, s.Made(), nil, &s.recorder, &s.pace)
	empty.start()
	empty.Stop()
}
