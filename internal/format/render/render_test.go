package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
)

func exampleScene() Scene {
	shape := grid.Shape{W: 3, H: 2}
	return Scene{Board: grid.Board{Shape: shape, Tiles: []uint16{4, 1, 3, 5, 0, 2}}, Goal: grid.Last(shape)}
}

func TestSVGPlacesEachNumber(t *testing.T) {
	var out bytes.Buffer
	if err := SVG(&out, exampleScene()); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Title string `xml:"title"`
		Texts []struct {
			X    int    `xml:"x,attr"`
			Y    int    `xml:"y,attr"`
			Tile uint16 `xml:",chardata"`
		} `xml:"g>text"`
	}
	if err := xml.Unmarshal(out.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	tiles := make([]uint16, 6)
	for _, text := range svg.Texts {
		tiles[text.Y/usualCell*3+text.X/usualCell] = text.Tile
	}
	if svg.Title != "4 1 3/5 0 2" || !slices.Equal(tiles, exampleScene().Board.Tiles) {
		t.Errorf("title %q, tiles %v", svg.Title, tiles)
	}
}

func TestAWallLooksLikeNeitherATileNorTheBlank(t *testing.T) {
	board := oracle.Parse("= 1/0 2")
	var out bytes.Buffer
	if err := PNG(&out, Scene{Board: board, Goal: board}); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&out)
	if err != nil {
		t.Fatal(err)
	}
	const inside = usualCell/8 + usualCell/7 // the frame, and a little of the first cell
	for cell, want := range []color.RGBA{brickColour, homeLook.face, trayColour} {
		if got := color.RGBAModel.Convert(picture.At(inside+cell%2*usualCell, inside+cell/2*usualCell)); got != want {
			t.Errorf("cell %d is %v, not %v", cell, got, want)
		}
	}
}

func TestPNGTintsTilesAtHomeAndNumbersThem(t *testing.T) {
	var out bytes.Buffer
	if err := PNG(&out, exampleScene()); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&out)
	if err != nil {
		t.Fatal(err)
	}
	l, _ := newLayout(exampleScene())
	count := func(cell int, want color.RGBA) (pixels int) {
		square := l.square(cell)
		for y := square.Min.Y; y < square.Max.Y; y++ {
			for x := square.Min.X; x < square.Max.X; x++ {
				if color.RGBAModel.Convert(picture.At(x, y)) == want {
					pixels++
				}
			}
		}
		return pixels
	}
	for cell, look := range map[int]look{0: awayLook, 2: homeLook} {
		if face, ink := count(cell, look.face), count(cell, look.ink); face < l.cell*l.cell/2 || ink < 100 {
			t.Errorf("cell %d has %d pixels of face and %d of ink", cell, face, ink)
		}
	}
	if tray := count(4, trayColour); tray != l.cell*l.cell {
		t.Errorf("the blank has only %d pixels of tray", tray)
	}
}

func TestGIFEndsOnThePictureOfTheLastBoard(t *testing.T) {
	for _, laps := range []int{0, 1, 20, 70} { // one for each pace
		scene := exampleScene()
		scene.Cell = 32
		moves, _ := grid.ParseLetters(strings.Repeat("LURRDL", laps))
		var out bytes.Buffer
		if err := GIF(&out, scene, moves); err != nil {
			t.Fatal(err)
		}
		film, err := gif.DecodeAll(&out)
		if err != nil {
			t.Fatal(err)
		}
		screen := image.NewRGBA(film.Image[0].Rect)
		for _, frame := range film.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		scene.Board.Play(moves)
		p, _ := newPainter(scene, false)
		want := image.NewRGBA(screen.Rect)
		draw.Draw(want, want.Rect, p.board(scene), image.Point{}, draw.Src)
		if len(film.Image) <= len(moves) || !bytes.Equal(screen.Pix, want.Pix) {
			t.Errorf("%d moves: %d frames do not end on %v", len(moves), len(film.Image), scene.Board)
		}
	}
}

func TestRefusals(t *testing.T) {
	wide := grid.Last(grid.Shape{W: 200, H: 2})
	shuttle, _ := grid.ParseLetters(strings.Repeat("LR", MaxMoves))
	large := exampleScene()
	large.Cell = MaxCell
	for want, err := range map[string]error{
		"4000 moves are too many to animate": GIF(io.Discard, exampleScene(), shuttle),
		"use smaller cells":                  GIF(io.Discard, large, shuttle[:MaxMoves]),
		"cells of 40 would fit":              PNG(io.Discard, Scene{Board: wide, Goal: wide, Cell: 100}),
	} {
		if !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := GIF(io.Discard, exampleScene(), []grid.Move{grid.Down}); err == nil {
		t.Error("an illegal move was animated")
	}
	if err := SVG(io.Discard, Scene{Board: wide, Goal: wide, Cell: 1}); err == nil {
		t.Error("a cell of one pixel was drawn")
	}
}
