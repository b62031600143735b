package movelist_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/movelist"
	"hanoi/solver"
)

var programs = flag.Uint64("programs", 1500, "how many programs the property test makes up")

// A program prints moves through a template and noise that are made up from a seed.
// Its words are of no language, unless it is one of those that use English marks.
type program struct {
	*rand.Rand
	style
	base    string // the wording for ring 1, if it has its own
	noise   func(i int, m solver.Move, p solver.Position) string
	title   string
	total   string
	isNamed bool // it prints the ring
}

func pick[T any](p *program, choices ...T) T { return choices[p.IntN(len(choices))] }

func (p *program) word() string {
	alphabet := []rune(pick(p, "bcdfgkmprvz", "бвгдклмпрт", "βγδκλμπρ", "搬运放置移动把"))
	text := ""
	for range 3 + p.IntN(4) {
		text += string(pick(p, alphabet...))
	}
	return text
}

func (p *program) words(least, most int) (text string) {
	for range least + p.IntN(most-least+1) {
		text += p.word() + " "
	}
	return text
}

func newProgram(seed uint64) *program {
	p := &program{Rand: rand.New(rand.NewPCG(seed, 10))}
	p.names = pick(p, append(namings, "norra,mitten,södra", "L,M,R", "Б,В,Г")...)
	p.between = "\n"
	ring := pick(p, "", "", p.word()+" $ ", "disk $ ", "$ ", "[$] ")
	towers := pick(p, "% -> &", "% &", "from % to &", p.words(1, 2)+"% "+p.words(1, 2)+"&", "(%, &)")
	step := pick(p, "", "", "#: ", p.word()+" #. ")
	opening := p.words(0, 2)
	p.move = step + opening + ring + towers + pick(p, "", ".", " "+p.word())
	p.isNamed = ring != ""
	if opening != "" && p.IntN(5) == 0 {
		p.base = strings.Replace(p.move, opening, opening+p.word()+" ", 1)
	}
	p.title = pick(p, "", p.words(1, 4)+"\n", p.words(1, 3)+"RINGS\n\n", p.words(1, 3)+": ", "=====\n")
	p.total = pick(p, "", "\n"+p.words(1, 3), "\n"+p.words(1, 2)+": COUNT", "\nCOUNT "+p.word())
	p.noise = p.newNoise()
	return p
}

// newNoise returns what the program prints after each move.
func (p *program) newNoise() func(int, solver.Move, solver.Position) string {
	word, prose := p.word(), p.words(1, 4)
	names := strings.Split(p.names, ",")
	return pick(p,
		func(int, solver.Move, solver.Position) string { return "" },
		func(int, solver.Move, solver.Position) string { return "" },
		func(int, solver.Move, solver.Position) string { return "\n" },
		func(int, solver.Move, solver.Position) string { return "\n" + prose },
		func(_ int, m solver.Move, _ solver.Position) string {
			return fmt.Sprintf("\n%s(%d, %s, %s, %s)", word, m.Ring, names[m.From], names[m.To], names[(6-m.From-m.To)%3])
		},
		func(_ int, m solver.Move, _ solver.Position) string {
			return fmt.Sprintf("\n  %s=%s %s=%s", word, names[m.From], prose, names[m.To])
		},
		func(_ int, _ solver.Move, at solver.Position) string { return "\n" + contents(at) },
	)
}

func contents(p solver.Position) string {
	var stacks [3][]int
	for r := p.Rings(); r > 0; r-- {
		t := p.Tower(solver.Ring(r))
		stacks[t] = append(stacks[t], r)
	}
	return fmt.Sprint(stacks)
}

// output is what the program prints for a puzzle of some rings.
func (p *program) output(rings int, moves []solver.Move) string {
	var lines []string
	at := solver.Stack(rings, 0)
	for i, m := range moves {
		s := p.style
		if m.Ring == 1 && p.base != "" {
			s.move = p.base
		}
		at, _ = at.Apply(m)
		lines = append(lines, s.line(i, m)+p.noise(i, m, at))
	}
	numbers := strings.NewReplacer("RINGS", fmt.Sprint(rings), "COUNT", fmt.Sprint(len(moves)))
	return numbers.Replace(p.title) + strings.Join(lines, "\n") + numbers.Replace(p.total)
}

// sabotage spoils a solution so that what is printed is no shortest solution of any puzzle.
func (p *program) sabotage(moves []solver.Move) []solver.Move {
	moves = slices.Clone(moves)
	i := p.IntN(len(moves))
	m := moves[i]
	third := 3 - m.From - m.To
	switch p.IntN(7) {
	case 0:
		return slices.Delete(moves, i, i+1)
	case 1:
		return slices.Insert(moves, i, m)
	case 2:
		moves[i].From, moves[i].To = m.To, m.From
	case 3:
		moves[i].To = third
	case 4:
		return moves[:len(moves)-1-p.IntN(2)]
	case 5:
		moves[i].From = third
		return slices.Insert(moves, i, solver.Move{Ring: m.Ring, From: m.From, To: third})
	default:
		if !p.isNamed {
			return slices.Insert(moves, i, m, solver.Move{Ring: m.Ring, From: m.To, To: m.From})
		}
		moves[i].Ring = m.Ring%3 + 1
	}
	return moves
}

func TestNoCorrectListIsCalledWrongAndNoWrongOneOptimal(t *testing.T) {
	var refusedCorrect, refusedSabotaged float64
	for seed := range *programs {
		p := newProgram(seed)
		rings := 3 + p.IntN(3)
		text := p.output(rings, solution(rings))
		switch got := outcome(text, movelist.Options{}); {
		case is(got, "refused"):
			refusedCorrect++
		case got != fmt.Sprint("optimal ", rings, 1<<rings-1):
			t.Errorf("seed %d: a correct list is %s:\n%s", seed, got, text)
		}
		text = p.output(rings, p.sabotage(solution(rings)))
		switch got := outcome(text, movelist.Options{}); {
		case is(got, "refused"):
			refusedSabotaged++
		case strings.HasPrefix(got, "optimal"):
			t.Errorf("seed %d: a sabotaged list is %s:\n%s", seed, got, text)
		}
	}
	n := float64(*programs)
	t.Logf("refused: %.1f%% of correct lists, %.1f%% of sabotaged ones", 100*refusedCorrect/n, 100*refusedSabotaged/n)
	if refusedCorrect > n/10 {
		t.Error("more than one correct list in ten is refused")
	}
}
