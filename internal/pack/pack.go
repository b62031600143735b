// Package pack reads lessons, challenges and exercises from TOML: our own, and a teacher's.
// docs/packs.md describes the keys.
//
// Read finds the mistakes that show in the text. Package rehearsal finds those that show only when it is played.
package pack

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/challenge"
	"hanoi/internal/repair"
	"hanoi/internal/workshop"
)

// Limits on a pack.
const (
	MostBytes = 1 << 20
	mostItems = 60
)

// IsFile reports whether a file is named as a pack.
func IsFile(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }

// A Pack is some things to do, in the order of its text.
type Pack struct {
	ID, Title string
	Items     []*Item
	Text      string

	lines lines
}

// A Kind is a kind of item, by its key in a pack.
type Kind string

// The kinds.
const (
	ALesson    Kind = "lesson"
	AChallenge Kind = "challenge"
	AFunction  Kind = "function"
	ASolver    Kind = "solver"
	ARepair    Kind = "repair"
)

// An Item is one thing to do. It has the one of its last five fields that its kind says.
type Item struct {
	Kind      Kind
	ID, Title string
	Name      string // under which its work and its tick are kept
	Key       string // of its table, such as "lesson.0"

	Lesson    *Lesson
	Challenge *challenge.Challenge
	Level     *workshop.Level
	Solver    *Solver
	Repair    *repair.Exercise
}

// A Mistake is something wrong with a pack.
type Mistake struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Mistakes are all that are found, from the top. There is at least one.
type Mistakes []Mistake

func (all Mistakes) Error() string { return fmt.Sprintf("line %d: %s", all[0].Line, all[0].Message) }

// Sorted returns the mistakes from the top, or nil for none.
func Sorted(all Mistakes) error {
	if len(all) == 0 {
		return nil
	}
	slices.SortStableFunc(all, func(a, b Mistake) int { return cmp.Compare(a.Line, b.Line) })
	return all
}

// MistakeAt returns a mistake at a key's line, such as that of "lesson.0.step.2.do", or else at its table's.
func (p *Pack) MistakeAt(key, format string, args ...any) Mistake {
	return Mistake{Line: p.lines.of(key), Message: fmt.Sprintf(format, args...)}
}

// file is a pack as it is written. With steps of its own, it is a lone lesson.
type file struct {
	ID, Title, Then string
	Step            []Step
	Lesson          []*Lesson
	Challenge       []*challenge.Challenge
	Function        []workshop.Script
	Solver          []*Solver
	Repair          []*repair.Exercise
	Chapter         []chapter
}

// Read reads a teacher's pack. If that has mistakes, they are the error; and if they
// are not of syntax, there is also a pack of the items that have none.
func Read(in io.Reader) (*Pack, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), MostBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > MostBytes {
		return nil, errors.New("the pack is larger than the limit of 1 MiB")
	}
	c, err := parse(string(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))))
	if err != nil {
		return nil, err
	}
	c.checkHead()
	c.checkItems(func(_ Kind, id string) string { return c.ID + "/" + id })
	return c.Pack, Sorted(c.mistakes)
}

func parse(text string) (*checker, error) {
	c := &checker{Pack: &Pack{Text: text}}
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&c.file)
	unknown, areKeys := errors.AsType[*toml.StrictMissingError](err)
	if err != nil && !areKeys {
		return nil, Mistakes{syntaxMistake(err, text)}
	}
	c.ID, c.Title, c.lines = c.file.ID, cmp.Or(c.file.Title, c.file.ID), linesOf(text)
	if areKeys {
		for _, e := range unknown.Errors {
			line, _ := e.Position()
			c.mistakes = append(c.mistakes, Mistake{line, unknownKey(e.Key())})
		}
	}
	return c, nil
}
