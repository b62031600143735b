package movelist_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/movelist"
	"hanoi/solver"
)

// stutter returns moves with one of them made twice, which is illegal.
func stutter(moves []solver.Move, i int) []solver.Move {
	return slices.Insert(slices.Clone(moves), i, moves[i])
}

func TestATowersNameMayHaveSeveralWords(t *testing.T) {
	for _, names := range []string{
		"San Jose,Boston,Denver", "Boston,Denver,Los Angeles", "San Jose,San Diego,Las Vegas", "New York,York,Leeds",
		"Rio de Janeiro,Lima,Buenos Aires", "St. Louis,Winston-Salem,Reno", "North Tower,North Gate,South Tower",
		"left_peg,aux,right_peg", "Tower 1,Tower 2,Spare", "Salt Lake City,Kansas City,Omaha",
		"Нижний Новгород,Москва,Казань",
	} {
		for _, move := range []string{
			"Move disk $ from % to &", "% -> &", "#. %,&", "Take disk $ from % and put it on &",
			"Siirrä kiekko $ paikasta % paikkaan &", `{"from": "%", "to": "&"}`,
		} {
			s := style{"Enter number of disks: ", move, "\n", "\n", names}
			for want, moves := range map[string][]solver.Move{
				"optimal 4 15":    solution(4),
				"unfinished 4 11": solution(4)[:11],
				"illegal 7":       stutter(solution(4), 5),
			} {
				if got := outcome(s.print(moves), movelist.Options{}); got != want {
					t.Errorf("%q: got %s, want %s", s, got, want)
				}
			}
		}
	}
}

func TestANumberBehindAPromptIsNeverTakenForTheCountOfMoves(t *testing.T) {
	moves := style{"", "% -> &", "\n", "\n", "A,B,C"}
	for _, prompt := range []string{
		"Enter number of disks: ", "How many? ", "Enter n: ", "Enter the height (1-20): ", "Montako kiekkoa? ",
		"Enter the number of disks to be moved: ", "Ingrese el número de discos: ", "Enter number of disks:\n",
	} {
		for _, rings := range []int{3, 4} {
			text := fmt.Sprintln(prompt, 1<<rings-1) + moves.print(solution(rings))
			if got := outcome(text, movelist.Options{}); !is(got, "refused: --rings") && !strings.HasPrefix(got, "unfinished") {
				t.Errorf("%q: got %s", prompt, got)
			}
			if got := outcome(text, movelist.Options{Rings: rings}); !strings.HasPrefix(got, "optimal") {
				t.Errorf("%q with --rings: got %s", prompt, got)
			}
		}
		// No puzzle has 127 rings.
		for typed, rings := range map[int]int{3: 3, 127: 7} {
			text := fmt.Sprintln(prompt, typed) + moves.print(solution(rings))
			if got := outcome(text, movelist.Options{}); !strings.HasPrefix(got, "optimal") {
				t.Errorf("%q and %d: got %s", prompt, typed, got)
			}
		}
	}
}

func TestASecondListIsJudgedWhereverItBegins(t *testing.T) {
	first := style{"Recursive:\n", "Move disk $ from % to &", "\n", "\n", "A,B,C"}.print(solution(13))
	prose := strings.Repeat("Thinking\n", 5000)
	for _, second := range []style{
		{"Iterative:\n", "% -> &", "\n", "\n", "1,2,3"},
		{"Iterative:\n", "Move disk $ from % to &", "\n", "\n", "A,B,C"},
		{"Iterative:\n", "Move disk $ from % to &", "\n", "\n", "X,Y,Z"},
		{"", "Disk $: % => &", "\n", "\n", "A,B,C"},
		{"Total moves: 8191\n\n", "% &", "\n", "\nDone\n", "left,middle,right"},
		{prose, "% to &", "\n", "\n", "Oslo,Lima,Cairo"},
	} {
		for _, c := range []struct {
			moves       []solver.Move
			after, want string
		}{
			{stutter(solution(3), 2), "", "illegal 4"},
			{stutter(solution(3), 2), first, "illegal 4"},
			{stutter(solution(13), 6000), "", "illegal 6002"},
			{solution(4)[:9], "", "unfinished 4 9"},
			{solution(4), "", "optimal 4 15"},
			{solution(4), first, "optimal 13 8191"},
		} {
			if got := outcome(first+second.print(c.moves)+c.after, movelist.Options{}); got != c.want {
				t.Errorf("%q, %d bytes more: got %.200s, want %s", second.move, len(c.after), got, c.want)
			}
		}
	}
}

func TestAProgramIsRefusedAndItsOutputIsNot(t *testing.T) {
	output := style{"$ ./hanoi\n", "Move disk $ from % to &", "\n", "\n", "A,B,C"}.print(solution(3))
	for _, section := range strings.Split(sample(t, "programs.txt"), "\n== ")[1:] {
		language, source, _ := strings.Cut(section, "\n")
		if got := outcome(source, movelist.Options{}); !is(got, "refused: seems to be a program") {
			t.Errorf("%s: got %s", language, got)
		}
		if got := outcome(source+"\n"+output, movelist.Options{}); is(got, "refused: seems to be a program") {
			t.Errorf("%s above its output: got %s", language, got)
		}
	}
	crashed := "    Move disk 1 from A to C\nTraceback (most recent call last):\n    hanoi(n - 1, a, c, b)\nNameError: b"
	if got := outcome(crashed, movelist.Options{}); is(got, "refused: seems to be a program") {
		t.Errorf("a crash: got %s", got)
	}
}

func TestABlankTextIsCalledEmpty(t *testing.T) {
	for _, text := range []string{"", "\n", " \t\r\n\r\n", "\ufeff", "\xff\xfe\r\x00\n\x00", strings.Repeat("\n", 9000)} {
		if got := outcome(text, movelist.Options{}); got != "refused: no moves found: the text is empty" {
			t.Errorf("%.20q: got %s", text, got)
		}
	}
}

func TestNoFormatIsOfferedThatTheRestOfTheTextWouldBelie(t *testing.T) {
	list := style{"", "% -> &", "\n", "\n", "A,B,C"}.print(solution(13))
	doubtful := strings.Replace(list, "\n", "\nERROR: A to B\n", 1)
	if got := outcome(doubtful, movelist.Options{}); !is(got, `refused: use --format "{from} -> {to}"`) {
		t.Errorf("got %s", got)
	}
	for _, ending := range []string{"A -> Q\n", "B -> A\n"} {
		if got := outcome(doubtful+ending, movelist.Options{}); !is(got, "refused: line 2") || strings.Contains(got, "--") {
			t.Errorf("ending in %q: got %s", ending, got)
		}
	}
}
