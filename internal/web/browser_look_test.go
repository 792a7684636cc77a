package web

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserSwitchesLanguage(t *testing.T) {
	p := openPage(t, "")
	p.paste("#start-text", "1 2 3/5 5 6/7 8 0")
	p.sees("#start-message", "Tile 5…")
	p.click("#language")
	p.await("/5.*两次.*4/.test($('#start-message').textContent)", "true")
	p.paste("#start-text", "1 2 3/4 5 6/7 0 8")
	p.shows("#edit-board", "1 2 3/4 5 6/7 0 8")
	p.solve()
	p.sees("#next-move", "把 8 向左推")
	p.visit("")
	p.await("document.documentElement.lang", "zh-Hans")
	p.click("#language")
	p.sees("#solve-button", "Search again")
}

func TestBrowserFollowsTheSystemsThemeAndMotion(t *testing.T) {
	p := openPage(t, "")
	const paper = "getComputedStyle(document.body).backgroundColor"
	light := p.value(paper)
	p.prefer("dark", "reduce")
	dark := p.value(paper)
	if dark == light {
		t.Errorf("the page is %s in both themes", dark)
	}
	p.click("#theme")
	p.visit("")
	p.await(paper, light)

	const slideTime = "getComputedStyle($('#edit-board .tile')).transitionDuration"
	p.await(slideTime, "0s")
	p.prefer("light", "no-preference")
	p.await(slideTime, "0.16s")
}

func TestBrowserWorksByKeyboard(t *testing.T) {
	p := openPage(t, "")
	p.press(kb.Tab + kb.ArrowRight)
	p.sees("#new-game", "Scramble")
	p.press(kb.ArrowLeft)
	p.tabTo("#edit-board .cell")
	p.await("document.activeElement.role + ' ' + document.activeElement.ariaLabel", "gridcell 1")
	p.tabTo("#solve-button")
	p.press(kb.Enter)
	p.sees("#proof", "Shortest possible")
}

func (p *page) tabTo(css string) {
	p.t.Helper()
	for range 40 {
		p.press(kb.Tab)
		if p.value(fmt.Sprintf("document.activeElement.matches(%q)", css)) == "true" {
			return
		}
	}
	p.t.Fatalf("the Tab key never reached %s", css)
}

func TestBrowserHasTheInputsInReachOnAPhone(t *testing.T) {
	p := openPage(t, "")
	p.phone()
	for _, css := range []string{"#columns", "#goal-name", "#start-text", "#choose-picture", "#edit-board .cell", "#solve-button"} {
		x, y := p.centre(css)
		if p.value(fmt.Sprintf("document.elementFromPoint(%v, %v)?.closest(%q) != null", x, y, css)) != "true" {
			t.Errorf("%s is not on the first screen", css)
		}
	}
	p.solve()
	p.sees("#proof", "Shortest possible")
	p.await("$('#follow-board').getBoundingClientRect().top >= 0 && $('#transport').getBoundingClientRect().bottom <= innerHeight + 1", "true")
}

func TestBrowserFitsEveryScreenAndNamesEveryControl(t *testing.T) {
	p := openPage(t, "#v=1&board=5+1+7+3/9+2+11+4/13+6+15+8/0+10+14+12")
	p.sees("#verdict-title", "This can be solved.")
	p.fits("start")
	p.solve()
	p.sees("#proof", "Shortest possible")
	p.choose("#scrub", "6")
	p.click("#tab-play")
	p.click("#hint")
	p.sees("#play-message", "Push …")
	for _, language := range []string{"en", "zh"} {
		for _, tab := range []string{"solve", "play"} {
			p.click("#tab-" + tab)
			p.fits(tab + "-" + language)
		}
		p.click("#language")
	}
}

// fits checks that what is on show needs no sideways scrolling at any width, and that screen readers can name
// its controls. With TAQUIN_SCREENSHOTS naming a folder, it also saves each view there. It ends at a desktop's size.
func (p *page) fits(name string) {
	p.t.Helper()
	if browserName() == "chromium" {
		p.checkNames()
	}
	for _, width := range []int64{320, 390, 800, 1280} {
		p.resize(width, 800)
		p.await("document.documentElement.scrollWidth <= innerWidth", "true")
		p.saveScreenshots(fmt.Sprintf("%s-%d", name, width))
	}
}

func (p *page) checkNames() {
	p.t.Helper()
	tree, err := chromedp.Call(p.devTools(), accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	p.must(nil, err)
	for _, node := range tree.Nodes {
		if node.Ignored || node.Role == nil {
			continue
		}
		switch role := string(node.Role.Value); role {
		case `"button"`, `"combobox"`, `"textbox"`, `"radio"`, `"radiogroup"`, `"slider"`, `"tab"`, `"grid"`, `"gridcell"`, `"image"`:
			if node.Name == nil || string(node.Name.Value) == `""` {
				p.t.Errorf("a %s has no name for screen readers", role)
			}
		}
	}
}

func (p *page) saveScreenshots(name string) {
	folder := os.Getenv("TAQUIN_SCREENSHOTS")
	if folder == "" || browserName() != "chromium" {
		return
	}
	for _, scheme := range []string{"dark", "light"} {
		p.prefer(scheme, "reduce")
		p.must(nil, os.WriteFile(filepath.Join(folder, name+"-"+scheme+".png"), result(p, chromedp.FullScreenshot(100)), 0o644))
	}
}

func TestBrowserRewordsTheEnginesMessages(t *testing.T) {
	p := openPage(t, "")
	// Each is shown in English, and then holds no word of English in Chinese, with nothing entered again.
	follows := func(css string) {
		t.Helper()
		hasEnglish := fmt.Sprintf("$(%q).checkVisibility() && $(%[1]q).textContent && /[a-z]{3,} [a-z]{2,}/.test($(%[1]q).textContent)", css)
		p.await(hasEnglish, "true")
		p.click("#language")
		p.await(fmt.Sprintf("/[一-龥]{2}/.test($(%q).textContent) && %s", css, hasEnglish), "false")
		p.await(fmt.Sprintf("/[一-龥]{2}/.test($(%q).textContent)", css), "true")
		p.click("#language")
		p.await(hasEnglish, "true")
	}
	p.paste("#start-text", "Homework\n1 2\n0 3")
	p.shows("#edit-board", "1 2/0 3")
	p.reload()
	follows("#start-message")
	p.drop("cut.txt", "", []byte("1 2 3\n4 5\n6 7 0\n"))
	follows("#puzzle-error")
	p.drop("class.csv", "", []byte("id,board\na,123456078\nb,12345678\n"))
	p.sees("#listing-rows .fault strong", "b")
	follows("#listing-rows")
	p.visit("#v=1&board=1+2/3")
	follows("#link-error")

	p.click("#tab-coach")
	p.choose("#coach-board", "mine")
	p.paste("#coach-text", "UUU")
	p.await("$('#coach-text').ariaInvalid", "true")
	follows("#coach-message")
}
