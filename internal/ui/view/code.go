package view

import (
	"image/color"
	"regexp"
	"strings"

	"hanoi/internal/sketch"
)

// coloured matches the parts of a line of Python, Go or Java that have a colour of their own:
// a string, a comment or a keyword.
var coloured = regexp.MustCompile(`("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(#.*|(?:^|[\s;{]\s)//\s.*)|\b(` +
	`and|break|case|chan|class|const|continue|def|default|defer|elif|else|except|for|from|func|global|go|if|import|in|` +
	`lambda|not|or|package|pass|raise|range|return|select|struct|switch|try|type|var|void|while|with|yield)\b`)

// A CodeSpan is a part of a line of code that has one colour. From and To are in bytes.
type CodeSpan struct {
	From, To int
	Color    color.NRGBA
}

// ColourCode splits a line of code by its colours.
func ColourCode(line string, plain color.NRGBA, colors sketch.Palette) []CodeSpan {
	var spans []CodeSpan
	done := 0
	for _, m := range coloured.FindAllStringSubmatchIndex(line, -1) {
		own := colors.Keyword
		switch {
		case m[2] >= 0:
			own = colors.Good
		case m[4] >= 0:
			own = colors.Muted
		}
		spans = append(spans, CodeSpan{done, m[0], plain}, CodeSpan{m[0], m[1], own})
		done = m[1]
	}
	return append(spans, CodeSpan{done, len(line), plain})
}

// Code draws a line of code in its colours, and returns its width.
func (p Sheet) Code(line string, x, y float32, font sketch.Font) float32 {
	for _, span := range ColourCode(line, font.Color, p.Colors) {
		text := strings.TrimLeft(line[span.From:span.To], " ") // spaces cost as much to paint as letters
		if text != "" {
			before := font.Measure(line[:span.To-len(text)]).Width
			p.Text(strings.TrimRight(text, " "), x+before, y, font.In(span.Color))
		}
	}
	return font.Measure(line).Width
}
