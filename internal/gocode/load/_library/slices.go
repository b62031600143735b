package slices

import (
	"cmp"
	"iter"
)

func IndexFunc[S ~[]E, E any](s S, test func(E) bool) int {
	for i := range s {
		if test(s[i]) {
			return i
		}
	}
	return -1
}

func Index[S ~[]E, E comparable](s S, v E) int { return IndexFunc(s, func(e E) bool { return e == v }) }

func Contains[S ~[]E, E comparable](s S, v E) bool            { return Index(s, v) >= 0 }
func ContainsFunc[S ~[]E, E any](s S, test func(E) bool) bool { return IndexFunc(s, test) >= 0 }

func Equal[S ~[]E, E comparable](a, b S) bool {
	return EqualFunc(a, b, func(x, y E) bool { return x == y })
}

func EqualFunc[S ~[]E, T ~[]F, E, F any](a S, b T, same func(E, F) bool) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !same(a[i], b[i]) {
			return false
		}
	}
	return true
}

func Clone[S ~[]E, E any](s S) S { return append(s[:0:0], s...) }
func Clip[S ~[]E, E any](s S) S  { return s[:len(s):len(s)] }

func Concat[S ~[]E, E any](parts ...S) (all S) {
	for _, part := range parts {
		all = append(all, part...)
	}
	return all
}

func Repeat[S ~[]E, E any](s S, times int) S {
	all := make(S, 0, len(s)*times)
	for range times {
		all = append(all, s...)
	}
	return all
}

func Insert[S ~[]E, E any](s S, at int, values ...E) S {
	tail := append(Clone(values), s[at:]...)
	return append(s[:at], tail...)
}

func Delete[S ~[]E, E any](s S, from, to int) S {
	_ = s[from:to:len(s)]
	return shortened(s, append(s[:from], s[to:]...))
}

func DeleteFunc[S ~[]E, E any](s S, drop func(E) bool) S {
	first := IndexFunc(s, drop)
	if first < 0 {
		return s
	}
	kept := s[:first]
	for _, e := range s[first+1:] {
		if !drop(e) {
			kept = append(kept, e)
		}
	}
	return shortened(s, kept)
}

func Compact[S ~[]E, E comparable](s S) S {
	var before E
	first := true
	return DeleteFunc(s, func(e E) bool {
		repeats := !first && e == before
		before, first = e, false
		return repeats
	})
}

func shortened[S ~[]E, E any](whole, kept S) S {
	clear(whole[len(kept):])
	return kept
}

func Reverse[S ~[]E, E any](s S) {
	for i := range len(s) / 2 {
		s[i], s[len(s)-1-i] = s[len(s)-1-i], s[i]
	}
}

func Min[S ~[]E, E cmp.Ordered](s S) E { return MinFunc(s, cmp.Compare[E]) }
func Max[S ~[]E, E cmp.Ordered](s S) E { return MaxFunc(s, cmp.Compare[E]) }

func MinFunc[S ~[]E, E any](s S, compare func(a, b E) int) E {
	least := s[0]
	for _, e := range s[1:] {
		if compare(e, least) < 0 {
			least = e
		}
	}
	return least
}

func MaxFunc[S ~[]E, E any](s S, compare func(a, b E) int) E {
	return MinFunc(s, func(a, b E) int { return compare(b, a) })
}

func Sort[S ~[]E, E cmp.Ordered](s S)                       { SortStableFunc(s, cmp.Compare[E]) }
func SortFunc[S ~[]E, E any](s S, compare func(a, b E) int) { SortStableFunc(s, compare) }

// SortStableFunc merges the two sorted halves.
func SortStableFunc[S ~[]E, E any](s S, compare func(a, b E) int) {
	if IsSortedFunc(s, compare) {
		return
	}
	left, right := Clone(s[:len(s)/2]), s[len(s)/2:]
	SortStableFunc(left, compare)
	SortStableFunc(right, compare)
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && compare(right[0], left[0]) < 0 {
			s[i], right = right[0], right[1:]
		} else {
			s[i], left = left[0], left[1:]
		}
	}
}

func IsSorted[S ~[]E, E cmp.Ordered](s S) bool { return IsSortedFunc(s, cmp.Compare[E]) }

func IsSortedFunc[S ~[]E, E any](s S, compare func(a, b E) int) bool {
	for i := 1; i < len(s); i++ {
		if compare(s[i], s[i-1]) < 0 {
			return false
		}
	}
	return true
}

func BinarySearch[S ~[]E, E cmp.Ordered](s S, wanted E) (int, bool) {
	from, to := 0, len(s)
	for from < to {
		if middle := (from + to) / 2; cmp.Less(s[middle], wanted) {
			from = middle + 1
		} else {
			to = middle
		}
	}
	return from, from < len(s) && cmp.Compare(s[from], wanted) == 0
}

func All[S ~[]E, E any](s S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := 0; i < len(s) && yield(i, s[i]); i++ {
		}
	}
}

func Backward[S ~[]E, E any](s S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := len(s) - 1; i >= 0 && yield(i, s[i]); i-- {
		}
	}
}

func Values[S ~[]E, E any](s S) iter.Seq[E] {
	return func(yield func(E) bool) {
		for i := 0; i < len(s) && yield(s[i]); i++ {
		}
	}
}

func Collect[E any](values iter.Seq[E]) (all []E) {
	for value := range values {
		all = append(all, value)
	}
	return all
}

func Sorted[E cmp.Ordered](values iter.Seq[E]) []E {
	all := Collect(values)
	Sort(all)
	return all
}
