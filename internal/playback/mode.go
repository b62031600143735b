package playback

// A Mode is what a session is doing. It is stored, and every method that changes
// it is made of these transitions:
//
//	Transition  From                                  To
//	Load        any                                   Ready, Resting or Ended
//	Step        Ready, Resting, Stepping, StepPaused  Stepping; from the others it loads
//	Run         any but Ended                         Running
//	Pause       Stepping, Running                     StepPaused, RunPaused
//	Resume      StepPaused, RunPaused                 Stepping, Running
//	Tick        Stepping                              Resting, once all has landed
//	Tick        Stepping, Running                     Ended, when the run ends
type Mode int

// The modes.
const (
	Ready      Mode = iota // at the start of the plan, and nothing has flown
	Resting                // between two moves
	Stepping               // moves that were asked for one by one are flying
	StepPaused             // and were paused before they had landed
	Running                // all that is left is flying, with no one asking for each move
	RunPaused              // and was paused
	Ended                  // the frame's Ending says how
)

// Moving reports whether anything moves. Only then does Tick have to be called.
func (m Mode) Moving() bool { return m == Stepping || m == Running }

// Paused reports whether there are moves still to land, and nothing moves.
func (m Mode) Paused() bool { return m == StepPaused || m == RunPaused }

// OneByOne reports whether each further move has to be asked for.
func (m Mode) OneByOne() bool { return m != Running && m != RunPaused && m != Ended }

// String returns the mode's name.
func (m Mode) String() string {
	return [...]string{"Ready", "Resting", "Stepping", "StepPaused", "Running", "RunPaused", "Ended"}[m]
}

// become enters a mode, and has the engine stand still or move to match.
func (s *Session) become(mode Mode) {
	s.mode = mode
	s.past.back = 0
	s.engine.SetPaused(!mode.Moving())
}
