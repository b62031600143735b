package recursion

import "fmt"

// A Language is one in which a function can be shown. One that is not known stands for Python.
type Language string

// The languages.
const (
	Python Language = "python"
	Go     Language = "go"
	Java   Language = "java"
)

// Languages lists them.
func Languages() []Language { return []Language{Python, Go, Java} }

// Name returns the language's name.
func (l Language) Name() string { return choose(l, "Python", "Go", "Java") }

func choose[T any](l Language, python, gO, java T) T {
	switch l {
	case Go:
		return gO
	case Java:
		return java
	default:
		return python
	}
}

// A Line is a place in a function, counted from 0. It has a row in each language.
type Line int

// A Listing is a function in one language.
type Listing struct {
	Text []string
	Rows []int // of each Line, counted from 1; nil if each row is a Line
}

// Row returns the row of a line, counted from 1.
func (l Listing) Row(line Line) int {
	if l.Rows == nil {
		return int(line) + 1
	}
	return l.Rows[line]
}

// Header returns the function's first row.
func (f Function) Header(l Language, counts bool) string {
	if counts {
		return fmt.Sprintf(choose(l, "def %s(n):", "func %s(n int) int {", "int %s(int n) {"), f.Name)
	}
	return fmt.Sprintf(choose(l,
		"def %s(n, src, dst, via):",
		"func %s(n, src, dst, via int) {",
		"void %s(int n, int src, int dst, int via) {"), f.Name)
}

// Footer returns the row that ends a function which is being built.
func Footer(l Language) string { return choose(l, "# end", "}", "}") }

// Listing writes all of a program that is being built. Its Lines are those of one of the functions.
func (p Program) Listing(function string, l Language) Listing {
	var listing Listing
	for _, f := range p {
		listing.Text = append(listing.Text, f.Header(l, false))
		first := len(listing.Text) + 1
		for _, s := range f.Body {
			listing.Text = append(listing.Text, "  "+s.In(l))
		}
		listing.Text = append(listing.Text, Footer(l))
		for row := first; f.Name == function && row <= len(listing.Text); row++ {
			listing.Rows = append(listing.Rows, row)
		}
	}
	return listing
}

// Listing writes a function that moves rings. Its Lines are its statements, and then its end.
func (f Function) Listing(l Language) Listing {
	text := []string{f.Header(l, false)}
	if l == Java { // its header would be the widest row by far
		text = []string{fmt.Sprintf("void %s(int n, int src,", f.Name), "    int dst, int via) {"}
	}
	var rows []int
	for _, s := range f.Body {
		text = append(text, "  "+s.In(l))
		rows = append(rows, len(text))
	}
	text = append(text, choose(l, "  return", "}", "}"))
	return Listing{Text: text, Rows: append(rows, len(text))}
}
