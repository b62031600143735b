package follow

// Bounds on what Sources keep. Beyond the first, a move has only its line's number.
const (
	mostSourceBytes = 1 << 26
	longestSource   = 100
)

// Sources are the places in the text that a list's moves come from, legal or not.
type Sources struct {
	lines []uint32
	ends  []uint32 // of each move's text
	text  []byte
}

func (s *Sources) add(line int, text string) {
	s.lines = append(s.lines, uint32(line))
	if len(s.text) < mostSourceBytes {
		s.text = append(s.text, text[:min(len(text), longestSource)]...)
		s.ends = append(s.ends, uint32(len(s.text)))
	}
}

// Len returns how many moves have a source.
func (s *Sources) Len() int { return len(s.lines) }

// At returns the line of a move, counted from 0, and the move as it is printed there.
func (s *Sources) At(move int) (line int, text string) {
	if move < len(s.ends) {
		var start uint32
		if move > 0 {
			start = s.ends[move-1]
		}
		text = string(s.text[start:s.ends[move]])
	}
	return int(s.lines[move]), text
}
