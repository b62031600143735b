package cli

import (
	"fmt"
	"strings"

	"hanoi/atc"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/words"
)

// A summary is what the window and run print as JSON.
type summary struct {
	Outcome      atc.Outcome `json:"outcome"`
	Moves        uint64      `json:"moves"`
	PeakAirborne int         `json:"peak_airborne"`
	PeakThreads  int         `json:"peak_threads"`
	Holds        uint64      `json:"holds"`
	Elapsed      int64       `json:"elapsed_ms"`
	Solo         int64       `json:"one_at_a_time_ms"`
	Reason       string      `json:"reason,omitempty"`
}

func summarize(f *atc.Frame) summary {
	return summary{
		Outcome:      f.Ending.Outcome,
		Moves:        f.Landed,
		PeakAirborne: f.PeakAirborne,
		PeakThreads:  f.PeakThreads,
		Holds:        f.Holds,
		Elapsed:      f.Time.Milliseconds(),
		Solo:         f.Solo.Milliseconds(),
		Reason:       f.Ending.Reason,
	}
}

// conclude prints how a run ended, and gives the exit code for it. Wrong is the
// list, if the run came to the end of one that is wrong.
func (c *call) conclude(last *atc.Frame, wrong *document.Document, text string) error {
	if wrong != nil && (c.json || text == "") { // stdout does not say why
		verdict := narrate.Verdict(*wrong)
		c.warn(verdict.Title + ". " + verdict.Detail)
	}
	good := wrong == nil && !last.Ending.Outcome.Failed()
	return c.answer(good, summarize(last), text)
}

// report is what run prints without --json.
func report(d document.Document, plan playback.Plan, f *atc.Frame) string {
	part := plan.Part
	made := part.From + f.Landed
	caption := narrate.Ending(narrate.Facts{Document: d, Frame: f, Made: made})
	failed := f.Ending.Outcome.Failed()
	judged := d.Judgement != nil && made == d.Course.Len()

	var b strings.Builder
	b.WriteString(caption.Title + ".\n")
	if failed || judged { // any other detail is in the rows
		b.WriteString(caption.Detail + "\n")
	}
	row := func(name string, value any) { fmt.Fprintf(&b, "  %-15s %v\n", name, value) }
	row("Outcome", f.Ending.Outcome)
	if plan.Script != nil {
		row("Steps", len(plan.Script.Steps))
	}
	row("Moves", words.Number(f.Landed)+" / "+words.Number(part.Len()))
	row("Peak airborne", f.PeakAirborne)
	row("Peak threads", f.PeakThreads)
	row("ATC holds", words.Number(f.Holds))
	row("Elapsed", words.Elapsed(f.Time))
	if gain, known := narrate.Gain(f); known && !failed && plan.Script == nil {
		row("One at a time", words.Elapsed(f.Solo)+" on a clear radio")
		row("Gain", gain)
	}
	return b.String()
}
