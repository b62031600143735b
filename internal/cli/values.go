package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"
)

// A setter reads a flag's value into a variable. The functions here make one
// for each kind of value.
type setter func(string) error

func parsed[T any](to *T, parse func(string) (T, error)) setter {
	return func(s string) (err error) {
		*to, err = parse(s)
		return err
	}
}

func toggle(to *bool) setter {
	return func(s string) error {
		on, err := strconv.ParseBool(s)
		if err != nil {
			return errors.New("want true or false")
		}
		*to = on
		return nil
	}
}

func whole(to *int, least, most int) setter {
	return func(s string) error {
		n, err := strconv.Atoi(s)
		if err != nil || n < least || n > most {
			return fmt.Errorf("want a whole number from %d to %d", least, most)
		}
		*to = n
		return nil
	}
}

func fraction[T ~float64](to *T, least, most T) setter {
	return func(s string) error {
		f, err := strconv.ParseFloat(s, 64)
		inRange := T(f) >= least && T(f) <= most // false for NaN
		if err != nil || !inRange {
			return fmt.Errorf("want a number from %g to %g", float64(least), float64(most))
		}
		*to = T(f)
		return nil
	}
}

func duration(to *time.Duration, most time.Duration) setter {
	return func(s string) error {
		d, err := time.ParseDuration(s)
		if err != nil || d < 0 || d > most {
			return fmt.Errorf("want a time with its unit, such as 300ms or 2.5s, from 0 to %.0fs", most.Seconds())
		}
		*to = d
		return nil
	}
}

func oneOf[T ~string](to *T, choices ...T) setter {
	return func(s string) error {
		if !slices.Contains(choices, T(s)) {
			return fmt.Errorf("want one of %v", choices)
		}
		*to = T(s)
		return nil
	}
}

func path(to *string) setter {
	return func(s string) error {
		if s == "" || s == "-" {
			return errors.New("want the name of a file")
		}
		*to = s
		return nil
	}
}
