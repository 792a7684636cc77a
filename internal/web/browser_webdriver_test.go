package web

// Firefox and WebKit, driven by W3C WebDriver. One browser serves all the tests, which run one at a time.

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type object = map[string]any

// webDriver is the address of a driver, or of a session in it.
type webDriver string

// send posts a command, and decodes its value into reply unless that is nil.
func (w webDriver) send(path string, command object, reply any) error {
	body, err := json.Marshal(command)
	if err != nil {
		return err
	}
	return w.exchange(http.MethodPost, path, bytes.NewReader(body), reply)
}

func (w webDriver) exchange(method, path string, body io.Reader, reply any) error {
	request, err := http.NewRequest(method, string(w)+path, body)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	answer, err := (&http.Client{Timeout: 2 * patienceInTests}).Do(request)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	text, err := io.ReadAll(answer.Body)
	if err == nil && answer.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %.400s", path, text)
	}
	return cmp.Or(err, json.Unmarshal(text, &struct{ Value any }{reply}))
}

// A desktop runs programs apart from the user's own files and screen.
type desktop struct {
	home  string
	env   []string
	stops []func()
}

func newDesktop() (*desktop, error) {
	home, err := os.MkdirTemp("", "taquin-browser")
	env := []string{
		"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "NO_AT_BRIDGE=1",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
	}
	return &desktop{home, env, []func(){func() { os.RemoveAll(home) }}}, err
}

func (d *desktop) start(program *exec.Cmd) error {
	program.Env = d.env
	if err := program.Start(); err != nil {
		return err
	}
	d.stops = append(d.stops, func() {
		program.Process.Signal(syscall.SIGTERM) // a job in the background ignores an interrupt
		program.Wait()
	})
	return nil
}

func (d *desktop) close() {
	for _, stop := range slices.Backward(d.stops) {
		stop()
	}
}

// prepareFirefox returns the driver's name and the session's capabilities.
func prepareFirefox(d *desktop) (string, object, error) {
	program, err := exec.LookPath("firefox-esr")
	// A proxy that refuses everything keeps it from calling home. Loopback addresses do not go through a proxy.
	refuser := httptest.NewServer(http.NotFoundHandler())
	d.stops = append(d.stops, refuser.Close)
	proxy := refuser.Listener.Addr().String()
	preferences := object{
		"network.proxy.failover_direct": false, "network.proxy.allow_bypass": false, "network.trr.mode": 5,
		"network.dns.disablePrefetch": true, "ui.prefersReducedMotion": 1,
	}
	return "geckodriver", object{
		"proxy":              object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy},
		"moz:firefoxOptions": object{"binary": program, "args": []string{"-headless"}, "prefs": preferences},
	}, err
}

// prepareWebKit is prepareFirefox for WebKitGTK, which needs a screen.
func prepareWebKit(d *desktop) (string, object, error) {
	programs, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
	if len(programs) == 0 {
		return "", nil, errors.New("WebKit's MiniBrowser is not installed")
	}
	screen := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
	printed, err := screen.StdoutPipe()
	if err = cmp.Or(err, d.start(screen)); err != nil {
		return "", nil, err
	}
	display, err := bufio.NewReader(printed).ReadString('\n')
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(display), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	// This is how GTK asks for reduced motion.
	settings := fstest.MapFS{".config/gtk-3.0/settings.ini": {Data: []byte("[Settings]\ngtk-enable-animations=0\n")}}
	err = cmp.Or(err, os.CopyFS(d.home, settings))
	options := object{"binary": programs[0], "args": []string{"--automation"}}
	return "WebKitWebDriver", object{"webkitgtk:browserOptions": options}, err
}

// sharedSession starts the browser that browserName names.
var sharedSession = sync.OnceValues(func() (webDriver, error) {
	prepare := map[string]func(*desktop) (string, object, error){"firefox": prepareFirefox, "webkit": prepareWebKit}[browserName()]
	if prepare == nil {
		return "", fmt.Errorf("TAQUIN_BROWSER is %q: use chromium, firefox or webkit", browserName())
	}
	d, err := newDesktop()
	if err != nil {
		return "", err
	}
	stopBrowser = d.close
	program, capabilities, err := prepare(d)
	if err != nil {
		return "", err
	}
	driver, err := startDriver(d, program)
	if err != nil {
		return "", err
	}
	var session struct{ SessionID string }
	err = driver.send("/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &session)
	address := driver + webDriver("/session/"+session.SessionID)
	d.stops = append(d.stops, func() { address.exchange(http.MethodDelete, "", nil, nil) })
	return address, cmp.Or(err, address.exchange(http.MethodGet, "/window", nil, &firstWindow))
})

func startDriver(d *desktop, program string) (webDriver, error) {
	listener, err := freshListener()
	if err != nil {
		return "", err
	}
	listener.Close()
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	if err := d.start(exec.Command(program, "--host=127.0.0.1", "--port="+port)); err != nil {
		return "", err
	}
	driver := webDriver("http://127.0.0.1:" + port)
	eventually(func() bool {
		err = driver.exchange(http.MethodGet, "/status", nil, nil)
		return err == nil
	})
	return driver, err
}

// firstWindow stays open, as a session ends with its last window. Commands go to presentWindow.
var firstWindow, presentWindow string

type webDriverTab struct {
	session webDriver
	window  string
}

func openWebDriverTab(t *testing.T) (webDriverTab, error) {
	session, err := sharedSession()
	if err != nil {
		return webDriverTab{}, err
	}
	// A new tab would stay hidden in WebKit, and take no clicks.
	var opened struct{ Handle string }
	if err := (webDriverTab{session, firstWindow}).send("/window/new", object{"type": "window"}, &opened); err != nil {
		return webDriverTab{}, err
	}
	tab := webDriverTab{session, opened.Handle}
	t.Cleanup(func() {
		if _, err := tab.evaluate("0"); err != nil {
			t.Error(err)
		}
		if presentWindow == tab.window {
			session.exchange(http.MethodDelete, "/window", nil, nil)
		}
	})
	return tab, nil
}

func (w webDriverTab) send(path string, command object, reply any) error {
	if presentWindow != w.window {
		if err := w.session.send("/window", object{"handle": w.window}, nil); err != nil {
			return err
		}
		presentWindow = w.window
	}
	return w.session.send(path, command, reply)
}

// evaluation runs driverScript once in each document, and fails from the page's first script error on.
const evaluation = `const {$, all, driver} = (window.testing ??= (() => {
	%s
	addEventListener("error", (event) => (window.scriptFault = event.message));
	addEventListener("unhandledrejection", (event) => (window.scriptFault = String(event.reason)));
	return {$, all, driver};
})());
if (window.scriptFault) throw new Error("the page reported: " + window.scriptFault);
return String(%s);`

func (w webDriverTab) evaluate(expression string) (value string, err error) {
	script := fmt.Sprintf(evaluation, driverScript, expression)
	err = w.send("/execute/sync", object{"script": script, "args": []any{}}, &value)
	return value, err
}

func (w webDriverTab) navigate(address string) error {
	return w.send("/url", object{"url": address}, nil)
}

// reload does not use WebDriver's own command, with which Firefox goes past the service worker.
func (w webDriverTab) reload() error {
	_, err := w.evaluate("setTimeout(() => location.reload())")
	return err
}

// resize comes as near as the browser's window allows. There is no touch screen.
func (w webDriverTab) resize(width, height int64, _ bool) error {
	var across, down int64
	frame, err := w.evaluate("`${outerWidth - innerWidth} ${outerHeight - innerHeight}`")
	if err == nil {
		_, err = fmt.Sscan(frame, &across, &down)
	}
	return cmp.Or(err, w.send("/window/rect", object{"width": width + across, "height": height + down}, nil))
}

func (w webDriverTab) act(device string, actions ...object) error {
	return w.send("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

var buttonDown, buttonUp = object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0}

func (w webDriverTab) click(x, y float64) error {
	move := object{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0}
	return w.act("pointer", move, buttonDown, buttonUp)
}

// find returns a reference to an element, which has one member.
func (w webDriverTab) find(css string) (element map[string]string, err error) {
	err = w.send("/element", object{"using": "css selector", "value": css}, &element)
	return element, err
}

func (w webDriverTab) drag(from, to string) error {
	source, sourceErr := w.find(from)
	target, targetErr := w.find(to)
	if err := cmp.Or(sourceErr, targetErr); err != nil {
		return err
	}
	onto := func(element any) object {
		return object{"type": "pointerMove", "origin": element, "x": 0, "y": 0, "duration": 0}
	}
	return w.act("pointer", onto(source), buttonDown, onto(target), buttonUp)
}

// WebDriver's codes for the keys that are not characters.
var (
	keyCodes = strings.NewReplacer(
		kb.Backspace, "\uE003", kb.Tab, "\uE004", kb.Enter, "\uE006", kb.Escape, "\uE00C", kb.End, "\uE010", kb.Home, "\uE011",
		kb.ArrowLeft, "\uE012", kb.ArrowUp, "\uE013", kb.ArrowRight, "\uE014", kb.ArrowDown, "\uE015",
	)
	modifierCodes = map[chromedp.Modifier]string{chromedp.ModifierShift: "\uE008", chromedp.ModifierCtrl: "\uE009"}
)

func (w webDriverTab) press(keys string, modifiers ...chromedp.Modifier) error {
	var held, strokes, released []object
	for _, modifier := range modifiers {
		held = append(held, object{"type": "keyDown", "value": modifierCodes[modifier]})
		released = append(released, object{"type": "keyUp", "value": modifierCodes[modifier]})
	}
	for _, key := range keyCodes.Replace(keys) {
		strokes = append(strokes, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return w.act("key", slices.Concat(held, strokes, released)...)
}

func (w webDriverTab) insertText(text string) error {
	_, err := w.evaluate(fmt.Sprintf("document.execCommand('insertText', false, %q)", text))
	return err
}

func (w webDriverTab) upload(css, path string) error {
	element, err := w.find(css)
	for _, id := range element {
		err = w.send("/element/"+id+"/value", object{"text": path}, nil)
	}
	return err
}
