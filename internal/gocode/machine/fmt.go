package machine

import (
	"fmt"
	"go/types"
	"regexp"
	"strconv"
	"strings"
)

func fmtNative(name string) native {
	switch name {
	case "fmt.layOut":
		return layingOut(func(p *printer, r []Word) { p.format(p.m.program.texts[r[0]], p.arguments(r[1:])) })
	case "fmt.layOutPlain":
		return layingOut(func(p *printer, r []Word) { p.plain(p.arguments(r), r[3] != 0) })
	case "fmt.padded":
		return onHost(func(verb, text string) string { return fmt.Sprintf(strings.Replace(verb, "w", "v", 1), text) })
	case "fmt.isNilPointer":
		return simply(func(g *goroutine, result []Word) {
			s, value := g.m.unpack(g.r)
			_, isPointer := s.typ.Underlying().(*types.Pointer)
			result[0] = truth(isPointer && value[0] == 0)
		})
	case "fmt.emit":
		return func(c *compiler, _ span) []instruction {
			emit := func(g *goroutine) { g.m.tell(g, Event{Action: Prints, Value: c.texts[g.r[0]]}) }
			return []instruction{{op: printing, run: emit}}
		}
	default:
		panic("no native for " + name)
	}
}

// layingOut returns a native whose result is the pieces that a printer makes.
func layingOut(lay func(p *printer, params []Word)) native {
	return func(c *compiler, result span) []instruction {
		piece := c.shapeOf(element(c.fn.source.Signature.Results().At(0).Type()))
		s := c.newSite(piece)
		return []instruction{plain(func(g *goroutine) {
			p := &printer{m: g.m, g: g}
			lay(p, g.r)
			p.endPiece()
			copy(g.in(result), g.m.newSlice(s, p.pieces, len(p.pieces)/piece.words))
		})}
	}
}

func (p *printer) arguments(slice []Word) [][]Word {
	var args [][]Word
	for words := p.g.elements(slice, len(iface{})); len(words) > 0; words = words[len(iface{}):] {
		args = append(args, words[:len(iface{})])
	}
	return args
}

func (p *printer) plain(args [][]Word, asLine bool) {
	isString := func(arg []Word) bool { return arg[0] != 0 && is(p.m.program.shapes[arg[0]].typ, types.IsString) }
	for i, arg := range args {
		if i > 0 && (asLine || !isString(arg) && !isString(args[i-1])) {
			p.write(" ")
		}
		p.boxed(arg, place{verb: "%v"})
	}
	if asLine {
		p.write("\n")
	}
}

// verbs has a verb's flags, width, precision, argument and letter.
var verbs = regexp.MustCompile(`(?s)%([-+# 0]*)(\*|\d*)(\.\*|\.\d*|)(?:\[(\d+)\])?(.?)`)

func (p *printer) format(format string, args [][]Word) {
	next, done, reordered := 0, 0, false
	starred := func(size string) string {
		if !strings.HasSuffix(size, "*") || next >= len(args) {
			return size
		}
		next++
		return strings.TrimSuffix(size, "*") + strconv.Itoa(int(args[next-1][1]))
	}
	for _, at := range verbs.FindAllStringSubmatchIndex(format, -1) {
		group := func(i int) string { return format[max(at[2*i], 0):max(at[2*i+1], 0)] }
		p.write(format[done:at[0]])
		done = at[1]
		letter := group(5)
		verb := "%" + group(1) + starred(group(2)) + starred(group(3)) + letter
		if index, err := strconv.Atoi(group(4)); err == nil && index > 0 {
			next, reordered = index-1, true
		}
		switch {
		case letter == "%":
			p.write("%")
		case letter == "":
			p.write("%!(NOVERB)")
		case next >= len(args):
			p.write("%!" + letter + "(MISSING)")
		default:
			p.boxed(args[next], place{verb: verb})
			next++
		}
	}
	p.write(format[done:])
	if next < len(args) && !reordered {
		p.extras(args[next:])
	}
}

func (p *printer) extras(args [][]Word) {
	p.write("%!(EXTRA ")
	for i, arg := range args {
		if i > 0 {
			p.write(", ")
		}
		if arg[0] != 0 {
			p.write(typeName(p.m.program.shapes[arg[0]].typ) + "=")
		}
		p.boxed(arg, place{verb: "%v"})
	}
	p.write(")")
}
