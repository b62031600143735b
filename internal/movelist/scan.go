package movelist

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/words"
)

// Limits on a list. They are what ends the output of a runaway recursion.
const (
	MaxMoves = 1 << 24 // the solution for 24 rings
	MaxBytes = 1 << 30
	maxLine  = 1 << 28 // a whole list may be one line
	maxProse = 1 << 20 // lines in a row with no move, and different wordings
	maxLead  = 200     // lines at the top that are kept to be read again
)

// ErrTooLarge is the error for a list of more than MaxBytes.
var ErrTooLarge = errors.New("the list is larger than the limit of 1 GiB")

// A text is a list as scanned, before anything is decided about it.
type text struct {
	words   *vocabulary
	entries []entry
	shapes  []shape
	shapeOf map[string]uint32
	wording []byte // scratch

	heading  []class            // the roles of a table's columns
	lead     []string           // the first lines
	settings map[string]setting // from comments such as "# start: AAB"
	lines    int                // that are not blank or settings
	lastMove uint32             // the last line that may be a move
}

type setting struct {
	value string
	line  uint32
}

var settingPattern = regexp.MustCompile(`(?i)\b(start|goal|towers)\s*[:=]\s*(\w+)`)

// promptPattern matches a question. When its answer is typed and the output is
// piped, the first move follows on the same line.
var promptPattern = regexp.MustCompile(`(?i)^(.*\b(enter|input|how many|number of)\b[^:?>]*[:?>]+|[^?]*\pL ?\? )`)

func scan(in io.Reader) (*text, error) {
	t := &text{words: newVocabulary(), shapeOf: map[string]uint32{}, settings: map[string]setting{}}
	l := lexer{words: t.words, opened: -1, emit: t.keep}
	limited := &io.LimitedReader{R: in, N: MaxBytes + 1}
	lines := bufio.NewScanner(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(make([]byte, 1<<16), maxLine)
	lines.Split(splitLines())
	var n uint32
	for lines.Scan() {
		n++
		line := lines.Bytes()
		if bytes.IndexByte(line, 0) >= 0 {
			return nil, fmt.Errorf("line %d: this is not text: save it as UTF-8", n)
		}
		if n <= maxLead {
			line = t.takeSettings(n, line)
			t.lead = append(t.lead, string(line[:min(len(line), 1000)]))
		}
		if len(bytes.TrimSpace(line)) > 0 {
			t.lines++
		}
		if n <= maxLead {
			line = line[len(promptPattern.Find(line[:min(len(line), 200)])):]
		}
		l.scanLine(n, line)
		switch {
		case t.full():
			return nil, fmt.Errorf("line %d: more than the limit of %s; does the recursion ever end?", n, words.Count(MaxMoves, "move"))
		case n-t.lastMove > maxProse || len(t.shapes) > maxProse:
			return nil, fmt.Errorf("line %d: more than the limit of %s with no move; does the program ever end?", n, words.Count(maxProse, "line"))
		}
	}
	l.flush()
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: longer than the limit of 256 MiB", n+1)
	case limited.N == 0:
		return nil, ErrTooLarge
	}
	return t, lines.Err()
}

// splitLines ends lines at LF, CR LF or CR. It remembers how far it has looked,
// so that a very long line is searched only once.
func splitLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		i := bytes.IndexAny(data[searched:], "\r\n")
		i += searched
		if i < searched {
			i = len(data)
		}
		if !atEOF && (i == len(data) || i == len(data)-1 && data[i] == '\r') || len(data) == 0 {
			searched = i
			return 0, nil, nil
		}
		searched = 0
		if at(data, i) == '\r' && at(data, i+1) == '\n' {
			return i + 2, data[:i], nil
		}
		return min(i+1, len(data)), data[:i], nil
	}
}

// takeSettings returns the line without a comment that has settings.
func (t *text) takeSettings(n uint32, line []byte) []byte {
	rest, comment, _ := bytes.Cut(line, []byte("#"))
	found := settingPattern.FindAllSubmatch(comment[:min(len(comment), 1000)], -1)
	for _, m := range found {
		t.settings[strings.ToLower(string(m[1]))] = setting{string(m[2]), n}
	}
	if found == nil {
		return line
	}
	return rest
}

func (t *text) full() bool { return len(t.entries) > MaxMoves+maxProse }

// keep adds a phrase's entry, unless it is a heading or a lone word.
func (t *text) keep(phrase []token) {
	if t.full() {
		return
	}
	e := t.read(phrase)
	s := &t.shapes[e.shape]
	if s.form == heading || len(phrase) == 1 && e.extra[0] == none {
		return
	}
	if n := len(t.entries); n == cap(t.entries) {
		t.entries = slices.Grow(t.entries, min(n, MaxMoves+maxProse+1-n)) // append alone would copy them five times over
	}
	t.entries = append(t.entries, e)
	s.count++
	if s.form >= marked {
		t.lastMove = e.line
	}
}

// read parses a phrase and files its shape.
func (t *text) read(phrase []token) entry {
	e, f := t.words.parse(phrase)
	if f == heading && t.heading == nil {
		t.heading = t.words.columns(phrase)
	}
	t.wording = append(appendWording(t.wording[:0], phrase), byte(f))
	id, ok := t.shapeOf[string(t.wording)]
	if !ok {
		id = uint32(len(t.shapes))
		key := string(t.wording)
		t.shapeOf[key], t.shapes = id, append(t.shapes, shape{form: f, wording: key[:len(key)-1]})
	}
	e.shape = id
	return e
}

// columns returns the roles in a heading, where "Move no." is one column.
func (v *vocabulary) columns(phrase []token) (roles []class) {
	for _, t := range phrase {
		if role := v.role(t); role != word {
			roles = append(roles, role)
		} else if t.class == word && strings.HasPrefix(v.name(t.symbol), "move") {
			roles = append(roles, stepNoun)
		}
	}
	return roles
}

// name returns a symbol as the list has it.
func (v *vocabulary) name(s symbol) string {
	if s < firstWord {
		return strconv.Itoa(int(s))
	}
	return words.Excerpt(v.texts[s-firstWord], 24)
}
