package recording

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Reader streams a recording, in memory that does not grow with it.
type Reader struct {
	Header Header
	lines  *bufio.Scanner
	line   int
	ended  bool
}

// NewReader reads the header.
func NewReader(in io.Reader) (*Reader, error) {
	r := &Reader{lines: bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))}
	r.lines.Buffer(nil, maxLine)
	text, err := r.next()
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the file is empty, not a flight recording")
	} else if err != nil {
		return nil, err
	}
	h := &r.Header
	h.FirstMove, h.Margin = 1, -1
	err = json.Unmarshal(text, h)
	switch {
	case h.Format != Format && bytes.Contains(text, []byte(`"`+Format+`"`)) && err != nil:
		return nil, r.errorf("the header is cut off or damaged: %v", err)
	case h.Format != Format:
		return nil, r.errorf("not a flight recording: it does not begin with a %q header", Format)
	case h.Version > Version:
		return nil, r.errorf("the recording is version %d, newer than this program, which reads version %d",
			h.Version, Version)
	case h.Version < 1:
		return nil, r.errorf("the header has no usable version")
	case err == nil:
		err = h.validate()
	}
	if err != nil {
		return nil, r.errorf("bad header: %v", err)
	}
	return r, nil
}

// Line returns the number of the line last read.
func (r *Reader) Line() int { return r.line }

// Next returns the next event of a known kind, and io.EOF after the end event.
func (r *Reader) Next() (Event, error) {
	for {
		text, err := r.next()
		if errors.Is(err, io.EOF) && !r.ended {
			return Event{}, r.errorf("the recording is cut off: it stops before its end event")
		} else if err != nil {
			return Event{}, err
		}
		missing := Length(math.NaN())
		e := Event{T: Millis(missing), Limit: missing, X: missing, Y: missing}
		// A key of the wrong type is left missing, and matters only if this kind needs it.
		err = json.Unmarshal(text, &e)
		if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !wrongType {
			return Event{}, r.errorf("the line is cut off or damaged: %v", err)
		}
		switch known, lacks := e.complete(); {
		case e.Kind == "":
			return Event{}, r.errorf("the line is not an event")
		case !known:
			continue
		case lacks != "":
			return Event{}, r.errorf("the %s event has no usable %q", e.Kind, lacks)
		case r.ended:
			return Event{}, r.errorf("an event follows the end")
		}
		r.ended = e.Kind == End
		return e, nil
	}
}

// next returns the next line that is not blank.
func (r *Reader) next() ([]byte, error) {
	for r.lines.Scan() {
		r.line++
		if text := bytes.TrimSpace(r.lines.Bytes()); len(text) > 0 {
			return text, nil
		}
	}
	switch err := r.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		r.line++
		return nil, r.errorf("longer than the 1 MiB that a line of a flight recording may have")
	case err != nil:
		return nil, err
	}
	return nil, io.EOF
}

func (r *Reader) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", r.line, fmt.Sprintf(format, args...))
}
