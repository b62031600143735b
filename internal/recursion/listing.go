package recursion

import "slices"

// A Language is one in which the function can be shown. The empty one is Go.
type Language string

// A Listing is the function in one language.
type Listing struct {
	Language Language
	Name     string
	Text     []string
	rows     [Return + 1]int // of each Line, counted from 1
}

// Row returns the row that has a line, counted from 1.
func (l Listing) Row(line Line) int { return l.rows[line] }

// Listings returns the function in each language.
func Listings() []Listing {
	return []Listing{
		{
			Language: "go", Name: "Go", rows: [...]int{3, 4, 5, 6, 7},
			Text: []string{
				"func hanoi(n int,",
				"    src, dst, via Tower) {",
				"  if n == 0 { return }",
				"  hanoi(n-1, src, via, dst)",
				"  move(n, src, dst)",
				"  hanoi(n-1, via, dst, src)",
				"}",
			},
		},
		{
			Language: "python", Name: "Python", rows: [...]int{2, 3, 4, 5, 6},
			Text: []string{
				"def hanoi(n, src, dst, via):",
				"  if n == 0: return",
				"  hanoi(n-1, src, via, dst)",
				"  move(n, src, dst)",
				"  hanoi(n-1, via, dst, src)",
				"  return",
			},
		},
		{
			Language: "java", Name: "Java", rows: [...]int{3, 4, 5, 6, 7},
			Text: []string{
				"void hanoi(int n, char src,",
				"    char dst, char via) {",
				"  if (n == 0) return;",
				"  hanoi(n-1, src, via, dst);",
				"  move(n, src, dst);",
				"  hanoi(n-1, via, dst, src);",
				"}",
			},
		},
	}
}

// Listing returns the function in a language, or in Go if that is not known.
func (l Language) Listing() Listing {
	all := Listings()
	return all[max(0, slices.IndexFunc(all, func(listing Listing) bool { return listing.Language == l }))]
}
