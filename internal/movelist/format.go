package movelist

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Format says how a program prints its moves.
type Format struct {
	template *template // nil for StatesFormat
}

// StatesFormat is the format that takes the moves from the printed states alone.
const StatesFormat = "states"

var fieldPattern = regexp.MustCompile(`\{(\w*)\}`)

// ParseFormat reads a format such as "{ring}: {from} to {to}". In it, {step} is
// any one number or word, {} is any text, and a leading ^ is the start of the line.
func ParseFormat(format string) (Format, error) {
	if format == StatesFormat {
		return Format{}, nil
	}
	t := &template{from: -1, to: -1, ring: -1, format: shellQuote(format)}
	format, t.anchored = strings.CutPrefix(format, "^")
	fields := fieldPattern.FindAllStringSubmatch(format, -1)
	for i, wording := range fieldPattern.Split(format, -1) {
		t.addWording(wording, i == 0, i == len(fields))
		if i == len(fields) {
			break
		}
		if err := t.addField(fields[i][1]); err != nil {
			return Format{}, err
		}
	}
	if t.to < 0 || t.from < 0 && t.ring < 0 {
		return Format{}, errors.New(`want {to} and either {from} or {ring}, as in "disk {ring} from {from} to {to}"`)
	}
	return Format{template: t}, nil
}

// addWording adds the text between two fields. Punctuation at either end of a format is dropped.
func (t *template) addWording(text string, first, last bool) {
	tokens := tokenize(nil, text)
	for first && len(tokens) > 0 && !tokens[0].solid() {
		tokens = tokens[1:]
	}
	for last && len(tokens) > 0 && !tokens[len(tokens)-1].solid() {
		tokens = tokens[:len(tokens)-1]
	}
	for _, token := range tokens {
		t.parts = append(t.parts, part{wording: token.wording()})
	}
}

func (t *template) addField(name string) error {
	const mostTextHoles = 3
	if name == "" {
		t.parts = append(t.parts, part{hole: textHole})
		if len(t.parts)-len(slices.DeleteFunc(slices.Clone(t.parts), part.isText)) > mostTextHoles {
			return fmt.Errorf("{} may stand at most %d times", mostTextHoles)
		}
		return nil
	}
	unused := -1
	index := map[string]*int{"from": &t.from, "to": &t.to, "ring": &t.ring, "step": &unused}[name]
	if index == nil {
		return fmt.Errorf("there is no field {%s}: there are {from}, {to}, {ring}, {step} and {}", name)
	}
	if *index >= 0 {
		return fmt.Errorf("{%s} stands twice", name)
	}
	*index = len(t.parts)
	t.parts = append(t.parts, part{hole: tokenHole})
	return nil
}

func (p part) isText() bool { return p.hole == textHole }

// shellQuote quotes a format so that it can be pasted into a shell.
func shellQuote(format string) string {
	format = strings.Map(func(r rune) rune {
		if r < ' ' || r == '"' || r == '`' || r == 0x7f { // the reader ignores them anyway
			return ' '
		}
		return r
	}, format)
	if strings.ContainsAny(format, `$!\`) {
		return "'" + strings.ReplaceAll(format, "'", " ") + "'"
	}
	return `"` + format + `"`
}
