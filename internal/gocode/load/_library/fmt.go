package fmt

import "errors"

type Stringer interface{ String() string }

// A piece is some text, or else a value whose own method gives the text, and the verb for that.
type piece struct {
	text  string
	value any
}

// The machine lays out all that needs no method of the program's.
func layOut(format string, args []any) []piece
func layOutPlain(args []any, asLine bool) []piece
func padded(verb, text string) string
func emit(text string)
func isNilPointer(value any) bool

func join(pieces []piece) string {
	text := ""
	for _, p := range pieces {
		if p.value == nil {
			text += p.text
		} else {
			text += padded(p.text, ownText(p.value))
		}
	}
	return text
}

// ownText survives a method that panics, as the real package does.
func ownText(value any) (text string) {
	defer func() {
		if failure := recover(); failure != nil && isNilPointer(value) {
			text = "<nil>"
		} else if failure != nil {
			text = Sprint("%!v(PANIC=String method: ", failure, ")")
		}
	}()
	if err, isError := value.(error); isError {
		return err.Error()
	}
	return value.(Stringer).String()
}

func Sprintf(format string, args ...any) string { return join(layOut(format, args)) }
func Sprint(args ...any) string                 { return join(layOutPlain(args, false)) }
func Sprintln(args ...any) string               { return join(layOutPlain(args, true)) }

func Printf(format string, args ...any) (int, error) { return write(Sprintf(format, args...)) }
func Print(args ...any) (int, error)                 { return write(Sprint(args...)) }
func Println(args ...any) (int, error)               { return write(Sprintln(args...)) }

func write(text string) (int, error) {
	emit(text)
	return len(text), nil
}

type writer interface{ Write([]byte) (int, error) }

func Fprintf(w writer, format string, args ...any) (int, error) {
	return w.Write([]byte(Sprintf(format, args...)))
}
func Fprint(w writer, args ...any) (int, error)   { return w.Write([]byte(Sprint(args...))) }
func Fprintln(w writer, args ...any) (int, error) { return w.Write([]byte(Sprintln(args...))) }

type wrapError struct {
	text string
	err  error
}

func (e *wrapError) Error() string { return e.text }
func (e *wrapError) Unwrap() error { return e.err }

type wrapErrors struct {
	text string
	errs []error
}

func (e *wrapErrors) Error() string   { return e.text }
func (e *wrapErrors) Unwrap() []error { return e.errs }

func Errorf(format string, args ...any) error {
	pieces := layOut(format, args)
	var wrapped []error
	for _, p := range pieces {
		if err, isError := p.value.(error); isError && p.text[len(p.text)-1] == 'w' {
			wrapped = append(wrapped, err)
		}
	}
	switch len(wrapped) {
	case 0:
		return errors.New(join(pieces))
	case 1:
		return &wrapError{join(pieces), wrapped[0]}
	default:
		return &wrapErrors{join(pieces), wrapped}
	}
}
