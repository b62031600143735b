package recursion

// The solver's functions for a stack on three towers. They are programs like any that a student builds.
var (
	classicFunction = mustParse(`def hanoi:
		if n == 0: return
		hanoi(n-1, src, via, dst)
		move(src, dst)
		hanoi(n-1, via, dst, src)`)[0]

	// From one end of the row to the other, no ring can go straight across.
	neighboursFunction = mustParse(`def hanoi:
		if n == 0: return
		hanoi(n-1, src, dst, via)
		move(src, via)
		hanoi(n-1, dst, src, via)
		move(via, dst)
		hanoi(n-1, src, dst, via)`)[0]

	// Near takes a stack one step round the circle, and far takes it two.
	cyclicProgram = mustParse(`def near:
		if n == 0: return
		far(n-1, src, via, dst)
		move(src, dst)
		far(n-1, via, dst, src)
	def far:
		if n == 0: return
		far(n-1, src, dst, via)
		move(src, via)
		near(n-1, dst, src, via)
		move(via, dst)
		far(n-1, src, dst, via)`)
)

func mustParse(text string) Program {
	p, err := ParseProgram(text)
	if err != nil {
		panic(err)
	}
	return p
}

// sapirListing is the function for any connected variant on three towers. Its Lines are the base
// case, the three steps straight across, the five by way of the third tower, and the end.
func sapirListing(l Language) Listing {
	straight, round := classicFunction.Listing(l), neighboursFunction.Listing(l)
	base := straight.Row(0)
	code := Listing{Text: straight.Text[:base:base], Rows: []int{base}}
	branch := func(opening string, from Listing) {
		code.Text = append(code.Text, opening)
		for _, statement := range from.Text[base : len(from.Text)-1] {
			code.Text = append(code.Text, "  "+statement)
			code.Rows = append(code.Rows, len(code.Text))
		}
	}
	branch(choose(l, "  if allowed(src, dst):", "  if allowed(src, dst) {", "  if (allowed(src, dst)) {"), straight)
	branch(choose(l, "  else:", "  } else {", "  } else {"), round)
	code.Text = append(code.Text, choose(l, []string{"  return"}, []string{"  }", "}"}, []string{"  }", "}"})...)
	code.Rows = append(code.Rows, len(code.Text))
	return code
}

// splitListing is Frame and Stewart's function, without the list of the towers that are free.
// Its Lines are the base case, the three calls, and the end.
func splitListing(l Language) Listing {
	return Listing{Rows: []int{2, 4, 5, 6, 7}, Text: choose(l, []string{
		"def hanoi(n, src, dst):",
		"  if n == 1: return move(src, dst)",
		"  k, via = best_split(n, src, dst)",
		"  hanoi(k, src, via)",
		"  hanoi(n-k, src, dst)",
		"  hanoi(k, via, dst)",
		"  return",
	}, []string{
		"func hanoi(n, src, dst int) {",
		"  if n == 1 { move(src, dst); return }",
		"  k, via := bestSplit(n, src, dst)",
		"  hanoi(k, src, via)",
		"  hanoi(n-k, src, dst)",
		"  hanoi(k, via, dst)",
		"}",
	}, []string{
		"void hanoi(int n, int src, int dst) {",
		"  if (n == 1) { move(src, dst); return; }",
		"  Split s = bestSplit(n, src, dst);",
		"  hanoi(s.k, src, s.via);",
		"  hanoi(n-s.k, src, dst);",
		"  hanoi(s.k, s.via, dst);",
		"}",
	})}
}

// planListing leads from any position to any other. Its Lines are the call, the move, and the end.
func planListing(l Language, call string) Listing {
	return choose(l, Listing{Rows: []int{4, 5, 6}, Text: []string{
		"def solve():",
		"  for p in plan(start, goal):",
		"    if p.is_stack:",
		"      " + call,
		"    else: move(p.src, p.dst)",
		"  return",
	}}, Listing{Rows: []int{4, 5, 7}, Text: []string{
		"func solve() {",
		"  for _, p := range plan(start, goal) {",
		"    if p.isStack {",
		"      " + call,
		"    } else { move(p.src, p.dst) }",
		"  }",
		"}",
	}}, Listing{Rows: []int{4, 5, 7}, Text: []string{
		"void solve() {",
		"  for (Part p : plan(start, goal)) {",
		"    if (p.isStack)",
		"      " + call,
		"    else move(p.src, p.dst);",
		"  }",
		"}",
	}})
}

// searchListing makes the moves that a search has found. Its Lines are planListing's, of which it never calls.
func searchListing(l Language) Listing {
	return choose(l, Listing{Rows: []int{2, 3, 4}, Text: []string{
		"def solve():",
		"  for m in search(start, goal):",
		"    move(m.src, m.dst)",
		"  return",
	}}, Listing{Rows: []int{2, 3, 5}, Text: []string{
		"func solve() {",
		"  for _, m := range search(start, goal) {",
		"    move(m.src, m.dst)",
		"  }",
		"}",
	}}, Listing{Rows: []int{2, 3, 4}, Text: []string{
		"void solve() {",
		"  for (Move m : search(start, goal))",
		"    move(m.src, m.dst);",
		"}",
	}})
}
