package words

import (
	"fmt"
	"testing"
)

func TestWords(t *testing.T) {
	for got, want := range map[string]string{
		Number(1<<64 - 1):                "18,446,744,073,709,551,615",
		Count(1, "move"):                 "1 move",
		Count(1023, "move"):              "1,023 moves",
		Seconds(1<<64 - 1).String():      "585 billion years",
		Seconds(7200).String():           "2 hours",
		Excerpt("a\x1b[2J\nbcdé", 8):     "a [2J bc…",
		fmt.Sprint(ParseNumber("1,023")): "1023 <nil>",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for _, bad := range []string{"", "-1", "1,5", "1.5", "18446744073709551616"} {
		if n, err := ParseNumber(bad); err == nil {
			t.Errorf("%q is read as %d", bad, n)
		}
	}
}
