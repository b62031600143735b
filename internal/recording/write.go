package recording

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"
)

// A Writer writes a recording. The first error sticks, and Flush returns it.
type Writer struct {
	out *bufio.Writer
	err error
}

// NewWriter writes the header.
func NewWriter(out io.Writer, h Header) *Writer {
	w := &Writer{out: bufio.NewWriterSize(out, 1<<16)}
	w.err = json.NewEncoder(w.out).Encode(h)
	return w
}

// Write adds an event, with only the keys of its kind.
func (w *Writer) Write(e Event) {
	b := strconv.AppendFloat(append(w.out.AvailableBuffer(), `{"t":`...), float64(e.T), 'f', -1, 64)
	key := func(name string) []byte { return append(append(append(b, `,"`...), name...), `":`...) }
	length := func(name string, l Length) { b = strconv.AppendFloat(key(name), float64(l), 'f', -1, 64) }
	value := func(name string, v any) {
		text, _ := json.Marshal(v) // only strings and integers come here
		b = append(key(name), text...)
	}
	b = strconv.AppendQuote(key("event"), e.Kind)
	if e.Kind != End {
		b = strconv.AppendUint(key("move"), e.Move, 10)
	}
	switch e.Kind {
	case Dispatch:
		value("ring", e.Ring)
		value("from", e.From)
		value("to", e.To)
	case Clear:
		length("limit", e.Limit)
	case Position:
		length("x", e.X)
		length("y", e.Y)
	case Hold:
		value("behind", e.Behind)
	case End:
		if value("outcome", e.Outcome); e.Reason != "" {
			value("reason", e.Reason)
		}
		if len(e.Rings) > 0 {
			value("rings", e.Rings)
		}
	}
	if w.err == nil {
		_, w.err = w.out.Write(append(b, "}\n"...))
	}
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
