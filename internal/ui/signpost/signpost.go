// Package signpost is the dialog in which the allowed moves are chosen by name, drawn by
// switching the signs between the towers, or typed.
package signpost

import (
	"cmp"
	"errors"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/prompt"
	"hanoi/internal/ui/view"
	"hanoi/solver"
)

// A draft is a puzzle whose variant is being changed. It may have no solution meanwhile.
type draft struct {
	puzzle  solver.Puzzle
	typo    error // in the entry
	outcome narrate.Caption
	entry   *control.Entry
	view    view.View
}

// Form returns the dialog for a puzzle. What is chosen in it is valid.
func Form(p solver.Puzzle, chosen func(solver.Puzzle)) prompt.Form {
	d := &draft{entry: control.NewEntry(p.Variant.String())}
	kit := view.Kit{Do: func(change func()) { change() }}
	var names []view.Cell
	for _, v := range []solver.Variant{{}, solver.Neighbours(), solver.Cyclic()} {
		b := kit.Button(narrate.VariantName(v), func() { d.choose(d.puzzle.Under(v)) })
		names = append(names, b.SelectedIf(func() bool { return d.puzzle.Variant == v }).Rest())
	}
	outcome := view.CentredProse(func(colors sketch.Palette) []control.Paragraph {
		return view.CaptionText(d.outcome, 15, colors.Ink, colors)
	})
	d.view = view.Column(view.Row(names...).Fixed(view.ButtonHeight), kit.Clickable(d.draw).Rest(), outcome.Fixed(44))
	d.entry.OnChanged = d.typed
	d.show(p)

	u := control.Unit()
	height := min(200+30*float32(p.Towers), 320) * u
	return prompt.Form{
		Title:   "Allowed moves",
		Verb:    "Set",
		Picture: container.New(layout.NewGridWrapLayout(fyne.NewSize(540*u, height)), d.view.Content),
		Items:   []*widget.FormItem{{Text: "Or type them", Widget: d.entry}},
		Check: func() (func(), error) {
			if d.outcome.Alarm {
				return nil, errors.New("choose moves that can solve the puzzle")
			}
			return func() {
				if d.puzzle != p {
					chosen(d.puzzle)
				}
			}, nil
		},
	}
}

func (d *draft) choose(p solver.Puzzle) {
	d.entry.OnChanged = nil
	d.entry.SetText(p.Variant.String())
	d.entry.OnChanged = d.typed
	d.typo = nil
	d.show(p)
}

func (d *draft) typed(text string) {
	var v solver.Variant
	v, d.typo = solver.ParseVariant(text)
	if d.typo != nil {
		v = d.puzzle.Variant
	}
	d.show(d.puzzle.Under(v))
}

func (d *draft) show(p solver.Puzzle) {
	d.puzzle = p
	if err := cmp.Or(d.typo, p.Validate()); err != nil {
		d.outcome = narrate.Impossible(err)
	} else {
		d.outcome = narrate.Caption{Title: narrate.Length(p), Detail: "Click a sign to switch it."}
	}
	d.view.Update()
}

// switched returns the puzzle with the sign between two towers turned to its next face:
// both ways, one way, the other way, no way.
func switched(p solver.Puzzle, a, b solver.Tower) solver.Puzzle {
	forth, back := p.Allows(a, b), p.Allows(b, a)
	return p.Allowing(a, b, forth == back).Allowing(b, a, !back)
}

// draw has the towers in a circle, as seen from above, and a road between each two.
func (d *draft) draw(p view.Sheet, mark view.Mark) {
	towers := solver.Tower(d.puzzle.Towers)
	radius := min(18, 62/float32(towers)+2) * p.U
	place := func(t solver.Tower) fyne.Position {
		// The first and the last tower are at the bottom, left and right, as in the sky.
		sin, cos := math.Sincos(2 * math.Pi * (float64(t) + 0.5) / float64(towers))
		lowest := math.Cos(math.Pi / float64(towers))
		down := float32((cos + 1) / (lowest + 1))
		margin := 20 * p.U
		return fyne.NewPos(p.Size.Width*(0.5-0.06*float32(towers)*float32(sin)), margin+down*(p.Size.Height-2*margin))
	}
	var signs []sketch.Sign
	for b := range towers {
		for a := range b {
			from, to := place(a), place(b)
			along := fyne.NewDelta(to.X-from.X, to.Y-from.Y)
			share := float32(0.5)
			if 2*(b-a) == towers { // the roads straight across all meet in the middle
				share = 0.36
			}
			s := sketch.Sign{At: from.AddXY(share*along.DX, share*along.DY), Radius: radius, Along: along}
			s.Forth, s.Back = d.puzzle.Allows(a, b), d.puzzle.Allows(b, a)
			road := p.Colors.Rule
			if s.Forth || s.Back {
				road = p.Colors.Muted
			}
			p.Line(from, to, road, 2*p.U)
			signs = append(signs, s)
			mark(s.Box(), func() { d.choose(switched(d.puzzle, a, b)) })
		}
	}
	for _, s := range signs {
		p.Sign(s)
	}
	for t := range towers {
		at := place(t)
		p.Dot(at, 17*p.U, p.Colors.Faint)
		p.Text(t.String(), at.X, at.Y, p.Font(19, p.Colors.Ink).Heavy().Centred())
	}
}
