package typing

import (
	"regexp"
	"strings"
)

// pasted makes the line ends and the spaces of other programs into ours.
var pasted = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "\x00", "")

// Insert puts some text in place of the selection.
func (b *Buffer) Insert(text string) {
	from, to := b.Selection()
	b.change(from, to, pasted.Replace(strings.ToValidUTF8(text, "")))
}

// Type is Insert for one key. A closing brace that begins a line goes one tab to the left, and a case to its place.
func (b *Buffer) Type(r rune) {
	from, to := b.Selection()
	before := b.text[b.lineStart(from):from]
	if r == '}' && before != "" && strings.Trim(before, "\t") == "" {
		from--
	}
	b.change(from, to, string(r))
	b.alignCase()
}

// alignCase puts the line with the cursor as far in as its select or switch, if it is a case.
func (b *Buffer) alignCase() {
	start, indent := b.lineStart(b.cursor), b.indentAt(b.cursor)
	if !strings.HasSuffix(b.text[start:b.cursor], ":") || !caseLine.MatchString(b.text[start:b.cursor]) {
		return
	}
	if wanted := b.indentAt(b.opener(start)); wanted != indent {
		cursor := b.cursor + len(wanted) - len(indent)
		b.text = b.text[:start] + wanted + b.text[start+len(indent):]
		b.MoveTo(cursor, false)
	}
}

var caseLine = regexp.MustCompile(`^\s*(case\b|default:)`)

// opener returns the place of the brace that is open at another, or 0.
func (b *Buffer) opener(place int) int {
	closed := 0
	for i := place - 1; i > 0; i-- {
		switch {
		case b.text[i] == '}':
			closed++
		case b.text[i] == '{' && closed == 0:
			return i
		case b.text[i] == '{':
			closed--
		}
	}
	return 0
}

// ToggleComment turns the selected lines into comments, or back if the first is one.
func (b *Buffer) ToggleComment() {
	from, _ := b.Selection()
	isComment := strings.HasPrefix(b.text[b.lineStart(from)+len(b.indentAt(from)):], "//")
	b.changeLines(func(line string) string {
		code := strings.TrimLeft(line, " \t")
		indent := line[:len(line)-len(code)]
		if isComment {
			return indent + strings.TrimPrefix(strings.TrimPrefix(code, "//"), " ")
		}
		return indent + "// " + code
	})
}

// NewLine begins a line as far in as this one, or further after an opening brace or a case.
func (b *Buffer) NewLine() {
	from, to := b.Selection()
	before := b.text[b.lineStart(from):from]
	indent := b.indentAt(from)
	indent = indent[:min(len(indent), len(before))]
	switch {
	case !opensBlock(before):
		b.change(from, to, "\n"+indent)
	case strings.HasPrefix(b.text[to:], "}"):
		b.change(from, to, "\n"+indent+"\t\n"+indent)
		b.MoveTo(from+len(indent)+2, false)
	default:
		b.change(from, to, "\n"+indent+"\t")
	}
}

func opensBlock(line string) bool {
	line = strings.TrimRight(line, " \t")
	return strings.HasSuffix(line, "{") || strings.HasSuffix(line, "(") || strings.HasSuffix(line, ":")
}

// Erase removes the selection, or with none what lies between the cursor and where a motion leads.
func (b *Buffer) Erase(m Motion) {
	from, to := b.Selection()
	if from == to {
		from, to = min(from, b.target(m)), max(from, b.target(m))
	}
	b.change(from, to, "")
}

// Tab types a tab, or moves the selected lines one to the right.
func (b *Buffer) Tab() {
	if !strings.Contains(b.Selected(), "\n") {
		b.Insert("\t")
		return
	}
	b.changeLines(func(line string) string { return "\t" + line })
}

// Untab moves the selected lines one tab to the left.
func (b *Buffer) Untab() {
	b.changeLines(func(line string) string { return strings.TrimPrefix(line, "\t") })
}

func (b *Buffer) changeLines(change func(string) string) {
	from, to := b.Selection()
	hadSelection := to > from
	if hadSelection && b.text[to-1] == '\n' {
		to--
	}
	from, to = b.lineStart(from), b.lineEnd(to)
	lines := strings.Split(b.text[from:to], "\n")
	for i, line := range lines {
		lines[i] = change(line)
	}
	b.change(from, to, strings.Join(lines, "\n"))
	if hadSelection {
		b.anchor = from
	}
}

// Replace changes all of the text. The cursor goes to the nearest line that says what its own did, if there is one.
func (b *Buffer) Replace(text string) {
	if text == b.text {
		return
	}
	squeezed := func(line string) string { return strings.Join(strings.Fields(line), "") }
	own := squeezed(b.text[b.lineStart(b.cursor):b.lineEnd(b.cursor)])
	lines := strings.Split(text, "\n")
	line := b.LineOf(b.cursor)
	// Tidying adds and removes lines at the top, so those below keep their distance from the end.
	expected := line + len(lines) - b.LineOf(len(b.text))
	nearest := len(lines) + line + max(expected, -expected)
	for i, other := range lines {
		if distance := max(i+1-expected, expected-i-1); squeezed(other) == own && distance < nearest {
			line, nearest = i+1, distance
		}
	}
	b.change(0, len(b.text), text)
	b.typing = false
	b.MoveTo(b.lineEnd(b.StartOf(line)), false)
}

// InsertLines puts some lines under one, as far in as they belong there.
func (b *Buffer) InsertLines(under int, text string) {
	end := b.lineEnd(b.StartOf(under))
	indent := b.IndentUnder(under)
	b.change(end, end, "\n"+indent+strings.ReplaceAll(text, "\n", "\n"+indent))
}

// IndentUnder returns how far in a new line under another belongs.
func (b *Buffer) IndentUnder(line int) string {
	start := b.StartOf(line)
	if opensBlock(b.text[start:b.lineEnd(start)]) {
		return b.indentAt(start) + "\t"
	}
	return b.indentAt(start)
}

// RemoveLine takes a line out.
func (b *Buffer) RemoveLine(line int) { b.change(b.StartOf(line), b.StartOf(line+1), "") }
