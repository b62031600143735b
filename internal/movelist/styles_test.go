package movelist_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/movelist"
	"hanoi/solver"
)

// A style prints moves. In move, # is the step (and ## a real #), $ the ring, @ the
// ring from 0, % the source and & the target.
type style struct {
	before, move, between, after string
	names                        string
}

func (s style) line(i int, m solver.Move) string {
	names := strings.Split(s.names, ",")
	return strings.NewReplacer("##", "#", "#", fmt.Sprint(i+1), "$", fmt.Sprint(m.Ring), "@", fmt.Sprint(m.Ring-1),
		"%", names[m.From], "&", names[m.To]).Replace(s.move)
}

func (s style) print(moves []solver.Move) string {
	var lines []string
	for i, m := range moves {
		lines = append(lines, s.line(i, m))
	}
	return s.before + strings.Join(lines, s.between) + s.after
}

var namings = []string{
	"A,B,C", "a,b,c", "1,2,3", "0,1,2", "X,Y,Z", "S,A,D",
	"left,middle,right", "Source,Auxiliary,Destination", "Oslo,Lima,Cairo",
}

var oneALine = []string{
	"Move disk $ from % to &", "Disk $ moved from % to &.", "Move top disk from tower % to tower &",
	"% -> &", "%→&", "% --> &", "% => &", "#: % -> &", "#. % to &", "###) disk $: % > &",
	"% &", "%,&", "%\t&", "%-&", "$ % &", "# % &", "# $ % &", "% & $", "(%, &)", "('%', '&')",
	"Move $ from % to &", "Move disk @ from % to &", "Move to & from %", "& <- %",
	"Step #: disk $ (% -> &)", "move($, %, &)", "[#] % -> &", "Move #: disk $ from peg % to peg &",
	`{"to": "&", "from": "%", "disk": $}`, `{"source":"%","target":"&"}`, "Move 1 disk from % to &",
	"2026/01/02 10:11:12 INFO disk $ % -> &", "\x1b[32mMove disk $ from \x1b[1m%\x1b[0m to &",
	"    Take disc no. $ from the % rod and move it onto the & rod", "disk=$ from=% to=&",
	"Moving disk $: % ==> &", "Move disk [$] from [%] to [&]",
}

func styles() (all []style) {
	for _, names := range namings {
		for _, move := range oneALine {
			all = append(all, style{"", move, "\n", "\n", names})
		}
		all = append(all, []style{
			{"[", `["%", "&"]`, ", ", "]", names},
			{"moves = [", `($, '%', '&')`, ", ", "]", names},
			{`{"disks": 4, "moves": [`, `{"disk":$,"from":"%","to":"&"}`, ",", `], "total": 15}`, names},
			{"[\n", "  {\n    \"from\": \"%\",\n    \"to\": \"&\"\n  }", ",\n", "\n]\n", names},
			{"[\n", "  [\n    \"%\",\n    \"&\"\n  ]", ",\n", "\n]\n", names},
			{"[", "'%->&'", ", ", "]", names},
			{"", "%->&", " ", "", names},
			{"", "Move disk $ from % to &", ". ", ".", names},
			{"step,disk,from,to\r\n", "#,$,%,&", "\r\n", "\r\n,,,\r\n", names},
			{"to;from\r", "&;%", "\r", "", names},
			{"| Move | Disk | Source | Target |\n|---|---|---|---|\n", "| # | $ | % | & |", "\n", "", names},
			{"Welcome to Hanoi\nEnter the number of disks: ", "Move disk $ from % to &", "\n",
				"\nTotal moves: 15\nDone in 0.002 s\nPress Enter to exit", names},
			{"Hanoi solver\nHow many? ", "% &", "\n", "\n15 moves", names},
			{"Towers of Hanoi with 4 disks\n=====\n", "% -> &", "\n\n", "\n2^4 - 1 = 15", names},
		}...)
	}
	for _, move := range []string{
		"%&", "Move disk $ from source % to destination &", "Mover disco $ de % a &", "Bewege Scheibe $ von % nach &",
		"把$号盘从%移到&", "Tower % goes to Tower &", "tower% -> tower&", "D$ % &", "Take disk $ from % and put it on &",
		"Move disk $ from % to & using B", "Move a disk % &", "円盤$を%から&へ", "원판 $을 %에서 &로",
		"hanoi(2, A, B, C)\nMoving 2 disks from A to B\nMove disk $ from % to &",
	} {
		all = append(all, style{"", move, "\n", "\n", "A,B,C"})
	}
	return append(all, []style{
		{"", "T% -> T&", "\n", "", "1,2,3"},
		{"", "% &", ", ", "", "1,2,3"},
		{"", "%.0,&.0", "\n", "", "1,2,3"},
		{"[", "'%&'", ", ", "]", "A,B,C"},
		{"", "Move disk $ from % to &", "", "", "A,B,C"},
		{"", "第#步：%→&", "\n", "", "甲,乙,丙"},
		{"", "\xe4\xe8\xf1\xea $: % - &", "\n", "", "\xeb\xe5\xe2,\xf1\xf0\xe5\xe4,\xef\xf0\xe0\xe2"},
		{"Solving from A to C:\n", "% -> &", "\n", "\nAll moved from A to C", "A,B,C"},
		{"Move 4 disks from A to C using B\n", "Move disk $ from % to &", "\n", "\nAll disks are on C", "A,B,C"},
	}...)
}

// towers returns moves without their rings, and with B and C exchanged if need be.
func towers(moves []solver.Move, exchanged bool) (pairs []string) {
	for _, m := range moves {
		pair := m.From.String() + m.To.String()
		if exchanged {
			pair = strings.NewReplacer("B", "C", "C", "B").Replace(pair)
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

func TestEveryStyleGivesTheSameMoves(t *testing.T) {
	wrong := solution(4)
	wrong[6].From, wrong[6].To = wrong[6].To, wrong[6].From
	for _, s := range styles() {
		for want, moves := range map[string][]solver.Move{
			"optimal 4 15":    solution(4),
			"unfinished 4 11": solution(4)[:11],
			"illegal 7":       wrong,
		} {
			text := s.print(moves)
			if got := outcome(text, movelist.Options{}); got != want {
				t.Errorf("%q: got %s, want %s", s, got, want)
				continue
			}
			// Names with no order make the last move's target the last tower.
			l, _ := movelist.Read(strings.NewReader(text), movelist.Options{})
			unordered := s.names == "S,A,D" || s.names == "Oslo,Lima,Cairo" || s.names[0] == 0xeb
			got := towers(l.Attempt.Whole, false)
			exchanged := unordered && len(moves) < 15 && slices.Equal(got, towers(moves, true))
			if !slices.Equal(got, towers(moves, false)) && !exchanged {
				t.Errorf("%q: read %v", s, got)
			}
			if legal := slices.Collect(l.Attempt.Moves); want == "optimal 4 15" && !slices.Equal(legal, moves) {
				t.Errorf("%q: the legal moves are %v", s, legal)
			}
		}
	}
}

func TestNoStyleExcusesAWrongRing(t *testing.T) {
	wrong := solution(4)
	wrong[5].Ring = 3
	for _, s := range styles() {
		if got := outcome(s.print(wrong), movelist.Options{}); strings.ContainsAny(s.move, "$@") && got != "illegal 6" {
			t.Errorf("%q: got %s", s, got)
		}
	}
}
