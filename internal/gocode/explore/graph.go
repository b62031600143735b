package explore

import "slices"

// A graph has the steps between states. States are expanded in the order of their numbers.
type graph struct {
	arrivals []arrival
	canEnd   []bool  // main can return from the state in one step
	edges    []int32 // where the steps lead, state by state
	starts   []int32 // of each state's, among those
}

// An arrival is how a state was first reached.
type arrival struct {
	from, option int32
	forced       int32 // steps that followed, with nothing to choose
	solos        int32 // local steps on the whole way
}

func (a arrival) appendTo(p Path) Path {
	return append(append(p, int(a.option)), make(Path, a.forced)...)
}

func (g *graph) bytes() int {
	return 16*cap(g.arrivals) + cap(g.canEnd) + 4*cap(g.edges) + 4*cap(g.starts)
}

func (g *graph) addNode(a arrival) {
	g.arrivals = append(g.arrivals, a)
	g.canEnd = append(g.canEnd, false)
}

func (g *graph) beginEdges()       { g.starts = append(g.starts, int32(len(g.edges))) }
func (g *graph) addEdge(to int)    { g.edges = append(g.edges, int32(to)) }
func (g *graph) markEnd(state int) { g.canEnd[state] = true }

func (g *graph) pathTo(state int) Path {
	var way []arrival
	for a := g.arrivals[state]; a.from != none; a = g.arrivals[a.from] {
		way = append(way, a)
	}
	path := Path{}
	for _, a := range slices.Backward(way) {
		path = a.appendTo(path)
	}
	return path
}

// trap returns a state that no schedule ends from, and that every schedule from it can come back to; or none.
//
// It floods the graph backwards from the states that can end. Then it floods from each state that
// is still dry. The last of those leads to no earlier flood, so only to states that lead back to it.
func (g *graph) trap() int {
	sources, starts := g.reversed()
	wet := make([]bool, len(g.arrivals))
	flood := func(from int) {
		wet[from] = true
		for waiting := []int32{int32(from)}; len(waiting) > 0; {
			state := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			for _, source := range sources[starts[state]:starts[state+1]] {
				if !wet[source] {
					wet[source] = true
					waiting = append(waiting, source)
				}
			}
		}
	}
	for state, canEnd := range g.canEnd {
		if canEnd && !wet[state] {
			flood(state)
		}
	}
	last := none
	for state := range wet {
		if !wet[state] {
			last = state
			flood(state)
		}
	}
	return last
}

// reversed returns where the steps come from, state by state, and where each state's begin among those.
func (g *graph) reversed() (sources, starts []int32) {
	starts = make([]int32, len(g.arrivals)+1)
	for _, to := range g.edges {
		starts[to]++
	}
	for state := range g.arrivals {
		starts[state+1] += starts[state]
	}
	sources = make([]int32, len(g.edges))
	end := int32(len(g.edges))
	for from, start := range slices.Backward(g.starts) {
		for _, to := range g.edges[start:end] {
			starts[to]--
			sources[starts[to]] = int32(from)
		}
		end = start
	}
	return sources, starts
}
