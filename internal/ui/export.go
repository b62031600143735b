package ui

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2/widget"

	"hanoi/internal/course"
	"hanoi/internal/export"
	"hanoi/internal/narrate"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/prompt"
	"hanoi/internal/words"
)

func (f *files) askExport() {
	d := f.model.Document()
	plan := f.model.Plan()
	field := f.newPathField("hanoi.gif")
	field.item.HintText = "A .gif is the run at this speed; a .png is the picture as it is now"
	skip := control.NewEntry(words.Number(plan.Part.From))
	limit := control.NewEntry(words.Number(plan.Part.Len()))

	check := func() (action func(), err error) {
		scene := f.scene()
		job := export.Job{Document: d, Plan: plan, Airspace: scene.Airspace, Still: &scene, Do: f.post.andWait}
		job.Plan.Part, err = parsePart(plan.Course, skip.Text, limit.Text)
		if err != nil {
			return nil, err
		}
		job.Path, err = field.path()
		if err != nil {
			return nil, err
		}
		err = job.Prepare()
		if errors.Is(err, export.ErrTooLong) {
			return nil, fmt.Errorf("%w: fly fewer moves, or raise the speed", err)
		}
		run := func() { f.export(job) }
		return func() { f.replacing(job.Path, run) }, err
	}
	f.prompt.Ask(prompt.Form{
		Title: "Export",
		Verb:  "Export",
		Items: []*widget.FormItem{field.item, {Text: "Skip moves", Widget: skip}, {Text: "Fly moves", Widget: limit}},
		Check: check,
	})
}

func parsePart(c course.Course, skipText, limitText string) (course.Part, error) {
	skip, err := words.ParseNumber(skipText)
	if err != nil || skip > c.Len() {
		return course.Part{}, fmt.Errorf("skip moves: give a whole number from 0 to %s", words.Number(c.Len()))
	}
	limit, err := words.ParseNumber(limitText)
	if err != nil {
		return course.Part{}, fmt.Errorf("fly moves: %w", err)
	}
	return c.Part(skip, limit), nil
}

// export runs a job behind a dialog with its progress.
func (f *files) export(job export.Job) {
	bar := widget.NewProgressBar()
	bar.TextFormatter = func() string { return "" }
	job.Progress = func(share float64) {
		f.post(func() { bar.SetValue(share) })
	}
	w := &write{work: job.Run, success: narrate.Exported(job.Path)}
	f.start(w)
	w.over = f.prompt.Wait("Exporting", bar, w.cancel)
}
