package main

import "sync"

var mu sync.Mutex
var changed = sync.NewCond(&mu)
var turn = 1

func fly(m Move) {
	m.Lift()
	m.Cross()
	m.Land()
	mu.Lock()
	turn++
	changed.Broadcast()
	mu.Unlock()
}

func main() {
	var wg sync.WaitGroup
	for _, m := range moves {
		mu.Lock()
		for turn != m.N {
			changed.Wait()
		}
		mu.Unlock()
		wg.Go(func() { fly(m) })
	}
	wg.Wait()
}
