package gocode

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/words"
)

// A schedule names the goroutine that goes on at each choice: main, or the others by the order in which
// they start, from 1. If it has several ways to go on, as in a select, ".2" is its second.

// nameOf returns a schedule's word for one of some options.
func (r *Run) nameOf(options []machine.Option, index int) string {
	o := options[index]
	number, _ := r.m.Involved(o)
	name := strconv.Itoa(number)
	if number == 0 {
		name = "main"
	}
	if first := slices.IndexFunc(options, func(other machine.Option) bool { return other.Who == o.Who }); index > first {
		return fmt.Sprintf("%s.%d", name, index-first+1)
	}
	return name
}

// choose takes an option, and makes the steps that follow from it.
func (r *Run) choose(index int) {
	options := r.m.Options()
	r.Schedule = append(r.Schedule, r.nameOf(options, index))
	r.makeStep(step{Option: options[index], isChoice: true})
	for o, found := r.m.Forced(); found; o, found = r.m.Forced() {
		r.makeStep(step{Option: o})
	}
}

// follow plays a search's path.
func (p *Program) follow(path explore.Path) *Run {
	r := p.newRun()
	r.Schedule = []string{}
	for _, index := range path {
		if r.Ending == nil {
			r.choose(index)
		}
	}
	r.judge()
	return r
}

// ParseSchedule splits a schedule at its commas.
func ParseSchedule(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
}

// Replay plays a schedule.
func (p *Program) Replay(ctx context.Context, schedule []string) (*Run, error) {
	// A run learns which memory is written while it is shared, and must know that from its start.
	for {
		lessons := p.compiled.Lessons()
		r, err := p.replay(ctx, schedule)
		if changed := p.compiled.ShowWritten(); !changed && lessons == p.compiled.Lessons() {
			return r, err
		}
	}
}

func (p *Program) replay(ctx context.Context, schedule []string) (*Run, error) {
	r := p.newRun()
	for i, wanted := range schedule {
		if ctx.Err() != nil {
			break
		}
		options := r.m.Options()
		var names []string
		for index := range options {
			names = append(names, r.nameOf(options, index))
		}
		index := slices.Index(names, strings.TrimSuffix(wanted, ".1"))
		switch {
		case len(options) == 0:
			return nil, fmt.Errorf("step %d comes after the run has ended", i+1)
		case index < 0:
			can := words.List(names[:min(len(names), 10)], "or")
			return nil, fmt.Errorf("step %d is %.20q, but what can go on there is %s", i+1, wanted, can)
		}
		r.choose(index)
	}
	r.judge()
	return r, nil
}
