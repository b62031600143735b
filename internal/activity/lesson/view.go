package lesson

import (
	"fmt"

	"fyne.io/fyne/v2/theme"

	"hanoi/internal/activity/deck"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
)

// A panel builds a lesson's views, which show its latest page.
type panel struct {
	view.Kit
	runner *Runner
	page   Page

	staged *visit // that stage shows
	stage  view.View
}

// View returns the whole of the lesson's screen: its words, over the activity on its stage.
func (r *Runner) View(kit view.Kit) view.View {
	p := &panel{Kit: kit, runner: r, page: r.Page()}
	words := view.Column(view.Blank().Fixed(2), p.bar().Fixed(36), view.CentredProse(p.text).Rest(), p.choices().Fixed(32))
	const edge = view.Margin / 2
	v := view.Column(
		view.Row(view.Blank().Fixed(edge), words.Rest(), view.Blank().Fixed(edge)).Fixed(160),
		view.Slot(p.currentStage).Rest(),
	)
	update := v.Update
	v.Update = func() {
		p.page = r.Page()
		update()
	}
	return v
}

// currentStage returns the view of the present step's activity.
func (p *panel) currentStage() view.View {
	r := p.runner
	if p.staged == r.now() {
		return p.stage
	}
	// Only an open task heeds the activity's own buttons.
	inner := p.Kit
	inner.Do = func(do func()) { p.Do(func() { r.work(do) }) }
	inner.Glance = func(do func()) { p.Glance(func() { r.work(do) }) }
	use := view.InLesson
	if r.scene().byHand() && r.step().Task != nil || r.scene().Activity == "steps" {
		use = view.InTask
	}
	layout := r.now().flyer().Layout(inner, use)
	look := layout.Look
	layout.Look = func() *deck.Board {
		b := look()
		r.dress(b)
		return b
	}
	if !r.scene().byHand() && !r.scene().Counters {
		layout.Foot, layout.NoFoot = view.Blank(), true
	}
	p.staged = r.now()
	p.stage = p.Stage(layout, pointer{r})
	return p.stage
}

func (p *panel) bar() view.View {
	title := view.Drawing(func(sheet view.Sheet) {
		middle := sheet.Size.Height / 2
		x := sheet.Text(p.page.Title, 0, middle, sheet.Font(17, sheet.Colors.Ink).Heavy())
		place := fmt.Sprintf("step %d of %d", p.page.Step, p.page.Steps)
		sheet.Text(place, x+14*sheet.U, middle+sheet.U, sheet.Font(14, sheet.Colors.Muted))
	})
	back := p.Button("Back", p.runner.Back).WithIcon(theme.NavigateBackIcon())
	next := p.Button("", p.runner.Next).Labelled(p.nextLabel)
	return view.Row(
		title.Rest(),
		back.EnabledIf(func() bool { return p.page.HasEarlier }).Fixed(84),
		next.BrightIf(func() bool { return !p.page.Open }).Fixed(146),
		p.Button("Leave (Esc)", p.runner.host.LeaveLesson).Fixed(104),
	)
}

func (p *panel) nextLabel() string {
	switch page := p.page; {
	case page.Open && page.IsTask:
		return "Do it for me"
	case page.Open:
		return "Show the answer"
	case page.Step == page.Steps:
		return "Finish"
	default:
		return "Next"
	}
}

// text has the step's words, or once it is answered, the reply under them.
func (p *panel) text(colors sketch.Palette) []control.Paragraph {
	if p.page.Reply == "" {
		return []control.Paragraph{view.Coloured(p.page.Text, 20, colors.Ink, colors)}
	}
	return []control.Paragraph{
		view.Plain(p.page.Text, 14, colors.Muted),
		view.Coloured(p.page.Reply, 19, colors.Ink, colors),
	}
}

// choices has a button for each answer. Afterwards the right one stands out.
func (p *panel) choices() view.View {
	var cells []view.Cell
	for i := range mostChoices {
		b := p.Button("", func() { p.runner.Answer(i) })
		cells = append(cells, b.Also(func() {
			page := p.page
			b.Control.SetShown(i < len(page.Choices))
			if i < len(page.Choices) {
				b.Control.SetLabel(page.Choices[i], nil)
				b.Control.SetSelected(!page.Open && i == page.Right)
				b.Control.SetEnabled(page.Open || i == page.Right || i == page.Chosen)
			}
		}).Rest())
	}
	return view.Row(cells...)
}
