// Package alike tells whether two programs are the same but for their names, comments and layout.
package alike

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Print is equal for programs that are alike. It is zero for one with no code.
type Print [sha256.Size]byte

// Of returns the print of a program, whose file has some extension. All but Python are read as Go is.
func Of(text, extension string) Print {
	n := &namer{scopes: []map[string]int{{}}}
	if extension == ".py" {
		n.isFixed = isPythons
		readPython(text, n)
	} else {
		n.isFixed = isGos
		readBraces(text, n)
	}
	if n.out.Len() == 0 {
		return Print{}
	}
	return sha256.Sum256([]byte(n.out.String()))
}

// A namer writes a program's words down, with a number for each name that its author has chosen.
type namer struct {
	out     strings.Builder
	isFixed func(string) bool
	scopes  []map[string]int
	count   int
	last    string
}

func (n *namer) enter() { n.scopes = append(n.scopes, map[string]int{}) }
func (n *namer) leave() { n.scopes = n.scopes[:max(len(n.scopes)-1, 1)] }

func isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return (unicode.IsLetter(first) || first == '_') && !strings.ContainsAny(word, `"'`)
}

// add writes a word. A name after a dot is the library's, unless the program has it too.
func (n *namer) add(word string) {
	number := n.numberOf(word)
	switch {
	case number > 0:
		n.write(word, fmt.Sprint("#", number))
	case !isName(word) || n.isFixed(word) || n.last == ".":
		n.write(word, word)
	default:
		n.declare(word)
	}
}

// declare writes a name that is new in the innermost scope.
func (n *namer) declare(name string) {
	n.count++
	n.scopes[len(n.scopes)-1][name] = n.count
	n.write(name, fmt.Sprint("#", n.count))
}

func (n *namer) write(word, as string) {
	n.out.WriteString(as + " ")
	n.last = word
}

func (n *namer) numberOf(name string) int {
	for i := len(n.scopes) - 1; i >= 0; i-- {
		if number := n.scopes[i][name]; number > 0 {
			return number
		}
	}
	return 0
}
