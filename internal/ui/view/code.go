package view

import (
	"image/color"
	"regexp"
	"strings"

	"hanoi/internal/sketch"
)

const (
	quoted   = `("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')`
	keywords = `\b(and|break|case|chan|class|const|continue|def|default|defer|elif|else|except|for|from|` +
		`func|global|go|if|import|in|lambda|not|or|package|pass|raise|range|return|select|struct|switch|try|` +
		`type|var|void|while|with|yield)\b`
	goKeywords = `\b(break|case|chan|const|continue|default|defer|else|for|func|go|goto|if|import|interface|map|` +
		`package|range|return|select|struct|switch|type|var)\b`
)

// These match the parts of a line that have a colour of their own: a string, a comment or a keyword.
var (
	inAnyCode = regexp.MustCompile(quoted + `|(#.*)|` + keywords)
	inGo      = regexp.MustCompile(quoted + `|(//.*)|` + goKeywords)
)

// Code draws a line of Python, or of a function that has no comments, and returns its width.
func (p Sheet) Code(line string, x, y float32, font sketch.Font) float32 {
	return p.colourCode(inAnyCode, line, x, y, font)
}

// GoCode is Code for a line of Go.
func (p Sheet) GoCode(line string, x, y float32, font sketch.Font) float32 {
	return p.colourCode(inGo, line, x, y, font)
}

func (p Sheet) colourCode(coloured *regexp.Regexp, line string, x, y float32, font sketch.Font) float32 {
	draw := func(from, to int, c color.NRGBA) {
		text := strings.TrimLeft(line[from:to], " ") // spaces cost as much to paint as letters
		if text != "" {
			p.Text(strings.TrimRight(text, " "), x+font.Measure(line[:to-len(text)]).Width, y, font.In(c))
		}
	}
	done := 0
	for _, m := range coloured.FindAllStringSubmatchIndex(line, -1) {
		own := p.Colors.Keyword
		switch {
		case m[2] >= 0:
			own = p.Colors.Good
		case m[4] >= 0:
			own = p.Colors.Muted
		}
		draw(done, m[0], font.Color)
		draw(m[0], m[1], own)
		done = m[1]
	}
	draw(done, len(line), font.Color)
	return font.Measure(line).Width
}
