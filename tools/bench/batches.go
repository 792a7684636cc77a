package main

import (
	"fmt"
	"strings"
)

// measureBatches measures the reader and the writer, on boards whose search takes next to nothing.
func measureBatches(b *bench) {
	boards := b.uniform("3x3", 200_000)
	for _, form := range []struct {
		name, frame string
		separators  *strings.Replacer
	}{
		{"board text", "%s", strings.NewReplacer()},
		{"packed digits", "%s", strings.NewReplacer(" ", "", "/", "")},
		{"nested arrays", "[[%s]]", strings.NewReplacer(" ", ",", "/", "],[")},
		{"grids of three lines", "%s\n", strings.NewReplacer("/", "\n")},
		{"JSON Lines", `{"board":"%s"}`, strings.NewReplacer()},
	} {
		written := make([]board, len(boards))
		for i, next := range boards {
			written[i].line = fmt.Sprintf(form.frame, form.separators.Replace(next.line))
		}
		b.withCommitsOnly().race("200,000 3x3 boards as "+form.name, written)
	}
}
