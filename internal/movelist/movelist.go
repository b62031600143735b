// Package movelist reads the moves that other people's programs print. Package
// judge says what they are worth.
//
// A program prints from a few templates: what stays the same from line to line is
// wording, in any language, and what varies is a tower, a ring or a step. So Read has
// three jobs, and a package for each:
//
//   - scan turns bytes into lines, and lines into tokens.
//   - infer learns a reading from the first few thousand lines: the templates of the
//     moves, the towers' names, and a role for every other kind of line.
//   - follow takes the whole text by that reading, one line at a time.
//
// The last two share no state. They are built from pattern (templates), naming (what
// towers and rings are called), state (the towers' contents, as programs print them) and
// board (moves by their towers alone), and what they have chosen is reported as remarks.
//
// Where two readings would give different verdicts, the text is refused.
package movelist

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/follow"
	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// Limits on a list.
const (
	MaxBytes = scan.MaxBytes
	// MaxAfterFault is how many moves are still counted after an illegal one.
	MaxAfterFault = follow.MaxAfterFault
)

// The errors that need no line.
var (
	ErrTooLarge = scan.ErrTooLarge
	ErrNoMoves  = infer.ErrNoMoves
	ErrEmpty    = errors.New("no moves found: the text is empty")
)

// The types that Read takes and returns, from the packages that make them.
type (
	List    = follow.List
	Sources = follow.Sources
	Role    = infer.Role
	Wording = infer.Reading
	Doubt   = infer.Doubt
)

// Options are what the caller knows or wants. What is left zero is inferred.
type Options struct {
	Rings, Towers int
	Start, Goal   solver.Position
	// Variant is nil if none is stated. It decides what is legal, and never how the text is read.
	Variant *solver.Variant

	// Formats, if there are any, say which lines are the moves. All others are ignored.
	Formats []Format
	// Like, if it is not nil, is the wording of a longer text from the same program. This text is read by that.
	Like *Wording

	// KeepSources has the list remember where each move stands in the text.
	KeepSources bool
	// Explain, if set, is told the role of each line that is not blank.
	Explain func(line int, role infer.Role, text string)
}

// SaysNothing reports whether the options state nothing about the text, and ask for no explanation.
func (o Options) SaysNothing() bool {
	return o.given() == board.Given{} && o.Variant == nil && o.Formats == nil && o.Explain == nil
}

func (o Options) given() board.Given {
	return board.Given{Rings: o.Rings, Towers: o.Towers, Start: o.Start, Goal: o.Goal}
}

// Read reads a list. An illegal move is no error, but the Fault of the list's Attempt.
func Read(in io.Reader, opt Options) (*follow.List, error) {
	kept := &keeper{in: in}
	r := reader{text: scan.NewSource(kept), opt: opt}
	l, err := r.read()
	if err != nil {
		return nil, r.withSuggestion(err, kept)
	}
	return l, nil
}

// A reader reads one text.
type reader struct {
	text     *scan.Source
	opt      Options
	follower *follow.Follower
	formats  []string // that the reading amounts to, once there is one
}

func (r *reader) read() (*follow.List, error) {
	if err := r.begin(); err != nil {
		return nil, err
	}
	for l := range r.text.Lines() {
		if err := r.follower.Take(l); err != nil {
			return nil, err
		}
		if r.follower.HadEnough() {
			break
		}
	}
	if err := r.text.Err(); err != nil {
		return nil, err
	}
	return r.follower.Finish()
}

// begin reads ahead, has a reading learnt, and has the follower take what has been read.
// While the lines are mostly prose, it lets that go and reads on.
func (r *reader) begin() error {
	lines, more := r.fill(nil)
	if err := cmp.Or(r.text.Err(), refuseProgram(lines)); err != nil {
		return err
	}
	stated := r.opt.given()
	if err := applySettings(&stated, r.text); err != nil {
		return err
	}
	r.follower = follow.New(follow.Options{
		Given:       stated,
		Variant:     r.opt.Variant,
		KeepSources: r.opt.KeepSources,
		Explain:     r.opt.Explain,
	})
	if r.opt.Like != nil {
		return r.follower.Adopt(r.opt.Like, lines)
	}
	empty := stated == r.opt.given()
	for {
		empty = empty && !slices.ContainsFunc(lines, func(l scan.Line) bool { return !l.Blank() })
		if empty && !more {
			return ErrEmpty
		}
		learnt, err := infer.Learn(lines, inferring(stated, r.opt.Formats))
		var prose int
		switch {
		case more && errors.Is(err, infer.ErrNoMoves):
			prose = max(len(lines)-scan.LongestRecord, 1)
		case err != nil:
			return cmp.Or(r.follower.Skip(lines), err)
		case more && learnt.Facts().FirstMove > (len(lines)+1)/2:
			prose = learnt.Facts().FirstMove - len(lines)/4 // keep room for its titles
		default:
			r.formats = learnt.Facts().Formats
			return r.follower.Adopt(learnt, lines)
		}
		if err := r.follower.Skip(lines[:prose]); err != nil {
			return err
		}
		lines, more = r.fill(slices.Clone(lines[prose:]))
		if err := r.text.Err(); err != nil {
			return err
		}
	}
}

// fill reads lines until they make a sample, and reports whether the text may go on.
func (r *reader) fill(lines []scan.Line) ([]scan.Line, bool) {
	size := 0
	for _, l := range lines {
		size += len(l.Text)
	}
	for l := range r.text.Lines() {
		lines = append(lines, l)
		size += len(l.Text)
		if len(lines) >= infer.SampleLines || size >= infer.SampleBytes {
			return lines, true
		}
	}
	return lines, false
}
