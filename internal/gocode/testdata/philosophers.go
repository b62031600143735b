// Each philosopher takes the lower-numbered fork first, and eats once. philosophers.pml is the same for SPIN.
package main

import "sync"

const N = 5

var forks [N]sync.Mutex

func dine(i int) {
	first, second := min(i, (i+1)%N), max(i, (i+1)%N)
	forks[first].Lock()
	forks[second].Lock()
	forks[second].Unlock()
	forks[first].Unlock()
}

func main() {
	var wg sync.WaitGroup
	for i := range N {
		wg.Go(func() { dine(i) })
	}
	wg.Wait()
}
