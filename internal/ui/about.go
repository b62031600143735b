package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hanoi/assets"
	"hanoi/internal/ui/prompt"
)

func showAbout(p *prompt.Prompter) {
	pages := container.NewAppTabs()
	for _, page := range assets.About() {
		text := widget.NewRichTextFromMarkdown(page.Markdown)
		text.Wrapping = fyne.TextWrapWord
		pages.Append(container.NewTabItem(page.Title, container.NewVScroll(text)))
	}
	p.Browse(title+" "+assets.Version(), pages)
}
