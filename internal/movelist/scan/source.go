// Package scan turns the bytes of a move list into lines, and the lines into tokens. It knows
// a few words in many languages, and nothing of the puzzle.
package scan

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"iter"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const (
	// MaxBytes is the largest text that is read.
	MaxBytes = 1 << 30

	longestPiece  = 1 << 14 // bytes; a longer line is read piece by piece
	LongestRecord = 12      // lines of JSON that are joined into one
	settingsLines = 200     // at the top, where a comment can state the puzzle
)

// ErrTooLarge is the error for a list of more than MaxBytes.
var ErrTooLarge = errors.New("the list is larger than the limit of 1 GiB")

// A Source turns bytes into lines, and takes out the comments that state the puzzle.
type Source struct {
	limited *io.LimitedReader
	scanner *bufio.Scanner
	err     error
	cut     bool   // the last piece did not reach the end of its line
	number  int    // of the last line
	held    []Line // read while looking for the end of a record

	seed   maphash.Seed
	recent [256]string // lines, by their hash

	settings map[string]Setting // by key
}

// A Setting is a part of the puzzle, as a comment states it.
type Setting struct {
	Value string
	Line  int
}

// NewSource reads UTF-8, or UTF-16 with a byte order mark.
func NewSource(in io.Reader) *Source {
	s := &Source{limited: &io.LimitedReader{R: in, N: MaxBytes + 1}, settings: map[string]Setting{}}
	s.seed = maphash.MakeSeed()
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), norm.NFC)
	s.scanner = bufio.NewScanner(transform.NewReader(s.limited, decoder))
	s.scanner.Buffer(make([]byte, 4*longestPiece), 4*longestPiece)
	s.scanner.Split(s.split)
	return s
}

// split is a bufio.SplitFunc. It ends a line at LF, CR LF or CR, and cuts a very
// long one between two words.
func (s *Source) split(data []byte, atEOF bool) (int, []byte, error) {
	near := data[:min(len(data), longestPiece)]
	end := lineEnd(near)
	s.cut = end < 0 && len(data) > longestPiece
	switch {
	case end >= 0 && near[end] == 0:
		return 0, nil, fmt.Errorf("line %d: this is not text: save it as UTF-8", s.number)
	case s.cut:
		if gap := bytes.LastIndexAny(near, " \t,;"); gap > 0 {
			near = near[:gap+1]
		}
		return len(near), near, nil
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case end < 0 || !atEOF && end == len(data)-1 && data[end] == '\r':
		return 0, nil, nil // more is needed to tell
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	default:
		return end + 1, data[:end], nil
	}
}

// lineEnd is bytes.IndexAny for CR, LF and the zero byte, without the cost of setting that up each time.
func lineEnd(data []byte) int {
	for i, c := range data {
		if c <= '\r' && (c == '\n' || c == '\r' || c == 0) {
			return i
		}
	}
	return -1
}

// scan returns the next line as it stands in the text.
func (s *Source) scan() (Line, bool) {
	if len(s.held) > 0 {
		l := s.held[0]
		s.held = s.held[1:]
		return l, true
	}
	if !s.cut {
		s.number++
	}
	if s.err != nil || !s.scanner.Scan() {
		s.noteEnd()
		return Line{}, false
	}
	l := Line{Number: s.number, Text: s.text(), Continues: s.cut}
	if l.Number <= settingsLines {
		s.takeSettings(&l)
	}
	return l, true
}

// text returns the scanner's line. A long list repeats a few dozen, which are then not copied again.
func (s *Source) text() string {
	data := s.scanner.Bytes()
	recent := &s.recent[maphash.Bytes(s.seed, data)%uint64(len(s.recent))]
	if *recent != string(data) {
		*recent = string(data)
	}
	return *recent
}

func (s *Source) noteEnd() {
	if s.err == nil {
		s.err = s.scanner.Err()
	}
	if s.limited.N == 0 {
		s.err = ErrTooLarge
	}
}

// Lines yields the lines that have not been read yet. An object or array that
// JSON has spread over a few lines is joined into one.
func (s *Source) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for {
			l, more := s.scan()
			if more && opensRecord(l.Text) {
				l = s.joinRecord(l)
			}
			if !more || !yield(l) {
				return
			}
		}
	}
}

func opensRecord(text string) bool {
	end := len(text) - 1
	for end > 0 && (text[end] == ' ' || text[end] == '\t') {
		end--
	}
	return end >= 0 && (text[end] == '{' || text[end] == '[')
}

// joinRecord adds the lines up to a closing bracket, if they have no other brackets.
func (s *Source) joinRecord(opening Line) Line {
	joined := opening
	var taken []Line
	for len(taken) < LongestRecord {
		l, more := s.scan()
		if !more {
			break
		}
		taken = append(taken, l)
		joined.Text += " " + strings.TrimSpace(l.Text)
		if l.Continues || strings.ContainsAny(l.Text, "{[") {
			break
		}
		if strings.ContainsAny(l.Text, "}]") {
			joined.Number = taken[0].Number
			joined.Joined = len(taken)
			return joined
		}
	}
	s.held = append(taken, s.held...)
	return opening
}

var settingPattern = regexp.MustCompile(`(?i)\b(start|goal|towers)\s*[:=]\s*(\w+)`)

// takeSettings takes a comment such as "# start: AAB" off a line.
func (s *Source) takeSettings(l *Line) {
	rest, comment, _ := strings.Cut(l.Text, "#")
	if strings.IndexAny(comment, "0123456789") == 0 { // "#1" numbers a move
		return
	}
	for _, found := range settingPattern.FindAllStringSubmatch(comment, -1) {
		s.settings[strings.ToLower(found[1])] = Setting{Value: found[2], Line: l.Number}
		l.Text = rest
	}
}

// Err returns the error that has ended the lines, if one has.
func (s *Source) Err() error { return s.err }

// Setting returns what a comment says of "towers", "start" or "goal".
func (s *Source) Setting(key string) (Setting, bool) {
	found, has := s.settings[key]
	return found, has
}
