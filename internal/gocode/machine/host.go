package machine

import (
	"go/types"
	"reflect"
	"strings"
)

// stringFunctions are left to the Go that this program is built with.
var stringFunctions = map[string]any{
	"Compare": strings.Compare, "Contains": strings.Contains, "ContainsAny": strings.ContainsAny,
	"ContainsRune": strings.ContainsRune, "Count": strings.Count, "Cut": strings.Cut,
	"CutPrefix": strings.CutPrefix, "CutSuffix": strings.CutSuffix, "EqualFold": strings.EqualFold,
	"Fields": strings.Fields, "HasPrefix": strings.HasPrefix, "HasSuffix": strings.HasSuffix,
	"Index": strings.Index, "IndexAny": strings.IndexAny, "IndexByte": strings.IndexByte,
	"IndexRune": strings.IndexRune, "LastIndex": strings.LastIndex, "Split": strings.Split,
	"SplitN": strings.SplitN, "ToLower": strings.ToLower, "ToUpper": strings.ToUpper,
	"Trim": strings.Trim, "TrimLeft": strings.TrimLeft, "TrimPrefix": strings.TrimPrefix,
	"TrimRight": strings.TrimRight, "TrimSpace": strings.TrimSpace, "TrimSuffix": strings.TrimSuffix,
}

// onHost returns the native that calls a function of strings and whole numbers.
func onHost(function any) native {
	host := reflect.ValueOf(function)
	return func(c *compiler, result span) []instruction {
		lists := c.newSite(c.shapeOf(types.Typ[types.String]))
		return []instruction{plain(func(g *goroutine) {
			var args []reflect.Value
			for i := range host.Type().NumIn() {
				if t := host.Type().In(i); t.Kind() == reflect.String {
					g.m.spend(len(c.texts[g.r[i]]))
					args = append(args, reflect.ValueOf(c.texts[g.r[i]]))
				} else {
					args = append(args, reflect.ValueOf(int64(g.r[i])).Convert(t))
				}
			}
			var words []Word
			for _, value := range host.Call(args) {
				words = append(words, g.m.fromHost(value, lists)...)
			}
			copy(g.in(result), words)
		})}
	}
}

func (m *Machine) fromHost(value reflect.Value, lists *site) []Word {
	switch value.Kind() {
	case reflect.String:
		return []Word{m.program.text(value.String())}
	case reflect.Bool:
		return []Word{truth(value.Bool())}
	case reflect.Slice:
		var texts []Word
		for _, text := range value.Seq2() {
			texts = append(texts, m.program.text(text.String()))
		}
		return m.newSlice(lists, texts, len(texts))
	default:
		return []Word{Word(value.Int())}
	}
}
