package web

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/taquin/taquin"

	"github.com/chromedp/chromedp"
	"golang.org/x/text/encoding/unicode"
)

// squares returns a PNG of nine cells, twice as wide as high. Each has 25 times its piece's number of red.
func squares(t *testing.T, pieces ...uint8) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 300, 150))
	for at, piece := range pieces {
		cell := image.Rect(0, 0, 100, 50).Add(image.Pt(at%3*100, at/3*50))
		draw.Draw(picture, cell, image.NewUniform(color.RGBA{25 * piece, 90, 160, 255}), image.Point{}, draw.Src)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

// showsPieces waits until the board's cells, as drawn, hold the pieces of squares. A 0 is not looked at.
func (p *page) showsPieces(want ...uint32) {
	p.t.Helper()
	got := make([]uint32, len(want))
	p.value("scrollTo(0, 0)")
	if !eventually(func() bool {
		shot, err := png.Decode(bytes.NewReader(result(p, chromedp.Screenshot(chromedp.CSS("#edit-board .cells")))))
		p.must(nil, err)
		for at := range want {
			red, _, _, _ := shot.At(shot.Bounds().Dx()*(at%3*2+1)/6, shot.Bounds().Dy()*(at/3*2+1)/6).RGBA()
			got[at] = min(want[at], 1) * ((red>>8 + 12) / 25)
		}
		return fmt.Sprint(got) == fmt.Sprint(want)
	}) {
		p.t.Fatalf("the board shows the pieces %v, want %v", got, want)
	}
}

func TestBrowserCutsAPictureAndKeepsIt(t *testing.T) {
	p := openPage(t, "")
	p.upload("#picture-file", "notes.png", []byte("not a picture"))
	p.sees("#puzzle-error", "notes.png is not a picture…")
	p.upload("#picture-file", "squares.png", squares(t, 1, 2, 3, 4, 5, 6, 7, 8, 9))
	p.showsPieces(1, 5, 2, 7, 0, 4, 8, 6, 3)
	p.await("Math.round($('#edit-board .cells').clientWidth / $('#edit-board .cells').clientHeight)", "2")
	p.do(chromedp.DragAndDrop(chromedp.CSS(cell("#edit-board", 5)), chromedp.CSS(cell("#edit-board", 3))))
	p.click("#remove-picture")
	p.await("all('.pictured').length", "0")
	p.reload()
	p.click("#undo-step")
	p.showsPieces(1, 3, 2, 7, 0, 4, 8, 6, 5)

	p.upload("#picture-file", "drawing.svg",
		[]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3"><path d="M0 0h3v3H0z" fill="rgb(100,90,160)"/></svg>`))
	p.showsPieces(4, 4, 4, 4, 0, 4, 4, 4, 4)
}

func TestBrowserPutsAScrambledPictureTogether(t *testing.T) {
	p := openPage(t, "")
	p.upload("#picture-file", "scrambled.png", squares(t, 2, 1, 3, 4, 5, 6, 7, 9, 8))
	p.click("#shows-start")
	p.sees("#verdict-title", "What order do the pieces go in?")
	p.sees("#edit-help", "Tap the cell where the gap is.")
	p.click(cell("#edit-board", 8))
	p.sees("#edit-help", "Put the picture together…")
	p.await("$('#solve-button').disabled", "true")
	for _, tap := range []string{cell("#edit-board", 1), cell("#edit-board", 2), cell("#edit-board", 8), "#edit-board .cell[aria-label=blank]"} {
		p.click(tap)
	}
	p.showsPieces(1, 2, 3, 4, 5, 6, 7, 8, 0)
	p.sees("#verdict-title", "This cannot be solved.")
	p.click("[data-remedy=swap]")
	p.sees("#verdict-title", "This can be solved.")
	p.click("#view-goal")
	p.showsPieces(1, 2, 3, 4, 5, 6, 7, 8, 0)
}

func TestBrowserReadsDroppedAndPastedFiles(t *testing.T) {
	p := openPage(t, "")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte("4\t1\t2\r\n5\t\t3\r\n"))
	p.must(nil, err)
	p.drop("sheet.txt", "text/plain", wide)
	p.shows("#edit-board", "4 1 2/5 0 3")

	p.value("document.body.dispatchEvent(new ClipboardEvent('paste', {bubbles: true, clipboardData: " +
		transferOf("set.txt", "", []byte("123456708\n123456078\n123056478\n")) + "}))")
	p.sees("#start-message", "There are 3 boards here; this is number 1.…")
	p.click("#next-board")
	p.shows("#edit-board", "1 2 3/4 5 6/0 7 8")

	p.upload("#board-file", "cut.txt", []byte("1 2 3\n4 5\n6 7 0\n"))
	p.sees("#puzzle-error", "cut.txt could not be opened. …")
	p.shows("#edit-board", "1 2 3/4 5 6/0 7 8")
}

func TestBrowserReadsTheSampleFiles(t *testing.T) {
	const folder = "../../../shared/data/files/found"
	expected, err := os.ReadFile(filepath.Join(folder, "EXPECTED.tsv"))
	if err != nil {
		t.Skip("skipping: the sample files are not beside the checkout")
	}
	p := openPage(t, "")
	for _, row := range strings.Split(strings.TrimSpace(string(expected)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		name, mayRefuse := fields[0], fields[2] != "read"
		first, _, _ := strings.Cut(fields[3], " ; ")
		content, err := os.ReadFile(filepath.Join(folder, name))
		p.must(nil, err)
		if strings.Contains(fields[1], "--size 3x3") {
			p.choose("#columns", "3")
			p.choose("#rows", "3")
		}
		p.drop(name, "", content)
		p.await(fmt.Sprintf("($('#toast').textContent + $('#puzzle-error').textContent).includes(%q)", name), "true")
		refusal := p.value("$('#puzzle-error').textContent")
		if got := p.boardOf("#edit-board"); refusal == "" && got != first || refusal != "" && !mayRefuse {
			t.Errorf("%s gave %s %s, want %s", name, got, refusal, first)
		}
	}
}

func TestBrowserReadsTheCoursesFiles(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/data/files/[ps]*/*.txt")
	if len(paths) == 0 {
		t.Skip("skipping: the sample files are not beside the checkout")
	}
	p := openPage(t, "")
	for _, path := range paths {
		name := filepath.Base(path)
		content, err := os.ReadFile(path)
		p.must(nil, err)
		p.drop(name, "", content)
		want, err := taquin.ParseBoard(string(content))
		if strings.Contains(fmt.Sprint(err), "twice") { // the page asks whether those tiles are meant to be alike
			p.await("$('#start-message').textContent.includes('twice')", "true")
			continue
		}
		p.await(fmt.Sprintf("($('#toast').textContent + $('#puzzle-error').textContent).includes(%q)", name), "true")
		refusal := p.value("$('#puzzle-error').textContent")
		if got := p.boardOf("#edit-board"); (refusal != "") != (err != nil) || err == nil && got != want.String() {
			t.Errorf("%s gave %s %s, want %v %v", name, got, refusal, want, err)
		}
	}
}
