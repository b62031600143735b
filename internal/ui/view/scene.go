package view

import (
	"cmp"
	"hanoi/atc"
	"hanoi/internal/activity/deck"
	"hanoi/internal/airwaves"
	"hanoi/internal/narrate"
	"hanoi/internal/rule"
	"hanoi/internal/words"
	"hanoi/render"
)

// sceneOf returns what the sky shows of a board, but for its motion.
func sceneOf(b *deck.Board, still bool) render.Scene {
	return render.Scene{
		Puzzle:       b.Puzzle,
		Goal:         b.Puzzle.Goal,
		Airspace:     b.Airspace,
		Alarm:        b.Caption.Alarm,
		Arrow:        b.Caption.Arrow,
		Picked:       b.Picked,
		Settled:      b.Settled,
		Arranging:    b.Arranging,
		Numbered:     b.Routes,
		Focus:        b.Focus,
		Task:         render.Task{Rings: b.Task.Rings, Largest: b.Task.Largest, To: b.Task.To},
		Ghost:        render.Ghost{Flight: b.Preview.Flight, At: b.Preview.At},
		ControlTower: controlTowerOf(b),
		Trails:       !still && !b.Hurried && !b.ByNumber,
		Bare:         true,
	}
}

func controlTowerOf(b *deck.Board) render.ControlTower {
	tower := render.ControlTower{Lit: b.AtControlTower, Off: b.Conditions.Rule == rule.None}
	if b.ByCode {
		tower.Note = "Your code"
	} else if b.Conditions.Rule != rule.ATC {
		tower.Note = words.Excerpt(b.Conditions.Rule.Title(), 14)
	}
	return tower
}

// setMotion puts a frame in a scene, with the words and messages that go with it.
func setMotion(scene *render.Scene, b *deck.Board, m *deck.Motion, still bool) {
	scene.Frame = m.Frame
	scene.Locks = locksIn(b.Conditions.Rule, &m.Frame)
	scene.Effect = render.Effect{Kind: effects[m.Finale.Kind], Done: m.Finale.Done, Perfect: b.Won == deck.Perfect}
	scene.Tags = [atc.MaxThreads]render.Tag{}
	for place, f := range m.Frame.Line() {
		tag := &scene.Tags[m.Frame.Slot(f.Number)]
		tag.Name = words.Place(place + 1)
		if b.ByNumber {
			tag.Name = narrate.MoveNumber(f.Number)
		}
		if !b.Hurried || f.Frozen {
			tag.Waits = cmp.Or(b.Waits[m.Frame.Slot(f.Number)], narrate.Tag(b.Conditions.Rule, &m.Frame, f))
		}
	}
	scene.Messages = nil
	for _, message := range m.Messages {
		if !still || message.Over() || message.Late {
			scene.Messages = append(scene.Messages, messageOf(message, !b.Hurried))
		}
	}
}

var effects = map[deck.FinaleKind]render.EffectKind{
	deck.Impact: render.Impact,
	deck.Replay: render.SlowMotion,
	deck.Cheer:  render.Cheer,
}

func messageOf(m airwaves.Message, labelled bool) render.Message {
	drawn := render.Message{
		Flight:  m.Flight,
		Ring:    m.Move.Ring,
		Inbound: m.Kind == airwaves.Landed,
		Hold:    m.Kind == airwaves.Hold,
		Lost:    m.Lost,
		Way:     m.Way,
		Faded:   float64(m.Since) / float64(airwaves.Linger),
	}
	if labelled {
		drawn.Text = narrate.Message(m)
	}
	return drawn
}

// locksIn returns the locks of a rule that are taken in a frame.
func locksIn(r rule.Name, f *atc.Frame) (locks []render.Lock) {
	for i, holder := range r.Holders(f) {
		if holder != 0 {
			locks = append(locks, render.Lock{Space: rule.Lock(i).Space(f.Field), Holder: holder})
		}
	}
	return locks
}

// Picture returns the sky of a board with its caption, as a picture of its own.
func Picture(b *deck.Board) render.Scene {
	scene := sceneOf(b, false)
	setMotion(&scene, b, &b.Motion, false)
	scene.Bare = false
	scene.Title = b.Caption.Title
	scene.Detail = b.Caption.Detail
	return scene
}
