//go:build linux && window

package e2e

import (
	"bytes"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestExportNeedsNoDisplay(t *testing.T) {
	t.Chdir(t.TempDir())
	export := func(args string) (ok bool) {
		cmd := exec.Command(program, strings.Fields("export "+args)...)
		cmd.Env = []string{"LANG=C.UTF-8", "HOME=" + t.TempDir()}
		out, err := cmd.CombinedOutput()
		if err == nil && len(out) > 0 {
			t.Errorf("%s prints %s", args, out)
		}
		return err == nil
	}
	contents := func(name string) *bytes.Reader {
		data, _ := os.ReadFile(name)
		return bytes.NewReader(data)
	}
	for _, args := range []string{"a.gif --rings 4", "a.png --at 2s --theme light", "b.png --at 3s --theme light"} {
		if !export("-o " + args) {
			t.Fatalf("%s failed", args)
		}
	}
	if export("-o a.gif --rings 10") {
		t.Error("a run of a quarter of an hour was not refused")
	}
	film, err := gif.DecodeAll(contents("a.gif"))
	if err != nil {
		t.Fatal(err)
	}
	if size := contents("a.gif").Len(); len(film.Image) < 25*12 || size > 2.5e6 {
		t.Errorf("%d frames in %d bytes", len(film.Image), size)
	}
	for i := 1; i < 25*12; i++ {
		if film.Delay[i] > 4 || film.Image[i].Rect.Dx() < 10 {
			t.Errorf("frame %d lasts %d centiseconds and changes %v", i, film.Delay[i], film.Image[i].Rect)
		}
	}
	picture, err := png.Decode(contents("a.png"))
	if err != nil || picture.Bounds().Dx() != 1600 || contents("a.png").Len() == contents("b.png").Len() {
		t.Errorf("the PNGs are wrong or alike: %v", err)
	}
}
