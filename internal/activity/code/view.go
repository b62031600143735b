package code

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2/theme"

	"hanoi/internal/activity/deck"
	"hanoi/internal/gocode"
	"hanoi/internal/pack"
	"hanoi/internal/repair"
	"hanoi/internal/sketch"
	"hanoi/internal/typing"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// actions are what Code's views can ask for.
type actions interface {
	view.Transport
	RunOnce()
	Toggle()
	Land()
	Let(goroutine int)
	Take(gocode.Choice)

	Edit(func(*typing.Buffer))
	Offer(lines string)
	PlaceUnder(line int)
	Escape()

	OpenExercise(*repair.Exercise)
	OpenOwn()
	GoOn()
	isDone(*repair.Exercise) bool
	Hint()
	StartAgain()
}

// A panel builds Code's views, which all show its latest snapshot.
type panel struct {
	view.Kit
	do  actions
	use view.Use
	now *Snapshot
}

// Layout implements activity.Tabbed.
func (c *Code) Layout(kit view.Kit, use view.Use) view.Layout {
	p := &panel{Kit: kit, do: c, use: use}
	look := func() *deck.Board {
		p.now = c.Snapshot()
		return &p.now.Board
	}
	look()
	l := view.Layout{
		Look: look, Side: p.editor(), Foot: p.crew(),
		Wide: true, Roomy: true, TallSide: func() bool { return true },
		NoSky: func() bool { return p.now.Sky == nil }, InsteadOfSky: view.Drawing(p.drawTable),
	}
	if use == view.InWindow {
		l.Toolbar = p.toolbar()
		l.Side = p.side(l.Side)
	}
	return l
}

func (p *panel) toolbar() view.View {
	board := func() *deck.Board { return &p.now.Board }
	hasRun := func() bool { return p.now.HasRun }
	test := p.Button("", p.do.Main).BrightIf(func() bool { return !p.now.Met || p.now.Exercise == nil })
	test = test.Labelled(func() string {
		if p.now.Testing {
			return "Stop"
		}
		return "Test"
	})
	play := p.IconButton("Play or pause", theme.MediaPlayIcon(), p.do.Toggle).EnabledIf(hasRun)
	play = play.Also(func() {
		icon := theme.MediaPlayIcon()
		if p.now.Playing {
			icon = theme.MediaPauseIcon()
		}
		play.Control.SetLabel("", icon)
	})
	canGoBack, canStep := func() bool { return p.now.CanGoBack }, func() bool { return p.now.CanStep }
	speed, slider := p.Speed(board)
	return view.Row(
		test.Fixed(128),
		p.IconButton("Step back", theme.NavigateBackIcon(), p.do.Back).EnabledIf(canGoBack).Fixed(36),
		p.IconButton("Step forward", theme.NavigateNextIcon(), p.do.Forward).EnabledIf(canStep).Fixed(36),
		p.Button("Reset", p.do.Reset).EnabledIf(canGoBack).Fixed(64),
		play.Fixed(36),
		p.IconButton("To the end", theme.MediaSkipNextIcon(), p.do.Land).EnabledIf(canStep).Fixed(36),
		p.Button("Run once", p.do.RunOnce).Fixed(96),
		view.Drawing(p.drawPlace).Share(3),
		speed.Fixed(86),
		slider.Share(3),
	)
}

func (p *panel) drawPlace(sheet view.Sheet) {
	if p.now.HasRun && !p.now.Playing {
		place := fmt.Sprintf("Step %d of %d", p.now.At, p.now.Last)
		sheet.Text(place, 8*sheet.U, sheet.Size.Height/2, sheet.Font(14, sheet.Colors.Muted))
	}
}

// side puts the exercise's words and buttons around the editor.
func (p *panel) side(editor view.View) view.View {
	task := view.Prose(func(colors sketch.Palette) []control.Paragraph {
		text := "Write any Go program, and Test looks for a race, a deadlock or a panic in it."
		if p.now.FileName != "" {
			text = "It is tested again whenever you save it in your own editor. Ctrl+S saves what you change here."
		}
		if e := p.now.Exercise; e != nil {
			text = e.Task
		}
		return []control.Paragraph{view.Plain(text, 15, colors.Ink)}
	})
	hint := p.Button("", p.do.Hint).EnabledIf(func() bool { return p.now.Exercise != nil }).Labelled(func() string {
		if e := p.now.Exercise; e != nil && !p.now.HintsLeft && e.Solution != "" {
			return "A solution"
		}
		return "Hint"
	})
	again := p.Button("Start again", p.do.StartAgain).EnabledIf(func() bool { return p.now.Changed })
	isExercise := func() bool { return p.now.Exercise != nil }
	next := p.GoOn(p.do.GoOn, func() bool { return isExercise() && p.do.isDone(p.now.Exercise) }).EnabledIf(isExercise)
	next = next.BrightIf(func() bool { return p.now.Met && isExercise() })
	return view.Column(
		view.Row(p.chooser().Rest(), p.reference().Fixed(104)).Fixed(30),
		task.Fixed(58),
		editor.Rest(),
		view.Row(hint.Rest(), again.Rest(), next.Rest()).Fixed(30),
	)
}

func (p *panel) chooser() view.Button {
	all := pack.Repairs()
	var choices []view.Choice
	for _, e := range all {
		choices = append(choices, view.Choice{
			Text:   e.Title,
			Chosen: func() { p.do.OpenExercise(e) },
			Ticked: func() bool { return p.do.isDone(e) },
		})
	}
	choices = append(choices, view.Choice{Text: "Your own program", Chosen: p.do.OpenOwn})
	return p.MenuButton(func() string {
		switch e := p.now.Exercise; {
		case e != nil:
			return words.Excerpt(e.Title, 30)
		case p.now.FileName != "":
			return words.Excerpt(p.now.FileName, 30)
		default:
			return "Your own program"
		}
	}, choices)
}

// snippets are the short reference: each is placed by a click.
var snippets = []struct{ lines, meaning string }{
	{"go func() {\n}()", "start a goroutine"},
	{"var mu sync.Mutex", "a lock"},
	{"mu.Lock()", "wait for it, and take it"},
	{"defer mu.Unlock()", "let go when the function returns"},
	{"var wg sync.WaitGroup", "a count to wait for"},
	{"wg.Go(func() {\n})", "start a goroutine, and count it"},
	{"wg.Wait()", "wait until all are done"},
	{"var c = make(chan bool, 1)", "a channel with room for one"},
	{"c <- true", "send; waits while it is full"},
	{"<-c", "receive; waits while it is empty"},
	{"select {\ncase <-c:\n}", "wait for any of several"},
	{"list = append(list, x)", "add to a slice"},
	{"for i := range 3 {\n}", "i is 0, 1, 2"},
	{"fmt.Println(m.N, m.From, m.To)", "print a move"},
}

func (p *panel) reference() view.Button {
	var choices []view.Choice
	for _, s := range snippets {
		text := fmt.Sprintf("%s   –   %s", strings.Join(strings.Fields(s.lines), " "), s.meaning)
		choices = append(choices, view.Choice{Text: text, Chosen: func() { p.do.Offer(s.lines) }})
	}
	return p.MenuButton(func() string { return "Go help" }, choices)
}
