package web

// Advice that holds: hints, links and better lines keep to a way that has been shown.

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/taquin/taquin"
)

func linkTo(board fmt.Stringer) string {
	return "#v=1&board=" + strings.ReplaceAll(board.String(), " ", "+")
}

func (p *page) number(expression string) int {
	p.t.Helper()
	number, err := strconv.Atoi(p.value(expression))
	p.must(nil, err)
	return number
}

// nextHint waits for a hint, and returns the key that follows it and the moves that its plan takes.
func (p *page) nextHint() (key string, left int) {
	p.t.Helper()
	p.press("h")
	p.sees("#play-message", "Push …")
	keys := map[string]string{"U": kb.ArrowUp, "D": kb.ArrowDown, "L": kb.ArrowLeft, "R": kb.ArrowRight}
	key = keys[p.value("$('#play-board .marked').dataset.push")]
	return key, p.number("$('#fewest-left').textContent.split('–').at(-1)")
}

func TestBrowserHintsKeepToTheirPlan(t *testing.T) {
	goal, _ := taquin.Last.Board(6, 6)
	scrambler, _ := taquin.NewScrambler(goal, 27)
	p := openPage(t, linkTo(scrambler.Next())+"&tab=play")
	key, first := p.nextHint()
	for made := 1; made <= 6; made++ {
		p.press(key)
		var left int
		if key, left = p.nextHint(); left != first-made {
			t.Fatalf("%d hints took the moves left from %d to %d", made, first, left)
		}
	}
	p.press("zz") // the second move is made while the first one's search is under way
	p.reload()
	if _, left := p.nextHint(); left > first-4 {
		t.Errorf("two moves back took the moves left from %d to %d", first-6, left)
	}
	p.click("#restart")
	if _, left := p.nextHint(); left > first {
		t.Errorf("a restart took the moves left from %d to %d", first, left)
	}
}

func TestBrowserOpensAStagedLinkWithItsOwnMoves(t *testing.T) {
	// No engine would turn the last three tiles round the long way, or begin with a move and its reverse.
	p := openPage(t, "#v=1&board=1+2+0/4+5+3/7+8+6&stages=rows&moves=LRDDLURDLURDLURD")
	const stages = "all('#stages button').map((stage) => stage.textContent)"
	for range 2 {
		p.await(stages, "Row 13 moves,The rest13 moves")
		p.await(listedMoves, "2 2 3 6 …")
		p.sees("#beside-shortest", "The shortest possible is 2 moves.")
		p.sees("#proof", "In stages")
		p.reload()
	}
}

func TestBrowserChecksALinkAcrossAReload(t *testing.T) {
	p, front := openBehindProxy(t, "")
	front.holding.Store(true)
	p.visit("#v=1&board=1+2+3/4+5+6/0+7+8&moves=RR")
	p.sees("#proof", "Checking…")
	p.reload()
	p.sees("#proof", "Checking…")
	front.holding.Store(false)
	p.sees("#proof", "Shortest possible")
}

func TestBrowserSolvesByColumnsAndByQuarters(t *testing.T) {
	p := openPage(t, "#v=1&board=8+6+7/2+5+4/3+0+1&stages=columns")
	p.solve()
	p.sees("#stages span", "Column 1")

	goal, _ := taquin.Last.Board(8, 8)
	scrambler, _ := taquin.NewScrambler(goal, 27)
	p.visit(linkTo(scrambler.Next()) + "&stages=grids")
	p.choose("#time", "1")
	p.solve()
	p.sees("#stages span", "Gather the top half")
	p.click("#language")
	p.sees("#stages span", "归拢上半区")
}

func TestBrowserOffersOnlyShorterLines(t *testing.T) {
	p := openPage(t, "#v=1&board=1+2/0+3&tab=coach")
	p.click("#coach-example")
	p.await("$('#coach-findings').checkVisibility()", "true")
	made := p.number("parseInt($('#coach-review-summary').textContent)")
	fewest := p.number("$('#coach-review-summary').textContent.match(/where (\\d+)/)[1]")
	for at := range p.number("all('#coach-mistakes button').length") {
		button := fmt.Sprintf("#coach-mistakes button:nth-child(%d)", at+1)
		move := p.number(fmt.Sprintf("$(%q).dataset.move", button))
		p.click(button)
		p.sees("#coach-better-text", fmt.Sprintf("At move %d …", move+1))
		if length := p.number("$('#coach-scrub').max"); length >= made-move {
			t.Errorf("the line from move %d has %d moves, where the player took %d", move+1, length, made-move)
		}
	}
	const mostOfAStage = "Math.max(...all('#coach-own-stage-rows td:last-child').map((cell) => cell.textContent.replace('≤', '')))"
	if most := p.number(mostOfAStage); most > fewest {
		t.Errorf("a stage's fewest is %d, and the whole board's %d", most, fewest)
	}
}
