package web

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserUndoesAndRedoes(t *testing.T) {
	p := openPage(t, "")
	p.await("[$('#undo-step').ariaDisabled, $('#redo-step').ariaDisabled]", "true,true")
	p.typeKeys("#start-text", "4 1 2/5 0 3")
	p.solve()
	p.sees("#length", "5 moves")
	p.takeTime()
	p.choose("#columns", "4")
	p.shows("#edit-board", "1 2 3 4/5 6 7 0")
	p.click("#toast button")
	p.sees("#proof", "Shortest possible")
	p.await("$('#start-text').value", "4 1 2/5 0 3")
	p.click("#undo-step") // all the typing is one step
	p.shows("#edit-board", "1 5 2/7 0 4/8 6 3")
	p.reload()
	p.press("y", chromedp.ModifierCtrl)
	p.sees("#length", "5 moves")

	// Play has its own history: first the moves, then the games.
	p.click("#tab-play")
	p.press(kb.ArrowRight)
	p.shows("#play-board", "4 1 2/0 5 3")
	p.choose("#play-size", "4x3")
	p.sees("#fewest-left", "10")
	p.click("#undo-step")
	p.shows("#play-board", "4 1 2/0 5 3")
	p.click("#undo-step")
	p.shows("#play-board", "4 1 2/5 0 3")
	p.click("#redo-step")
	p.sees("#moves-made", "1")
	p.click("#redo-step")
	p.sees("#fewest-left", "10")
}

func TestBrowserKeepsWorkAcrossReloadAndBack(t *testing.T) {
	p := openPage(t, "")
	p.typeKeys("#start-text", "867254") // half a board
	p.reload()
	p.await("$('#start-text').value", "867254")
	p.value("($('#start-text').focus(), $('#start-text').setSelectionRange(6, 6))")
	p.press("301")
	p.solve()
	p.sees("#proof", "Shortest possible")
	p.choose("#scrub", "7")
	p.click("#tab-play")
	p.press(kb.ArrowDown + kb.ArrowLeft)
	const game = "8 6 7/2 4 0/3 5 1"
	p.shows("#play-board", game)

	p.reload()
	p.shows("#play-board", game)
	p.sees("#moves-made", "2")
	p.back()
	p.sees("#step-count", "7 / 31")
	if proof := p.value("$('#proof').textContent"); proof != "Shortest possible" {
		t.Errorf("after a reload the answer is %q", proof)
	}

	// Away and back, then someone's link and back.
	p.goTo("about:blank")
	p.back()
	p.sees("#step-count", "7 / 31")
	p.value("location.hash = '#v=1&board=1+2/0+3'")
	p.shows("#edit-board", "1 2/0 3")
	p.back()
	p.sees("#proof", "Shortest possible")
	p.await("$('#start-text').value", "867254301")

	// Another window begins where the last left off, and then goes its own way.
	p.await("JSON.parse(localStorage['taquin.2.work']).values.solve.startText", "867254301") // it is saved a moment later
	other := openTab(t, p.testServer, "")
	other.sees("#length", "31 moves")
	other.click("#tab-play")
	other.shows("#play-board", game)
	other.press("z")
	other.reload()
	p.reload()
	p.click("#tab-play")
	p.shows("#play-board", game)
}

func TestBrowserOpensALinkThatComesDuringAReload(t *testing.T) {
	p := openPage(t, "#v=1&board=1+2+3/4+0+5")
	p.onEveryLoad("document.addEventListener('readystatechange', () => (location.hash = '#v=1&board=1+2/0+3'), {once: true})")
	p.reload()
	p.shows("#edit-board", "1 2/0 3")
	p.click("#undo-step")
	p.shows("#edit-board", "1 2 3/4 0 5")
}

func TestBrowserKeepsTheBestOfASearchThatAReloadEnds(t *testing.T) {
	p := openPage(t, "#v=1&board="+strings.ReplaceAll(hardBoard, " ", "+"))
	p.choose("#time", "60")
	p.click("#solve-button")
	p.sees("#upper-bound", "Best found: …")
	p.reload()
	p.sees("#proof", "Not proven shortest")
	p.sees("#solve-button", "Search again")
	p.await("$('#time').value", "60")
}

// store leaves the page, and makes a text all that the browser has stored for it.
func (p *page) store(key, text string) {
	p.t.Helper()
	p.goTo(p.url + "/icon.svg")
	p.value(fmt.Sprintf("(sessionStorage.clear(), localStorage.clear(), localStorage.setItem(%q, %q))", key, text))
}

func TestBrowserOpensStoredWorkAndSurvivesDamage(t *testing.T) {
	p := openPage(t, "")
	store := func(text string) {
		p.store("taquin.1.work", text)
		p.visit("")
	}
	sample, err := os.ReadFile("testdata/work-v1.json")
	p.must(nil, err)
	store(string(sample))
	p.shows("#play-board", "8 6 7/2 4 0/3 5 1")
	p.click("#tab-solve")
	p.sees("#proof", "Shortest possible")
	p.sees("#step-count", "7 / 31")
	p.click("#undo-step")
	p.await("$('#start-text').value", "867254")

	for _, damaged := range []string{
		string(sample[:len(sample)/2]),
		`{"version":1,"values":{"solve":{"start":{"width":3}},"play":{"game":7},"tabs":{"tab":"x"},"coach":null},"histories":{}}`,
	} {
		store(damaged)
		p.shows("#edit-board", "1 5 2/7 0 4/8 6 3")
	}
}

// troubles are what a proxy does to the page's requests.
type troubles struct {
	down    atomic.Bool // it drops them all
	holding atomic.Bool // it keeps searches waiting
}

// startProxy starts a server, and returns a handler that passes requests on to it.
func startProxy(t *testing.T) http.Handler {
	if onStaticSite() {
		t.Skip("the static site has no server to stop")
	}
	needBrowser(t)
	behind, err := url.Parse(startServer(t, Config{}).url)
	if err != nil {
		t.Fatal(err)
	}
	return httputil.NewSingleHostReverseProxy(behind)
}

// openBehindProxy loads the page through a proxy with a prefix.
func openBehindProxy(t *testing.T, link string) (*page, *troubles) {
	trouble := new(troubles)
	proxy := http.StripPrefix("/under/a/prefix", startProxy(t))
	front := serveOnFreshOrigin(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/v1/solve") {
			eventually(func() bool { return !trouble.holding.Load() })
		}
		if trouble.down.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	return openTab(t, &testServer{t: t, url: front.URL + "/under/a/prefix"}, link), trouble
}

func TestBrowserRecoversWhenTheServerComesBack(t *testing.T) {
	p, front := openBehindProxy(t, "#v=1&board=1+2+3/4+5+6/0+7+8&tab=play")
	p.sees("#fewest-left", "2")
	p.click("#language")
	front.down.Store(true)
	p.press(kb.ArrowDown)
	p.click("#hint")
	p.sees("#play-message", "求解器没有响应。…")
	front.down.Store(false)
	p.sees("#play-message", "把 4 向上推")
}

func TestBrowserWorksBeforeTheEngineAndAfterTheNetwork(t *testing.T) {
	if !onStaticSite() {
		t.Skip("only the static site loads an engine; set TAQUIN_BUILD=site")
	}
	needBrowser(t)
	files := http.FileServerFS(siteFiles(t))
	held, release := context.WithCancel(t.Context())
	defer release()
	p := openTab(t, serveSite(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, ".wasm") {
			<-held.Done()
		}
		files.ServeHTTP(w, r)
	})), "")
	p.sees("#verdict-title", "Starting the solver…")
	p.typeKeys("#start-text", "4 1 2/5 0 3")
	p.shows("#edit-board", "4 1 2/5 0 3")
	p.typeKeys("#start-text", "867254301")
	p.click("#solve-button")
	release()
	p.sees("#length", "31 moves")

	p.await("navigator.serviceWorker.controller !== null", "true")
	p.stop()
	p.reload()
	p.sees("#proof", "Shortest possible")
	p.typeKeys("#start-text", "123456078")
	p.solve()
	p.sees("#length", "2 moves")
}

func TestBrowserLinks(t *testing.T) {
	p := openPage(t, "")
	p.click("#solve-examples [data-example=lanqiao]")
	p.solve()
	p.sees("#length", "22 moves")
	moves := p.value(listedMoves)
	p.watchClipboard()
	p.click("#copy-link")
	p.toasted("Link copied")
	link := p.value("window.copied")
	p.await("location.href", link)

	p = openPage(t, strings.TrimPrefix(link, p.url+"/")) // for someone else, who has nothing stored
	p.shows("#follow-board", "1 3 5/2 4 6/7 8 0")
	p.await(listedMoves, moves)
	p.sees("#proof", "Shortest possible")

	stored, err := os.ReadFile("testdata/link-v1.txt")
	p.must(nil, err)
	p.visit(strings.TrimSpace(string(stored)))
	p.await("$('#tab-learn').ariaSelected", "true")
	p.click("#tab-solve")
	p.await(listedMoves+" + ' ' + $('#metric').value + ' ' + $('#goal-name').value", "8 2 1 8 multi snail")

	p.paste("#start-text", "1 2 3/4 5 6/7 8 0")
	p.sees("#verdict-title", "This cannot be solved.")
	p.watchClipboard()
	p.click("#copy-link")
	p.await("window.copied", p.url+"/#v=1&board=1+2+3/4+5+6/7+8+0&goal=snail&metric=multi")

	p.visit("#v=1&board=1+2/0+3&moves=RLR")
	p.sees("#lower-bound", "Proven: at least 1")
	p.sees("#proof", "Not proven shortest")
	p.visit("#v=1&board=1+2/0+3&moves=U")
	p.sees("#link-error", "This link could not be opened in full. Its moves do not solve its board.")
	p.value("location.hash = '#v=2'")
	p.sees("#link-error", "This link could not be opened in full. It is incomplete, or from a newer…")
}
