package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/movelist/scan"
)

var fieldPattern = regexp.MustCompile(`\{(\w*)\}`)

// Parse reads a format such as "{ring}: {from} to {to}". In it, {step} is
// any one number or word, {} is any text, and a leading ^ is the start of the line.
func Parse(format string) (*Template, error) {
	t := &Template{from: -1, to: -1, ring: -1, format: format}
	format, t.anchored = strings.CutPrefix(format, "^")
	fields := fieldPattern.FindAllStringSubmatch(format, -1)
	for i, wording := range fieldPattern.Split(format, -1) {
		t.addWording(wording, i == 0, i == len(fields))
		if i == len(fields) {
			break
		}
		if err := t.addField(fields[i][1]); err != nil {
			return nil, err
		}
	}
	if t.to < 0 || t.from < 0 && t.ring < 0 {
		return nil, errors.New(`want {to} and either {from} or {ring}, as in "disk {ring} from {from} to {to}"`)
	}
	return t, nil
}

// addWording adds the text between two fields. Punctuation at either end of a format is dropped.
func (t *Template) addWording(text string, first, last bool) {
	tokens := scan.Tokenize(nil, text)
	for first && len(tokens) > 0 && !tokens[0].Solid() {
		tokens = tokens[1:]
	}
	for last && len(tokens) > 0 && !tokens[len(tokens)-1].Solid() {
		tokens = tokens[:len(tokens)-1]
	}
	for _, token := range tokens {
		t.addToken(token)
	}
}

func (t *Template) addField(name string) error {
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
