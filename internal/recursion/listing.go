package recursion

import "cmp"

// A Language is one in which a function can be shown. One that is not known stands for Go.
type Language string

// The languages.
const (
	Go     Language = "go"
	Python Language = "python"
	Java   Language = "java"
)

// Languages lists them.
func Languages() []Language { return []Language{Go, Python, Java} }

// Name returns the language's name.
func (l Language) Name() string {
	return cmp.Or(map[Language]string{Python: "Python", Java: "Java"}[l], "Go")
}

// A Line is a place in a function. It has a row in each language.
type Line int

// The lines of the solver's functions.
const (
	Base       Line = iota // ends the recursion
	FirstCall              // takes the smaller rings out of the way
	Move                   // of the largest ring
	MiddleCall             // on more towers, of the largest rings
	LastCall               // brings the smaller rings back on top
	NextStack              // of a plan
	LoneRing               // the same
	Return
)

// A Listing is a function in one language.
type Listing struct {
	Text []string
	Rows map[Line]int // counted from 1
}

// A source is a function in each language.
type source map[Language]Listing

func (s source) in(l Language) Listing {
	if listing, known := s[l]; known {
		return listing
	}
	return s[Go]
}

var classicSource = source{
	Go: {
		Rows: map[Line]int{Base: 3, FirstCall: 4, Move: 5, LastCall: 6, Return: 7},
		Text: []string{
			"func hanoi(n int,",
			"    src, dst, via Tower) {",
			"  if n == 0 { return }",
			"  hanoi(n-1, src, via, dst)",
			"  move(n, src, dst)",
			"  hanoi(n-1, via, dst, src)",
			"}",
		},
	},
	Python: {
		Rows: map[Line]int{Base: 2, FirstCall: 3, Move: 4, LastCall: 5, Return: 6},
		Text: []string{
			"def hanoi(n, src, dst, via):",
			"  if n == 0: return",
			"  hanoi(n-1, src, via, dst)",
			"  move(n, src, dst)",
			"  hanoi(n-1, via, dst, src)",
			"  return",
		},
	},
	Java: {
		Rows: map[Line]int{Base: 3, FirstCall: 4, Move: 5, LastCall: 6, Return: 7},
		Text: []string{
			"void hanoi(int n, char src,",
			"    char dst, char via) {",
			"  if (n == 0) return;",
			"  hanoi(n-1, src, via, dst);",
			"  move(n, src, dst);",
			"  hanoi(n-1, via, dst, src);",
			"}",
		},
	},
}

var splitRows = map[Line]int{Base: 2, FirstCall: 4, MiddleCall: 5, LastCall: 6, Return: 7}

// splitSource is Frame and Stewart's function, without the list of the towers that are free.
var splitSource = source{
	Go: {Rows: splitRows, Text: []string{
		"func hanoi(n int, src, dst Tower) {",
		"  if n == 1 { move(src, dst); return }",
		"  k, via := bestSplit(n, src, dst)",
		"  hanoi(k, src, via)",
		"  hanoi(n-k, src, dst)",
		"  hanoi(k, via, dst)",
		"}",
	}},
	Python: {Rows: splitRows, Text: []string{
		"def hanoi(n, src, dst):",
		"  if n == 1: return move(src, dst)",
		"  k, via = best_split(n, src, dst)",
		"  hanoi(k, src, via)",
		"  hanoi(n-k, src, dst)",
		"  hanoi(k, via, dst)",
		"  return",
	}},
	Java: {Rows: splitRows, Text: []string{
		"void hanoi(int n, char src, char dst) {",
		"  if (n == 1) { move(src, dst); return; }",
		"  Split s = bestSplit(n, src, dst);",
		"  hanoi(s.k, src, s.via);",
		"  hanoi(n-s.k, src, dst);",
		"  hanoi(s.k, s.via, dst);",
		"}",
	}},
}

// planSource leads from any position to any other.
var planSource = source{
	Go: {Rows: map[Line]int{NextStack: 4, LoneRing: 5, Return: 7}, Text: []string{
		"func solve() {",
		"  for _, p := range plan(start, goal) {",
		"    if p.isStack {",
		"      hanoi(p.n, p.src, p.dst, …)",
		"    } else { move(p.n, p.src, p.dst) }",
		"  }",
		"}",
	}},
	Python: {Rows: map[Line]int{NextStack: 4, LoneRing: 5, Return: 6}, Text: []string{
		"def solve():",
		"  for p in plan(start, goal):",
		"    if p.is_stack:",
		"      hanoi(p.n, p.src, p.dst, …)",
		"    else: move(p.n, p.src, p.dst)",
		"  return",
	}},
	Java: {Rows: map[Line]int{NextStack: 4, LoneRing: 5, Return: 7}, Text: []string{
		"void solve() {",
		"  for (Part p : plan(start, goal)) {",
		"    if (p.isStack)",
		"      hanoi(p.n, p.src, p.dst, …);",
		"    else move(p.n, p.src, p.dst);",
		"  }",
		"}",
	}},
}
