package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"hanoi/assets"
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity/roster"
	"hanoi/internal/exam"
	"hanoi/internal/export"
	"hanoi/internal/gocode"
	"hanoi/internal/movelist"
	"hanoi/internal/pack"
	"hanoi/internal/python"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
	"hanoi/internal/sim"
	"hanoi/internal/words"
	"hanoi/solver"
)

// options are a command line's values. Those that are zero were not given,
// unless given says otherwise.
type options struct {
	given   map[string]bool
	typed   map[string]string // the value of each flag that is given
	file    string
	folder  string // of answers to mark
	puzzle  movelist.Options
	formats []string // as they were typed

	skip, limit uint64
	speed       flight.Speed
	threads     int
	static      sim.Static
	rule        rule.Name
	schedule    []schedule.Step // nil unless the flag is given
	size        export.Size
	language    string
	lesson      int
	challenge   int

	totals, unanswered bool
	call, python       string
	commands           map[string]exam.Command
	timeout            time.Duration

	clock, record, trace, out, tab, theme         string
	at                                            time.Duration
	json, autostart, quitAtEnd, airspace, explain bool
}

type flagSpec struct {
	value, help string // value is empty for a switch
	set         setter
}

var errVersion = errors.New("the version is asked for")

func (o *options) flags() map[string]flagSpec {
	all := map[string]flagSpec{}
	add := func(name, value, help string, set setter) { all[name] = flagSpec{value: value, help: help, set: set} }
	p := &o.puzzle

	add("rings", "N", "1 to 64 (default 5)", whole(&p.Rings, 1, solver.MaxRings))
	add("towers", "N", "3 to 8 (default 3)", whole(&p.Towers, solver.MinTowers, solver.MaxTowers))
	add("variant", "MOVES", "classic (default), neighbours, cyclic, or the allowed moves, such as AB,BC,CA", o.setVariant)
	add("start", "POS", "each ring's tower, smallest ring first, such as CBA", parsed(&p.Start, solver.ParsePosition))
	add("goal", "POS", "the position to reach (default all on the last tower)", parsed(&p.Goal, solver.ParsePosition))
	add("skip", "K", "begin after K moves", parsed(&o.skip, words.ParseNumber))
	add("limit", "M", "stop after M more", parsed(&o.limit, words.ParseNumber))

	add("format", "TEXT", `how a move is printed, such as "{ring}: {from} to {to}"; once for each wording`, o.addFormat)
	add("explain", "", "print each line with the role that it was given", toggle(&o.explain))

	add("call", "EXPR", `call a function of a Python program, such as "hanoi({n}, 'A', 'C', 'B')"`, o.setCall)
	add("python", "PATH", "the Python to run it with (default python3, python or py)", path(&o.python))
	add("run", "EXT=CMD", `how to run solvers in another language, such as ".java=java {file}"`, o.addCommand)
	add("timeout", "TIME", "for a run of Python (default 5s), or a search or run of Go (20s)", o.setTimeout)
	add("speed", "X", "0.1 to 100 (default 1)", fraction(&o.speed, flight.MinSpeed, flight.MaxSpeed))
	add("threads", "N", "1 to 6 flights alive at once (default 6)", whole(&o.threads, 1, atc.MaxThreads))
	add("lag", "TIME", "each message is late by up to this, such as 300ms", duration(&o.static.Lag, sim.MaxLag))
	add("loss", "P", "each message is lost with this probability, 0 to 1", fraction(&o.static.Loss, 0, 1))
	add("seed", "N", "of the lag and loss", parsed(&o.static.Seed, words.ParseNumber))
	add("rule", "NAME", listed(rule.Ladder())+" (default), or WHO/WHAT, such as earlier/rest", parsed(&o.rule, rule.Parse))
	add("schedule", "STEPS", "fly exactly these steps, such as 1,2,2 or 5@71400", anyText)
	add("clock", "NAME", "virtual (default) or real", oneOf(&o.clock, "virtual", "real"))

	add("record", "FILE", "write a recording of the first run, or of the schedule that fails", path(&o.record))
	add("trace", "FILE", "write a Go execution trace; the clock is then real by default", path(&o.trace))
	add("o", "OUT", "the file to write; for slides, a folder or a .png to number", path(&o.out))
	add("size", "WxH", "of the picture, such as 1920x1080", parsed(&o.size, export.ParseSize))
	add("language", "NAME", "python (default), go or java, for Recursion", oneOf(&o.language, "go", "python", "java"))
	add("at", "TIME", "the moment that a .png shows, such as 2.5s (default the start, or a schedule's end)",
		duration(&o.at, export.LatestPNG))

	add("tab", "NAME", "the activity to open, or to draw: "+listed(roster.Names()), oneOf(&o.tab, roster.Names()...))
	add("lesson", "N", "open one of the lessons, or export it", whole(&o.lesson, 1, len(assets.Lessons())))
	add("challenge", "N", "open one of the Lab's challenges", whole(&o.challenge, 1, len(pack.Challenges())))
	add("unanswered", "", "leave the questions and tasks of slides open", toggle(&o.unanswered))
	add("totals", "", "a row for each student, with each task's score and their sum", toggle(&o.totals))
	add("theme", "NAME", "dark or light", oneOf(&o.theme, "dark", "light"))
	add("airspace", "", "show each flight's airspace", toggle(&o.airspace))
	add("autostart", "", "start at once", toggle(&o.autostart))
	add("quit-at-end", "", "close when the run ends", toggle(&o.quitAtEnd))
	add("json", "", "print one JSON object, and nothing else", toggle(&o.json))
	add("version", "", "print the version", func(string) error { return errVersion })
	return all
}

func (o *options) setVariant(text string) error {
	variant, err := solver.ParseVariant(text)
	o.puzzle.Variant = &variant
	return err
}

// anyText is for a flag whose meaning depends on FILE.
func anyText(string) error { return nil }

// reconcileWithFile reads the flags whose meaning depends on FILE.
func (o *options) reconcileWithFile() error {
	if gocode.IsSource(o.file) {
		return nil
	}
	if o.given["timeout"] && !python.IsSource(o.file) && o.folder == "" {
		return errors.New("--timeout needs a FILE that is a Python or a Go program")
	}
	if text, given := o.typed["schedule"]; given {
		if err := parsed(&o.schedule, schedule.Parse)(text); err != nil {
			return fmt.Errorf("--schedule %q: %w", words.Excerpt(text, 70), err)
		}
	}
	return nil
}

func (o *options) setCall(text string) error {
	o.call = strings.TrimSpace(text)
	if !strings.Contains(text, "(") || strings.ContainsAny(text, "\r\n") {
		return errors.New(`it must be a call on one line, such as "hanoi({n}, 'A', 'C', 'B')"`)
	}
	return nil
}

func (o *options) setTimeout(text string) error {
	if err := duration(&o.timeout, time.Hour)(text); err != nil {
		return err
	}
	if o.timeout == 0 {
		return errors.New("it must be more than no time")
	}
	return nil
}

func (o *options) addFormat(text string) error {
	format, err := movelist.ParseFormat(text)
	o.formats = append(o.formats, text)
	o.puzzle.Formats = append(o.puzzle.Formats, format)
	return err
}

// listed joins names with commas.
func listed[T ~string](names []T) string {
	var texts []string
	for _, name := range names {
		texts = append(texts, string(name))
	}
	return strings.Join(texts, ", ")
}

// parse reads flags, which may stand before or after the file.
func (o *options) parse(cmd command, args []string) error {
	name := strings.TrimSpace("hanoi " + cmd.name)
	var refused error // the flag package would wrap it in words of its own
	set := o.flagSet(cmd, &refused)
	for {
		err := set.Parse(args)
		switch {
		case refused != nil:
			return refused
		case errors.Is(err, flag.ErrHelp):
			return err
		case err != nil:
			return fmt.Errorf("%s; see %s --help", strings.Replace(err.Error(), ": -", ": --", 1), name)
		case set.NArg() == 0 && cmd.file == requiredFile && o.file == "":
			return fmt.Errorf("%s needs a FILE, or - for standard input", name)
		case set.NArg() == 0 && cmd.file == packAndFolder && o.folder == "":
			return fmt.Errorf("%s needs a PACK, and then the FOLDER or zip of answers", name)
		case set.NArg() == 0:
			return o.reconcile()
		case cmd.file == packAndFolder && o.file != "" && o.folder == "":
			o.folder = set.Arg(0)
		case cmd.file == noFile || o.file != "" || set.Arg(0) == "":
			return fmt.Errorf("unexpected argument %q; see %s --help", set.Arg(0), name)
		default:
			o.file = set.Arg(0)
		}
		args = set.Args()[1:]
	}
}

// flagSet defines every flag, so that one of another command is refused by name.
func (o *options) flagSet(cmd command, refused *error) *flag.FlagSet {
	o.given = map[string]bool{}
	o.typed = map[string]string{}
	name := strings.TrimSpace("hanoi " + cmd.name)
	allowed := strings.Fields(cmd.flags + " version")
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	for key, spec := range o.flags() {
		define := set.Func
		if spec.value == "" {
			define = set.BoolFunc
		}
		define(key, "", func(value string) error {
			o.given[key] = true
			o.typed[key] = value
			if !slices.Contains(allowed, key) {
				*refused = fmt.Errorf("%s has no flag %s; see %s --help", name, dashed(key), name)
			} else if err := spec.set(value); err != nil {
				*refused = fmt.Errorf("%s %q: %w", dashed(key), words.Excerpt(value, 70), err)
			}
			return *refused
		})
	}
	return set
}

// reconcile checks the flags that describe the puzzle against each other.
func (o *options) reconcile() error {
	if err := cmp.Or(o.reconcileWithFile(), o.refuseClashes()); err != nil {
		return err
	}
	p := &o.puzzle
	if a, b := p.Start.Rings(), p.Goal.Rings(); a > 0 && b > 0 && a != b {
		return fmt.Errorf("--start has %s, but --goal has %d", words.Count(a, "ring"), b)
	}
	if p.Variant != nil && p.Towers > 0 && p.Variant.Towers() > p.Towers {
		need := p.Variant.Towers()
		return fmt.Errorf("--variant uses tower %v, which needs --towers %d or more", solver.Tower(need-1), need)
	}
	hasMoves := o.file != "" && !gocode.IsSource(o.file)
	if p.Variant != nil && p.Towers == 0 && !hasMoves {
		p.Towers = p.Variant.Towers()
	}
	for i, position := range []solver.Position{p.Start, p.Goal} {
		name := []string{"--start", "--goal"}[i]
		if n := position.Rings(); n > 0 && p.Rings > 0 && n != p.Rings {
			return fmt.Errorf("%s has %s, but --rings is %d", name, words.Count(n, "ring"), p.Rings)
		}
		need := position.Towers()
		fileDecides := p.Towers == 0 && hasMoves
		if need > max(p.Towers, solver.MinTowers) && !fileDecides {
			return fmt.Errorf("%s uses tower %v, which needs --towers %d or more", name, solver.Tower(need-1), need)
		}
	}
	return nil
}

// clashes are flags that settle what some others would set.
var clashes = []struct{ flag, others, because string }{
	{"schedule", "lag loss trace clock", "the schedule alone decides when each flight reports"},
	{"challenge", puzzleFlags + "skip limit threads rule lag loss", "a challenge has its own puzzle and rule"},
}

func (o *options) refuseClashes() error {
	for _, c := range clashes {
		for other := range strings.FieldsSeq(c.others) {
			if o.given[c.flag] && o.given[other] && (other != "clock" || o.clock == "real") {
				return fmt.Errorf("--%s cannot go with --%s: %s", c.flag, other, c.because)
			}
		}
	}
	if o.given["challenge"] && o.file != "" {
		return errors.New("--challenge cannot go with a FILE: a challenge has its own puzzle")
	}
	return nil
}

// dashed returns a flag as it is typed: "-o" or "--rings".
func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}
