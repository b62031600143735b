package lab

import (
	"context"

	"hanoi/internal/activity/deck"
	"hanoi/internal/job"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
)

// searchFrom has a job look quickly for what the user is after, from some steps on.
func (s *scheduler) searchFrom(
	j *job.Job[search.Progress, search.Result], from []schedule.Step, done func(search.Result),
) {
	p := s.experiment.Problem()
	p.From, p.Want, p.Quick = from, s.want, true
	work := func(ctx context.Context, _ func(search.Progress)) search.Result { return search.Every(ctx, p) }
	j.Start(s.host.Soon, work, done)
}

// findFewest looks for the shortest schedule from the start, unless that is known or nobody is there to read it.
func (s *scheduler) findFewest() {
	if s.fewest.Verdict == "" && !s.sizing.Running() && !s.experiment.Virtual {
		s.searchFrom(&s.sizing, nil, func(r search.Result) { s.fewest = r })
	}
}

// Hint points out the next step of the shortest way from where the user stands.
func (s *scheduler) Hint() {
	if s.Mode() == playback.Running {
		s.Session.Pause()
	}
	made := s.made()
	s.searchFrom(&s.advising, made, func(r search.Result) {
		if r.Found() && len(r.Schedule) > len(made) {
			s.hint = r.Schedule[len(made)]
		}
		s.Answer(narrate.StepHint(r, len(made), s.fewest.Verdict != "" && s.fewest.Found()))
	})
}

// Finish flies the shortest way from where the user stands, or else from the start.
// Where there is none at all, it shows the search that says so.
func (s *scheduler) Finish() {
	made := s.made()
	fly := func(steps []schedule.Step, from int) {
		s.give(playback.Script{Steps: steps}, from)
		s.Session.Run()
	}
	s.searchFrom(&s.advising, made, func(r search.Result) {
		if r.Found() && len(r.Schedule) > len(made) {
			fly(r.Schedule, len(made))
			return
		}
		s.searchFrom(&s.advising, nil, func(r search.Result) {
			if r.Found() {
				fly(r.Schedule, 0)
			} else {
				s.tryEvery()
			}
		})
	})
}

// Suspend implements activity.Activity. Help that is still on its way would come out of view.
func (s *scheduler) Suspend() {
	s.advising.Stop()
	s.preview = deck.Preview{}
	s.Deck.Suspend()
}
