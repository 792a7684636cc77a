package web

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// boardsIn returns a script for the text of the small boards in an element.
func boardsIn(css string) string {
	return fmt.Sprintf("all('%s .sketch').map((board) => board.ariaLabel)", css)
}

// openLearn opens the Learn section on a phone.
func openLearn(t *testing.T, link string) *page {
	p := openPage(t, link)
	p.phone()
	p.click("#tab-learn")
	return p
}

// wholeOnPhones requires that nothing but the tree is cut off or scrolls sideways, at the narrowest width.
func (p *page) wholeOnPhones(name string) {
	p.t.Helper()
	p.fits(name)
	p.resize(320, 640)
	p.await(`all('#learn *').filter((e) => e.checkVisibility() && !e.closest('svg, .tree, .board, input') &&
		(e.scrollWidth > e.clientWidth + 1 && e.clientWidth > 0 || e.getBoundingClientRect().right > innerWidth)).map((e) => e.id || e.tagName + '.' + e.className)`, "")
	p.phone()
}

func (p *page) follow(method string) {
	p.t.Helper()
	p.tap("#search-methods [data-method=" + method + "]")
	p.await("$('#search-steps').ariaBusy + ' ' + $('#search-slider').value", "false 0")
}

// tap clicks without the wait for scrolling, for tests that press many buttons.
func (p *page) tap(css string) {
	p.t.Helper()
	p.value(fmt.Sprintf("$(%q).click()", css))
}

func TestBrowserStepsEachSearch(t *testing.T) {
	const start, goal = "2 8 3/1 0 4/7 6 5", "1 2 3/8 0 4/7 6 5"
	p := openLearn(t, "")
	p.await(boardsIn("#search-queue"), start)
	p.click("#search-next")
	p.await(boardsIn("#search-queue"), "2 8 3/1 6 4/7 0 5,2 8 3/0 1 4/7 6 5,2 8 3/1 4 0/7 6 5,2 0 3/1 8 4/7 6 5")
	p.click("#search-next")
	p.await("all('#search-move figcaption span:first-child').map((span) => span.textContent)", "current,new,new,seen before")
	p.await("$('#search-visited .badge').textContent + ' ' + all('#search-tree .node').length", "7 7")

	sum := strings.ReplaceAll("f = g + h = 1 + 3 = 4", " ", "\u00a0")
	for round, language := range []struct{ solved, met, sum string }{
		{"The goal is reached…", "The two frontiers have met…", "Take the position with the least " + sum + ".…"},
		{"扩展 …", "扩展 …", "取出 f 最小的状态：" + sum + "。…"},
	} {
		for _, method := range []string{"cantor-bfs", "ucs", "greedy", "ids", "idastar", "bfs", "bidirectional", "astar"} {
			p.follow(method)
			if round > 0 {
				p.tap("#search-next")
				p.sees("#search-move figcaption span", "当前")
			}
			// The page orders its queue by itself, so the front must be what the engine expands next.
			// Every step is taken in the first language, and a few in the second.
			p.await(`(() => {
				const slider = $('#search-slider'), faults = [];
				for ($('#search-first').click(); slider.valueAsNumber < Math.min(slider.max - 1, `+[]string{"99", "2"}[round]+`); ) {
					const fronts = all('[id$=queue] figure:first-child .sketch').map((board) => board.ariaLabel);
					$('#search-next').click();
					if (fronts.length && !fronts.includes($('#search-move .sketch').ariaLabel)) faults.push(slider.value);
				}
				return faults;
			})()`, "")
			p.tap("#search-last")
			onPath := boardsIn("#search-tree [data-state=path]")
			if method == "bidirectional" {
				p.sees("#search-story", language.met)
				p.await("all('#search-tree .meeting').length + ' ' + "+onPath+".length + ' ' + new Set("+onPath+").size", "1 6 5")
				p.wholeOnPhones("learn-meeting-" + p.value("document.documentElement.lang"))
				continue
			}
			p.sees("#search-story", language.solved)
			p.await("all('#search-tree .node[data-state=path]').length", "5")
		}
		p.await(boardsIn("#search-tree [data-state=path]")+".at(-1)", goal)
		p.choose("#search-slider", "2")
		p.sees("#search-story", language.sum)
		p.sees("#search-heuristic .sum", "h = 1 + 1 + 1 = 3")
		p.wholeOnPhones("learn-astar-" + p.value("document.documentElement.lang"))

		p.follow("dfs")
		p.choose("#search-slider", "40")
		front := p.value(boardsIn("#search-queue") + "[0]")
		p.tap("#search-next")
		p.await(boardsIn("#search-move")+"[0]", front)
		p.tap("#search-last")
		p.sees("#search-story", language.solved)
		p.tap("#language")
	}

	p.follow("bfs")
	p.tap("#learn-examples [data-example=hardest]")
	p.sees("#search-count", "0 / 500")
	p.press(kb.End)
	p.await("$('#search-story').textContent.includes('only its first 500 steps')", "true")
	p.wholeOnPhones("learn-long")
	p.reload()
	p.sees("#search-count", "500 / 500")
}

// The page works each heuristic out tile by tile, and must agree with the engine.
func TestBrowserShowsEachHeuristic(t *testing.T) {
	p := openLearn(t, "#v=1&board=3+2+1/7+5+6/4+8+0")
	p.follow("astar")
	for heuristic, want := range map[string]int{"misplaced": 4, "manhattan": 6, "linear-conflict": 12} {
		p.tap("#search-heuristic-" + heuristic)
		p.await("$('#search-queue figcaption').textContent", fmt.Sprintf("f=0+%d=%[1]d", want))
		p.await("all('#search-heuristic .cost').reduce((sum, cost) => sum + Number(cost.textContent), 0)", strconv.Itoa(want))
	}
	p.visit("#v=1&board=2+1/3+0&tab=learn")
	p.sees("#search-message", "This cannot be solved.")
}

func TestBrowserWorksCantorExpansion(t *testing.T) {
	p := openLearn(t, "#v=1&board=1+2+3/4+5+6/7+0+8")
	p.click("#learn-view-cantor")
	p.click("#rank-last")
	p.sees("#rank-story", "The rank is 46232…")
	p.await("all('#cantor-memory strong').map((size) => size.textContent)", "5.44 MB,45.4 KB")
	p.wholeOnPhones("learn-cantor-board")

	for _, language := range [][3]string{{"The rank is 61: 48 + 12 + 0 + 1 + 0.", "Rank 61 is 3 4 1 5 2.", "4 appears twice…"}, {"序号是 61：48 + 12 + 0 + 1 + 0。", "序号 61 对应 3 4 1 5 2。", "4 出现了两次…"}} {
		p.paste("#cantor-permutation", "３４１５２")
		for _, sum := range []string{"48", "60", "60", "61", "61"} {
			p.tap("#rank-next")
			p.sees("#rank-table tr:last-child td:last-child", sum)
		}
		p.sees("#rank-story", language[0])
		for _, item := range "34152" {
			p.tap("#unrank-next")
			p.sees("#unrank-items [data-state=current]", string(item))
		}
		p.sees("#unrank-story", language[1])
		p.wholeOnPhones("learn-cantor-" + p.value("document.documentElement.lang"))
		p.paste("#cantor-rank", "120")
		p.await("$('#cantor-rank-message').textContent.includes('119')", "true")
		p.paste("#cantor-permutation", "3 4 4")
		p.sees("#cantor-permutation-message", language[2])
		p.tap("#language")
	}
}

func TestBrowserComparesTheSearches(t *testing.T) {
	p := openLearn(t, "")
	p.click("#learn-view-compare")
	p.click("#learn-examples [data-example=leetcode773]")
	p.await("all('#runs tbody tr').filter((row) => row.cells[0].textContent != 'DFS').map((row) => row.cells[1].firstChild.textContent)", "5,5,5,5,5,5,5,5")
	p.await("all('#chart polyline').map((line) => line.dataset.series)", "bfs,bidirectional,bidirectional-goal,ids,astar,idastar")
	// From the middle of a long side there are 3 moves, then 4 positions two moves away.
	p.await("all('#depths dd').slice(0, 3).map((count) => count.textContent)", "1,3,4")
	p.tap("#legend button")
	p.await("all('#chart polyline').length", "5")

	// This board needs more moves than its Manhattan distance, so greedy search cannot prove its own answer.
	p.visit("#v=1&board=1+2+0/5+7+3/4+8+6&tab=learn")
	p.tap("#learn-view-compare")
	p.sees("#runs tbody tr:last-child small", "shortest too")
	p.tap("#learn-examples [data-example=lanqiao]")
	p.await("$('#runs tbody tr:nth-child(3) td').firstChild.textContent", "22")
	p.tap("#learn summary")
	p.wholeOnPhones("learn-compare-en")
	p.tap("#language")
	p.sees("#runs tbody tr:nth-child(3) small", "最短") // on a slow machine, the first rows may run out of time
	p.wholeOnPhones("learn-compare-zh")
}

func TestBrowserComparesTheSearchesThatSuitAPartialGoal(t *testing.T) {
	p := openPage(t, "#v=1&board=4+1+2/5+0+3&goal=1+2+3/?+?+?&tab=learn")
	p.click("#learn-view-compare")
	p.await("all('#runs tbody th').map((name) => name.textContent).filter((name) => ['BFS', 'DFS'].includes(name))", "BFS,DFS")
	p.sees("#runs tbody td", "5shortest")
	p.await("[$('#learn-message').hidden, /undefined|NaN/.test($('#comparison').textContent)]", "true,false")
	p.fits("compare-partial")
}
