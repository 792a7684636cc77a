package web

// Chromium, driven through its DevTools protocol.

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	pagedomain "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func findChromium() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// sharedChromium starts the one browser that all tests use.
var sharedChromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium()), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"), // each costs a process a window
		// Chromium may show a page from that cache and then reload it, at a moment that no test can foresee.
		chromedp.Flag("disable-back-forward-cache", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("accept-lang", "en-US"))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, stop := chromedp.NewContext(allocator)
	stopBrowser = func() { stop(); stopAllocator() }
	return browser, chromedp.Do(browser)
})

type chromiumTab struct{ ctx context.Context }

// openChromiumTab opens a tab in which any script error or breach of the content policy fails the test.
func openChromiumTab(t *testing.T) (chromiumTab, error) {
	browser, err := sharedChromium()
	if err != nil {
		return chromiumTab{}, err
	}
	ctx, closeTab := chromedp.NewContext(browser)
	messages := chromedp.Console(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			// The page words these itself: bad input, and a server that a test has stopped.
			refused := message.Source == "network" && (strings.Contains(message.Text, "status of 400") || strings.Contains(message.Text, "net::ERR_"))
			// Chromium asks for this unbidden when a test opens a file that is not the page.
			unbidden := strings.HasSuffix(message.URL, "/favicon.ico")
			if (message.Type == chromedp.ConsoleException || message.Type == chromedp.ConsoleError) && !refused && !unbidden {
				t.Errorf("the page reported: %s (%s:%d)", message.Text, message.URL, message.Line+1)
			}
		}
	})
	t.Cleanup(func() { closeTab(); watching.Wait() })
	if err := chromedp.Do(ctx); err != nil {
		return chromiumTab{}, err
	}
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	if err == nil {
		_, err = chromedp.Call(ctx, pagedomain.AddScriptToEvaluateOnNewDocument,
			pagedomain.AddScriptToEvaluateOnNewDocumentParams{Source: driverScript})
	}
	return chromiumTab{ctx}, err
}

func perform[T any](ctx context.Context, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, patienceInTests)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (c chromiumTab) do(action chromedp.Action[chromedp.Void]) error {
	_, err := perform(c.ctx, action)
	return err
}

func (c chromiumTab) evaluate(expression string) (string, error) {
	return perform(c.ctx, chromedp.Evaluate[string]("String("+expression+")"))
}

func (c chromiumTab) navigate(address string) error {
	_, err := chromedp.Call(c.ctx, pagedomain.Navigate, pagedomain.NavigateParams{URL: address})
	return err
}

func (c chromiumTab) reload() error {
	_, err := chromedp.Call(c.ctx, pagedomain.Reload, pagedomain.ReloadParams{})
	return err
}

func (c chromiumTab) resize(width, height int64, touch bool) error {
	if touch {
		return c.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
	}
	return c.do(chromedp.EmulateViewport(width, height))
}

func (c chromiumTab) click(x, y float64) error { return c.do(chromedp.MouseClickXY(x, y)) }

func (c chromiumTab) drag(from, to string) error {
	return c.do(chromedp.DragAndDrop(chromedp.CSS(from), chromedp.CSS(to)))
}

func (c chromiumTab) press(keys string, modifiers ...chromedp.Modifier) error {
	return c.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

func (c chromiumTab) insertText(text string) error {
	_, err := chromedp.Call(c.ctx, input.InsertText, input.InsertTextParams{Text: text})
	return err
}

func (c chromiumTab) upload(css, path string) error {
	return c.do(chromedp.SetUploadFiles(chromedp.CSS(css), []string{path}))
}

// What follows only Chromium can do. In another browser, a test ends where it first needs it.

// devTools returns the context for a command of the DevTools protocol.
func (p *page) devTools() context.Context {
	p.t.Helper()
	tab, ok := p.tab.(chromiumTab)
	if !ok {
		p.t.Skip("skipping the rest of a test that needs Chromium")
	}
	return tab.ctx
}

func result[T any](p *page, action chromedp.Action[T]) T {
	p.t.Helper()
	value, err := perform(p.devTools(), action)
	p.must(nil, err)
	return value
}

// onEveryLoad runs a script in each new document, before the page's own.
func (p *page) onEveryLoad(script string) {
	p.must(chromedp.Call(p.devTools(), pagedomain.AddScriptToEvaluateOnNewDocument,
		pagedomain.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

// prefer sets the system's colour scheme and its wish about motion.
func (p *page) prefer(scheme, motion string) {
	p.must(chromedp.Call(p.devTools(), emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}}))
}
