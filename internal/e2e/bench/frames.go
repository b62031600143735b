//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// frames watches each activity in flight. A shared machine's speed drifts by a
// fifth within a minute, so it goes round all of them, and the floor, several times.
func (b *bench) frames() {
	const rounds, span = 4, 5 * time.Second
	const byHand = "moves by hand, with the shortest way"
	cases := slices.Concat(eachActivity("--rings 10"), eachActivity("--rings 64 --speed 100"), []string{
		"--rings 10 --speed 100", "--rings 64", "--rings 10 --airspace", "--rings 5 --tab recursion", byHand,
	})
	cases = append(cases, inCode)
	var floors []usage
	usages := map[string][]usage{}
	for range rounds {
		for i, args := range cases {
			if i%5 == 0 {
				floors = append(floors, b.watch(b.launch(b.floor), span))
			}
			if args == byHand {
				usages[args] = append(usages[args], b.watchMovesByHand(span))
				continue
			}
			app := b.launch(b.hanoi, strings.Fields(args+" --autostart")...)
			usages[args] = append(usages[args], b.watch(app, span))
		}
	}
	floor := mean(floors)
	fmt.Printf("%-42s %v\n", "floor", floor)
	for _, args := range cases {
		u := mean(usages[args])
		fmt.Printf("%-42s %v  CPU %.2f×, memory %.2f× floor\n", args, u, u.cpu/floor.cpu, u.megabytes/floor.megabytes)
	}
}

// inCode flies a safe program beside its code, for longer than it is watched.
const inCode = "internal/e2e/bench/testdata/turns.go --rings 4"

func eachActivity(args string) (all []string) {
	for _, tab := range []string{"watch", "threads", "play", "recursion", "lab"} {
		all = append(all, args+" --tab "+tab)
	}
	return all
}

func (b *bench) watchMovesByHand(span time.Duration) usage {
	app := b.launch(b.hanoi, "--rings", "5", "--tab", "play", "--speed", "0.1")
	check(app.Do("key --delay 10 z " + strings.Repeat("a b a c b a c b b c a b c a b a ", 4))) // a minute's flying
	return b.watch(app, span)
}

// mean returns several usages as one.
func mean(all []usage) (u usage) {
	for _, one := range all {
		u.rates = append(u.rates, one.rates...)
		u.cpu += one.cpu / float64(len(all))
		u.megabytes += one.megabytes / float64(len(all))
	}
	return u
}
