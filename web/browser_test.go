package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"punica/internal/catalog"
	"punica/internal/server"
)

// patience is how long a page may take to show something, on a busy machine.
const patience = 30 * time.Second

// site is a real server, which can be stopped and started again at the same address.
type site struct {
	t               testing.TB
	dir, addr, link string
	stop            func()
	dice            dice
}

// dice fall alike in every run of a test.
type dice struct {
	mu   sync.Mutex
	fall rand.PCG
}

func (d *dice) Uint64() uint64 {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.fall.Uint64()
}

func (s *site) start() {
	s.t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	ready, done := make(chan string, 1), make(chan error, 1)
	go func() {
		done <- server.Run(ctx, server.Config{Addr: s.addr, DataDir: s.dir, Library: catalog.Library{}, Dice: &s.dice, Ready: func(link string) { ready <- link }})
	}()
	select {
	case s.link = <-ready:
	case err := <-done:
		cancel()
		s.t.Fatal(err)
	}
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			s.t.Error(err)
		}
	})
	link, err := url.Parse(s.link)
	if err != nil {
		s.t.Fatal(err)
	}
	s.addr = link.Host
}

// page is a browser with one tab on a site. Any error in its console fails the test, and so does any request to
// another origin.
type page struct {
	t    testing.TB
	ctx  context.Context
	site *site
}

type setup struct {
	// phone is a touch screen 390 pixels wide.
	phone bool
	// animated leaves animation on. Otherwise the browser asks for reduced motion.
	animated bool
	// failingRequests lets the console report requests that failed.
	failingRequests bool
}

// visit starts a server and a browser, and opens the host's link.
func visit(t testing.TB, how setup) *page {
	t.Helper()
	s := &site{t: t, dir: t.TempDir(), addr: "127.0.0.1:0"}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s.browse(s.link, how)
}

// browse starts a browser of its own, and opens a link.
func (s *site) browse(link string, how setup) *page {
	t := s.t
	t.Helper()
	browsers := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(browsers, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if found < 0 {
		t.Skip("browser tests need chromium on the PATH")
	}

	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(browsers[found]),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("force-prefers-reduced-motion", !how.animated),
	)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var reading sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		reading.Wait()
	})
	p := &page{t, ctx, s}
	if how.phone {
		p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	} else {
		p.do(chromedp.EmulateViewport(1440, 900))
	}

	console := chromedp.Console(ctx)
	reading.Go(func() {
		for m, err := range console {
			if err != nil {
				return
			}
			if (m.IsException() || m.Type == "error") && (m.Source != "network" || !how.failingRequests) {
				t.Errorf("console: %s", m)
			}
		}
	})
	p.keepTo(link)
	p.do(chromedp.Navigate(link))
	return p
}

// keepTo fails the test if the page asks for anything from the network but the origin of a link.
func (p *page) keepTo(link string) {
	p.t.Helper()
	home, err := url.Parse(link)
	if err != nil {
		p.t.Fatal(err)
	}
	allowed := []string{home.Scheme + "://" + home.Host + "/", "data:", "blob:", "file:"}
	if err := chromedp.Listen(p.ctx, func(event any) {
		var asked string
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			asked = event.Request.URL
		case *network.EventWebSocketCreated:
			asked = event.URL
		default:
			return
		}
		if !slices.ContainsFunc(allowed, func(start string) bool { return strings.HasPrefix(asked, start) }) {
			p.t.Errorf("the page asked another origin for %s", asked)
		}
	}); err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

// eval returns the value of a JavaScript expression. Each %s in it is an argument, quoted.
func eval[T any](p *page, format string, args ...string) T {
	p.t.Helper()
	quoted := make([]any, len(args))
	for i, arg := range args {
		quoted[i], _ = json.Marshal(arg)
	}
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, quoted...)))
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

// promised waits for the promise that a JavaScript expression gives, and returns its value.
func promised[T any](p *page, expression string) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 2*patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

// first returns the first of some selectors that matches anything.
func (p *page) first(selectors ...string) string {
	p.t.Helper()
	return eval[string](p, `%s.split("|").find(s => document.querySelector(s)) ?? ""`, strings.Join(selectors, "|"))
}

func (p *page) count(selector string) int {
	p.t.Helper()
	return eval[int](p, `document.querySelectorAll(%s).length`, selector)
}

func (p *page) has(selector string) bool {
	p.t.Helper()
	return p.count(selector) > 0
}

// text returns the text of all that a selector matches.
func (p *page) text(selector string) string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll(%s)].map(e => e.textContent).join("\n")`, selector)
}

func (p *page) attribute(selector, name string) string {
	p.t.Helper()
	return eval[string](p, `document.querySelector(%s)?.getAttribute(%s) ?? ""`, selector, name)
}

func (p *page) until(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s. The page says:\n%s", what, p.text(".prompt, .notice, .answers, .trouble, .problem, dialog h2"))
		}
	}
}

func (p *page) await(selector string) {
	p.t.Helper()
	p.until(selector, func() bool { return p.has(selector) })
}

// middle waits for an element, and returns its centre. That of a piece is the centre of its outline.
func (p *page) middle(selector string) (x, y float64) {
	p.t.Helper()
	p.await(selector)
	// A font that arrives late moves what follows its text. Laying the page out sets any that it needs loading.
	p.until("the fonts", func() bool {
		return eval[bool](p, `document.body.offsetWidth >= 0 && document.fonts.status === "loaded"`)
	})
	at := eval[[2]float64](p, `(e => {
		if (e instanceof HTMLElement) e.scrollIntoView({block: "nearest"});
		const box = (e.querySelector(".halo") ?? e).getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(document.querySelector(%s))`, selector)
	return at[0], at[1]
}

// click clicks with the mouse where an element is, so whatever covers it gets the click instead.
func (p *page) click(selector string, options ...chromedp.MouseOption) {
	p.t.Helper()
	x, y := p.middle(selector)
	p.do(chromedp.MouseClickXY(x, y, options...))
}

func (p *page) tap(selector string) {
	p.t.Helper()
	p.do(chromedp.TapXY(p.middle(selector)))
}

func (p *page) press(keys string) {
	p.t.Helper()
	if keys != kb.Enter {
		p.do(chromedp.KeyEvent(keys))
		return
	}
	// A keyboard sends the character with the key. Sent apart, it would also press the button that the key has just focused.
	events := kb.Encode('\r')
	down, up := *events[0], *events[len(events)-1]
	down.Text = kb.Enter
	for _, event := range []input.DispatchKeyEventParams{down, up} {
		if _, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event); err != nil {
			p.t.Fatal(err)
		}
	}
}
