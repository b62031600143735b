package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/course"
	"hanoi/internal/export"
	"hanoi/internal/narrate"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/prompt"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

func (f *files) askExport() {
	current := f.tabs.current
	d := current.shown.Document()
	plan := deck.PlanOf(d, course.Normal())
	plan.Conditions.Speed = f.speed()
	if current.flyer != nil {
		plan = current.flyer.Plan()
	}
	field := f.newPathField("hanoi.gif")
	field.item.HintText = "A .gif is the run at this speed; a .png is the picture as it is now"
	skip := control.NewEntry(words.Number(plan.Part.From))
	limit := control.NewEntry(words.Number(plan.Part.Len()))
	size := control.NewEntry("")
	size.PlaceHolder = "800x450 for a GIF, 1600x900 for a PNG"
	withViews := widget.NewCheck("With the views beside and under the sky", nil)

	check := func() (action func(), err error) {
		job := export.Job{
			Flight:   deck.Options{Document: d, Plan: plan, Airspace: current.shown.Look().Airspace},
			Language: f.language(),
			Still:    export.SkyOf(current.shown.Look).Frozen(),
			Do:       f.postAndWait,
		}
		if withViews.Checked || current.flyer == nil {
			job.Tab = cmp.Or(pageOf(current.flyer), current.Name)
			job.Still = export.SlideOf(current.shown.Layout(view.Inert(), view.OnSlide)).Frozen()
		}
		if strings.TrimSpace(size.Text) != "" {
			job.Size, err = export.ParseSize(size.Text)
		}
		if err != nil {
			return nil, fmt.Errorf("size: %w", err)
		}
		job.Flight.Plan.Part, err = parsePart(plan.Course, skip.Text, limit.Text)
		if err != nil {
			return nil, err
		}
		if plan.Script != nil && job.Flight.Plan.Part != plan.Part {
			return nil, errors.New("a schedule is exported whole: leave the moves as they were")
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
	items := []*widget.FormItem{field.item, {Text: "Size", Widget: size}}
	if current.flyer != nil {
		part := []*widget.FormItem{{Text: "Skip moves", Widget: skip}, {Text: "Fly moves", Widget: limit}}
		items = append(slices.Insert(items, 1, part...), &widget.FormItem{Widget: withViews})
	}
	f.prompt.Ask(prompt.Form{Title: "Export", Verb: "Export", Items: items, Check: check})
}

// pageOf returns the name of the page that an activity is on, if that shows on a slide.
func pageOf(flyer activity.Flyer) string {
	if paged, has := flyer.(interface{ Page() string }); has {
		return paged.Page()
	}
	return ""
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
