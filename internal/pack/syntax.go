package pack

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"hanoi/internal/challenge"
	"hanoi/internal/repair"
	"hanoi/internal/words"
	"hanoi/internal/workshop"
)

// tables has the type of each table, by its key.
var tables = map[string]any{
	"": file{}, "lesson": Lesson{}, "step": Step{}, "scene": Scene{}, "task": Task{}, "choices": Choice{},
	"challenge": challenge.Challenge{}, "function": workshop.Script{}, "solver": Solver{}, "repair": repair.Exercise{},
}

// unknownKey words a key that its table does not have, with those that it has.
func unknownKey(path toml.Key) string {
	path = append(toml.Key{""}, path...)
	key, table := path[len(path)-1], tables[strings.ToLower(path[len(path)-2])]
	message := fmt.Sprintf("there is no key %.40q here", key)
	if table == nil {
		return message
	}
	var keys []string
	for field := range reflect.TypeOf(table).Fields() {
		if field.IsExported() && field.Tag.Get("toml") != "-" && field.Name != "Chapter" {
			keys = append(keys, cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name)))
		}
	}
	return fmt.Sprintf("%s; there are %s", message, words.List(keys, "and"))
}

// wrongType matches the decoder's words for a value of the wrong type, which speak of our own types.
var wrongType = regexp.MustCompile(`cannot (?:decode|store) (?:TOML |a |an )?(.+?) (?:in|into) .*?([\w.\[\]*]+)$`)

func syntaxMistake(err error, text string) Mistake {
	m := Mistake{Line: 1, Message: strings.TrimPrefix(err.Error(), "toml: ")}
	if e, hasPlace := errors.AsType[*toml.DecodeError](err); hasPlace {
		m.Line, _ = e.Position()
	}
	lines := strings.Split(text, "\n")
	switch found := wrongType.FindStringSubmatch(m.Message); {
	case !utf8.ValidString(lines[min(m.Line, len(lines))-1]):
		m.Message = "this line is not in UTF-8: save the file with that encoding"
	case found == nil && strings.ContainsAny(lines[min(m.Line, len(lines))-1], "\u00a0“”‘’"):
		m.Message += "; a word processor may have put a no-break space or curly quotation marks here"
	case found != nil:
		m.Message = fmt.Sprintf("this is a TOML %s, where %s is wanted", found[1], wanted(found[2]))
	}
	return m
}

// wanted names one of our types as a pack's author knows it.
func wanted(goType string) string {
	switch {
	case goType == "slice" || strings.HasPrefix(goType, "[]"):
		return "a list in [brackets], or a table in [[double brackets]],"
	case goType == "bool":
		return "true or false"
	case strings.Contains(goType, "int") || strings.Contains(goType, "float"):
		return "a number"
	case goType == "string" || goType == "rule.Name" || goType == "atc.Outcome":
		return "a text in quotation marks"
	default:
		return "a table"
	}
}
