package web

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/taquin/taquin"
)

const listedMoves = "all('#moves li').map((move) => move.textContent).join(' ')"

func TestBrowserEntersABoard(t *testing.T) {
	p := openPage(t, "")
	p.paste("#start-text", "输入：board = ［［４，１，２］，［５，０，３］］")
	p.shows("#edit-board", "4 1 2/5 0 3")
	p.await("$('#columns').value + 'x' + $('#rows').value", "3x2")
	p.paste("#start-text", "1 2 3 4 0 5") // a flat list takes the size that is set
	p.shows("#edit-board", "1 2 3/4 0 5")

	p.drag(cell("#edit-board", 1), cell("#edit-board", 5))
	p.shows("#edit-board", "5 2 3/4 0 1")
	p.click(cell("#edit-board", 2))
	p.click(cell("#edit-board", 3))
	p.shows("#edit-board", "5 3 2/4 0 1")
	p.press(kb.Enter + kb.ArrowDown + kb.Enter)
	p.await("$('#start-text').value", "5 3 1\n4 0 2")

	p.paste("#start-text", "1 2 3 4 5 6 0 7") // text that fits no size yet is kept until one does
	p.await("$('#start-message').textContent.includes('set the size to one of')", "true")
	p.choose("#columns", "4")
	p.shows("#edit-board", "1 2 3 4/5 6 0 7")

	p.choose("#columns", "6")
	p.takeTime()
	p.click(cell("#edit-board", 3))
	p.press("11")
	p.shows("#edit-board", "1 2 11 4 5 6/7 8 9 10 3 0")

	p.choose("#goal-name", "snail")
	p.click("#view-goal")
	snail, _ := taquin.Snail.Board(6, 2)
	p.shows("#edit-board", snail.String())

	p.paste("#start-text", "12345678.\n123.46758")
	p.click("#use-second")
	p.await("$('#goal-name').value + ' ' + $('#goal-text').value", "custom 1 2 3\n0 4 6\n7 5 8")
	p.solve()
	p.sees("#length", "3 moves")
}

func TestBrowserTakesRepeatedTilesWithAGoal(t *testing.T) {
	p := openPage(t, "")
	p.paste("#start-text", "1 1 1/2 2 2/3 3 0")
	p.await("/tile 1 appears 3 times/i.test($('#start-message').textContent)", "true")
	p.choose("#goal-name", "custom")
	p.paste("#goal-text", "3 3 2/2 2 1/1 1 0")
	p.sees("#verdict-reason", "Two tiles are alike…")
	p.choose("#time", "60")
	p.solve()
	p.sees("#proof", "Shortest possible")
	p.sees("#length", "24 moves")
	p.click("#to-last")
	p.shows("#follow-board", "3 3 2/2 2 1/1 1 0")
}

func TestBrowserSolvesAndSteps(t *testing.T) {
	p := openPage(t, "")
	p.click("#solve-examples [data-example=luogu1379]")
	p.sees("#verdict-title", "This can be solved.")
	p.solve()
	p.sees("#length", "4 moves")
	p.sees("#proof", "Shortest possible")
	p.await(listedMoves, "8 2 1 8")
	p.click("#notation-blank")
	p.await(listedMoves, "U L D R")
	p.click("#notation-tile")
	p.await(listedMoves, "D R U L")
	p.watchClipboard()
	p.click("#copy-moves")
	p.await("window.copied", "DRUL")

	p.sees("#next-move", "Push 8 down")
	p.sees("#follow-board .marked[data-push=D]", "8")
	p.click("#step-on")
	p.shows("#follow-board", "2 0 3/1 8 4/7 6 5")
	p.press(kb.ArrowRight)
	p.shows("#follow-board", "0 2 3/1 8 4/7 6 5")
	p.click("#step-back")
	p.sees("#step-count", "1 / 4")
	p.choose("#scrub", "3")
	p.shows("#follow-board", "1 2 3/0 8 4/7 6 5")
	p.click("#to-first")
	p.choose("#speed", "16")
	p.click("#play-pause")
	p.sees("#next-move", "Every tile is home.")
	p.shows("#follow-board", "1 2 3/8 0 4/7 6 5")

	p.paste("#start-text", `{"board":"1 2 3/4 5 6/0 7 8"}`)
	p.shows("#edit-board", "1 2 3/4 5 6/0 7 8")
	p.choose("#metric", "multi")
	p.solve()
	p.sees("#length", "1 move")
	p.await(listedMoves, "L2")
}

func TestBrowserSolvesTextThatIsStillBeingRead(t *testing.T) {
	p := openPage(t, "")
	for _, refused := range []string{"1 2 3/4 5 6/8 7 0", "1 2 3/5 5 6/7 8 0"} {
		p.paste("#start-text", refused)
		p.await("$('#verdict-title').textContent.includes('not')", "true")
		// All in one turn of the page, so that Solve is pressed before the text can have been read.
		p.value(`($('#start-text').value = '123456078', $('#start-text').dispatchEvent(new Event('input')), $('#solve-button').click())`)
		p.sees("#length", "2 moves")
	}
}

func TestBrowserShowsBoundsAndStops(t *testing.T) {
	p := openPage(t, "")
	p.paste("#start-text", hardBoard)
	p.choose("#time", "60")
	p.click("#solve-button")
	// The second click of a double click must not stop the search. On a busy machine, two real ones can be too far apart.
	p.value("$('#solve-button').dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true, cancelable: true}))")
	p.sees("#upper-bound", "Best found: …")
	p.sees("#lower-bound", "Proven: at least 1…")
	p.sees("#solve-button", "Stop and take the best")
	p.click("#solve-button")
	p.sees("#proof", "Not proven shortest")
	if !onStaticSite() {
		p.awaitSearches(0)
	}
	p.choose("#speed", "top")
	p.click("#play-pause")
	goal, _ := taquin.Last.Board(5, 5)
	p.shows("#follow-board", goal.String())
}

func TestBrowserExplainsAndMendsAnUnsolvableBoard(t *testing.T) {
	p := openPage(t, "")
	p.paste("#start-text", "283104765")
	p.sees("#verdict-title", "This cannot be solved.")
	p.sees("#verdict-reason", "11 pairs of tiles are out of the goal's order. That count is odd…")
	p.await("[$('#solve-button').disabled, all('#edit-board .suspect').length]", "true,2")
	p.click("[data-remedy=snail]")
	p.sees("#verdict-title", "This can be solved.")
	p.choose("#goal-name", "last")
	p.sees("#verdict-title", "This cannot be solved.")
	p.click("[data-remedy=swap]")
	p.sees("#verdict-title", "This can be solved.")
}

func TestBrowserRefusesBadInputAndKeepsMarkupAsText(t *testing.T) {
	p := openPage(t, "")
	p.paste("#start-text", "1 2 3/5 5 6/7 8 0")
	p.sees("#start-message", "Tile 5 appears twice and 4 is missing.…")
	p.await("$('#start-text').ariaInvalid", "true")
	p.click("#solve-button") // leads back to the fault
	p.await("document.activeElement.id", "start-text")

	const markup = "<img src=x>"
	p.paste("#start-text", markup)
	p.await("$('#start-message').textContent.includes('<img')", "true")
	p.await("[all('main img').length, $('#start-text').value]", "0,"+markup)
	p.paste("#start-text", "<b>My puzzle</b>\n1 2\n0 3")
	p.sees("#start-message", `Line 1: skipped the title "<b>My puzzle</b>".`)
	p.await("[all('main b').length, $('#solve-button').disabled]", "0,false")

	wide, _ := taquin.Last.Board(40, 2)
	p.paste("#start-text", wide.String())
	p.sees("#start-message", "The page draws up to 32 tiles a side.…")
	p.shows("#edit-board", "1 2/0 3")

	p.visit("#v=1&board=" + markup)
	p.await("[$('#link-error').textContent.includes('<img'), all('main img').length]", "true,0")
}

func TestBrowserKeepsTheGoalWhileAStartIsTyped(t *testing.T) {
	p := openPage(t, "")
	p.choose("#goal-name", "custom")
	p.typeKeys("#goal-text", "8672543.1")
	p.typeSlowly("#start-text", "123.")
	p.sees("#start-message", "The start is 2x2, but the goal is 3x3.…")
	p.typeSlowly("#start-text", "123.46758")
	p.solve()
	p.sees("#length", "30 moves")
	p.await("$('#goal-text').value", "8672543.1")

	p.typeKeys("#start-text", "1 2 3 4 6 7 8 0")
	p.sees("#verdict-title", "The text is not a puzzle yet.")
	p.await("[$('#result').hidden, $('#following').hidden]", "true,true")
	p.await("/5 is missing/.test($('#start-message').textContent) && !/size|range/.test($('#start-message').textContent)", "true")

	p.paste("#start-text", "1 2/0 3")
	p.click("#take-start")
	p.shows("#edit-board", "1 2/0 3")

	p.choose("#columns", "8")
	p.typeSlowly("#start-text", "1 2 3 0")
	p.press(" 4 5 6 7 8 9 10 11 12 13 14 15")
	p.shows("#edit-board", "1 2 3 0 4 5 6 7/8 9 10 11 12 13 14 15")
}

func TestBrowserTypesOnTheBoard(t *testing.T) {
	p := openPage(t, "")
	p.takeTime()
	p.click("#edit-board .cell")
	p.press("8672543.1")
	p.shows("#edit-board", "8 6 7/2 5 4/3 0 1")
	p.press("z", chromedp.ModifierCtrl)
	p.shows("#edit-board", "1 5 2/7 0 4/8 6 3")

	p.choose("#columns", "4")
	p.click("#edit-board .cell")
	p.press("5 1 7 3 9 2 11 4 0 6 8" + kb.Backspace + "10 8")
	p.shows("#edit-board", "5 1 7 3/9 2 11 4/0 6 10 8")
}

// saved presses the button that saves a picture, and returns the file.
func (p *page) saved(format string) []byte {
	p.t.Helper()
	p.value(`URL.createObjectURL = (blob) => { const reader = new FileReader(); reader.onload = () => (window.saved = reader.result); reader.readAsDataURL(blob) }`)
	p.value("(HTMLAnchorElement.prototype.click = () => {}, window.saved = '')")
	p.click("#save-" + format)
	p.await("window.saved", "data:image/"+format+"…")
	_, text, _ := strings.Cut(p.value("window.saved"), ",")
	content, err := base64.StdEncoding.DecodeString(text)
	p.must(nil, err)
	return content
}

func TestBrowserSavesPictures(t *testing.T) {
	p := openPage(t, "#v=1&board=1+2+3/4+5+6/0+7+8&moves=RR")
	p.must(png.Decode(bytes.NewReader(p.saved("png"))))
	animation, err := gif.DecodeAll(bytes.NewReader(p.saved("gif")))
	if err != nil || len(animation.Image) < 3 {
		t.Errorf("the GIF does not show two moves: %v", err)
	}
}

func TestBrowserSavesAPartialGoalAsItIsShown(t *testing.T) {
	p := openPage(t, "#v=1&board=1+2+0/4+5+3/7+8+6&goal=1+2+3/?+?+?/?+?+?&moves=D")
	for _, format := range []string{"png", "gif"} {
		picture, _, err := image.Decode(bytes.NewReader(p.saved(format)))
		p.must(nil, err)
		// A point on a tile's face, beside its number.
		face := func(column, row int) color.Color {
			return picture.At(picture.Bounds().Dx()*(column*10+3)/31, picture.Bounds().Dy()*(row*10+5)/30)
		}
		// Tiles 1 and 4 are both where the whole goal has them, but only 1 matters. Nor does 6, which is not.
		if face(0, 0) == face(0, 1) || face(0, 1) != face(2, 2) {
			t.Errorf("in the %s, tiles 1, 4 and 6 are %v, %v and %v", format, face(0, 0), face(0, 1), face(2, 2))
		}
	}
}
