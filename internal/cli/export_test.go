//go:build ci

package cli

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"testing"
)

func TestExportsHaveTheSizeThatIsAskedForAndShowTheViews(t *testing.T) {
	headless(t)
	pictures := map[string]bool{}
	for args, want := range map[string]image.Point{
		"":                               {1600, 900},
		"--size 333x777":                 {333, 777},
		"--size 640x360":                 {640, 360},
		"--size 640x360 --tab watch":     {640, 360},
		"--size 640x360 --tab threads":   {640, 360},
		"--size 640x360 --tab play":      {640, 360},
		"--size 640x360 --tab recursion": {640, 360},
		"--size 640x360 --tab recursion --language java":         {640, 360},
		"--size 640x360 --tab lab --rule locks --schedule 1,1,2": {640, 360},
	} {
		if code, _, stderr := hanoi("export -o a.png --rings 3 --at 1s " + args); code != 0 {
			t.Fatalf("%s: %s", args, stderr)
		}
		data, _ := os.ReadFile("a.png")
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil || picture.Bounds().Size() != want || pictures[string(data)] {
			t.Fatalf("%s: the size is wrong, or it is like another: %v", args, err)
		}
		if _, _, _, alpha := picture.At(want.X-1, want.Y-1).RGBA(); alpha != 0xffff {
			t.Errorf("%s: the corner is not painted", args)
		}
		pictures[string(data)] = true
	}
}

func TestAPictureOfAScheduleShowsItsEnd(t *testing.T) {
	headless(t)
	picture := func(at string) string {
		if code, _, stderr := hanoi("export -o a.png --size 320x180 --rule none --rings 2 --schedule 1,2 " + at); code != 0 {
			t.Fatalf("%s: %s", at, stderr)
		}
		data, _ := os.ReadFile("a.png")
		return string(data)
	}
	if got := picture(""); got != picture("--at 1m") || got == picture("--at 0s") {
		t.Error("it does not show the collision")
	}
}
