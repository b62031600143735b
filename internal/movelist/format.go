package movelist

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"hanoi/internal/judge"
	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
)

// A Format says how a program prints its moves.
type Format struct {
	template *pattern.Template // nil for the format "states"
}

// ParseFormat reads a format such as "{ring}: {from} to {to}". In it, {step} is any one
// number or word, {} is any text, and a leading ^ is the start of the line. The format
// "states" takes the moves from the printed states alone.
func ParseFormat(text string) (Format, error) {
	if text == "states" {
		return Format{}, nil
	}
	t, err := pattern.Parse(text)
	return Format{template: t}, err
}

func inferring(stated board.Given, formats []Format) infer.Options {
	opt := infer.Options{Given: stated}
	for _, f := range formats {
		if f.template == nil {
			return infer.Options{Given: stated, States: true}
		}
		opt.Templates = append(opt.Templates, f.template)
	}
	return opt
}

// mostTried is the largest text, in bytes, on which a format is tried. A pipe cannot be
// read twice, so the text has to be kept for that.
const mostTried = 1 << 21

// A keeper is a reader that keeps what is read, unless that is more than mostTried.
type keeper struct {
	in   io.Reader
	kept [][]byte // in pieces, so that growing never copies them
	size int
}

func (k *keeper) Read(p []byte) (int, error) {
	n, err := k.in.Read(p)
	k.size += n
	if k.size > mostTried {
		k.kept = nil
	} else {
		k.kept = append(k.kept, bytes.Clone(p[:n]))
	}
	return n, err
}

// whole reads on to the end, and returns the text if all of it has been kept.
func (k *keeper) whole() ([]byte, bool) {
	_, err := io.Copy(io.Discard, io.LimitReader(k, int64(mostTried+1-k.size)))
	return bytes.Join(k.kept, nil), err == nil && k.size <= mostTried
}

// withSuggestion adds to a refusal the formats that settle it. They are offered only if
// the whole text has been read with them, and then solved a puzzle.
func (r *reader) withSuggestion(refusal error, kept *keeper) error {
	formats := r.formats
	var d *infer.Doubt
	if errors.As(refusal, &d) {
		formats = d.Formats
	}
	if len(formats) == 0 || len(r.opt.Formats) > 0 {
		return refusal
	}
	text, isWhole := kept.whole()
	if !isWhole {
		return refusal
	}
	opt := Options{Rings: r.opt.Rings, Towers: r.opt.Towers, Start: r.opt.Start, Goal: r.opt.Goal}
	var flags []string
	for _, format := range formats {
		typed, quote := forAShell(format)
		parsed, err := ParseFormat(typed)
		if err != nil {
			return refusal
		}
		opt.Formats = append(opt.Formats, parsed)
		flags = append(flags, "--format "+quote+typed+quote)
	}
	again := reader{text: scan.NewSource(bytes.NewReader(text)), opt: opt}
	l, err := again.read()
	if err != nil {
		return refusal
	}
	// A format that misses some of the moves often leaves those of one ring.
	if report := judge.Judge(l.Attempt); !report.Verdict.Good() || report.Puzzle.Rings() < 2 {
		return refusal
	}
	const offer = "%w. To say which lines are the moves, and judge those alone, use %s"
	return fmt.Errorf(offer, refusal, strings.Join(flags, " "))
}

// forAShell returns a format as it can be pasted into a shell, and the quotation mark to put
// around it. The characters that it takes out mean nothing in a format.
func forAShell(format string) (typed, quote string) {
	quote = `"`
	if strings.ContainsAny(format, `$!\`) {
		quote = "'"
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune("`\""+quote, r) {
			return ' '
		}
		return r
	}, format), quote
}
