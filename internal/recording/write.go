package recording

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"
)

// A Writer writes a recording. The first error sticks, and Flush returns it.
type Writer struct {
	out   *bufio.Writer
	speed float64 // the header's
	err   error
}

// NewWriter writes the header.
func NewWriter(out io.Writer, h Header) *Writer {
	w := &Writer{out: bufio.NewWriterSize(out, 1<<16), speed: h.Speed}
	w.err = json.NewEncoder(w.out).Encode(h)
	return w
}

// Write adds an event, with only the keys of its kind.
func (w *Writer) Write(e Event) {
	if w.err != nil {
		return
	}
	l := line{text: w.out.AvailableBuffer()}
	l.begin(e)
	switch e.Kind {
	case Dispatch:
		l.value("ring", e.Ring)
		l.value("from", e.From)
		l.value("to", e.To)
	case Clear:
		l.number("limit", float64(e.Limit))
	case Position:
		l.number("x", float64(e.X))
		l.number("y", float64(e.Y))
	case Hold:
		l.value("behind", e.Behind)
	case Land:
		if e.Speed != 0 && e.Speed != w.speed {
			l.number("speed", e.Speed)
		}
	case End:
		l.value("outcome", e.Outcome)
		if e.Reason != "" {
			l.value("reason", e.Reason)
		}
		if len(e.Rings) > 0 {
			l.value("rings", e.Rings)
		}
		if len(e.Waits) > 0 {
			l.value("waits", e.Waits)
		}
	}
	_, w.err = w.out.Write(append(l.text, "}\n"...))
}

// Err returns the first error so far.
func (w *Writer) Err() error { return w.err }

// Flush writes what is buffered.
func (w *Writer) Flush() error {
	if w.err == nil {
		w.err = w.out.Flush()
	}
	return w.err
}

// A line is an event's JSON object, put together key by key. Nearly all lines are
// positions and clearances, whose numbers are written without reflection.
type line struct {
	text []byte
}

func (l *line) begin(e Event) {
	l.text = append(l.text, `{"t":`...)
	l.text = strconv.AppendFloat(l.text, float64(e.T), 'f', -1, 64)
	l.key("event")
	l.text = strconv.AppendQuote(l.text, e.Kind)
	if e.Kind != End {
		l.key("move")
		l.text = strconv.AppendUint(l.text, e.Move, 10)
	}
}

func (l *line) key(name string) {
	l.text = append(l.text, `,"`...)
	l.text = append(l.text, name...)
	l.text = append(l.text, `":`...)
}

func (l *line) number(name string, n float64) {
	l.key(name)
	l.text = strconv.AppendFloat(l.text, n, 'f', -1, 64)
}

func (l *line) value(name string, v any) {
	l.key(name)
	text, _ := json.Marshal(v) // strings and integers cannot fail
	l.text = append(l.text, text...)
}
