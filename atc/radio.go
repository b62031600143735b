package atc

import (
	"context"
	"time"

	"hanoi/flight"
)

// frozen is the speed at which a flight's goroutine blocks.
const frozen flight.Speed = 0

// A radio is a live flight's flight.Radio: real channels and real sleep.
type radio struct {
	ctx        context.Context
	reports    chan<- flight.Report
	clearances chan flight.Clearance // a mailbox
	speeds     chan flight.Speed     // a mailbox

	// The rest belongs to the flight's goroutine.
	length flight.Distance
	speed  flight.Speed
	landed bool // an acknowledgement is waiting to be received
}

func newRadio(ctx context.Context, reports chan<- flight.Report, length flight.Distance) *radio {
	return &radio{
		ctx:        ctx,
		reports:    reports,
		clearances: make(chan flight.Clearance, 1),
		speeds:     make(chan flight.Speed, 1),
		length:     length,
	}
}

// Sleep times only the sleep itself, so a pause or a freeze causes no jump.
func (r *radio) Sleep() (time.Duration, flight.Speed, bool) {
	before := time.Now()
	time.Sleep(flight.Tick)
	slept := time.Since(before)

	select {
	case r.speed = <-r.speeds:
	default:
	}
	for r.speed == frozen && r.ctx.Err() == nil {
		select {
		case r.speed = <-r.speeds:
		case <-r.ctx.Done():
		}
	}
	return slept, r.speed, r.ctx.Err() == nil
}

func (r *radio) Receive() (flight.Clearance, bool) {
	if r.landed {
		r.landed = false
		return flight.Clearance{Limit: r.length, Landed: true}, true
	}
	select {
	case c := <-r.clearances:
		return c, true
	default:
		return flight.Clearance{}, false
	}
}

// Send waits for the answer to a landing, so that the slot is free a tick sooner.
func (r *radio) Send(report flight.Report) {
	send(r.ctx, r.reports, report)
	for report.At == r.length && !r.landed && r.ctx.Err() == nil {
		select {
		case c := <-r.clearances:
			r.landed = c.Landed
		case <-r.ctx.Done():
		}
	}
}
