package machine

import (
	"go/types"
	"slices"
	"time"

	"golang.org/x/tools/go/ssa"

	"hanoi/internal/gocode/sky"
)

// A native returns the code of a function that the library leaves to the machine. The
// parameters are in the first registers, and the code fills in the result's.
type native func(c *compiler, result span) []instruction

// simply returns a native that is no operation.
func simply(run func(g *goroutine, result []Word)) native {
	return func(_ *compiler, result span) []instruction {
		return []instruction{plain(func(g *goroutine) { run(g, g.in(result)) })}
	}
}

func nativeFor(fn *ssa.Function) native {
	if fn.Origin() != nil {
		return atomicNatives[fn.Origin().String()]
	}
	if fn.Blocks != nil {
		return nil
	}
	if host, found := stringFunctions[fn.Name()]; found && fn.Pkg.Pkg.Path() == "strings" {
		return onHost(host)
	}
	if found := syncNatives[fn.String()]; found != nil {
		return found
	}
	return otherNative(fn.String())
}

func otherNative(name string) native {
	switch name {
	case "(main.Move).Lift":
		return stage(sky.Lift)
	case "(main.Move).Cross":
		return stage(sky.Cross)
	case "(main.Move).Land":
		return stage(sky.Land)
	case "time.Sleep":
		return pause(Sleeps)
	case "runtime.Gosched":
		return pause(Yields)
	case "time.delaySends":
		return simply(func(g *goroutine, _ []Word) { g.delay = time.Duration(g.r[0]) })
	case "time.unordered":
		return simply(func(g *goroutine, _ []Word) { g.m.object(g.r[0]).words[unorderedWord] = 1 })
	case "(time.Duration).String":
		return onHost(time.Duration.String)
	case "runtime.fail":
		return simply(fail)
	case "sync/atomic.sameType":
		return simply(func(g *goroutine, result []Word) { result[0] = truth(g.r[0] == g.r[len(iface{})]) })
	case "errors.isComparable":
		return simply(
			func(g *goroutine, result []Word) { result[0] = truth(types.Comparable(g.m.program.shapes[g.r[0]].typ)) },
		)
	case "errors.assign":
		return simply(assign)
	default:
		return fmtNative(name)
	}
}

func (c *compiler) compileNative(code native) {
	params := c.tupleOf(parameters(c.fn.source)...)
	results := c.shapeOf(c.fn.source.Signature.Results())
	c.reserve(params.size())
	result := c.reserve(results.size())
	body := code(c, result)
	for i := range body {
		body[i].mayBegin = body[i].op != nil
	}
	c.fn.code = append(body, plain(func(g *goroutine) { g.leave(g.gather([]span{result})) }))
	c.fn.live = func(pc int) []liveWord {
		if pc == len(body) {
			return wordsOf(results, result.from)
		}
		return wordsOf(params, 0)
	}
}

// A pause orders nothing, and is only a place where another goroutine may well run.
func pause(action Action) native {
	return func(*compiler, span) []instruction {
		return []instruction{{op: &operation{action: action, local: always}, run: func(g *goroutine) {
			event := Event{Action: action}
			if action == Sleeps && g.m.Watch != nil {
				event.Value = time.Duration(g.r[0]).String()
			}
			g.m.tell(g, event)
		}}}
	}
}

// A stage begins as soon as its goroutine gets there, which is when that is most likely to be too soon.
// It ends when the scheduler says.
func stage(s sky.Stage) native {
	return func(c *compiler, _ span) []instruction {
		move := func(g *goroutine) int { return int(g.r[0]) - 1 }
		begin := func(g *goroutine) {
			if !isListed(c.Sky(), g.r[:4]) {
				g.end(Ending{Kind: Misflew, Fault: &sky.Fault{Kind: sky.NoSuchMove, Stage: s}})
			}
			g.m.tell(g, Event{Action: Begins, Move: move(g), Stage: s})
			if fault := c.Sky().Begin(g.m.flights, move(g), s); fault != nil {
				g.end(Ending{Kind: Misflew, Fault: fault})
			}
		}
		end := func(g *goroutine) {
			c.Sky().End(g.m.flights, move(g))
			g.m.tell(g, Event{Action: Finishes, Move: move(g), Stage: s})
		}
		return []instruction{
			{op: &operation{action: Begins, local: always}, run: begin},
			{op: &operation{action: Finishes}, run: end},
		}
	}
}

func isListed(s *sky.Sky, move []Word) bool {
	if move[0] < 1 || move[0] > Word(len(s.Plans)) {
		return false
	}
	listed := s.Plans[move[0]-1].Move
	return slices.Equal(move[1:], []Word{Word(listed.Ring), Word(listed.From), Word(listed.To)})
}

// fail ends the run with the panic that the bottom frame is about.
func fail(g *goroutine, _ []Word) {
	s, value := g.m.unpack(g.r)
	g.end(Ending{Kind: Panicked, Line: g.frames[0].panic.line, Message: g.m.show(s, value)})
}

func assign(g *goroutine, result []Word) {
	pointer, boxed := g.r[:3], g.r[3:6]
	var target *types.Pointer
	if pointer[0] != 0 {
		target, _ = g.m.program.shapes[pointer[0]].typ.Underlying().(*types.Pointer)
	}
	if target == nil || pointer[2] == 0 {
		panic(thrown("errors: target must be a non-nil pointer"))
	}
	s, value := g.m.unpack(boxed)
	if !types.AssignableTo(s.typ, target.Elem()) {
		return
	}
	if types.IsInterface(target.Elem()) {
		value = boxed
	}
	g.write(pointer[2], g.m.program.shapeOf(target.Elem()), value)
	result[0] = 1
}
