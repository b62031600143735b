// A test runs this on the machine and with the real Go, and compares what they print.
package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

type point struct {
	X, y int
	Name string
	At   *point
	T    tower
}

type tower int

func (t tower) String() string { return string(rune('A' + t)) }

type failure struct{ code int }

func (f *failure) Error() string { return fmt.Sprint("code ", f.code) }

type stack[T any] struct{ items []T }

func (s *stack[T]) push(v T) { s.items = append(s.items, v) }

func try(f func()) {
	defer func() {
		r := recover()
		_, isError := r.(error)
		fmt.Println(isError, r)
	}()
	f()
}

func countdown(yield func(int) bool) {
	for i := 3; i > 0 && yield(i); i-- {
	}
}

func main() {
	p := point{1, 2, "p", nil, 2}
	fmt.Printf("%v %+v %v %T %T\n", p, p, &p, p, []any{})
	fmt.Printf("%5d|%-5s|%05.2f|%x|%q|%c|%t|%%|%*d|%[1]d\n", 1, "a", 3.14159, []byte("hi"), "q", 'é', true, 3, 7)
	fmt.Printf("%d %v %3v %#v %#v\n", tower(1), []tower{0, 1}, tower(2), []int{1}, "s")
	fmt.Print(1, 2, "a", "b", 3, nil, "\n")
	fmt.Println(map[string][]int{"b": {1}, "a": nil}, [2]bool{}, 1.5e30, float32(0.1), 90*time.Second, struct{}{})

	err := fmt.Errorf("outer: %w", errors.Join(&failure{7}, errors.New("other")))
	var found *failure
	fmt.Println(err, errors.As(err, &found), found.code, errors.Is(err, found), errors.Is(err, errors.New("other")))

	var small int8 = 127
	small++
	var large uint64 = 1 << 63
	fmt.Println(
		small,
		small/-1,
		small>>2,
		large*2,
		large>>70,
		-7/2,
		-7%3,
		uint8(small),
		^uint16(1),
		min(2.5, 1),
		int(float64(small)/3),
	)

	var s stack[string]
	var capacities []int
	for _, word := range strings.Fields(strings.Repeat("b a c ", 7)) {
		s.push(strings.ToUpper(word))
		capacities = append(capacities, cap(s.items))
	}
	slices.Sort(s.items)
	fmt.Println(strings.Join(slices.Compact(s.items), "-"), capacities[len(capacities)-1])
	fmt.Println(
		strings.Replace("a.b.c", ".", "", 1),
		strings.ReplaceAll("ab", "", "-"),
		slices.Insert([]int{1, 4}, 1, 2, 3),
	)
	for i, r := range "aé\xff" {
		fmt.Print(i, r, " ")
	}
	for i := range countdown {
		defer fmt.Println("deferred", i)
	}

	var none map[int]int
	var nowhere *point
	var boxed any = "text"
	list, three := []int{1, 2}, 3
	try(func() { none[1] = 1 })
	try(func() { _ = list[three] })
	try(func() { _ = list[:three] })
	try(func() { _ = list[three-1 : three-2] })
	try(func() { _ = 1 / (three - 3) })
	try(func() { nowhere.X++ })
	try(func() { _ = boxed.(int) })
	try(func() { _ = boxed.(error) })
	try(func() { _ = any(list) == any(list) })
	try(func() { _ = make([]int, three-4) })
	try(func() { close(chan int(nil)) })
	try(func() { panic(p) })
}
