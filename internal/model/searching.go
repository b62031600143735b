package model

import (
	"context"
	"math/rand/v2"

	"hanoi/flight"
	"hanoi/internal/challenge"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
)

// RandomSchedules is how many TryRandom tries.
const RandomSchedules = 100

// A Finding is what the latest search has to say.
type Finding struct {
	narrate.Caption
	Safe     bool
	Failed   bool
	Schedule []schedule.Step // that fails
}

// TryRandom tries some random schedules, in the background.
func (m *Model) TryRandom() {
	p := m.problem()
	m.look(func(ctx context.Context, progress func(search.Progress)) Finding {
		p.Progress = progress
		t := search.Random(ctx, p, RandomSchedules, rand.New(rand.NewPCG(rand.Uint64(), 0)))
		return Finding{Caption: narrate.Sampled(t), Failed: t.Failed > 0, Schedule: t.Shortest}
	})
}

// TryEvery searches every schedule, in the background.
func (m *Model) TryEvery() {
	p := m.problem()
	m.look(func(ctx context.Context, progress func(search.Progress)) Finding {
		p.Progress = progress
		r := search.Every(ctx, p)
		return Finding{Caption: narrate.Searched(r), Safe: r.Verdict == search.Safe, Failed: r.Found(), Schedule: r.Schedule}
	})
}

func (m *Model) look(find func(context.Context, func(search.Progress)) Finding) {
	m.SetLabPage(SearchPage)
	m.lab.finding = nil
	m.lab.searching.start(func(ctx context.Context, progress func(search.Progress)) func() {
		finding := find(ctx, progress)
		return func() { m.lab.finding = &finding }
	}, m.Wake)
}

// CancelSearch ends the search early. It still says how far it came.
func (m *Model) CancelSearch() {
	if m.lab.searching.running() {
		m.lab.searching.cancel()
	}
}

// StepThrough makes the schedule that fails ready to be stepped through.
func (m *Model) StepThrough() {
	if f := m.lab.finding; f != nil && f.Failed {
		m.Schedule(playback.Script{Steps: f.Schedule})
	}
}

// A Bench is what the Lab shows. It is made only while the Lab is open.
type Bench struct {
	Scheduling bool
	Steps      int             // made so far
	Ahead      int             // that are given, and still to be made
	Runnable   []flight.Number // once those have ended
	Hint       schedule.Step   // is pointed out, unless its flight is 0
	Fewest     *search.Result  // nil until it is known

	Challenge int    // counted from 1; 0 for none
	Met       bool   // the user has just done what it asks
	Done      []bool // for each challenge, whether it was ever met

	Progress *search.Progress // nil unless a search is running
	Finding  *Finding
}

func (m *Model) bench() *Bench {
	b := &Bench{
		Scheduling: m.lab.scheduling,
		Hint:       m.lab.hint,
		Fewest:     m.lab.fewest,
		Challenge:  m.lab.challenge,
		Met:        m.challengeMet(),
		Finding:    m.lab.finding,
	}
	for _, c := range challenge.All() {
		b.Done = append(b.Done, m.results.IsDone(c.ID))
	}
	if m.lab.searching.running() {
		b.Progress = m.lab.searching.progress.Load()
	}
	if b.Scheduling {
		made := m.stepsMade()
		b.Steps = len(made)
		b.Ahead = m.stepsAhead()
		for _, step := range m.after(made).AppendRunnable(nil) {
			b.Runnable = append(b.Runnable, step.Flight)
		}
	}
	return b
}

// stepsAhead returns how many given steps are still to be made.
func (m *Model) stepsAhead() int {
	if !m.lab.scheduling || !m.lab.given {
		return 0
	}
	return len(m.lab.script.Steps) - len(m.stepsMade())
}
