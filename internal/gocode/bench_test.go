package gocode_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
)

func BenchmarkPhilosophers(b *testing.B) {
	text, err := os.ReadFile("testdata/philosophers.go")
	if err != nil {
		b.Fatal(err)
	}
	for _, n := range []int{5, 8, 10} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var proof gocode.Proof
			for b.Loop() {
				p, _ := gocode.Load(load.Source{Text: strings.Replace(string(text), "N = 5", fmt.Sprint("N = ", n), 1)})
				proof = p.Prove(b.Context(), explore.Options{})
			}
			if proof.Verdict != gocode.Safe {
				b.Fatal(proof.Verdict)
			}
			b.ReportMetric(float64(proof.States), "states")
			b.ReportMetric(float64(proof.States*b.N)/b.Elapsed().Seconds(), "states/s")
			b.ReportMetric(float64(proof.Steps*b.N)/b.Elapsed().Seconds(), "steps/s")
			b.ReportMetric(float64(proof.Bytes)/float64(proof.States), "B/state")
		})
	}
}
