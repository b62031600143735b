package lesson

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/atc"
	"hanoi/internal/activity/deck"
	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// A panel builds a lesson's views, which show its latest page.
type panel struct {
	view.Kit
	runner  *Runner
	page    Page
	onSlide bool
	staged  stage // that stage shows
	stage   view.View
}

// View returns the whole of the lesson's screen: its words, over the activity on its stage.
func (r *Runner) View(kit view.Kit) view.View {
	p := &panel{Kit: kit, runner: r, page: r.Page()}
	return p.screen(p.bar())
}

// Slide returns the same for an exported picture, with no buttons but the answers.
func (r *Runner) Slide() view.View {
	p := &panel{Kit: view.Inert(), runner: r, page: r.Page(), onSlide: true}
	return p.screen(view.Drawing(p.drawTitle))
}

func (p *panel) screen(bar view.View) view.View {
	under := view.Switch(func() view.Page {
		if len(p.page.Choices) == 0 {
			return view.Page{Name: "words", Build: func() view.View { return view.CentredProse(p.text) }}
		}
		count := len(p.page.Choices)
		return view.Page{Name: fmt.Sprint(count, " choices"), Build: func() view.View {
			return view.Column(view.CentredProse(p.text).Rest(), p.choices(count).Fixed(32))
		}}
	})
	const edge = view.Margin / 2
	head := view.Column(view.Blank().Fixed(2), bar.Fixed(34), under.Rest())
	v := view.Column(
		view.Row(view.Blank().Fixed(edge), head.Rest(), view.Blank().Fixed(edge)).Fixed(152),
		view.Slot(p.currentStage).Rest(),
	)
	update := v.Update
	v.Update = func() {
		p.page = p.runner.Page()
		update()
	}
	return v
}

// currentStage returns the view of the present step's activity.
func (p *panel) currentStage() view.View {
	r := p.runner
	if p.staged == r.now.stage {
		return p.stage
	}
	// Only an open task heeds the activity's own buttons.
	inner := p.Kit
	inner.Do = func(do func()) { p.Do(func() { r.byLearner(do) }) }
	inner.Glance = func(do func()) { p.Glance(func() { r.work(do) }) }
	use := view.InLesson
	if !p.onSlide && (r.scene().ByHand() && r.step().Task != nil || r.scene().Activity == "steps") {
		use = view.InTask
	}
	layout := r.now.shown().Layout(inner, use)
	look := layout.Look
	layout.Look = func() *deck.Board {
		b := look()
		r.dress(b)
		return b
	}
	if !r.scene().ByHand() && !r.scene().Counters {
		layout.Foot, layout.NoFoot = view.Blank(), true
	}
	if task := r.step().Task; task != nil && task.Click != "" {
		layout.Side = view.Stack(p.Strips(layout.Look, noPointing{}), p.Clickable(p.markRows))
	}
	if r.scene().Search {
		layout.Side = view.Drawing(p.drawSearch)
	}
	p.staged = r.now.stage
	p.stage = p.Stage(layout, pointer{r})
	return p.stage
}

type noPointing struct{}

func (noPointing) PointAtStrip(int) {}
func (noPointing) PointAway()       {}

func (p *panel) markRows(sheet view.Sheet, mark view.Mark) {
	for row := range atc.MaxThreads {
		mark(view.StripBox(sheet.Size, row), func() { p.runner.clickRow(row) })
	}
}

// drawSearch has a dot for each random schedule, and under those what the search of all has found.
func (p *panel) drawSearch(sheet view.Sheet) {
	const across = 20
	facts := p.runner.now.facts
	tried, _ := strconv.Atoi(facts["tried"])
	failed, _ := strconv.Atoi(facts["failed"])
	heading := sheet.Font(16, sheet.Colors.Ink).Heavy()
	sheet.Text(fmt.Sprintf("%s: %d fail", words.Count(tried, "random order"), failed), 0, 14*sheet.U, heading)
	pitch := sheet.Size.Width / across
	for i := range tried {
		c := sheet.Colors.Good
		if i < failed {
			c = sheet.Colors.Alarm
		}
		sheet.Dot(fyne.NewPos(pitch*(float32(i%across)+0.5), 40*sheet.U+pitch*float32(i/across)), pitch*0.36, c)
	}
	if p.page.Open {
		return
	}
	y := 60*sheet.U + pitch*float32(tried/across)
	sheet.Text(fmt.Sprintf("Every order: %s states", facts["states"]), 0, y, heading)
	found := sheet.Colors.Alarm
	if facts["verdict"] == "safe" {
		found = sheet.Colors.Good
	}
	sheet.Text(facts["verdict"], 0, y+32*sheet.U, sheet.Font(26, found).Heavy())
}

func (p *panel) drawTitle(sheet view.Sheet) {
	middle := sheet.Size.Height / 2
	place := fmt.Sprintf("step %d of %d", p.page.Step, p.page.Steps)
	if p.runner.AtEnd() {
		place = fmt.Sprintf("step %d of %d: the end", p.page.Step, p.page.Steps)
	}
	muted := sheet.Font(14, sheet.Colors.Muted)
	room := sheet.Size.Width - muted.Measure(place).Width - 14*sheet.U
	x := sheet.Text(p.page.Title, 0, middle, sheet.Font(17, sheet.Colors.Ink).Heavy().Fit(p.page.Title, room))
	sheet.Text(place, x+14*sheet.U, middle+sheet.U, muted)
}

// bar has Next just where the button that opens the path is, so that a second click on Finish does nothing.
func (p *panel) bar() view.View {
	r := p.runner
	var languages []view.Choice
	for _, l := range recursion.Languages() {
		languages = append(languages, view.Choice{Text: l.Name(), Chosen: func() { r.SetLanguage(l) }})
	}
	language := p.MenuButton(func() string { return r.language.Name() }, languages)
	back := p.Button("", r.Back).WithIcon(theme.NavigateBackIcon()).Labelled(func() string {
		if p.page.Missed {
			return "Try again"
		}
		return "Back"
	})
	reveal := p.Button("Show me", r.Reveal)
	next := p.Button("", r.Next).EnabledIf(func() bool { return !p.page.Open }).Labelled(func() string {
		if p.page.Step == p.page.Steps {
			return "Finish"
		}
		return "Next"
	})
	return view.Row(
		view.Drawing(p.drawTitle).Rest(),
		language.Also(func() { language.Control.SetShown(p.page.HasFunction) }).Fixed(94),
		reveal.Also(func() { reveal.Control.SetShown(p.page.Open) }).Fixed(94),
		back.EnabledIf(func() bool { return p.page.HasEarlier }).Fixed(112),
		next.BrightIf(func() bool { return !p.page.Open }).Fixed(130),
		p.IconButton("Leave", theme.CancelIcon(), r.host.ShowPath).Fixed(36),
	)
}

// text has the step's words, or once it is answered, the reply under them.
func (p *panel) text(colors sketch.Palette) []control.Paragraph {
	if p.page.Reply == "" {
		return []control.Paragraph{view.Coloured(p.page.Text, 20, colors.Ink, colors)}
	}
	reply := view.Coloured(p.page.Reply, 19, colors.Ink, colors)
	if p.page.Open {
		reply = view.Plain(p.page.Reply, 19, colors.Alarm)
	}
	return []control.Paragraph{view.Plain(p.page.Text, 14, colors.Muted), reply}
}

// choices has a button for each answer. A wrong one is crossed out once it is tried, and the right one ticked.
func (p *panel) choices(count int) view.View {
	var cells []view.Cell
	for i := range count {
		b := p.Button("", func() { p.runner.Answer(i) })
		cells = append(cells, b.Also(func() {
			page := p.page
			if i >= len(page.Choices) {
				return
			}
			var icon fyne.Resource
			isRight := !page.Open && i == page.Right
			if isRight {
				icon = theme.ConfirmIcon()
			} else if slices.Contains(page.Wrong, i) {
				icon = theme.CancelIcon()
			}
			b.Control.SetLabel(page.Choices[i], icon)
			b.Control.SetSelected(isRight)
			b.Control.SetEnabled(isRight || page.Open && icon == nil)
		}).Rest())
	}
	return view.Row(cells...)
}
