package render

import (
	"bufio"
	"fmt"
	"image"
	"image/color"
	"io"
)

// SVG writes the scene as scalable graphics. Its numbers are text, and its
// title is the board's, for screen readers.
func SVG(w io.Writer, scene Scene) error {
	l, err := newLayout(scene)
	if err != nil {
		return err
	}
	out, size := bufio.NewWriter(w), l.bounds().Size()
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`+"\n", size.X, size.Y)
	fmt.Fprintf(out, "<title>%v</title>\n", scene.Board)
	writeRect(out, l.bounds(), l.radius+l.frame, trayColour)
	writeWalls(out, l)
	fmt.Fprintf(out, "\n"+`<g font-family="Helvetica, Arial, sans-serif" font-size="%d" font-weight="bold" text-anchor="middle">`+"\n", l.font)
	for cell, tile := range scene.Board.Tiles {
		if tile == 0 || l.IsWall(cell) {
			continue
		}
		look, corner := scene.lookAt(cell, tile), l.square(cell).Min
		writeRect(out, l.body().Add(corner), l.radius, look.edge)
		writeRect(out, l.face().Add(corner), l.radius, look.face)
		fmt.Fprintf(out, `<text x="%d" y="%d" fill="%s">%d</text>`+"\n", corner.X+l.cell/2, corner.Y+l.baseline(), hex(look.ink), tile)
	}
	fmt.Fprint(out, "</g>\n</svg>\n")
	return out.Flush()
}

// writeWalls draws each wall as a mortar square, and its bricks as one path.
func writeWalls(out io.Writer, l layout) {
	for cell := range l.Cells() {
		if !l.IsWall(cell) {
			continue
		}
		fmt.Fprint(out, "\n")
		writeRect(out, l.square(cell), 0, mortarColour)
		fmt.Fprintf(out, `<path class="wall" fill="%s" d="`, hex(brickColour))
		for _, brick := range l.bricks() {
			brick = brick.Add(l.square(cell).Min)
			fmt.Fprintf(out, "M%d %dH%dV%dH%[1]dz", brick.Min.X, brick.Min.Y, brick.Max.X, brick.Max.Y)
		}
		fmt.Fprint(out, `"/>`)
	}
}

func writeRect(out io.Writer, r image.Rectangle, radius int, fill color.RGBA) {
	fmt.Fprintf(out, `<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s"/>`, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), radius, hex(fill))
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
