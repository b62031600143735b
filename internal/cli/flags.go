package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/export"
	"hanoi/internal/mistake"
	"hanoi/internal/movelist"
	"hanoi/internal/sim"
	"hanoi/internal/ui"
	"hanoi/internal/words"
	"hanoi/solver"
)

// options are a command line's values. Those that are zero were not given,
// unless given says otherwise.
type options struct {
	given  map[string]bool
	file   string
	puzzle movelist.Given

	skip, limit uint64
	speed       flight.Speed
	threads     int
	static      sim.Static
	rule        mistake.Name

	clock, record, trace, out, tab, theme string
	at                                    time.Duration
	json, autostart, quitAtEnd, airspace  bool
}

type flagSpec struct {
	value, help string // value is empty for a switch
	set         func(string) error
}

var errVersion = errors.New("the version is asked for")

func (o *options) flags() map[string]flagSpec {
	return map[string]flagSpec{
		"rings":       {"N", "1 to 64 (default 5)", whole(&o.puzzle.Rings, 1, solver.MaxRings)},
		"towers":      {"N", "3 to 8 (default 3)", whole(&o.puzzle.Towers, solver.MinTowers, solver.MaxTowers)},
		"start":       {"POS", "each ring's tower, smallest ring first, such as CBA", parsed(&o.puzzle.Start, solver.ParsePosition)},
		"goal":        {"POS", "the position to reach (default all on the last tower)", parsed(&o.puzzle.Goal, solver.ParsePosition)},
		"skip":        {"K", "begin after K moves", parsed(&o.skip, words.ParseNumber)},
		"limit":       {"M", "stop after M more", parsed(&o.limit, words.ParseNumber)},
		"speed":       {"X", "0.1 to 100 (default 1)", fraction(&o.speed, flight.MinSpeed, flight.MaxSpeed)},
		"threads":     {"N", "1 to 6 flights alive at once (default 6)", whole(&o.threads, 1, atc.MaxThreads)},
		"lag":         {"TIME", "each message is late by up to this, such as 300ms", duration(&o.static.Lag, sim.MaxLag)},
		"loss":        {"P", "each message is lost with this probability, 0 to 1", fraction(&o.static.Loss, 0, 1)},
		"seed":        {"N", "of the lag and loss", parsed(&o.static.Seed, words.ParseNumber)},
		"rule":        {"NAME", "atc (default), or a mistake: none, nearby, locks", oneOf(&o.rule, mistake.Names...)},
		"clock":       {"NAME", "virtual (default) or real", oneOf(&o.clock, "virtual", "real")},
		"record":      {"FILE", "write a recording of the first run", path(&o.record)},
		"trace":       {"FILE", "write a Go execution trace; the clock is then real by default", path(&o.trace)},
		"o":           {"OUT", "the .gif or .png to write", path(&o.out)},
		"at":          {"TIME", "the moment that a .png shows, such as 2.5s (default the start)", duration(&o.at, export.LatestPNG)},
		"tab":         {"NAME", "open on a tab: " + strings.Join(ui.Tabs, ", "), oneOf(&o.tab, ui.Tabs...)},
		"theme":       {"NAME", "dark or light", oneOf(&o.theme, "dark", "light")},
		"airspace":    {"", "show each flight's airspace", toggle(&o.airspace)},
		"autostart":   {"", "start at once", toggle(&o.autostart)},
		"quit-at-end": {"", "close when the run ends", toggle(&o.quitAtEnd)},
		"json":        {"", "print one JSON object, and nothing else", toggle(&o.json)},
		"version":     {"", "print the version", func(string) error { return errVersion }},
	}
}

// parse reads flags, which may stand before or after the file.
func (o *options) parse(cmd command, args []string) error {
	o.given = map[string]bool{}
	set, name := flag.NewFlagSet("", flag.ContinueOnError), strings.TrimSpace("hanoi "+cmd.name)
	set.SetOutput(io.Discard)
	var refused error
	for key, spec := range o.flags() {
		define := set.Func
		if spec.value == "" {
			define = set.BoolFunc
		}
		define(key, "", func(value string) error {
			if o.given[key] = true; key != "version" && !slices.Contains(strings.Fields(cmd.flags), key) {
				refused = fmt.Errorf("%s has no flag %s; see %s --help", name, dashed(key), name)
			} else if err := spec.set(value); err != nil {
				refused = fmt.Errorf("%s %q: %w", dashed(key), words.Excerpt(value, 70), err)
			}
			return refused
		})
	}
	for {
		switch err := set.Parse(args); {
		case refused != nil:
			return refused
		case errors.Is(err, flag.ErrHelp):
			return err
		case err != nil:
			return fmt.Errorf("%s; see %s --help", strings.Replace(err.Error(), ": -", ": --", 1), name)
		case set.NArg() == 0 && cmd.file == requiredFile && o.file == "":
			return fmt.Errorf("%s needs a FILE, or - for standard input", name)
		case set.NArg() == 0:
			return o.reconcile()
		case cmd.file == noFile || o.file != "" || set.Arg(0) == "":
			return fmt.Errorf("unexpected argument %q; see %s --help", set.Arg(0), name)
		}
		o.file, args = set.Arg(0), set.Args()[1:]
	}
}

// reconcile checks the flags that describe the puzzle against each other.
func (o *options) reconcile() error {
	p := &o.puzzle
	if a, b := p.Start.Rings(), p.Goal.Rings(); a > 0 && b > 0 && a != b {
		return fmt.Errorf("--start has %s, but --goal has %d", words.Count(a, "ring"), b)
	}
	for i, position := range []solver.Position{p.Start, p.Goal} {
		name := []string{"--start", "--goal"}[i]
		if n := position.Rings(); n > 0 && p.Rings > 0 && n != p.Rings {
			return fmt.Errorf("%s has %s, but --rings is %d", name, words.Count(n, "ring"), p.Rings)
		}
		if need := position.Towers(); need > max(p.Towers, solver.MinTowers) && (p.Towers > 0 || o.file == "") {
			return fmt.Errorf("%s uses tower %v, which needs --towers %d or more", name, solver.Tower(need-1), need)
		}
	}
	return nil
}

func dashed(name string) string { return "--"[:min(len(name), 2)] + name }

func parsed[T any](to *T, parse func(string) (T, error)) func(string) error {
	return func(s string) (err error) {
		*to, err = parse(s)
		return err
	}
}

func toggle(to *bool) func(string) error {
	return func(s string) (err error) {
		if *to, err = strconv.ParseBool(s); err != nil {
			return errors.New("want true or false")
		}
		return nil
	}
}

func whole(to *int, least, most int) func(string) error {
	return func(s string) (err error) {
		if *to, err = strconv.Atoi(s); err != nil || *to < least || *to > most {
			return fmt.Errorf("want a whole number from %d to %d", least, most)
		}
		return nil
	}
}

func fraction[T ~float64](to *T, least, most T) func(string) error {
	return func(s string) error {
		f, err := strconv.ParseFloat(s, 64)
		if *to = T(f); err == nil && *to >= least && *to <= most { // false for NaN
			return nil
		}
		return fmt.Errorf("want a number from %g to %g", float64(least), float64(most))
	}
}

func duration(to *time.Duration, most time.Duration) func(string) error {
	return func(s string) (err error) {
		if *to, err = time.ParseDuration(s); err != nil || *to < 0 || *to > most {
			return fmt.Errorf("want a time with its unit, such as 300ms or 2.5s, from 0 to %.0fs", most.Seconds())
		}
		return nil
	}
}

func oneOf[T ~string](to *T, choices ...T) func(string) error {
	return func(s string) error {
		if *to = T(s); !slices.Contains(choices, *to) {
			return fmt.Errorf("want one of %v", choices)
		}
		return nil
	}
}

func path(to *string) func(string) error {
	return func(s string) error {
		if *to = s; s == "" || s == "-" {
			return errors.New("want the name of a file")
		}
		return nil
	}
}
