package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"hanoi/internal/activity/roster"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/gocode"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/store"
	"hanoi/internal/words"
	"hanoi/solver"
)

// read hands FILE to a reader, and puts its name in any error.
func read[T any](c *call, reader func(io.Reader) (T, error)) (result T, err error) {
	in := c.stdin
	name := "standard input"
	if c.file != "-" {
		file, err := os.Open(c.file)
		if err != nil {
			return result, err
		}
		defer file.Close() //nolint:errcheck // only read
		in = file
		name = c.file
	}
	c.claim(fileBehind(in), "the input")
	result, err = reader(in)
	if err != nil {
		return result, fmt.Errorf("%s: %w", name, err)
	}
	return result, nil
}

// fileBehind returns the file that a stream comes from or goes to, or nil.
func fileBehind(stream any) fs.FileInfo {
	file, ok := stream.(*os.File)
	if !ok {
		return nil
	}
	info, _ := file.Stat() // nil if it fails
	return info
}

// setsPuzzle reports whether the command line says what to fly.
func (c *call) setsPuzzle() bool {
	return c.file != "" || c.firstGiven(strings.Fields(puzzleFlags+"skip limit schedule challenge")...) != ""
}

// firstGiven returns the first of some flags that is on the command line, or "".
func (c *call) firstGiven(flags ...string) string {
	for _, name := range flags {
		if c.given[name] {
			return name
		}
	}
	return ""
}

// A purpose is what a command wants a plan for. It decides what becomes of a recording.
type purpose int

const (
	showing   purpose = iota // it is replayed, unless a flag forbids that
	flying                   // its moves are flown anew
	searching                // the same, but no other rule may stand in for its own
)

// plan returns what the command line asks to fly, with defaults for the rest.
func (c *call) plan(defaults store.Preferences, use purpose) (document.Document, playback.Plan, error) {
	if c.challenge > 0 {
		chosen := pack.Challenges()[c.challenge-1]
		c.puzzle.Rings, c.puzzle.Towers, c.rule = chosen.Rings, chosen.Puzzle().Towers, chosen.Rule
	}
	d, err := c.document(cmp.Or(defaults.Rings, store.UsualRings))
	if err != nil {
		return d, playback.Plan{}, err
	}
	part, err := c.part(d.Course)
	if err != nil && d.Kind != document.GoProgram { // its own moves have been cut already
		return d, playback.Plan{}, err
	}
	conditions := d.Conditions(course.Normal())
	if d.Kind != document.Recording {
		conditions.Speed = defaults.Speed
	}
	if tab, _ := roster.Find(c.tab); d.Kind != document.Recording && !c.given["schedule"] {
		conditions.Threads = cmp.Or(tab.Threads, conditions.Threads)
	}
	conditions.Speed = cmp.Or(c.speed, conditions.Speed)
	conditions.Threads = cmp.Or(c.threads, conditions.Threads)
	conditions.Rule = cmp.Or(c.rule, conditions.Rule)
	conditions.Static = c.static

	if use == searching && !conditions.Rule.Known() {
		return d, playback.Plan{}, fmt.Errorf("this program does not have the recording's rule, %q, "+
			"so it cannot search that. To search its moves under another rule, name one with --rule", conditions.Rule)
	}
	if use != showing || c.firstGiven("threads", "rule", "record", "schedule") != "" || !c.static.Clear() {
		d.Tape = nil
		if !conditions.Rule.Known() {
			c.warn(fmt.Sprintf("this program does not have the recording's rule, %q: "+
				"its moves are flown under atc", conditions.Rule))
		}
		conditions = conditions.Flyable()
	}
	plan := playback.Plan{Course: d.Course, Part: part, Conditions: conditions, Tape: d.Tape}
	if c.given["schedule"] && d.Kind != document.GoProgram {
		plan.Script = &playback.Script{Steps: c.schedule, Final: true}
		if _, err := schedule.Follow(plan.Config(), c.schedule); err != nil {
			return d, plan, fmt.Errorf("--schedule: %w", err)
		}
	}
	return d, plan, nil
}

// document returns FILE, or else the solver's moves for the flags' puzzle.
func (c *call) document(defaultRings int) (document.Document, error) {
	if c.file == "" && c.given["format"] {
		return document.Document{}, errors.New("--format needs a FILE to read, or - for standard input")
	}
	if pack.IsFile(c.file) {
		return document.Document{}, fmt.Errorf("%s is a pack, which the window, check, export and mark take", c.file)
	}
	if gocode.IsSource(c.file) {
		return c.goDocument()
	}
	if c.runsScript {
		return document.Script(c.examOptions()), nil
	}
	if c.file == "" {
		p, err := c.flagsPuzzle(defaultRings)
		return document.Solve(p), err
	}
	d, err := read(c, func(in io.Reader) (document.Document, error) { return document.Read(in, c.puzzle) })
	if err != nil {
		return d, err
	}
	d.Name = filepath.Base(c.file)
	d.Path = c.file
	d.Formats = c.formats
	if c.file == "-" {
		d.Name = "Standard input"
	}
	flag := c.firstGiven(strings.Fields(puzzleFlags + "format")...)
	if flag != "" && d.Kind == document.Recording {
		return d, fmt.Errorf("--%s cannot change a recording's puzzle", flag)
	}
	return d, nil
}

// flagsPuzzle returns the puzzle that the flags describe. If they give no count of rings, and
// the default is too many for the variant, it has as many as can be solved.
func (c *call) flagsPuzzle(defaultRings int) (solver.Puzzle, error) {
	given := c.puzzle
	rings := cmp.Or(given.Start.Rings(), given.Goal.Rings(), given.Rings, defaultRings)
	p := solver.Classic(rings, cmp.Or(given.Towers, solver.MinTowers))
	p = p.From(cmp.Or(given.Start, p.Start)).To(cmp.Or(given.Goal, p.Goal))
	if given.Variant != nil {
		p = p.Under(*given.Variant)
	}
	err := p.Validate()
	if _, tooMany := errors.AsType[*solver.SizeError](err); tooMany && c.firstGiven("rings", "start", "goal") == "" {
		return c.flagsPuzzle(defaultRings - 1)
	}
	return p, err
}

// part returns the moves that --skip and --limit choose.
func (c *call) part(whole course.Course) (course.Part, error) {
	if c.skip > whole.Len() {
		return course.Part{}, fmt.Errorf("--skip %d: there are only %s", c.skip, words.Count(whole.Len(), "move"))
	}
	if !c.given["limit"] {
		return whole.Part(c.skip, math.MaxUint64), nil
	}
	return whole.Part(c.skip, c.limit), nil
}
