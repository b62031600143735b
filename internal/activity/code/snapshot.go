package code

import (
	"path/filepath"
	"slices"
	"strings"

	"hanoi/atc"
	"hanoi/internal/activity/deck"
	"hanoi/internal/course"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/repair"
	"hanoi/internal/rule"
	"hanoi/internal/typing"
	"hanoi/solver"
)

// A Snapshot is all that Code shows at one moment.
type Snapshot struct {
	deck.Board
	Sky *sky.Sky // nil if the program flies nothing

	Exercise     *repair.Exercise
	FileName     string
	Buffer       *typing.Buffer // is only to be read
	Tail         string         // stands under the text, and cannot be edited
	Changed      bool
	Placing      string
	Mistakes     load.Errors
	Testing, Met bool
	HintsLeft    bool

	// Of the run that is shown, if there is one.
	HasRun      bool
	Playing     bool
	IsOrdinary  bool          // it is not a failure's, so no line of it is of much interest
	Race        *machine.Race // at the end of one
	Moment      gocode.Moment
	At, Last    int
	Way         float64
	AtEnd       bool
	Goroutines  []Goroutine
	Ended       []int  // goroutines that have
	Users       []User // of the whole run
	Shared      gocode.Shared
	Faulty      []int // lines, at the end of one that fails
	Output      string
	CanSchedule bool
	Choosing    []gocode.Choice
}

// A Goroutine is where one stands, and what it flies.
type Goroutine struct {
	machine.Goroutine
	Ring    solver.Ring // or 0
	HasRead string      // the value of the variable that it is about to write, or ""
}

// Look implements activity.Tabbed.
func (c *Code) Look() *deck.Board { return &c.Snapshot().Board }

// Motion implements activity.Activity.
func (c *Code) Motion() deck.Motion {
	switch {
	case c.show != nil:
		return c.show.motion()
	case c.sheet.sky != nil:
		return deck.Motion{Frame: atc.NewFrame(c.sheet.sky.Field, c.sheet.sky.Start)}
	default:
		return deck.Motion{}
	}
}

// Snapshot returns what there is to show now.
func (c *Code) Snapshot() *Snapshot {
	sheet := c.sheet
	s := &Snapshot{
		Sky:      sheet.sky,
		Exercise: sheet.exercise,
		Buffer:   sheet.Buffer,
		Tail:     sheet.source(0).Fixed,
		Changed:  sheet.Text() != sheet.given,
		Placing:  c.placing,
		Mistakes: sheet.mistakes,
		Testing:  c.phase == searching,
		Met:      c.isMet(),
		Choosing: c.choosing,
	}
	if sheet.path != "" {
		s.FileName = filepath.Base(sheet.path)
	}
	if c.show != nil {
		c.showRun(s)
	}
	c.showBoard(s)
	if e := sheet.exercise; e != nil {
		s.HintsLeft = sheet.hint < len(e.Hints)
		if sheet.hint > 0 {
			s.Aside = narrate.Hint(sheet.hint, e.Hints)
		}
		if s.Met && e.Shows != "" {
			s.Tail = e.Shows
		}
	}
	if !c.notice.Empty() {
		s.Aside = c.notice
	}
	return s
}

func (c *Code) showRun(s *Snapshot) {
	show := c.show
	run := show.run
	s.Sky = run.Sky
	s.HasRun, s.Playing, s.AtEnd = true, show.playing, show.isAtEnd()
	s.Moment, s.At, s.Last, s.Way = show.moment(), show.at, show.last(), show.way
	if told := c.tellingEvent(); told.Action != s.Moment.Action {
		s.Moment.Event, s.Way = told, 1
	}
	s.IsOrdinary = run.IsTimed
	if s.AtEnd && run.Outcome == gocode.Race {
		s.Race = &run.Ending.Race
	}
	s.Shared = run.SharedAt(show.at)
	s.Users = usersOf(run)
	for _, m := range run.Moments[:show.at+1] {
		isThere := slices.ContainsFunc(s.Moment.Goroutines, func(g machine.Goroutine) bool { return g.Number == m.Other })
		if m.Action == machine.Starts && !isThere {
			s.Ended = append(s.Ended, m.Other)
		}
	}
	s.Output = run.Output[:s.Moment.Printed]
	s.CanSchedule = c.canSchedule()
	for _, g := range s.Moment.Goroutines {
		shown := Goroutine{Goroutine: g, Ring: show.poses.ringOf(g.Number), HasRead: run.HasRead(g, show.at)}
		s.Goroutines = append(s.Goroutines, shown)
	}
	if s.AtEnd && (run.Outcome.Fails() || c.phase == tested && c.result.Verdict.Fails()) {
		s.Faulty = run.Lines()
	}
}

func (c *Code) showBoard(s *Snapshot) {
	b := &s.Board
	b.Motion = c.Motion()
	b.Conditions = course.Normal()
	b.Conditions.Speed, b.Conditions.Rule = c.speed, rule.None
	b.ByNumber, b.ByCode = true, true
	b.Mode = playback.Ready
	switch {
	case s.Playing:
		b.Mode = playback.Running
	case s.AtEnd:
		b.Mode = playback.Ended
	}
	b.CanGoBack, b.CanReset = s.At > 0, s.At > 0
	b.CanStep = s.At < s.Last
	if s.Sky != nil {
		b.Puzzle = solver.Classic(s.Sky.Start.Rings(), len(s.Sky.Field.TowerX)).From(s.Sky.Start).To(s.Sky.Goal)
	}
	b.Caption = c.caption(s)
	if s.AtEnd && c.placing == "" {
		b.Caption = narrate.InShort(b.Caption, c.show.run)
	}
	b.Label = b.Caption
	for slot, f := range b.Frame.Flights {
		if f.State == atc.Holding {
			b.Waits[slot] = narrate.GoWait(s.goroutine(c.show.poses.pilots[int(f.Number)-1]).Goroutine)
		}
	}
}

func (c *Code) caption(s *Snapshot) narrate.Caption {
	e := c.sheet.exercise
	switch {
	case c.placing != "":
		return narrate.Placing(c.placing)
	case c.phase == searching:
		return narrate.GoTesting(c.search.Progress())
	case len(s.Mistakes) > 0:
		return narrate.GoMistake(s.Mistakes[0])
	case c.phase == editing:
		return narrate.GoEditing(s.Changed, e != nil && len(e.Lines) > 0, e != nil && c.isDone(e))
	case c.choosing != nil:
		return narrate.GoChoosing()
	case c.phase == tested && (c.show == nil || s.AtEnd || s.Playing && !c.result.Verdict.Fails()):
		return narrate.Repaired(e, c.result)
	case s.AtEnd && (c.phase == ran || c.show.run.Outcome != gocode.Stopped):
		return narrate.GoOutcome(c.show.run)
	case c.phase == tested && s.Playing:
		return narrate.GoFound(s.Moment.Event, s.Sky, s.At)
	default:
		return narrate.GoStep(s.Moment.Event, s.Sky, s.At, s.CanSchedule)
	}
}

// tellingEvent is the moment's, unless that is only the end of a goroutine after the step that the user has chosen.
func (c *Code) tellingEvent() machine.Event {
	s := c.show
	if c.phase == byHand && s.at == s.last() && s.at > s.taken && s.moment().Action == machine.Ends {
		return s.run.Moments[s.taken].Event
	}
	return s.moment().Event
}

// lines returns those of the text, and then those of the tail.
func (s *Snapshot) lines() (all []string, editable int) {
	all = strings.Split(s.Buffer.Text(), "\n")
	editable = len(all)
	if s.Tail != "" {
		all = slices.Concat(all, strings.Split(strings.TrimSuffix(s.Tail, "\n"), "\n"))
	}
	return all, editable
}
