package deck

import "hanoi/internal/playback"

// Toggle starts, pauses, resumes or runs again.
func (d *Deck) Toggle() {
	pointed := d.pointer // to pause is how one gets a good look at a flight
	d.MoveOn()
	d.pointer = pointed
	switch mode := d.Mode(); {
	case mode.Moving():
		d.Session.Pause()
	case mode.Paused():
		d.Session.Resume()
	case mode == playback.Ended:
		d.Reset()
		d.Session.Run()
	default:
		d.Session.Run()
	}
}

// ToggleButton returns the button that Toggle is behind.
func (d *Deck) ToggleButton() Button {
	switch mode := d.Mode(); {
	case mode.Moving():
		return Button{Label: "Pause", Icon: PauseIcon}
	case mode == playback.Ready:
		return Button{Label: "Start", Icon: PlayIcon}
	case mode == playback.Ended:
		return Button{Label: "Run again", Icon: ReplayIcon}
	default:
		return Button{Label: "Resume", Icon: PlayIcon}
	}
}

// Run flies all that is left of the plan.
func (d *Deck) Run() {
	d.MoveOn()
	d.Session.Run()
}

// Seek goes to the position after k moves. If rings were flying on, they go on from there.
func (d *Deck) Seek(k uint64) {
	d.MoveOn()
	d.timeline = true
	d.Session.Seek(k)
}

// Back stands still, one move earlier.
func (d *Deck) Back() {
	if d.Session.CanGoBack() {
		d.MoveOn()
		d.Session.Back()
	}
}

// Forward flies one more move.
func (d *Deck) Forward() {
	if d.Session.CanStep() {
		d.MoveOn()
		d.Session.Step()
	}
}

// StepFrame pauses, and goes some frames back (negative) or forward.
func (d *Deck) StepFrame(by int) {
	d.notice = notice{}
	d.finale = finale{}
	d.Session.StepFrame(by)
}

// Freeze releases a frozen ring, or else freezes the earliest in the air.
func (d *Deck) Freeze() { d.Session.FreezeLeader() }

// Land goes at once to the end of all that has been set flying.
func (d *Deck) Land() {
	if d.Mode().Moving() {
		d.Session.Land()
	}
	d.finale = finale{}
}
