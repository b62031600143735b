package pack

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// lines has the line of each key of a text. A key names each table by its index: "lesson.0.step.2.do".
type lines map[string]int

// of returns a key's line, or else that of the nearest table that it would be in.
func (l lines) of(key string) int {
	for {
		if line, found := l[key]; found {
			return line
		}
		dot := strings.LastIndexByte(key, '.')
		if dot < 0 {
			return 1
		}
		key = key[:dot]
	}
}

// linesOf goes through a text that has been decoded without an error.
func linesOf(text string) lines {
	found := lines{}
	counts := map[string]int{} // of the tables of each list so far
	var parser unstable.Parser
	parser.Reset([]byte(text))
	table := ""
	offset, line := 0, 1
	for parser.NextExpression() {
		e := parser.Expression()
		key := ""
		if e.Kind == unstable.KeyValue {
			key = table
		}
		for parts := e.Key(); parts.Next(); {
			part := parts.Node()
			line += strings.Count(text[offset:part.Raw.Offset], "\n")
			offset = int(part.Raw.Offset)
			key = strings.TrimPrefix(key+"."+strings.ToLower(string(part.Data)), ".")
			if e.Kind == unstable.ArrayTable && parts.IsLast() {
				counts[key]++
			}
			if counts[key] > 0 {
				key = fmt.Sprintf("%s.%d", key, counts[key]-1)
			}
		}
		found[key] = line
		if e.Kind != unstable.KeyValue {
			table = key
		}
	}
	return found
}
