package render

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/taquin/taquin/internal/message"
)

// PNG writes the scene as a bitmap.
func PNG(w io.Writer, scene Scene) error {
	p, err := newPainter(scene, true)
	if err != nil {
		return err
	}
	return png.Encode(w, p.board(scene))
}

// painter draws in a palette of the few colours and the blends between them,
// so edges are smooth without dithering and a pixel takes one byte.
type painter struct {
	layout
	palette color.Palette // the tray's colour comes first
	nearest map[color.RGBA]uint8
	digits  font.Face
	plain   map[look]*image.RGBA // tiles without their numbers
}

// newPainter returns a painter. Without translucent, the tray's corners are hard, as GIF needs.
func newPainter(scene Scene, translucent bool) (*painter, error) {
	l, err := newLayout(scene)
	if err != nil {
		return nil, err
	}
	if side := max(l.W, l.H); side*l.cell > MaxPixels {
		return nil, message.DrawTooManyPixels.With(side, l.cell, MaxPixels, MaxPixels/side).OfKind(ErrTooLarge)
	}
	if err := scene.reserve(l.bounds().Dx() * l.bounds().Dy()); err != nil {
		return nil, err
	}
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	digits, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(l.font), DPI: 72})
	if err != nil {
		return nil, err
	}
	palette := newPalette(translucent)
	if l.HasWalls() {
		palette = append(palette, mortarColour, brickColour)
	}
	return &painter{l, palette, map[color.RGBA]uint8{}, digits, map[look]*image.RGBA{}}, nil
}

func newPalette(translucent bool) color.Palette {
	const shades = 14 // so that all the ramps fit in 256 colours
	palette := color.Palette{trayColour, color.RGBA{}}
	ramp := func(from, to color.RGBA) {
		for shade := 1; shade <= shades; shade++ {
			palette = append(palette, blend(from, to, float64(shade)/shades))
		}
	}
	for _, look := range []look{awayLook, homeLook, freeLook, movingLook} {
		ramp(trayColour, look.edge)
		ramp(trayColour, look.face)
		ramp(look.edge, look.face)
		ramp(look.face, look.ink)
	}
	if translucent {
		ramp(color.RGBA{}, trayColour)
	}
	return palette
}

func blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)}
}

// coverage returns how much of a pixel lies inside a rounded rectangle.
func coverage(r image.Rectangle, radius, x, y int) float64 {
	core := r.Inset(radius)
	px, py := float64(x)+0.5, float64(y)+0.5
	dx := max(float64(core.Min.X)-px, px-float64(core.Max.X), 0)
	dy := max(float64(core.Min.Y)-py, py-float64(core.Max.Y), 0)
	return min(1, max(0, float64(radius)+0.5-math.Hypot(dx, dy)))
}

func (p *painter) index(c color.RGBA) uint8 {
	index, known := p.nearest[c]
	if !known {
		index = uint8(p.palette.Index(c))
		p.nearest[c] = index
	}
	return index
}

// board returns the whole picture.
func (p *painter) board(scene Scene) *image.Paletted {
	picture := image.NewPaletted(p.bounds(), p.palette)
	radius, far := p.radius+p.frame, p.bounds().Max.Sub(image.Pt(1, 1))
	for y := range radius {
		for x := range radius {
			index := p.index(blend(color.RGBA{}, trayColour, coverage(p.bounds(), radius, x, y)))
			for _, corner := range [4]image.Point{{x, y}, {far.X - x, y}, {x, far.Y - y}, {far.X - x, far.Y - y}} {
				picture.SetColorIndex(corner.X, corner.Y, index)
			}
		}
	}
	for cell, tile := range scene.Board.Tiles {
		if p.IsWall(cell) {
			p.wall(picture, p.square(cell))
		} else if tile != 0 {
			p.tile(picture, p.square(cell).Min, tile, scene.lookAt(cell, tile))
		}
	}
	return picture
}

func (p *painter) wall(picture *image.Paletted, square image.Rectangle) {
	fill := func(area image.Rectangle, index uint8) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				picture.SetColorIndex(x, y, index)
			}
		}
	}
	fill(square, p.index(mortarColour))
	for _, brick := range p.bricks() {
		fill(brick.Add(square.Min), p.index(brickColour))
	}
}

// tile draws a tile and the tray around it on the square that begins at corner.
func (p *painter) tile(picture *image.Paletted, corner image.Point, tile uint16, look look) {
	plain := p.plainTile(look)
	sprite := image.NewRGBA(plain.Rect)
	draw.Draw(sprite, sprite.Rect, plain, image.Point{}, draw.Src)
	pen, number := font.Drawer{Dst: sprite, Src: image.NewUniform(look.ink), Face: p.digits}, strconv.Itoa(int(tile))
	pen.Dot = fixed.Point26_6{X: (fixed.I(p.cell) - pen.MeasureString(number)) / 2, Y: fixed.I(p.baseline())}
	pen.DrawString(number)

	last, index := trayColour, uint8(0)
	for y := range p.cell {
		row := picture.Pix[picture.PixOffset(corner.X, corner.Y+y):][:p.cell]
		for x := range row {
			if c := sprite.RGBAAt(x, y); c != last {
				last, index = c, p.index(c)
			}
			row[x] = index
		}
	}
}

func (p *painter) plainTile(look look) *image.RGBA {
	if p.plain[look] == nil {
		plain := image.NewRGBA(image.Rect(0, 0, p.cell, p.cell))
		for y := range p.cell {
			for x := range p.cell {
				c := blend(trayColour, look.edge, coverage(p.body(), p.radius, x, y))
				plain.SetRGBA(x, y, blend(c, look.face, coverage(p.face(), p.radius, x, y)))
			}
		}
		p.plain[look] = plain
	}
	return p.plain[look]
}
