package web

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/taquin/taquin/internal/vision/scene"
)

// cellsRead is the reading on show: "–" is the blank, and "?" marks a doubtful cell.
const cellsRead = "all('#photo-cells span').map((span) => span.textContent).join(' ')"

// asRead spells board text as cellsRead does.
func asRead(board string) string {
	return strings.TrimSpace(strings.Replace(" "+strings.ReplaceAll(board, "/", " "), " 0", " –", 1))
}

func pngOf(t *testing.T, drawn image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, drawn); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// drawn draws a board whose tiles show their parts of a picture or, if that is nil, their numbers.
func drawn(picture image.Image, columns int, tiles ...int) *image.RGBA {
	return scene.Plain(scene.Puzzle{Columns: columns, Rows: len(tiles) / columns, Tiles: tiles, Picture: picture})
}

func (p *page) dropImage(shot image.Image) {
	p.t.Helper()
	p.drop("shot.png", "image/png", pngOf(p.t, shot))
}

// reads waits until the reader has finished, and shows the given cells.
func (p *page) reads(want string) {
	p.t.Helper()
	p.await("$('#photo-straight').checkVisibility() && !$('#photo-straight').closest('[inert]') && "+cellsRead, want)
}

// correct gives a cell its number, or its place in the picture. Both count from 1.
func (p *page) correct(cell, value int) {
	p.t.Helper()
	p.click(fmt.Sprintf("#photo-cells button:nth-child(%d)", cell))
	p.click(fmt.Sprintf("#photo-places [aria-label='%d']", value))
}

// solveReading presses the reader's Solve, after accepting any doubts.
func (p *page) solveReading() {
	p.t.Helper()
	p.await("$('#photo-solve').checkVisibility() && !$('#photo-straight').closest('[inert]')", "true")
	if p.value("$('#photo-accept').checkVisibility()") == "true" {
		p.click("#photo-accept")
	}
	p.click("#photo-solve")
}

// putCorners drags the grid's corners to points of the photo, given as fractions of its width and height.
func (p *page) putCorners(points [4][2]float64) {
	p.t.Helper()
	for corner, point := range points {
		// The photo moves when a reading comes or fails, so it is measured only between readings.
		p.await("$('#photo-status').ariaBusy", "false")
		var x, y, width, height float64
		const box = "$('#photo-overlay').getBoundingClientRect()"
		p.must(fmt.Sscan(p.value("['x', 'y', 'width', 'height'].map((name) => "+box+"[name]).join(' ')"), &x, &y, &width, &height))
		handle := fmt.Sprintf("#photo-corner-%d", corner)
		fromX, fromY := p.centre(handle)
		p.swipe(handle, x+point[0]*width-fromX, y+point[1]*height-fromY)
	}
}

func TestBrowserGivesNoAnswerForADoubtfulReading(t *testing.T) {
	p := openPage(t, "")
	// The 8 is painted as a second 5.
	p.dropImage(drawn(nil, 3, 1, 2, 3, 0, 5, 6, 4, 7, 5))
	p.sees("#photo-status", "2 cells are doubtful…")
	p.await("all('#photo-cells button').flatMap((cell, i) => cell.matches('.doubtful') ? [i + 1] : [])", "5,9")
	p.await("$('#photo-solve').disabled", "true")
	p.fits("photo-doubtful")

	// A correction is never undone by a later one, so the user can say that two tiles are alike.
	p.correct(5, 5)
	p.correct(9, 5)
	p.reads("1 2 3 – 5? 6 4 7 5")
	p.await("$('#photo-solve').disabled", "true")
	p.click("#photo-accept")
	p.reads("1 2 3 – 5 6 4 7 5")
	p.await("$('#photo-solve').disabled", "false")

	p.click("#photo-cells button:nth-child(9)")
	p.fits("photo-correction")
	p.click("#photo-places [aria-label='8']")
	p.reads("1 2 3 – 5? 6 4 7 8")
	p.solveReading()
	p.shows("#guide-board", "1 2 3/0 5 6/4 7 8")
}

func TestBrowserKeepsThePhotoAndItsCorrections(t *testing.T) {
	p := openPage(t, "")
	shot, err := os.ReadFile("../vision/testdata/sgt-fifteen.png")
	p.must(nil, err)
	p.drop("fifteen.png", "image/png", shot)
	p.reads("5 1 12 7 – 14 3 9 11 2 15 6 8 13 4 10")
	p.correct(1, 10)
	p.correct(16, 5)
	const corrected = "10 1 12 7 – 14 3 9 11 2 15 6 8 13 4 5"
	p.reads(corrected)

	// Each error is said in the dialog, and not on the page behind it.
	p.upload("#photo-file", "notes.png", []byte("not an image"))
	p.sees("#photo-error", "notes.png…")
	p.drop("boards.txt", "text/plain", []byte("1 2/0 3"))
	p.sees("#photo-error", "boards.txt…")
	p.drop("IMG_1.HEIC", "", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"))
	p.sees("#photo-error", "IMG_1.HEIC is a HEIC photo…")
	p.inView("#photo-error")
	p.reads(corrected)

	x, y := p.centre("#photo-corner-0")
	p.swipe("#photo-corner-0", -12, -9)
	p.reads(corrected)
	if movedX, movedY := p.centre("#photo-corner-0"); movedX > x-10 || movedY > y-7 {
		t.Errorf("the corner went from %v,%v to %v,%v", x, y, movedX, movedY)
	}
	p.value("$('#photo-corner-2').focus()")
	p.press(kb.ArrowRight)
	p.reads(corrected)

	p.reload()
	p.reads(corrected)
	p.back()
	p.await("$('#photo').open", "false")
	p.click("#open-photo")
	p.reads(corrected)

	// Even another photo can be taken back.
	p.dropImage(drawn(nil, 3, 1, 2, 3, 0, 5, 6, 4, 7, 8))
	p.reads("1 2 3 – 5 6 4 7 8")
	p.click("#photo-previous")
	p.reads(corrected)
	p.click("#photo-take-back")
	p.click("#photo-take-back")
	p.reads("5 1 12 7 – 14 3 9 11 2 15 6 8 13 4 10")
}

func TestBrowserShowsTheWholePhotoAroundAWrongGrid(t *testing.T) {
	p := openPage(t, "")
	p.dropImage(drawn(nil, 3, 1, 2, 3, 4, 0, 5, 6, 7, 8, 9, 10, 11))
	p.reads("1 2 3 4 – 5 6 7 8 9 10 11")
	// The image is 420x520, with cells of 100 and a margin of 60. This grid misses two rows.
	p.putCorners([4][2]float64{{60. / 420, 60. / 520}, {360. / 420, 60. / 520}, {360. / 420, 0.5}, {60. / 420, 0.5}})
	p.choose("#photo-rows", "2")
	p.reads("1 2 3 4 – 5")
	for _, resize := range []func(){func() {}, p.phone} {
		resize()
		p.inView("#photo-overlay")
		p.await("[$('#photo-overlay canvas').width, $('#photo-overlay canvas').height]", "420,520")
		p.await("$('#photo-overlay canvas').clientHeight === $('#photo-overlay').clientHeight", "true")
	}
	p.click("#photo-find-grid")
	p.reads("1 2 3 4 – 5 6 7 8 9 10 11")
}

// steeply draws an image as if it lay on a table and were seen from low down: its top is a third as wide as its foot.
func steeply(flat *image.RGBA) (photo *image.RGBA, pointOf func(u, v float64) [2]float64) {
	const width, height = 900, 500
	photo = image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		distance := 1 / (1./3 + 2./3*float64(y)/height) // from 3 down to 1
		for x := range width {
			u, v := 0.5+(float64(x)/width-0.5)*distance, (3-distance)/2
			source := image.Pt(int(u*float64(flat.Rect.Dx())), int(v*float64(flat.Rect.Dy())))
			if photo.Set(x, y, color.White); source.In(flat.Rect) {
				photo.Set(x, y, flat.At(source.X, source.Y))
			}
		}
	}
	return photo, func(u, v float64) [2]float64 {
		distance := 3 - 2*v
		return [2]float64{0.5 + (u-0.5)/distance, (1/distance - 1./3) * 1.5}
	}
}

func TestBrowserCorrectsASteepPhotoInAStraightenedView(t *testing.T) {
	p := openPage(t, "")
	photo, pointOf := steeply(drawn(nil, 4, 5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 10, 14, 12))
	p.dropImage(photo)
	p.await("$('#photo-solve').checkVisibility() || $('#photo-by-hand').checkVisibility()", "true")
	const low, high = 60. / 520, 460. / 520
	p.putCorners([4][2]float64{pointOf(low, low), pointOf(high, low), pointOf(high, high), pointOf(low, high)})
	p.choose("#photo-columns", "4")
	p.choose("#photo-rows", "4")
	p.await("!$('#photo-straight').closest('[inert]') && all('#photo-cells button').length", "16")
	p.fits("photo-steep")

	p.phone()
	for cell := 1; cell <= 16; cell++ {
		css := fmt.Sprintf("#photo-cells button:nth-child(%d)", cell)
		p.inView(css)
		p.await(fmt.Sprintf("Math.min($(%q).clientWidth, $(%[1]q).clientHeight) >= 40", css), "true")
	}
	// The blank is dark, and once straightened it fills the bottom left cell and no other.
	p.await(`[[0.03, 0.78], [0.22, 0.78], [0.22, 0.97], [0.03, 0.72], [0.28, 0.97]].map(([u, v]) => {
		const view = $('#photo-straight canvas');
		return view.getContext('2d').getImageData(u * view.width, v * view.height, 1, 1).data[0] < 128;
	})`, "true,true,true,false,false")
	p.inView("#photo-status")
	p.inView("#photo-goal")
	p.click("#photo-cells button:nth-child(16)")
	p.inView("#photo-cells button:nth-child(16)")
	p.inView("#photo-places")
	p.correct(1, 3)
	p.await("$('#photo-cells span').textContent", "3")
}

func TestBrowserTakesTheFinishedPictureAndCorrectsOneOfLikeTiles(t *testing.T) {
	p := openPage(t, "")
	// The top row of the picture is plain sky.
	picture := image.NewRGBA(image.Rect(0, 0, 360, 360))
	draw.Draw(picture, picture.Rect, scene.Leaves(1), image.Point{}, draw.Src)
	sky := image.NewUniform(color.RGBA{120, 180, 240, 255})
	draw.Draw(picture, image.Rect(0, 0, 360, 130), sky, image.Point{}, draw.Src)
	p.dropImage(drawn(picture, 3, 1, 2, 3, 7, 4, 6, 5, 0, 8))
	p.await("$('#photo-solve').checkVisibility() || $('#photo-by-hand').checkVisibility()", "true")
	photo := p.value("$('#photo-overlay canvas').toDataURL()")

	p.dropImage(picture)
	p.sees("#photo-as-finished", "The finished picture")
	p.fits("photo-which-image")
	p.click("#photo-as-finished")
	p.sees("#photo-finished", "Remove…")
	p.choose("#photo-columns", "3")
	p.choose("#photo-rows", "3")
	p.reads("1 2 3 7 4 6 5 – 8")
	if p.value("$('#photo-overlay canvas').toDataURL()") != photo {
		t.Error("the finished picture has replaced the photo")
	}

	// The last of the three like tiles is the one that makes way, since its place was chosen.
	p.click("#photo-cells button:nth-child(4)")
	p.fits("photo-places")
	p.click("#photo-places [aria-label='3']")
	p.reads("1 2 7? 3 4 6 5 – 8")
	p.click("#photo-take-back")
	p.correct(2, 6)
	p.reads("1 6 3 7 4 2? 5 – 8")
	p.solveReading()
	p.shows("#guide-board", "1 6 1/7 4 1/5 0 8")
}

func TestBrowserShowsTheGoalThatAPhotoIsSolvedFor(t *testing.T) {
	p := openPage(t, "#v=1&board=2+8+3/1+0+4/7+6+5&goal=snail")
	p.shows("#edit-board", "2 8 3/1 0 4/7 6 5")
	p.dropImage(drawn(nil, 3, 1, 2, 3, 0, 5, 6, 4, 7, 8))
	p.shows("#photo-goal-board", "1 2 3/8 0 4/7 6 5")
	p.sees("#photo-status", "As read, this cannot be solved…")
	p.choose("#photo-goal", "last")
	p.shows("#photo-goal-board", "1 2 3/4 5 6/7 8 0")
	p.sees("#photo-status", "Check the tiles…")

	// With a 9 in place of the 8, the blank belongs where the 8 would be.
	p.correct(9, 9)
	p.choose("#photo-goal", "gap")
	p.shows("#photo-goal-board", "1 2 3/4 5 6/7 0 9")
	p.click("#photo-take-back")
	p.choose("#photo-goal", "last")
	p.solveReading()
	p.sees("#guide-goal", "Goal: "+p.value("$('#goal-name [value=last]').text"))
}

func TestBrowserTakesNumbersByHand(t *testing.T) {
	p := openPage(t, "")
	p.dropImage(image.NewGray(image.Rect(0, 0, 60, 60)))
	p.sees("#photo-status", "No board was found…")
	for _, side := range []string{"#photo-columns", "#photo-rows"} {
		p.choose(side, "2")
	}
	p.click("#photo-by-hand")
	for _, tile := range []string{"3", "1", p.value("$('#photo-places > :last-child').ariaLabel"), "2"} {
		p.click("#photo-places [aria-label='" + tile + "']")
	}
	p.reads("3 1 – 2")
	p.swipe("#photo-corner-0", -8, -8)
	p.reads("3 1 – 2")
	p.click("#photo-solve")
	p.shows("#guide-board", "3 1/0 2")
}

func TestBrowserOffersTheSecondBoardAsTheGoal(t *testing.T) {
	p := openPage(t, "")
	left, right := drawn(nil, 3, 2, 8, 3, 1, 0, 4, 7, 6, 5), drawn(nil, 3, 2, 0, 3, 1, 8, 4, 7, 6, 5)
	both := image.NewRGBA(image.Rect(0, 0, 2*left.Rect.Dx(), left.Rect.Dy()))
	draw.Draw(both, left.Rect, left, image.Point{}, draw.Src)
	draw.Draw(both, right.Rect.Add(image.Pt(left.Rect.Dx(), 0)), right, image.Point{}, draw.Src)
	p.dropImage(both)
	p.sees("#photo-second p", "There are two boards in this image.")
	p.reads("2 8 3 1 – 4 7 6 5")
	p.sees("#photo-status", "Check which of the two boards is the start.")
	p.await("$('#photo-solve').disabled", "true")
	p.fits("photo-two-boards")
	p.click("#photo-use-second")
	p.shows("#photo-goal-board", "2 0 3/1 8 4/7 6 5")
	p.click("#photo-read-second")
	p.reads("2 – 3 1 8 4 7 6 5")
	p.shows("#photo-goal-board", "2 8 3/1 0 4/7 6 5")
	p.click("#photo-solve")
	p.sees("#guide-count", "Step 1 of…")
	p.finish(toy{3, []int{2, 0, 3, 1, 8, 4, 7, 6, 5}}, "2 8 3/1 0 4/7 6 5")
}

func TestBrowserReadsAScreenshotOfThePageItself(t *testing.T) {
	p := openPage(t, "")
	for _, scheme := range []string{"light", "dark"} {
		p.prefer(scheme, "reduce")
		want := asRead(p.boardOf("#edit-board"))
		shot := transferOf("image.png", "image/png", result(p, chromedp.FullScreenshot(100)))
		p.value("document.body.dispatchEvent(new ClipboardEvent('paste', {bubbles: true, clipboardData: " + shot + "}))")
		p.await("$('#photo-previous').checkVisibility()", fmt.Sprint(scheme == "dark"))
		p.sees("#photo-status", "Check the tiles…")
		p.reads(want)
		p.click("#photo-close")
		p.await("$('#photo').open", "false")
	}
}
