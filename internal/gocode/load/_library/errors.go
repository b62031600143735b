package errors

type errorString struct{ s string }

func (e *errorString) Error() string { return e.s }

func New(text string) error { return &errorString{text} }

func Unwrap(err error) error {
	if wrapper, wraps := err.(interface{ Unwrap() error }); wraps {
		return wrapper.Unwrap()
	}
	return nil
}

// search reports whether a test holds for an error, or for any that it wraps.
func search(err error, test func(error) bool) bool {
	if err == nil {
		return false
	}
	if test(err) {
		return true
	}
	if several, wraps := err.(interface{ Unwrap() []error }); wraps {
		for _, inner := range several.Unwrap() {
			if search(inner, test) {
				return true
			}
		}
	}
	return search(Unwrap(err), test)
}

func Is(err, target error) bool {
	if err == nil || target == nil {
		return err == target
	}
	return search(err, func(e error) bool {
		own, decides := e.(interface{ Is(error) bool })
		return isComparable(target) && e == target || decides && own.Is(target)
	})
}

func As(err error, target any) bool {
	return search(err, func(e error) bool {
		own, decides := e.(interface{ As(any) bool })
		return assign(target, e) || decides && own.As(target)
	})
}

func AsType[E error](err error) (found E, ok bool) {
	ok = As(err, &found)
	return found, ok
}

func isComparable(value any) bool

// assign stores a value where a pointer points, if its type allows.
func assign(pointer, value any) bool

type joinError struct{ errs []error }

func Join(errs ...error) error {
	var kept []error
	for _, err := range errs {
		if err != nil {
			kept = append(kept, err)
		}
	}
	if kept == nil {
		return nil
	}
	return &joinError{kept}
}

func (e *joinError) Unwrap() []error { return e.errs }

func (e *joinError) Error() string {
	text := e.errs[0].Error()
	for _, err := range e.errs[1:] {
		text += "\n" + err.Error()
	}
	return text
}
