package learn

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/pack"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// The page's lengths, in units.
const (
	cardGap    = 12
	cardHead   = 38
	cardFoot   = 8
	lowestRow  = 18
	highestRow = 40
)

const columns = 3

// verbs say what one does in each kind of item.
var verbs = map[pack.Kind]string{
	pack.ALesson: "lesson", pack.AChallenge: "break it", pack.AFunction: "write it",
	pack.ASolver: "write it", pack.ARepair: "repair it",
}

// View returns the page.
func (l *Learn) View(kit view.Kit) view.View {
	title := view.Drawing(func(p view.Sheet) {
		text := "From one ring to a control tower"
		if notice := kit.Notice(); !notice.Empty() {
			text = notice.Paragraph()
		} else if l.host.NextItem() == nil {
			text = "All done! Next, test a program of your own in Code, or beat your best in Play."
		}
		p.Text(text, 0, p.Size.Height/2, p.Font(24, p.Colors.Ink).Heavy().Fit(text, p.Size.Width))
	})
	goOn := kit.Button("", l.goOn).Bright().Labelled(func() string {
		if item := l.current(); item != nil {
			return fmt.Sprintf("Go on: %s", words.Excerpt(item.Title, 34))
		}
		return ""
	})
	goOn = goOn.Also(func() { goOn.Control.SetShown(l.current() != nil) })
	c := &cards{learn: l}
	page := view.Column(
		view.Blank().Fixed(2),
		view.Row(title.Rest(), goOn.Fixed(330)).Fixed(38),
		c.SetUp(c, kit, c.draw).Rest(),
		view.Blank().Fixed(2),
	)
	return view.Row(view.Blank().Fixed(view.Margin/2), page.Rest(), view.Blank().Fixed(view.Margin/2))
}

// cards has one for each chapter. If they do not all fit, the wheel scrolls them.
type cards struct {
	view.Clickable
	learn    *Learn
	above    float32 // how much is out of view at the top
	followed *pack.Item
}

// Scrolled implements fyne.Scrollable.
func (c *cards) Scrolled(e *fyne.ScrollEvent) {
	c.above -= 3 * e.Scrolled.DY
	c.Refresh()
}

func (c *cards) draw(p view.Sheet, mark view.Mark) {
	path := c.learn.host.Path()
	boxes, pitch := layOut(p, path)
	last := boxes[len(boxes)-1]
	height := last.Y + last.H
	if current := c.learn.current(); current != c.followed {
		c.followed = current
		for i, chapter := range path {
			if row := slices.Index(chapter.Items, current); row >= 0 {
				y := boxes[i].Y + cardHead*p.U + pitch*float32(row+2)
				c.above = max(min(c.above, boxes[i].Y), y-p.Size.Height)
			}
		}
	}
	c.above = max(0, min(c.above, height-p.Size.Height))
	for i, b := range boxes {
		b.Y -= c.above
		if b.Y < p.Size.Height && b.Y+b.H > 0 {
			c.drawCard(p, mark, path[i], b, pitch)
		}
	}
	if height > p.Size.Height+1 {
		share := p.Size.Height / height
		p.Fill(sketch.Box{X: p.Size.Width - 4*p.U, Y: c.above * share, W: 4 * p.U, H: p.Size.Height * share}, p.Colors.Muted)
	}
}

// rowsOf returns how many a chapter's card has. A teacher's has one more, for its buttons.
func rowsOf(chapter *pack.Pack) int {
	if chapter.ID == pack.BuiltIn {
		return len(chapter.Items)
	}
	return len(chapter.Items) + 1
}

// layOut returns the cards' boxes, and the height of a row in them.
func layOut(p view.Sheet, path pack.Path) (boxes []sketch.Box, pitch float32) {
	var tallest []int
	room, rows := p.Size.Height+cardGap*p.U, 0
	for three := range slices.Chunk(path, columns) {
		most := rowsOf(slices.MaxFunc(three, func(a, b *pack.Pack) int { return rowsOf(a) - rowsOf(b) }))
		tallest = append(tallest, most)
		rows += most
		room -= (cardHead + cardFoot + cardGap) * p.U
	}
	pitch = max(lowestRow*p.U, min(room/float32(rows), highestRow*p.U))
	width := (p.Size.Width - (columns-1)*cardGap*p.U) / columns
	var y float32
	for i := range path {
		height := (cardHead+cardFoot)*p.U + pitch*float32(tallest[i/columns])
		boxes = append(boxes, sketch.Box{X: (width + cardGap*p.U) * float32(i%columns), Y: y, W: width, H: height})
		if i%columns == columns-1 {
			y += height + cardGap*p.U
		}
	}
	return boxes, pitch
}

func (c *cards) drawCard(p view.Sheet, mark view.Mark, chapter *pack.Pack, b sketch.Box, pitch float32) {
	host := c.learn.host
	p.Fill(b, p.Colors.Card)
	heading, edge := chapter.Title, p.Colors.Accent
	if number := slices.Index(pack.Chapters(), chapter) + 1; number > 0 {
		heading, edge = fmt.Sprintf("%d  %s", number, chapter.Title), p.Colors.Ring(number)
	}
	p.Fill(sketch.Box{X: b.X, Y: b.Y, W: b.W, H: 3 * p.U}, edge)
	heading = words.Excerpt(heading, 34)
	if !slices.ContainsFunc(chapter.Items, func(i *pack.Item) bool { return !host.Results().IsDone(i.Name) }) {
		heading = fmt.Sprintf("%s: done!", heading)
	}
	p.Text(heading, b.X+14*p.U, b.Y+21*p.U, p.Font(18, p.Colors.Ink).Heavy().Fit(heading, b.W-28*p.U))
	row := sketch.Box{X: b.X, Y: b.Y + cardHead*p.U, W: b.W, H: pitch}
	for _, item := range chapter.Items {
		c.drawItem(p, item, row)
		mark(row, func() { host.OpenItem(item) })
		row.Y += pitch
	}
	if chapter.ID == pack.BuiltIn {
		return
	}
	actions := []struct {
		label string
		do    func(*pack.Pack)
	}{{"Hand in…", host.HandIn}, {"Remove", host.RemovePack}}
	for i, action := range actions {
		button := sketch.Box{X: row.X + (14+96*float32(i))*p.U, Y: row.Y + 3*p.U, W: 90 * p.U, H: min(pitch, 26*p.U)}
		p.Pill(button, p.Colors.Rule)
		p.Text(action.label, button.Centre().X, button.Centre().Y, p.Font(13, p.Colors.Ink).Heavy().Centred())
		mark(button, func() { action.do(chapter) })
	}
}

func (c *cards) drawItem(p view.Sheet, item *pack.Item, row sketch.Box) {
	isDone, isCurrent := c.learn.host.Results().IsDone(item.Name), item == c.learn.current()
	y, radius := row.Centre().Y, min(row.H*0.36, 9*p.U)
	at := fyne.NewPos(row.X+23*p.U, y)
	ring := p.Colors.Faint
	if isCurrent {
		ring = p.Colors.Accent
		p.Fill(row, sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.22))
	}
	if isDone {
		ring = p.Colors.Good
		p.Line(at.AddXY(-0.45*radius, 0), at.AddXY(-0.1*radius, 0.4*radius), ring, 2*p.U)
		p.Line(at.AddXY(-0.1*radius, 0.4*radius), at.AddXY(0.5*radius, -0.4*radius), ring, 2*p.U)
	}
	p.Outline(sketch.Box{X: at.X, Y: at.Y}.Grow(radius), ring, 1.5*p.U)
	font := p.Font(min(16, row.H/p.U*0.74), p.Colors.Ink)
	room := row.W - 52*p.U
	verb, small := verbs[item.Kind], p.Font(12, p.Colors.Muted).Right()
	if place := c.learn.host.Work(item.Name).Text; !isDone && place != "" && place != "0" {
		verb, small = "begun", small.In(p.Colors.Accent)
	}
	if font.Measure(item.Title).Width+small.Measure(verb).Width+6*p.U < room {
		p.Text(verb, row.X+row.W-12*p.U, y, small)
	}
	title := item.Title
	for most := len(title); most > 4 && font.Measure(title).Width > room; most-- {
		title = words.Excerpt(item.Title, most)
	}
	p.Text(title, row.X+40*p.U, y, font)
}
