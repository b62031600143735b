package movelist

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const (
	longestPiece  = 1 << 14 // bytes; a longer line is read piece by piece
	longestRecord = 12      // lines of JSON that are joined into one
	settingsLines = 200     // at the top, where a comment can state the puzzle
)

// ErrTooLarge is the error for a list of more than MaxBytes.
var ErrTooLarge = errors.New("the list is larger than the limit of 1 GiB")

// A line is a line of the text, or a piece of a very long one.
type line struct {
	number    int
	text      string
	continues bool // the next piece belongs to the same line
	joined    int  // how many more lines it stands for
}

func (l *line) blank() bool { return strings.TrimSpace(l.text) == "" }

// A source turns bytes into lines, and takes out the comments that state the puzzle.
type source struct {
	limited *io.LimitedReader
	scanner *bufio.Scanner
	err     error
	cut     bool   // the last piece did not reach the end of its line
	number  int    // of the last line
	held    []line // read while looking for the end of a record

	first    string             // the first line
	settings map[string]setting // by key
}

type setting struct {
	value string
	line  int
}

func newSource(in io.Reader) *source {
	s := &source{limited: &io.LimitedReader{R: in, N: MaxBytes + 1}, settings: map[string]setting{}}
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), norm.NFC)
	s.scanner = bufio.NewScanner(transform.NewReader(s.limited, decoder))
	s.scanner.Buffer(make([]byte, 4*longestPiece), 4*longestPiece)
	s.scanner.Split(s.split)
	return s
}

// split is a bufio.SplitFunc. It ends a line at LF, CR LF or CR, and cuts a very
// long one between two words.
func (s *source) split(data []byte, atEOF bool) (int, []byte, error) {
	near := data[:min(len(data), longestPiece)]
	end := bytes.IndexAny(near, "\r\n")
	s.cut = end < 0 && len(data) > longestPiece
	switch {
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

// scan returns the next line as it stands in the text.
func (s *source) scan() (line, bool) {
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
		return line{}, false
	}
	l := line{number: s.number, text: s.scanner.Text(), continues: s.cut}
	if strings.IndexByte(l.text, 0) >= 0 {
		s.err = fmt.Errorf("line %d: this is not text: save it as UTF-8", l.number)
		return line{}, false
	}
	if s.first == "" {
		s.first = l.text
	}
	if l.number <= settingsLines {
		s.takeSettings(&l)
	}
	return l, true
}

func (s *source) noteEnd() {
	if s.err == nil {
		s.err = s.scanner.Err()
	}
	if s.limited.N == 0 {
		s.err = ErrTooLarge
	}
}

// lines yields the lines that have not been read yet. An object or array that
// JSON has spread over a few lines is joined into one.
func (s *source) lines() iter.Seq[line] {
	return func(yield func(line) bool) {
		for {
			l, more := s.scan()
			if more && opensRecord(l.text) {
				l = s.joinRecord(l)
			}
			if !more || !yield(l) {
				return
			}
		}
	}
}

func opensRecord(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasSuffix(text, "{") || strings.HasSuffix(text, "[")
}

// joinRecord adds the lines up to a closing bracket, if they have no other brackets.
func (s *source) joinRecord(opening line) line {
	joined := opening
	var taken []line
	for len(taken) < longestRecord {
		l, more := s.scan()
		if !more {
			break
		}
		taken = append(taken, l)
		joined.text += " " + strings.TrimSpace(l.text)
		if l.continues || strings.ContainsAny(l.text, "{[") {
			break
		}
		if strings.ContainsAny(l.text, "}]") {
			joined.number = taken[0].number
			joined.joined = len(taken)
			return joined
		}
	}
	s.held = append(taken, s.held...)
	return opening
}

var settingPattern = regexp.MustCompile(`(?i)\b(start|goal|towers)\s*[:=]\s*(\w+)`)

// takeSettings takes a comment such as "# start: AAB" off a line.
func (s *source) takeSettings(l *line) {
	rest, comment, _ := strings.Cut(l.text, "#")
	if strings.IndexAny(comment, "0123456789") == 0 { // "#1" numbers a move
		return
	}
	for _, found := range settingPattern.FindAllStringSubmatch(comment, -1) {
		s.settings[strings.ToLower(found[1])] = setting{value: found[2], line: l.number}
		l.text = rest
	}
}
