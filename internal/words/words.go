// Package words puts numbers and times the way that people read them. Whole
// sentences are in package narrate.
package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Number returns n with its thousands separated: "1,023".
func Number(n uint64) string {
	s := strconv.FormatUint(n, 10)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// ParseNumber reads a whole number, with or without separators between its thousands.
func ParseNumber(s string) (uint64, error) {
	s = strings.NewReplacer("_", ",", " ", ",").Replace(strings.TrimSpace(s))
	n, err := strconv.ParseUint(strings.ReplaceAll(s, ",", ""), 10, 64)
	if err != nil || strings.Contains(s, ",") && s != Number(n) {
		return 0, fmt.Errorf("want a whole number from 0 to %s", Number(1<<64-1))
	}
	return n, nil
}

// Count returns "1 move" or "1,023 moves".
func Count[N int | uint64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(uint64(n)) + " " + noun
}

// Elapsed returns a running time as "12.3 s".
func Elapsed(d time.Duration) string { return fmt.Sprintf("%.1f s", d.Seconds()) }

// Seconds is a time that may be too long for a time.Duration, which ends at 292 years.
type Seconds float64

// String returns the time roughly, in the unit that suits it.
func (s Seconds) String() string {
	const day, year = 24 * 3600, 365.25 * 24 * 3600
	for _, unit := range []struct {
		name string
		size Seconds
	}{
		{"trillion years", 1e12 * year}, {"billion years", 1e9 * year}, {"million years", 1e6 * year},
		{"years", year}, {"days", day}, {"hours", 3600}, {"minutes", 60},
	} {
		if s >= 2*unit.size {
			return Number(uint64(s/unit.size+0.5)) + " " + unit.name
		}
	}
	if s < 10 {
		return fmt.Sprintf("%.1f s", float64(s))
	}
	return fmt.Sprintf("%.0f s", float64(s))
}

// Excerpt makes someone's text safe to show on one line: it is cut to a length,
// and control characters become spaces.
func Excerpt(s string, most int) string {
	runes := []rune(strings.TrimSpace(s[:min(len(s), 4*most+4)]))
	for i, r := range runes {
		if !unicode.IsPrint(r) {
			runes[i] = ' '
		}
	}
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}

// Sentence returns a text with a capital first letter.
func Sentence(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// List joins some things: "A", "A or B", or "A, B or C".
func List(things []string, last string) string {
	if len(things) < 2 {
		return strings.Join(things, "")
	}
	return strings.Join(things[:len(things)-1], ", ") + " " + last + " " + things[len(things)-1]
}

// Join makes a paragraph of whole sentences, and leaves out any that is empty.
func Join(sentences ...string) string {
	isEmpty := func(s string) bool { return s == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(sentences), isEmpty), " ")
}

// Place returns a place in a short line, counted from 1: "1st" or "4th".
func Place(n int) string {
	return strconv.Itoa(n) + cmp.Or(map[int]string{1: "st", 2: "nd", 3: "rd"}[n], "th")
}

// Short returns a number for a narrow place. Of a long one it has the last digits,
// which tell the moves in the air apart.
func Short[N ~uint64](n N) string {
	if n > 9999 {
		return fmt.Sprintf("…%03d", n%1000)
	}
	return fmt.Sprint(uint64(n))
}

// Ended returns a title or a message with a full stop, unless it ends in a mark of its own.
func Ended(s string) string {
	if strings.TrimRight(s, ".?!…") != s {
		return s
	}
	return s + "."
}
