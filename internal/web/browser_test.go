package web

import (
	"cmp"
	_ "embed"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patienceInTests is long because a wait ends as soon as its condition holds, and on an overloaded machine
// loading the page has taken over a minute.
const patienceInTests = 3 * time.Minute

//go:embed testdata/driver.js
var driverScript string

var stopBrowser = func() {}

func TestMain(m *testing.M) {
	m.Run()
	stopBrowser()
}

// A browserTab is what the tests need of any browser.
type browserTab interface {
	// evaluate returns a script's value as a string. The script can use what testdata/driver.js declares.
	evaluate(expression string) (string, error)
	// navigate and reload need not wait for the new document.
	navigate(address string) error
	reload() error
	resize(width, height int64, touch bool) error
	click(x, y float64) error
	// drag takes the mouse from one element to another, with its button down.
	drag(from, to string) error
	press(keys string, modifiers ...chromedp.Modifier) error
	insertText(text string) error
	upload(css, path string) error
}

// page is a browser tab on a server of its own, so it starts with nothing stored.
type page struct {
	*testServer
	tab browserTab
}

// browserName is "firefox" or "webkit" to run the tests there, and not in Chromium. It is not a variable, because
// "go test" tells its cached results apart only by the settings that are read once the tests have begun.
func browserName() string { return cmp.Or(os.Getenv("TAQUIN_BROWSER"), "chromium") }

// onStaticSite is whether the tests run against the static site, and not against taquin serve.
func onStaticSite() bool { return os.Getenv("TAQUIN_BUILD") == "site" }

// inParallel holds the tests that have called t.Parallel.
var inParallel sync.Map

// openPage loads the build that TAQUIN_BUILD names. A browser mostly waits, so the test then runs beside others.
func openPage(t *testing.T, link string) *page {
	t.Helper()
	needBrowser(t)
	if _, already := inParallel.LoadOrStore(t, true); !already && browserName() == "chromium" {
		t.Parallel()
	}
	if onStaticSite() {
		return openTab(t, startSite(t), link)
	}
	return openTab(t, startServer(t, Config{Searches: 4, MaxWait: patienceInTests}), link)
}

func needBrowser(t *testing.T) {
	t.Helper()
	if browserName() != "chromium" {
		return // it has been asked for by name, so it must be there
	}
	required := os.Getenv("TAQUIN_REQUIRE_BROWSER") == "1"
	switch missing := findChromium() == ""; {
	case missing && required:
		t.Fatal("TAQUIN_REQUIRE_BROWSER is set, but chromium is not on PATH")
	case missing:
		t.Skip("skipping a browser test: chromium is not on PATH")
	case testing.Short() && !required:
		t.Skip("skipping a browser test in short mode")
	}
}

// openTab loads a server's page at a desktop's size. Any script error fails the test.
func openTab(t *testing.T, server *testServer, link string) *page {
	t.Helper()
	needBrowser(t)
	p := &page{testServer: server}
	var err error
	if browserName() == "chromium" {
		p.tab, err = openChromiumTab(t)
		p.must(nil, err)
		p.prefer("light", "reduce")
	} else {
		p.tab, err = openWebDriverTab(t)
		p.must(nil, err)
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the page's messages: %s", p.poll("all('[role=alert], [role=status]').map((e) => e.checkVisibility() && e.textContent).filter(Boolean).join(' | ')"))
		}
	})
	p.resize(1280, 800)
	p.load(link)
	return p
}

func (p *page) must(_ any, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// replaceDocument starts a navigation, and waits until another document has loaded. chromedp's own Navigate and
// Reload cannot be used: they also return when the old document changes its address, which the page does on a timer.
func (p *page) replaceDocument(start func() error) {
	p.t.Helper()
	p.value("window.isBeingReplaced = true")
	p.must(nil, start())
	p.await("!window.isBeingReplaced && document.readyState", "complete")
}

// goTo loads any address but one that differs from the present one only after its "#".
func (p *page) goTo(address string) {
	p.t.Helper()
	p.replaceDocument(func() error { return p.tab.navigate(address) })
}

// visit loads the page afresh.
func (p *page) visit(link string) {
	p.t.Helper()
	p.goTo("about:blank")
	p.load(link)
}

func (p *page) load(link string) {
	p.t.Helper()
	p.goTo(p.url + "/" + link)
	p.awaitOpening()
}

func (p *page) reload() {
	p.t.Helper()
	p.replaceDocument(p.tab.reload)
	p.awaitOpening()
}

// awaitOpening waits until the page has opened its link, or has said why it cannot. The page shows itself
// before that if the engine is slow to read the link.
func (p *page) awaitOpening() {
	p.t.Helper()
	p.await("'ready' in document.body.dataset && (history.state?.visit !== undefined || !$('#link-error').hidden)", "true")
}

// back presses the browser's Back. The document may be gone before it can answer.
func (p *page) back() { p.poll("history.back()") }

// phone makes the tab a touch screen of a common phone's size, less the browser's own bars.
func (p *page) phone() {
	p.t.Helper()
	p.must(nil, p.tab.resize(390, 664, true))
}

func (p *page) resize(width, height int64) {
	p.t.Helper()
	p.must(nil, p.tab.resize(width, height, false))
}

// watchClipboard has what the page copies go to window.copied.
func (p *page) watchClipboard() {
	p.t.Helper()
	p.value("Clipboard.prototype.writeText = async (text) => { window.copied = text }")
}

// pasteOnPage pastes text while no field has the focus.
func (p *page) pasteOnPage(text string) {
	p.t.Helper()
	p.value(fmt.Sprintf("driver.paste({getData: () => %q, files: []})", text))
}

func (p *page) value(expression string) string {
	p.t.Helper()
	value, err := p.tab.evaluate(expression)
	p.must(nil, err)
	return value
}

// poll is value for a page that may be on its way to another: an error stands in for the value.
func (p *page) poll(expression string) string {
	value, err := p.tab.evaluate(expression)
	if err != nil {
		return err.Error()
	}
	return value
}

// await waits until a script's value, as a string, is want. A want that ends in "…" is a prefix.
func (p *page) await(expression, want string) {
	p.t.Helper()
	prefix, open := strings.CutSuffix(want, "…")
	got := ""
	if !eventually(func() bool { got = p.poll(expression); return got == want || open && strings.HasPrefix(got, prefix) }) {
		p.t.Fatalf("%s is %q, want %q", expression, got, want)
	}
}

// sees waits until an element is visible and holds the text.
func (p *page) sees(css, want string) {
	p.t.Helper()
	p.await(fmt.Sprintf("$(%q)?.checkVisibility() ? $(%[1]q).textContent : '(not visible)'", css), want)
}

// shows waits until a board, as a screen reader is told it, has the given text.
func (p *page) shows(board, want string) {
	p.t.Helper()
	p.await(fmt.Sprintf(boardText, board), want)
}

const boardText = "all('%s [role=row]').map((row) => [...row.children].map((cell) => cell.matches('.wall') ? '=' : Number(cell.ariaLabel) || 0).join(' ')).join('/')"

func (p *page) boardOf(board string) string {
	p.t.Helper()
	return p.value(fmt.Sprintf(boardText, board))
}

// click waits until an element can be clicked, and clicks it once with the mouse. See testdata/driver.js.
func (p *page) click(css string) {
	p.t.Helper()
	var aim string
	if !eventually(func() bool {
		var x, y float64
		aim = p.value(fmt.Sprintf("driver.aim(%q)", css))
		if _, err := fmt.Sscan(aim, &x, &y); err != nil {
			return false
		}
		p.must(nil, p.tab.click(x, y))
		return p.value("driver.landed()") == "true"
	}) {
		p.t.Fatalf("%s could not be clicked: %s", css, aim)
	}
}

// solve presses Solve, and waits until the search has ended. The length, and even the proof, can show before that,
// while the moves and the player are not there yet.
func (p *page) solve() {
	p.t.Helper()
	p.click("#solve-button")
	p.await("$('#answer').matches('.searching')", "false")
}

func (p *page) drag(from, to string) {
	p.t.Helper()
	p.must(nil, p.tab.drag(from, to))
}

// takeTime keeps the page from acting on the user's silence, until it is next loaded. See testdata/driver.js.
func (p *page) takeTime() {
	p.t.Helper()
	p.value("driver.dropLongTimers()")
}

// toasted waits until the page has shown a toast that begins with the text, since the last one that was waited for.
func (p *page) toasted(text string) {
	p.t.Helper()
	p.await(fmt.Sprintf("driver.toasts.some((toast) => toast.startsWith(%q)) || driver.toasts", text), "true")
	p.value("driver.toasts = []")
}

// inView waits until all of an element is on the screen.
func (p *page) inView(css string) {
	p.t.Helper()
	p.await(fmt.Sprintf("driver.inView(%q)", css), "true")
}

func (p *page) centre(css string) (x, y float64) {
	p.t.Helper()
	p.must(fmt.Sscan(p.value(fmt.Sprintf("((box) => `${box.x + box.width / 2} ${box.y + box.height / 2}`)($(%q).getBoundingClientRect())", css)), &x, &y))
	return x, y
}

func (p *page) press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.must(nil, p.tab.press(keys, modifiers...))
}

// paste replaces the text of a field.
func (p *page) paste(css, text string) {
	p.t.Helper()
	p.value(fmt.Sprintf("($(%q).focus(), $(%[1]q).select())", css))
	p.must(nil, p.tab.insertText(text))
}

// typeKeys replaces the text of a field key by key.
func (p *page) typeKeys(css, text string) {
	p.t.Helper()
	p.value(fmt.Sprintf("($(%q).focus(), $(%[1]q).select())", css))
	p.press(text)
}

// typeSlowly is typeKeys for a board's field, letting the page read the text after every key.
func (p *page) typeSlowly(css, text string) {
	p.t.Helper()
	p.value(fmt.Sprintf("($(%q).focus(), $(%[1]q).select())", css))
	for _, key := range text {
		p.press(string(key))
		p.await(fmt.Sprintf("$(%q).ariaBusy", css), "false")
	}
}

// drop lets go of a file over the page.
func (p *page) drop(name, mime string, content []byte) {
	p.t.Helper()
	p.value(fmt.Sprintf("document.body.dispatchEvent(new DragEvent('drop', {bubbles: true, cancelable: true, dataTransfer: %s}))", transferOf(name, mime, content)))
}

// transferOf returns a script for a DataTransfer that holds a file.
func transferOf(name, mime string, content []byte) string {
	return fmt.Sprintf("((held) => (held.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], %q, {type: %q})), held))(new DataTransfer())",
		base64.StdEncoding.EncodeToString(content), name, mime)
}

// upload chooses a file for an input.
func (p *page) upload(css, name string, content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	p.must(nil, os.WriteFile(path, content, 0o600))
	p.must(nil, p.tab.upload(css, path))
}

// choose sets a list or a slider.
func (p *page) choose(css, value string) {
	p.t.Helper()
	p.value(fmt.Sprintf("($(%q).value = %q, ['input', 'change'].map((type) => $(%[1]q).dispatchEvent(new Event(type, {bubbles: true}))))", css, value))
}

// cell returns the selector of the cell that holds a tile.
func cell(board string, tile int) string {
	return fmt.Sprintf("%s .cell[aria-label='%d']", board, tile)
}
