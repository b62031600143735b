package e2e

import (
	"go/ast"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"
)

// A character that Fyne's own font lacks would depend on the fonts of the user's machine.
func TestFynesFontHasEveryCharacterThatTheWindowWrites(t *testing.T) {
	font, err := sfnt.Parse(theme.DefaultTextFont().Content())
	if err != nil {
		t.Fatal(err)
	}
	check := func(file, text string) {
		for _, char := range text {
			if glyph, _ := font.GlyphIndex(nil, char); glyph == 0 && !unicode.IsSpace(char) {
				t.Errorf("%s has %q", file, char)
			}
		}
	}
	for _, n := range syntax(t) {
		literal, ok := n.Node.(*ast.BasicLit)
		if ok && n.inProgram() && !strings.HasPrefix(n.file, "internal/movelist/") { // it reads them
			check(n.file, literal.Value)
		}
	}
	texts, _ := filepath.Glob(root + "/assets/*/*")
	for _, name := range texts {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		check(name, string(text))
	}
}
