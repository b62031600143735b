// Package folder turns a searched program into files that the real Go runs, with real goroutines and sleeps.
package folder

import (
	"bytes"
	"embed"
	"go/format"
	"strings"
	"text/template"

	"hanoi/flight"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/sky"
	"hanoi/solver"
)

//go:embed *.tmpl
var sources embed.FS

var templates = template.Must(template.ParseFS(sources, "*.tmpl"))

// A leg is what the template is told of a move.
type leg struct {
	N, Ring, From, To int
	Milliseconds      [3]int64
	Space             [][]flight.Rect
}

// Files returns a program's files by their names. Its error is that of load.Load.
func Files(source load.Source) (map[string]string, error) {
	program, err := load.Load(source)
	if err != nil {
		return nil, err
	}
	files := map[string]string{"go.mod": "module flight\n\ngo 1.25\n", "main.go": source.Text}
	if source.Fixed != "" {
		files["fixed.go"] = load.Tidy("package main\n\n" + source.Fixed)
	}
	if program.Sky == nil {
		return files, nil
	}
	data := struct {
		Legs     []leg
		HasMoves bool
	}{legsOf(program.Sky), program.HasOurMoves}
	for _, t := range templates.Templates() {
		var out bytes.Buffer
		if err := t.Execute(&out, data); err != nil {
			return nil, err
		}
		text, err := format.Source(out.Bytes())
		if err != nil {
			return nil, err
		}
		files[strings.TrimSuffix(strings.ReplaceAll(t.Name(), "-", "/"), ".tmpl")] = string(text)
	}
	return files, nil
}

func legsOf(s *sky.Sky) []leg {
	var legs []leg
	for i, plan := range s.Plans {
		number := func(t solver.Tower) int { return int(t) }
		l := leg{N: i + 1, Ring: int(plan.Move.Ring), From: number(plan.Move.From), To: number(plan.Move.To)}
		for stage := range l.Milliseconds {
			l.Milliseconds[stage] = s.Takes(i, sky.Stage(stage)).Milliseconds()
		}
		for progress := range sky.Landed + 1 {
			l.Space = append(l.Space, s.Space(i, progress))
		}
		legs = append(legs, l)
	}
	return legs
}
