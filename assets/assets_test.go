package assets_test

import (
	"bytes"
	"fmt"
	"image/png"

	"hanoi/assets"
)

func Example() {
	for _, page := range assets.About() {
		fmt.Println(page.Title)
	}
	icon, err := png.DecodeConfig(bytes.NewReader(assets.Icon()))
	fmt.Println(icon.Width, icon.Height, err)
	// Output:
	// The puzzle
	// The story
	// How it works
	// 256 256 <nil>
}
