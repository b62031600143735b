package alike

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	pythonWord = regexp.MustCompile(`#.*|(?i:[rbfu]{0,2})(?s:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|` +
		`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|[\pL\pN_]+|\\\n|\n[ \t]*|\S`)
	blockWords = strings.Fields("def class if elif else for while with try except finally")
	otherWords = strings.Fields("False None True and as assert break continue del from global import in is lambda " +
		"nonlocal not or pass raise return yield abs chr enumerate input int len list max min ord print range " +
		"reversed sorted str sum zip")
	placeholder = regexp.MustCompile(`\{[^{}]*\}`)
)

func isPythons(word string) bool {
	return slices.Contains(blockWords, word) || slices.Contains(otherWords, word)
}

// A statement is some words, and the count of blocks that they are in.
type statement struct {
	depth int
	words []string
}

func readPython(text string, n *namer) {
	var functions []int // the depth of each that is open
	for _, s := range statementsOf(text) {
		for len(functions) > 0 && s.depth <= functions[len(functions)-1] {
			functions = functions[:len(functions)-1]
			n.leave()
		}
		n.write("", fmt.Sprint("\n", s.depth))

		isFunction := s.words[0] == "def"
		for i, word := range s.words {
			switch isParameter := isFunction && i > 2 && (n.last == "(" || n.last == ","); {
			case isParameter && isName(word):
				n.declare(word)
			case isText(word):
				addText(word, n)
			default:
				n.add(word)
			}
			if isFunction && i == 1 {
				functions = append(functions, s.depth)
				n.enter()
			}
		}
	}
}

func isText(word string) bool { return len(word) > 1 && strings.ContainsAny(word, `"'`) }

// addText adds a string without its quotation marks, and any names in its braces as names.
func addText(word string, n *namer) {
	quote := strings.IndexAny(word, `"'`)
	body := strings.Trim(word[quote:], word[quote:quote+1])
	if !strings.ContainsAny(word[:quote], "fF") {
		n.write(word, "'"+body)
		return
	}
	n.write(word, "'"+placeholder.ReplaceAllString(body, "{}"))
	for _, inner := range pythonWord.FindAllString(strings.Join(placeholder.FindAllString(body, -1), ""), -1) {
		n.add(inner)
	}
}

// statementsOf splits a program. A body on the line of its "if" comes out as one on the next does.
func statementsOf(text string) (all []statement) {
	var now statement
	end := func(nextDepth int) {
		if isComment := len(now.words) == 1 && isText(now.words[0]); len(now.words) > 0 && !isComment {
			all = append(all, now)
		}
		now = statement{depth: nextDepth}
	}

	indents := []int{0}
	indent, brackets, isFirst := 0, 0, true
	for _, word := range pythonWord.FindAllString(text, -1) {
		switch {
		case word[0] == '#' || word == "\\\n" || word[0] == '\n' && brackets > 0:
			continue
		case word[0] == '\n':
			end(0)
			indent, isFirst = len(word)-1, true
			continue
		case isFirst:
			indents = append(slices.DeleteFunc(indents, func(width int) bool { return width >= indent }), indent)
			now.depth, isFirst = len(indents)-1, false
		}

		switch {
		case word == ";":
			end(now.depth)
		case word == ":" && brackets == 0 && len(now.words) > 0 && slices.Contains(blockWords, now.words[0]):
			end(now.depth + 1)
		default:
			now.words = append(now.words, word)
		}
		if strings.Contains("([{", word) {
			brackets++
		} else if strings.Contains(")]}", word) {
			brackets = max(brackets-1, 0)
		}
	}
	end(0)
	return all
}
