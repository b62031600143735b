package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"hanoi/atc"
	"hanoi/internal/cmdline"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/narrate"
	"hanoi/internal/process"
	"hanoi/internal/words"
)

// goSource reads FILE as a Go program, with the moves of the puzzle's flags if there are any.
func (c *call) goSource() (load.Source, error) {
	const others = "format threads rule lag loss seed record trace clock challenge lesson call python airspace"
	if flag := c.firstGiven(strings.Fields(others)...); flag != "" {
		return load.Source{}, fmt.Errorf("--%s cannot go with a Go program", flag)
	}
	text, err := read(c, gocode.ReadText)
	if err != nil || c.firstGiven(strings.Fields(puzzleFlags+"skip limit")...) == "" {
		return load.Source{Text: text}, err
	}
	moves, err := c.flagsSky()
	return load.Source{Text: text, Sky: moves}, err
}

func (c *call) flagsSky() (*sky.Sky, error) {
	const usualRings = 2
	p, err := c.flagsPuzzle(usualRings)
	if err != nil {
		return nil, err
	}
	whole := course.Solve(p)
	part, err := c.part(whole)
	if err != nil {
		return nil, err
	}
	if part.Len() == 0 || part.Len() > sky.MostMoves {
		return nil, fmt.Errorf("a Go program flies 1 to %d moves, and this is %s", sky.MostMoves, words.Number(part.Len()))
	}
	return sky.New(whole.After(part.From), p.Towers, slices.Collect(whole.Moves(part)))
}

// goProgram reads and checks FILE. Its error has a line for each mistake, as Go's own has.
func (c *call) goProgram() (*gocode.Program, error) {
	source, err := c.goSource()
	if err != nil {
		return nil, err
	}
	program, err := gocode.Load(source)
	mistakes, found := errors.AsType[load.Errors](err)
	if !found {
		return program, err
	}
	const most = 10
	var lines []string
	for _, e := range mistakes[:min(len(mistakes), most)] {
		if e.Line == 0 {
			lines = append(lines, fmt.Sprintf("%s: %s", c.file, e.Message))
		} else {
			lines = append(lines, fmt.Sprintf("%s:%d:%d: %s", c.file, e.Line, e.Column, e.Message))
		}
	}
	return nil, errors.New(strings.Join(lines, "\n"))
}

// goDocument returns FILE for the window or a picture. The window shows its mistakes itself.
func (c *call) goDocument() (document.Document, error) {
	if c.tab != "" && c.tab != "code" {
		return document.Document{}, fmt.Errorf("--tab %s cannot go with a Go program, which opens in Code", c.tab)
	}
	c.tab = "code"
	source, err := c.goSource()
	program := document.Go{Source: source}
	if c.given["schedule"] {
		program.Schedule = append([]string{}, gocode.ParseSchedule(c.typed["schedule"])...)
	}
	return document.OfGo(c.file, program), err
}

// refuseUnshown refuses a picture of a program that has no run to show.
func (c *call) refuseUnshown() error {
	ctx, stop := c.limited()
	defer stop()
	program, err := c.goProgram()
	if err != nil || c.given["schedule"] {
		if err == nil {
			_, err = c.playGo(ctx, program)
		}
		return err
	}
	if proof := program.Prove(ctx, explore.Options{}); proof.Verdict == gocode.Unknown {
		return fmt.Errorf("%s has no verdict to show. %s", c.file, narrate.GoProof(proof).Detail)
	}
	return nil
}

// limited returns the context of a search or a run, which ends at Ctrl-C or when its time is up.
func (c *call) limited() (context.Context, func()) {
	interruptible, stop := process.Interruptible()
	ctx, cancel := context.WithTimeout(interruptible, cmp.Or(c.timeout, gocode.UsualTimeout))
	return ctx, func() {
		cancel()
		stop()
	}
}

// A goProof is what prove prints as JSON for a Go program.
type goProof struct {
	Verdict  gocode.Verdict `json:"verdict"`
	States   int            `json:"states"`
	Gain     float64        `json:"gain,omitzero"`
	Reason   string         `json:"reason,omitzero"`
	Lines    []int          `json:"lines,omitzero"`
	Schedule []string       `json:"schedule,omitzero"`
	Cautions []string       `json:"cautions,omitzero"`
}

func proveGo(c *call) error {
	ctx, stop := c.limited()
	defer stop()
	program, err := c.goProgram()
	if err != nil {
		return err
	}
	meter := newMeter(c.stderr)
	proof := program.Prove(ctx, explore.Options{Progress: func(states int) { meter.say(narrate.GoSearching(states)) }})
	meter.clear()

	caption := narrate.GoProof(proof)
	text := fmt.Sprintf("%s\n%s\n", words.Ended(caption.Title), caption.Detail)
	answer := goProof{Verdict: proof.Verdict, States: proof.States}
	if proof.Verdict != gocode.Safe {
		answer.Reason = caption.Paragraph()
	}
	if gain, flies := proof.Gain(); flies {
		answer.Gain = math.Round(gain*1000) / 1000
	}
	if left := narrate.GoLeft(proof.Left); left != "" {
		answer.Cautions = []string{left}
		text += fmt.Sprintf("CAREFUL: %s\n", left)
	}
	if proof.Verdict.Fails() {
		answer.Lines, answer.Schedule = proof.Run.Lines(), proof.Run.Schedule
		again := cmdline.Command(slices.Concat(c.goArguments(), []string{"--schedule", strings.Join(answer.Schedule, ",")}))
		text += fmt.Sprintf("\n%s\nTo step through it:\n  %s\n", narrate.GoStory(proof.Run), again)
	}
	return c.answer(proof.Verdict == gocode.Safe, answer, text)
}

// goArguments returns FILE, and the flags that say which moves it is given.
func (c *call) goArguments() []string {
	args := []string{cmdline.FileArgument(c.file)}
	for name := range strings.FieldsSeq(puzzleFlags + "skip limit") {
		if c.given[name] {
			args = append(args, dashed(name), c.typed[name])
		}
	}
	return args
}

// A goSummary is what run prints as JSON for a Go program.
type goSummary struct {
	summary
	Lines  []int  `json:"lines,omitzero"`
	Output string `json:"output"`
}

func runGo(c *call) error {
	ctx, stop := c.limited()
	defer stop()
	program, err := c.goProgram()
	if err != nil {
		return err
	}
	r, err := c.playGo(ctx, program)
	if err != nil {
		return err
	}
	caption := narrate.GoOutcome(r)
	answer := goSummary{Output: r.Output, summary: summary{
		Outcome:      atc.Outcome(r.Outcome),
		Moves:        uint64(r.Landed()),
		PeakAirborne: r.PeakAirborne,
		PeakThreads:  r.PeakGoroutines,
		Elapsed:      r.Elapsed.Milliseconds(),
	}}
	if r.Sky != nil {
		answer.Solo = r.Sky.OneAtATime().Milliseconds()
	}
	said := caption.Paragraph()
	if r.Outcome != gocode.Solved {
		answer.Reason = said
	}
	if r.Outcome.Fails() {
		answer.Lines = r.Lines()
	}
	text := r.Output
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	if !r.IsTimed {
		text += narrate.GoStory(r)
	}
	return c.answer(!r.Outcome.Fails(), answer, fmt.Sprintf("%s%s\n", text, said))
}

// playGo plays --schedule, or else an ordinary run.
func (c *call) playGo(ctx context.Context, program *gocode.Program) (*gocode.Run, error) {
	if !c.given["schedule"] {
		return program.Ordinary(ctx), nil
	}
	r, err := program.Replay(ctx, gocode.ParseSchedule(c.typed["schedule"]))
	if err != nil {
		return nil, fmt.Errorf("--schedule: %w", err)
	}
	return r, nil
}
