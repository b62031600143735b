package lab

import (
	"context"
	"fmt"
	"math/rand/v2"

	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// randomSchedules is how many TryRandom tries.
const randomSchedules = 100

// A Finding is what the latest search has to say. The zero one is no search.
type Finding struct {
	narrate.Caption
	Safe     bool
	Failed   bool
	Schedule []schedule.Step // that fails
}

// TryRandom tries some random schedules, in the background.
func (l *Lab) TryRandom() {
	l.look(func(ctx context.Context, p search.Problem) Finding {
		t := search.Random(ctx, p, randomSchedules, rand.New(rand.NewPCG(rand.Uint64(), 0)))
		return Finding{Caption: narrate.Sampled(t), Failed: t.Failed > 0, Schedule: t.Shortest}
	})
}

// TryEvery searches every schedule, in the background.
func (l *Lab) TryEvery() {
	l.look(func(ctx context.Context, p search.Problem) Finding {
		r := search.Every(ctx, p)
		return Finding{Caption: narrate.Searched(r), Safe: r.Verdict == search.Safe, Failed: r.Found(), Schedule: r.Schedule}
	})
}

func (l *Lab) look(find func(context.Context, search.Problem) Finding) {
	l.SetPage(SearchPage)
	if !l.rule().Known() {
		return // the page says why
	}
	if l.challenge != nil { // a search can win it
		l.show(l.scheduler)
	}
	l.finding = Finding{}
	p := l.experiment().Problem()
	work := func(ctx context.Context, report func(search.Progress)) Finding {
		p.Progress = report
		return find(ctx, p)
	}
	l.searching.Start(l.host.Soon, work, func(f Finding) { l.finding = f })
}

// CancelSearch ends the search early. It still says how far it came.
func (l *Lab) CancelSearch() { l.searching.Cancel() }

// StepThrough makes the schedule that fails ready to be stepped through.
func (l *Lab) StepThrough() {
	if l.finding.Failed {
		l.Schedule(playback.Script{Steps: l.finding.Schedule})
	}
}

// search has the computer be the scheduler.
func (p *panel) search() view.View {
	idle := func() bool { return !p.now.Searching }
	subject := view.Note(func() string {
		return words.Join("A schedule is one order in which the threads can run.",
			fmt.Sprintf("Does any break “%s”, with %s on %d towers?",
				p.now.Conditions.Rule.Title(), words.Count(p.now.Puzzle.Rings(), "ring"), p.now.Puzzle.Towers))
	})
	result := view.Switch(func() view.Page {
		switch {
		case p.now.Searching:
			return view.Page{Name: "progress", Build: p.progress}
		case p.now.Finding.Failed:
			return view.Page{Name: "failure", Build: p.failure}
		default:
			return view.Page{Name: "finding", Build: p.finding}
		}
	})
	return view.Column(
		subject.Fixed(54),
		p.TowersSetting(p.board).Fixed(24),
		p.Button(fmt.Sprintf("Try %d random schedules", randomSchedules), p.do.TryRandom).EnabledIf(idle).Fixed(30),
		p.Button("Try every schedule", p.do.TryEvery).EnabledIf(idle).Fixed(30),
		result.Rest(),
	)
}

func (p *panel) progress() view.View {
	bar := view.Drawing(func(sheet view.Sheet) {
		sheet.Text(narrate.Searching(p.now.Progress), 0, 16*sheet.U, sheet.Font(14, sheet.Colors.Ink))
		track := sketch.Box{Y: 32 * sheet.U, W: sheet.Size.Width, H: 8 * sheet.U}
		sheet.Fill(track, sheet.Colors.Rule)
		track.W = max(track.W*float32(p.now.Progress.Share), track.H+1)
		sheet.Fill(track, sheet.Colors.Accent)
	})
	return view.Column(bar.Fixed(48), p.Button("Cancel", p.do.CancelSearch).Line())
}

func (p *panel) failure() view.View {
	return view.Column(p.Button("Step through it", p.do.StepThrough).Bright().Fixed(30), p.finding().Rest())
}

func (p *panel) finding() view.View {
	return view.Prose(func(colors sketch.Palette) []control.Paragraph {
		ink := colors.Ink
		if p.now.Finding.Safe {
			ink = colors.Accent
		}
		return view.CaptionText(p.now.Finding.Caption, 18, ink, colors)
	})
}
