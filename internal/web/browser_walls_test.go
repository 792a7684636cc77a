package web

// Boards with walls.

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
)

// The sample of Google's 2011 DevQuiz.
const quizBoard, quizGoal = "4 0 =/2 1 5/= 8 6", "1 2 =/4 5 6/= 8 0"

// cellAt returns the selector of a cell by its row and column, which count from 1.
func cellAt(board string, row, column int) string {
	return fmt.Sprintf("%s [role=row]:nth-child(%d) .cell:nth-child(%d)", board, row, column)
}

// fewestMoves is by plain breadth-first search.
func fewestMoves(board, goal string) int {
	return oracle.Explore(oracle.Parse(goal), false).Distance(oracle.Parse(board))
}

func TestBrowserDrawsAWallSolvesAndShares(t *testing.T) {
	p := openPage(t, "#v=1&board=4+0+3/2+1+5/7+8+6")
	p.phone()
	p.click("#tool-walls")
	p.click(cell("#edit-board", 3))
	p.click(cell("#edit-board", 7))
	p.shows("#edit-board", quizBoard)
	p.sees("#verdict-title", "This can be solved.")
	p.sees("#way-note", "A board with walls cannot be solved in stages.")
	p.fits("walls-drawn")
	p.solve()
	fewest := fewestMoves(quizBoard, quizGoal)
	p.sees("#length", fmt.Sprint(fewest, " moves"))
	p.sees("#proof", "Shortest possible")
	p.watchClipboard()
	p.click("#copy-link")
	p.await("window.copied", p.url+"/#v=1&board=4+0+=/2+1+5/=+8+6&goal=last&moves=…")

	p = openPage(t, strings.TrimPrefix(p.value("window.copied"), p.url+"/")) // for someone who has nothing stored
	p.shows("#follow-board", quizBoard)
	p.sees("#proof", "Shortest possible")
	p.click("#to-last")
	p.shows("#follow-board", quizGoal)

	p.click("#tab-play")
	p.press(kb.ArrowLeft) // there is a wall to the right of the gap, and no tile
	p.click(cellAt("#play-board", 1, 3))
	for left := fewest; left > 0; left-- {
		key, counted := p.nextHint()
		if counted != left {
			t.Fatalf("with %d moves left, the page counts %d", left, counted)
		}
		p.press(key)
	}
	p.sees("#play-message", fmt.Sprintf("Solved in %d moves, the fewest possible!", fewest))
	p.sees("#game-review-summary", fmt.Sprintf("%d moves, none lost", fewest))
	p.fits("walls-won")
}

func TestBrowserDrawsWallsByKeysAndDrags(t *testing.T) {
	p := openPage(t, "#v=1&board=1+2+3/4+5+6/7+8+0")
	p.value("$('#tool-arrange').focus()")
	p.press(kb.ArrowRight)
	p.press(kb.Tab, chromedp.ModifierShift)
	p.press(kb.ArrowDown + kb.ArrowRight + kb.Enter)
	p.await("[document.activeElement.ariaLabel, $('#spoken').textContent]", "wall,Row 2, column 2 is now a wall")
	p.press(" ")
	p.await("$('#spoken').textContent", "Row 2, column 2 now holds 5")

	// The blank makes way for a wall, on the goal too.
	p.drag(cell("#edit-board", 6), cellAt("#edit-board", 3, 3))
	p.shows("#edit-board", "1 2 3/4 5 =/7 0 =")
	p.sees("#verdict-title", "This is already the goal.")
	p.click("#remove-walls")
	p.shows("#edit-board", "1 2 3/4 5 6/7 0 8")
	p.click("#undo-step")

	// A wall is neither swapped nor one of the cells that matter.
	p.click("#tool-arrange")
	p.click(cell("#edit-board", 5))
	p.click(cellAt("#edit-board", 2, 3))
	p.toasted("That is a wall.")
	p.choose("#goal-name", "partial")
	p.click("#mark-fringe")
	p.await("$('#goal-text').value", "1 2 3\n4 ? =\n7 ? =")
	p.click("#tool-walls")
	p.click(cell("#edit-board", 1))
	p.await("$('#goal-text').value", "= 2 3\n4 ? =\n7 ? =")
	for range 3 { // the drag is one step
		p.click("#undo-step")
	}
	p.shows("#edit-board", "1 2 3/4 5 6/7 8 0")

	p.paste("#start-text", "1 0/= =")
	p.shows("#edit-board", "1 0/= =")
	p.click(cell("#edit-board", 1))
	p.toasted("A board needs the blank and at least one tile.")
}

func TestBrowserTypesWalls(t *testing.T) {
	p := openPage(t, "")
	p.takeTime()
	p.click("#edit-board .cell")
	p.press("40=215=86")
	p.await("[$('#start-text').ariaBusy, $('#goal-text').value]", "false,"+strings.ReplaceAll(quizGoal, "/", "\n"))
	p.shows("#edit-board", quizBoard)

	// Walls that are there already may be typed, or left out.
	for _, keys := range []string{"12=456=08", "1245608"} {
		p.click("#edit-board .cell")
		p.press(keys)
		p.shows("#edit-board", "1 2 =/4 5 6/= 0 8")
		p.click("#undo-step")
		p.shows("#edit-board", quizBoard)
	}

	p.paste("#start-text", `[[1, "=", 2], [3, 0, 4]]`)
	p.shows("#edit-board", "1 = 2/3 0 4")
	p.choose("#goal-name", "custom")
	p.paste("#goal-text", "= 1 2/3 4 0")
	p.sees("#goal-message", "The start and the goal do not have the same walls.")
	p.paste("#goal-text", "? ? ?/? 3 ?")
	p.solve()
	p.sees("#length", "1 move")
}

func TestBrowserSaysWhyWallsAreInTheWay(t *testing.T) {
	p := openPage(t, "#v=1&board=2+1+3/4+=+5/6+7+0")
	p.await("/on a ring of 8 cells/.test($('#verdict-reason').textContent)", "true")
	p.fits("walls-unsolvable-en")
	p.click("#language")
	p.await("$('#verdict-reason').textContent.includes('8 格的环')", "true")
	p.fits("walls-unsolvable-zh")
	p.click("[data-remedy=scramble]")
	p.await("$('#verdict').matches('.good') && all('#edit-board .cell').findIndex((cell) => cell.ariaLabel === '墙')", "4")

	// A pocket toy is typed like any other board, and has its blank first.
	p.paste("#start-text", "0 = =/1 4 3/5 2 6/7 8 9")
	p.choose("#goal-name", "first")
	p.solve()
	p.sees("#length", "6 步")
}

func TestBrowserHasShapesToSolveAndPlay(t *testing.T) {
	p := openPage(t, "")
	for _, shape := range strings.Split(p.value("all('#solve-shapes button').map((shape) => shape.dataset.example)"), ",") {
		p.click("#solve-shapes [data-example=" + shape + "]")
		p.sees("#verdict-title", "This can be solved.")
		p.solve()
		p.sees("#proof", "Shortest possible")
		p.saveScreenshots("shape-" + shape)
	}
	p.click("#tab-play")
	p.choose("#play-size", "cross")
	p.sees("#fewest-left", "10")
	p.await("all('#play-board .cell.wall').length", "4")
	p.sees("#hint-way-note", "A board with walls cannot be solved in stages.")
	p.fits("walls-play")
}

// A link names its goal, so the page and the engine must mean the same board by a name.
func TestBrowserNamesGoalsAmongWallsAsTheEngineDoes(t *testing.T) {
	p := openPage(t, "")
	p.value("import('./js/rules.js').then((rules) => (window.rules = rules))")
	p.await("window.rules !== undefined", "true")
	random := rand.New(rand.NewPCG(29, 3))
	for range 20 {
		shape := oracle.RandomWalls(grid.Shape{W: 2 + random.IntN(4), H: 3 + random.IntN(3)}, 1+random.IntN(4), random)
		start := oracle.Walked(grid.First(shape), 9, random)
		for _, layout := range []taquin.Layout{taquin.Last, taquin.First, taquin.Snail, taquin.Snake} {
			goal := fmt.Sprintf("rules.toText(rules.namedGoal(%q, rules.fromText(%q)))", layout, start)
			p.await(goal, grid.NamedGoals[string(layout)](shape).String())
		}
	}
}

func TestBrowserOpensStoredWorkWithWalls(t *testing.T) {
	p := openPage(t, "")
	sample, err := os.ReadFile("testdata/work-v2.json")
	p.must(nil, err)
	p.store("taquin.2.work", string(sample))
	p.load("")
	p.shows("#play-board", "4 1 =/2 0 5/= 8 6")
	p.click("#tab-solve")
	p.sees("#proof", "Shortest possible")
	p.shows("#follow-board", quizBoard)
	p.click("#undo-step")
	p.shows("#edit-board", "4 0 =/2 1 5/7 8 6")
}

func TestBrowserStepsASearchAmongWalls(t *testing.T) {
	p := openLearn(t, "#v=1&board=4+0+=/2+1+5/=+8+6")
	p.click("#search-next")
	p.await(boardsIn("#search-queue"), "4 1 =/2 0 5/= 8 6,0 4 =/2 1 5/= 8 6")

	// The page works each heuristic out tile by tile, and must agree with the engine.
	// Three pairs are in conflict. 5 and 7 are not: each has five steps to go round the wall.
	p.visit("#v=1&board=2+1+4+3/7+6+=+5/9+8+0+10&goal=last&tab=learn")
	p.follow("astar")
	for heuristic, want := range map[string]int{"misplaced": 9, "manhattan": 17, "linear-conflict": 23} {
		p.tap("#search-heuristic-" + heuristic)
		p.sees("#search-queue figcaption", fmt.Sprintf("f=0+%d=%[1]d", want))
		p.await("$('#search-heuristic .sum').textContent.split(' ').at(-1)", fmt.Sprint(want))
	}
	p.wholeOnPhones("learn-walls")
	p.tap("#learn-view-compare")
	p.sees("#runs tbody th", "BFS")
	p.tap("#learn-view-cantor")
	p.await("$('#cantor-permutation').value", "2 1 4 3 7 6 5 9 8 0 10")
}
