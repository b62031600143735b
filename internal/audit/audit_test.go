package audit

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/recording"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/internal/tape"
	"hanoi/solver"
)

// record flies three rings, with a config that may be sabotaged after its header is written.
func record(t *testing.T, sabotage func(*atc.Config)) string {
	t.Helper()
	p := solver.Classic(3, 3)
	cfg := atc.Config{Puzzle: p, Moves: solver.Solve(p).Moves(0), Threads: 5, Speed: 2}
	var out bytes.Buffer
	w := recording.NewWriter(&out, tape.Header(cfg, rule.ATC))
	cfg.Observe = func(e atc.Event) { w.Write(tape.Event(e)) }
	sabotage(&cfg)
	run := sim.Start(cfg)
	for i := 0; i < 2000 && run.Step(); i++ {
	}
	run.Stop()
	if w.Flush() != nil {
		t.Fatal(w.Err())
	}
	return out.String()
}

func honest(*atc.Config) {}

// doctored is ATC's rule, applied to a false picture of the sky.
type doctored func(sky *atc.Frame, own, other *atc.Flight)

func (d doctored) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	view := *sky
	for i := range view.Flights {
		if i != slot && view.Flights[i].Active() {
			d(&view, &view.Flights[slot], &view.Flights[i])
		}
	}
	return atc.RightOfWay{}.Clear(&view, slot)
}

func withRule(d doctored) func(*atc.Config) { return func(c *atc.Config) { c.Rule = d } }

type generous struct{ flight.Radio }

func (g generous) Receive() (flight.Clearance, bool) {
	c, ok := g.Radio.Receive()
	if c.Limit > 0 && c.Limit < 20000 {
		c.Limit += 10
	}
	return c, ok
}

func TestSabotagedControllersAreRejected(t *testing.T) {
	const trespass = "cleared into the airspace"
	for name, c := range map[string]struct {
		sabotage func(*atc.Config)
		want     string
	}{
		"margin one unit short": {withRule(func(sky *atc.Frame, _, _ *atc.Flight) {
			field := *flight.NewField(3, 3)
			field.Margin--
			sky.Field = &field
		}), trespass},
		"airspace given up early": {withRule(func(_ *atc.Frame, _, o *atc.Flight) {
			o.At = min(o.At+500, o.Route.Length())
		}), trespass},
		"waiting flights own nothing": {withRule(func(_ *atc.Frame, _, o *atc.Flight) {
			if o.At == 0 && o.Number > 2 {
				o.State = atc.Free
			}
		}), trespass},
		"landing slots are not owned": {withRule(func(_ *atc.Frame, _, o *atc.Flight) {
			if o.Route.Leg(o.At) == flight.Descent {
				o.State = atc.Free
			}
		}), trespass},
		"locks in place of the rule": {func(c *atc.Config) { c.Rule = rule.Locks.New() }, trespass},
		"flights overshoot": {func(c *atc.Config) {
			c.Fly = func(p flight.Plan, r flight.Radio) { flight.Fly(p, generous{r}) }
		}, "past its clearance"},
		"a thread too many":     {func(c *atc.Config) { c.Threads++ }, "cap of 5 threads"},
		"moves are misnumbered": {func(c *atc.Config) { c.Skipped++ }, "out of order"},
		"it solves another puzzle": {func(c *atc.Config) {
			c.Puzzle.Goal = solver.Stack(3, 1)
			c.Moves = solver.Solve(c.Puzzle).Moves(0)
		}, "not at its goal"},
	} {
		v, err := Read(strings.NewReader(record(t, c.sabotage)))
		if err != nil || v.Sound || !strings.Contains(v.Reason, c.want) || v.Line < 2 || v.Move == 0 {
			t.Errorf("%s: got %+v, %v", name, v, err)
		}
	}
}

const (
	header = `{"format":"hanoi-recording","version":1,"start":"AB","goal":"CB","threads":2,` +
		`"tower_x":[0,3,6],"ring_widths":[1,2],"ring_height":0.2,"lane_y":0.9,"margin":0.04}` + "\n"
	flown = header + `{"t":0,"event":"dispatch","move":1,"ring":1,"from":"A","to":"C"}
{"t":0,"event":"clear","move":1,"limit":7.8}
{"t":1,"event":"weather","x":"fine"}
{"t":16.5,"event":"position","move":1,"x":4.5,"y":0.9,"mood":[1]}
{"t":32,"event":"position","move":1,"x":6,"y":0}
{"t":32,"event":"land","move":1}
{"t":32,"event":"end","outcome":"solved"}
`
)

func TestEachRuleIsNamedWithItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"", "", "sound"},
		{`{"format"`, "\ufeff" + `{"format"`, "sound"},
		{`"lane_y":0.9`, `"lane_y":0.8`, "line 3: its clearance"},
		{`"ring":1`, `"ring":2`, "line 2: illegal move"},
		{`"to":"C"`, `"to":"Z"`, "line 2: illegal move"},
		{`"limit":7.8`, `"limit":5`, "line 5: ring 1 flies to 5.4"},
		{`"x":4.5,"y":0.9`, `"x":4.5,"y":0.5`, "line 5: ring 1 is off its route"},
		{`"x":6,"y":0}`, `"x":1,"y":0.9}`, "line 6: ring 1 flies backwards"},
		{`"x":6,"y":0}`, `"x":6,"y":0.1}`, "line 7: it lands short"},
		{`"ring_widths":[1,2]`, `"ring_widths":[1,5.5]`, "line 5: ring 1 collides with ring 2"},
		{`"t":16.5`, `"t":40`, "line 6: time runs backwards"},
		{`"event":"land","move":1`, `"event":"hold","move":1,"behind":2`, "line 7: it waits for move 2"},
		{`"event":"land","move":1`, `"event":"land","move":2`, "line 7: the land event is for a move that is not"},
		{`"event":"land"`, `"event":"resume"`, "line 8: the run ends as solved with a move"},
		{`"solved"`, `"stalled"`, "line 8: the goal is not reached"},

		{`"version":1`, `"version":2`, "error line 1: the recording is version 2, newer"},
		{`"hanoi-recording"`, `"other"`, "error line 1: not a flight recording"},
		{`"goal":"CB"`, `"goal":"C"`, "error line 1: bad header"},
		{`,"margin":0.04`, ``, "error line 1: bad header: margin"},
		{`"x":6,`, ``, `error line 6: the position event has no usable "x"`},
		{`"solved"}`, `"sol`, "error line 8: the line is cut off"},
		{`{"t":32,"event":"end","outcome":"solved"}`, ``, "error line 8: the recording is cut off"},
		{`"event":"land"`, `"event":"end","outcome":"stopped"`, "error line 8: an event follows the end"},
	} {
		v, err := Read(strings.NewReader(strings.Replace(flown, c[0], c[1], 1)))
		got := "line " + strconv.Itoa(v.Line) + ": " + v.Reason
		if err != nil {
			got = "error " + err.Error()
		} else if v.Sound {
			got = "sound"
		}
		if !strings.HasPrefix(got, c[2]) {
			t.Errorf("%s → %s: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestTowersMustBeUsedInTurn(t *testing.T) {
	lines := strings.SplitAfter(record(t, honest), "\n")
	landing := slices.IndexFunc(lines, func(l string) bool { return strings.Contains(l, `"land","move":1}`) })
	a := New(tape.Header(atc.Config{Puzzle: solver.Classic(3, 3)}, rule.ATC))
	r, err := recording.NewReader(strings.NewReader(strings.Join(slices.Delete(lines, landing, landing+1), "")))
	for err == nil {
		var e recording.Event
		e, err = r.Next()
		if err == nil {
			err = a.Check(e)
			if e.Kind == recording.Clear { // leave the stacking rule to find it
				err = nil
			}
		}
	}
	if !strings.Contains(err.Error(), "leaves tower C out of turn, before move 1") {
		t.Errorf("got %v", err)
	}
}

func TestAnyGeometryIsRead(t *testing.T) {
	text := record(t, honest)
	head, events, _ := strings.Cut(text, "\n")
	before, geometry, _ := strings.Cut(head, `"tower_x"`)
	geometry, after, _ := strings.Cut(geometry, `"first_move"`)
	for _, factor := range []float64{1, 1 / 7e5, -1.0 / 3} { // a negative one also mirrors the towers
		scale := func(number string, by float64) string {
			n, _ := strconv.ParseFloat(number, 64)
			return strconv.FormatFloat(n*by, 'g', -1, 64)
		}
		size, seen := max(factor, -factor), 0
		scaled := regexp.MustCompile(`\d+`).ReplaceAllStringFunc(geometry, func(n string) string {
			seen++
			if seen <= 3 {
				return scale(n, factor)
			}
			return scale(n, size)
		})
		scaled += `"first_move"` + after + "\n"
		scaled += regexp.MustCompile(`"(x|y|limit)":\d+`).ReplaceAllStringFunc(events, func(pair string) string {
			key, n, _ := strings.Cut(pair, ":")
			if key == `"x"` {
				return key + ":" + scale(n, factor)
			}
			return key + ":" + scale(n, size)
		})
		if v, err := Read(strings.NewReader(before + `"tower_x"` + scaled)); err != nil || !v.Sound || v.Moves != 7 {
			t.Errorf("times %g: got %+v, %v", factor, v, err)
		}
	}
}
