package typing

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

// marked returns a buffer's text with a bar at each end of its selection.
func marked(b *Buffer) string {
	from, to := b.Selection()
	if from == to {
		return b.text[:from] + "|" + b.text[from:]
	}
	return b.text[:from] + "|" + b.text[from:to] + "|" + b.text[to:]
}

func unmarked(text string) *Buffer {
	b := New(strings.ReplaceAll(text, "|", ""))
	b.MoveTo(strings.Index(text, "|"), false)
	b.MoveTo(max(strings.LastIndex(text, "|")-1, b.cursor), true)
	return b
}

func TestEdits(t *testing.T) {
	move := func(all ...Motion) func(*Buffer) {
		return func(b *Buffer) {
			for _, m := range all {
				b.Move(m, false)
			}
		}
	}
	for _, c := range []struct {
		before string
		do     func(*Buffer)
		after  string
	}{
		{"\tif x {|", (*Buffer).NewLine, "\tif x {\n\t\t|"},
		{"\tf() {|}", (*Buffer).NewLine, "\tf() {\n\t\t|\n\t}"},
		{"|\tx", (*Buffer).NewLine, "\n|\tx"},
		{"\t\t|", func(b *Buffer) { b.Type('}') }, "\t}|"},
		{"a|b\nc\n|d", (*Buffer).Tab, "|\tab\n\tc|\nd"},
		{"\t\ta|", (*Buffer).Untab, "\ta|"},
		{"aé|", func(b *Buffer) { b.Erase(Left) }, "a|"},
		{"mu.Lock(|", func(b *Buffer) { b.Erase(WordLeft) }, "mu.|"},
		{"|x|", func(b *Buffer) { b.Insert("a\r\nb\u00a0") }, "a\nb |"},
		{"abcde|\nx\n\tyzw", move(Down, Down), "abcde\nx\n\tyz|w"},
		{"\tab|", move(Home), "\t|ab"},
		{"\tab|", move(Home, Home), "|\tab"},
		{"a gr|öße.", (*Buffer).SelectWord, "a |größe|."},
		{"|f() {\n}", func(b *Buffer) { b.InsertLines(1, "x {\n}") }, "f() {\n\tx {\n\t}|\n}"},
		{"|a\nb\nc", func(b *Buffer) { b.RemoveLine(2) }, "a\n|c"},
		{"a |", func(b *Buffer) { b.Type('b'); b.Type('c'); b.Undo() }, "a |"},
	} {
		b := unmarked(c.before)
		c.do(b)
		if got := marked(b); got != c.after {
			t.Errorf("%q becomes %q, and not %q", c.before, got, c.after)
		}
	}
}

func TestWhateverIsDoneCanBeUndoneAndRedone(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 0))
	for range 300 {
		const first = "päckage\n\tx {\n"
		b := New(first)
		motion := func() Motion { return Motion(random.IntN(int(Bottom) + 1)) }
		edits := []func(){
			b.NewLine, b.Tab, b.Untab, b.SelectWord, b.SelectAll,
			func() { b.Type([]rune("a}ß{ 語")[random.IntN(6)]) },
			func() { b.Erase(motion()) },
			func() { b.Move(motion(), random.IntN(2) == 0) },
			func() { b.InsertLines(random.IntN(6)+1, "ü") },
			func() { b.RemoveLine(random.IntN(6) + 1) },
			func() { b.Replace("é") },
		}
		for range 60 {
			edits[random.IntN(len(edits))]()
			if !utf8.ValidString(marked(b)) {
				t.Fatalf("the cursor is inside a letter of %q", b.text)
			}
		}
		last := b.text
		for range 60 {
			b.Undo()
		}
		undone := b.text
		for range 60 {
			b.Redo()
		}
		if undone != first || b.text != last {
			t.Fatalf("undone it is %q, and redone %q for %q", undone, b.text, last)
		}
	}
}
