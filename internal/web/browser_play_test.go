package web

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserPlaysWithHints(t *testing.T) {
	p := openPage(t, "#v=1&board=1+2+3/4+5+6/0+7+8&tab=play")
	p.shows("#play-board", "1 2 3/4 5 6/0 7 8")
	p.click("#new-game")
	p.sees("#fewest-left", "8") // an easy scramble
	for left := 7; left >= 0; left-- {
		p.click("#hint")
		p.sees("#play-message", "Push …")
		p.click(fmt.Sprintf("#play-board .cell[aria-label='%s']", p.value("$('#play-board .marked').textContent")))
		p.sees("#fewest-left", fmt.Sprint(left))
	}
	p.sees("#play-message", "Solved in 8 moves, the fewest possible!")

	p.click("#play-mine")
	p.click(cell("#play-board", 1)) // pushes 4 too
	p.shows("#play-board", "0 2 3/1 5 6/4 7 8")
	p.sees("#moves-made", "2")
	p.sees("#fewest-left", "4")
	p.click(cell("#play-board", 8)) // not in line with the blank
	p.press(kb.ArrowLeft)
	p.shows("#play-board", "2 0 3/1 5 6/4 7 8")
	p.press("z")
	p.click("#undo")
	p.shows("#play-board", "1 2 3/4 5 6/0 7 8")
	p.press(kb.ArrowLeft, chromedp.ModifierShift)
	p.sees("#play-message", "Solved in 2 moves…")

	p.click("#restart")
	p.drag(cell("#play-board", 1), cell("#play-board", 4))
	p.shows("#play-board", "0 2 3/1 5 6/4 7 8")

	p.click("#hard")
	p.sees("#fewest-left", "26")
}

func TestBrowserShowsAGamesSolutionAndKeepsSolvesPuzzle(t *testing.T) {
	p := openPage(t, "")
	p.click("#tab-play")
	p.sees("#fewest-left", "8")
	game := p.boardOf("#play-board")
	p.click("#tab-solve")
	p.click("#solve-examples [data-example=luogu1379]")
	p.solve()
	p.sees("#length", "4 moves")

	p.click("#tab-play")
	p.click("#solve-this")
	p.shows("#shown-follow-board", game)
	p.press(kb.ArrowRight)
	p.sees("#shown-step-count", "1 / 8")
	p.click("#shown-to-last")
	p.shows("#shown-follow-board", "1 2 3/4 5 6/7 8 0")
	p.click("#back-to-game")
	p.sees("#moves-made", "0")
	p.shows("#play-board", game)
	p.click("#tab-solve")
	p.sees("#length", "4 moves")
	p.shows("#follow-board", "2 8 3/1 0 4/7 6 5")
}

func TestBrowserGivesTheArrowsToTheBoardAfterAChoice(t *testing.T) {
	p := openPage(t, "#v=1&board=1+2+3/4+5+6/0+7+8&moves=RR")
	p.click("#notation-blank")
	p.press(kb.ArrowRight)
	p.sees("#step-count", "1 / 2")
	p.await("$('#notation-blank').checked", "true")

	p.click("#tab-play")
	p.press(kb.ArrowLeft)
	p.shows("#play-board", "1 2 3/4 5 6/7 0 8")

	// Wherever the gap is, one of two opposite arrows moves a tile.
	const moved = "Number($('#moves-made').textContent) > 0"
	p.click("#hard")
	p.sees("#fewest-left", "26")
	p.press(kb.ArrowLeft + kb.ArrowRight)
	p.await("["+moved+", $('#hard').checked]", "true,true")
	p.click("#difficulty input")
	p.value("$('#play-size').focus()")
	p.choose("#play-size", "4x3")
	p.sees("#fewest-left", "10")
	p.press(kb.ArrowUp + kb.ArrowDown + kb.ArrowDown)
	p.await("["+moved+", $('#play-size').value]", "true,4x3")

	// A list that Tab has reached keeps the arrows, so a keyboard alone can choose.
	p.value("$('#play-size').focus()")
	p.press(kb.Tab + kb.ArrowDown)
	p.await("$('#play-metric').value", "multi")
	p.press(kb.ArrowUp)
	p.await("$('#play-metric').value", "single")
}

func TestBrowserTapsAndSwipesOnlyTheTouchedTile(t *testing.T) {
	p := openPage(t, "#v=1&board=1+2+3/4+6+0/7+5+8&tab=play")
	p.phone()
	result(p, chromedp.Tap(chromedp.CSS(cell("#play-board", 6))))
	p.shows("#play-board", "1 2 3/4 0 6/7 5 8")
	p.swipe(cell("#play-board", 1), 60, 0)  // not in line with the gap
	p.swipe(cell("#play-board", 6), 0, -60) // in line, but across it
	p.swipe(cell("#play-board", 2), 0, -40) // away from it
	p.swipe(cell("#play-board", 5), 15, -60)
	p.shows("#play-board", "1 2 3/4 5 6/7 0 8")
	p.sees("#moves-made", "2")
}

func (p *page) swipe(css string, dx, dy float64) {
	p.t.Helper()
	x, y := p.centre(css)
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x + dx, Y: y + dy}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		p.must(chromedp.Call(p.devTools(), input.DispatchTouchEvent, touch))
	}
}
