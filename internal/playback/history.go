package playback

import "hanoi/atc"

// pastFrames is about ten seconds of them.
const pastFrames = 600

// A history keeps the frames that were last drawn.
type history struct {
	frames []atc.Frame // a ring buffer
	latest int
	back   int // how far before the latest the picture is
}

func (h *history) restart(f atc.Frame) { *h = history{frames: append(h.frames[:0], f)} }

func (h *history) add(f atc.Frame) {
	h.latest = (h.latest + 1) % pastFrames
	if h.latest == len(h.frames) {
		h.frames = append(h.frames, f)
	} else {
		h.frames[h.latest] = f
	}
}

func (h *history) current() *atc.Frame {
	return &h.frames[(h.latest-h.back+len(h.frames))%len(h.frames)]
}

// StepFrame pauses, and goes some frames back (negative) or forward through the recent past.
func (s *Session) StepFrame(by int) {
	s.Pause()
	s.past.back = max(0, min(s.past.back-by, len(s.past.frames)-1))
}

// FramesBack returns how far in the past the picture is.
func (s *Session) FramesBack() int { return s.past.back }

// CanRewind reports whether there is an earlier frame to step back to.
func (s *Session) CanRewind() bool { return s.past.back < len(s.past.frames)-1 }

// Recent returns up to some of the frames that were last drawn, the oldest first.
func (s *Session) Recent(most int) []atc.Frame {
	h := &s.past
	var frames []atc.Frame
	for back := min(most, len(h.frames)) - 1; back >= 0; back-- {
		frames = append(frames, h.frames[(h.latest-back+len(h.frames))%len(h.frames)])
	}
	return frames
}
