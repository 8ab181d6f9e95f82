package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/pothier/pothier/internal/testkit"
)

// patience only bounds a test that is failing: none waits for time to pass.
const patience = 90 * time.Second

var stopBrowser = func() {}

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

func browserPath() string {
	if path := os.Getenv("POTHIER_TEST_BROWSER"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// sharedBrowser starts the one browser of the package. Tests take turns in its one tab, since a
// new one costs more than most of them. chromedp adds --no-sandbox for root only.
var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browserPath()))
	for _, flag := range []string{"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	stopBrowser = func() {
		_ = chromedp.Cancel(ctx)
		release()
	}
	return ctx, chromedp.Do(ctx)
})

// tab is a user at the page. Any console error, breach of the content security policy or
// request to another origin fails its test.
type tab struct {
	*testing.T
	ctx    context.Context
	origin string

	mu sync.Mutex
	// refusals is set where the test has the API refuse a call, which the browser logs as an error.
	refusals bool
	faults   []string
	requests []string
}

func openTab(t *testing.T, origin string) *tab {
	t.Helper()
	if browserPath() == "" {
		testkit.Missing(t, "no Chromium on PATH, nor in POTHIER_TEST_BROWSER")
	}
	shared, err := sharedBrowser()
	testkit.Must(t, err)
	ctx, stopListening := context.WithCancel(shared)
	t.Cleanup(stopListening)
	tab := &tab{T: t, ctx: ctx, origin: origin}
	testkit.Must(t, chromedp.Listen(ctx, tab.watch))
	t.Cleanup(tab.reportFaults)
	send(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.do(chromedp.EmulateViewport(1280, 800))
	tab.emulate("", "light")
	return tab
}

func (t *tab) watch(event any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		t.faults = append(t.faults, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		t.faults = append(t.faults, "console."+string(e.Type))
	case *log.EventEntryAdded:
		refusal := t.refusals && e.Entry.Source == log.EntrySourceNetwork && strings.HasPrefix(e.Entry.URL, t.origin+"/v1/")
		if !refusal && (e.Entry.Level == log.EntryLevelError || e.Entry.Source == log.EntrySourceSecurity) {
			t.faults = append(t.faults, e.Entry.Text+" "+e.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		// Chromium draws its own date fields with data: images.
		if address := e.Request.URL; strings.HasPrefix(address, t.origin+"/") {
			t.requests = append(t.requests, strings.TrimPrefix(address, t.origin))
		} else if !strings.HasPrefix(address, "data:") {
			t.faults = append(t.faults, "request to "+address)
		}
	}
}

func (t *tab) reportFaults() {
	t.eval(`location.protocol === "http:" && sessionStorage.clear()`) // its reply follows every earlier event
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, fault := range t.faults {
		t.Error("the browser reports: " + fault)
	}
}

func (t *tab) expectRefusals() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.refusals = true
}

// requested returns the addresses that the page has asked for, of those that start with prefix.
func (t *tab) requested(prefix string) []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(t.requests), func(path string) bool { return !strings.HasPrefix(path, prefix) })
}

func run[T any](t *tab, action chromedp.Action[T]) T {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	testkit.Must(t, err)
	return result
}

func send[P, R any](t *tab, command cdp.Command[P, R], params P) {
	t.Helper()
	run(t, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

func (t *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	run(t, chromedp.Steps(steps...))
}

// script fills a format's verbs with JavaScript strings.
func script(format string, texts ...string) string {
	literals := make([]any, len(texts))
	for i, text := range texts {
		literals[i], _ = json.Marshal(text)
	}
	return fmt.Sprintf(format, literals...)
}

// eval returns the value of an expression, as a string with plain spaces and apostrophes.
func (t *tab) eval(expression string) string {
	t.Helper()
	value := run(t, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	return strings.NewReplacer("\u00a0", " ", "\u202f", " ", "’", "'").Replace(value)
}

func (t *tab) until(condition string) {
	t.Helper()
	const poll = `new Promise((resolve) => {
		const deadline = Date.now() + %d;
		const look = () => (%s) ? resolve("") : Date.now() > deadline ? resolve("page:\n" + document.body.innerText) : setTimeout(look, 10);
		look();
	})`
	if page := t.eval(fmt.Sprintf(poll, (patience / 2).Milliseconds(), condition)); page != "" {
		t.Fatalf("never true: %s, on this %s", condition, page)
	}
}

// visible finds the elements on show that match a selector and hold some words.
const visible = `[...document.querySelectorAll(%s)].filter((e) => e.checkVisibility({visibilityProperty: true}) &&
	e.textContent.replace(/[\u00a0\u202f]/g, " ").replaceAll("’", "'").includes(%s))`

// sees waits for an element that holds some words, and returns all its text.
func (t *tab) sees(selector, words string) string {
	t.Helper()
	t.until(script("(window.seen = "+visible+"[0])", selector, words))
	return t.eval("seen.innerText")
}

// texts returns, with no wait, the text of each element on show that matches a selector.
func (t *tab) texts(selector string) []string {
	t.Helper()
	joined := t.eval(script(visible+`.map((e) => e.textContent).join("\0")`, selector, ""))
	return strings.FieldsFunc(joined, func(r rune) bool { return r == 0 })
}

// click uses the mouse, so that an element which is covered or out of reach fails.
func (t *tab) click(selector, words string) {
	t.Helper()
	t.sees(selector, words)
	point := run(t, chromedp.Evaluate[[2]float64](`(() => {
		seen.scrollIntoView({block: "center"});
		const box = seen.getClientRects()[0];
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`))
	t.do(chromedp.MouseClickXY(point[0], point[1]))
}

// write replaces the text of a field.
func (t *tab) write(selector, text string) {
	t.Helper()
	t.sees(selector, "")
	t.eval("(seen.focus(), seen.select())")
	send(t, input.InsertText, input.InsertTextParams{Text: text})
}

// setDate does not type, since the order of a date's parts depends on the browser's language.
func (t *tab) setDate(view, day string) {
	t.Helper()
	t.eval(script(`document.getElementById(%s).querySelector("[type=date]").value = %s`, view, day))
}

func (t *tab) press(keys string) {
	t.Helper()
	t.do(chromedp.KeyEvent(keys))
}

// visit loads the page afresh, on a view with parameters given as names and values in turn.
func (t *tab) visit(view string, params ...string) {
	t.Helper()
	query := url.Values{}
	for pair := range slices.Chunk(params, 2) {
		query.Set(pair[0], pair[1])
	}
	t.follow(t.origin + "/#" + view + "?" + query.Encode())
}

func (t *tab) follow(link string) {
	t.Helper()
	if t.eval("location.origin") != t.origin {
		t.do(chromedp.Navigate(link))
		return
	}
	t.eval(script(`history.replaceState(null, "", %s)`, link)) // a new fragment alone would load nothing
	t.do(chromedp.Reload())
}

// copied clicks a button, and returns what it put on the clipboard.
func (t *tab) copied(selector string) string {
	t.Helper()
	_, err := chromedp.CallBrowser(t.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted, Origin: t.origin,
	})
	testkit.Must(t, err)
	t.eval(`document.getElementById("announcer").textContent = ""`)
	t.click(selector, "")
	t.sees("#announcer", "Copié")
	return t.eval("navigator.clipboard.readText()")
}

// downloaded clicks a button, and returns the folder in which its file arrived.
func (t *tab) downloaded(selector string) string {
	t.Helper()
	folder := t.TempDir()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	progress := chromedp.BrowserEvents(ctx, browser.DownloadProgress)
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, EventsEnabled: new(true),
	})
	testkit.Must(t, err)
	t.click(selector, "")
	for event, err := range progress {
		if testkit.Must(t, err); event.State != browser.DownloadProgressStateInProgress {
			break
		}
	}
	return folder
}

func (t *tab) emulate(media, colours string) {
	t.Helper()
	send(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: media, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: colours}},
	})
}

func (t *tab) usePhone() {
	t.Helper()
	t.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile))
}
