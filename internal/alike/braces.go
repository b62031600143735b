package alike

import (
	"go/token"
	"go/types"
	"regexp"
	"strings"
)

var (
	braceWord = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + "`[^`]*`" +
		`|[\pL\pN_]+|\S`)
	goImports = regexp.MustCompile(`(?m)^import\s*(?:\([^)]*\)|.*)`)
)

func isGos(word string) bool { return token.IsKeyword(word) || types.Universe.Lookup(word) != nil }

// readBraces reads a language whose blocks are in braces. Each function at the top is one scope.
func readBraces(text string, n *namer) {
	depth := 0
	isHead := false // of such a function, before its parameters
	for _, word := range braceWord.FindAllString(goImports.ReplaceAllString(text, ""), -1) {
		// Commas and semicolons come and go with the ends of lines.
		if strings.HasPrefix(word, "//") || strings.HasPrefix(word, "/*") || word == "," || word == ";" {
			continue
		}
		n.add(word)
		switch {
		case word == "func" && depth == 0:
			isHead = true
		case word == "(" && isHead:
			isHead = false
			n.leave()
			n.enter()
		case word == "{":
			depth++
		case word == "}":
			depth--
		}
		if word == "}" && depth == 0 {
			n.leave()
		}
	}
}
