package web_test

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// stopwatch times the next click: from the button's release until the page has painted the frame with the game's next
// version in it. A message posted in an animation frame is delivered once that frame is painted.
const stopwatch = `!!(window.lap = new Promise(stop => addEventListener("pointerup", ({timeStamp}) => {
	const watcher = new MutationObserver(() => {
		watcher.disconnect();
		requestAnimationFrame(() => {
			const {port1, port2} = new MessageChannel();
			port1.onmessage = () => stop(performance.now() - timeStamp);
			port2.postMessage(0);
		});
	});
	watcher.observe(document.querySelector(".table"), {attributeFilter: ["data-version"]});
}, {once: true, capture: true})))`

// BenchmarkClick times a move from the click to the frame that shows it: one unit at Himera, a line of 20 at Ilipa and
// a group of 7 at Cannae. It reports the median, the slowest and the mean CPU time of the page's main thread, in
// milliseconds. The move is undone each time.
func BenchmarkClick(b *testing.B) {
	for _, c := range []struct {
		name  string
		start func(p *page)
		// ready selects the pieces, and returns what is to be clicked.
		ready func(p *page) string
	}{
		{"himera", func(p *page) {
			p.beginWithSectionCard()
			p.orderOne()
		}, func(*page) string { return ".target" }},
		{"ilipa", func(p *page) {
			p.open(versusEasy("ilipa", "rome", "carthage"))
			p.passTo("order")
		}, func(p *page) string {
			if !p.has(".selected") {
				p.click(".chip.line")
			}
			return "[data-tool=forward]"
		}},
		{"cannae", func(p *page) {
			p.open(versusEasy("cannae", "carthage", "rome"))
			p.passTo("move")
		}, func(p *page) string {
			p.click(`.piece.ready:has([aria-label^=Skirmishers])`, chromedp.ButtonModifiers(chromedp.ModifierCtrl))
			return "[data-tool=advance]"
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := visit(b, setup{})
			c.start(p)
			if _, err := chromedp.Call(p.ctx, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"}); err != nil {
				b.Fatal(err)
			}
			var laps []float64
			var work float64
			for b.Loop() {
				before := p.position()
				x, y := p.middle(c.ready(p))
				p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
				// A hand rests on its mark before it clicks.
				time.Sleep(300 * time.Millisecond)
				eval[bool](p, stopwatch)
				work -= p.worked()
				p.do(chromedp.MouseClickXY(x, y))
				laps = append(laps, promised[float64](p, `lap`))
				work += p.worked()
				if p.position() == before {
					b.Fatal("the click moved nothing")
				}
				p.answer(func() { p.click(".undo") })
			}
			slices.Sort(laps)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(laps[len(laps)/2], "ms/click")
			b.ReportMetric(laps[len(laps)-1], "worst-ms")
			b.ReportMetric(work/float64(len(laps)), "cpu-ms/click")
		})
	}
}

// passTo declines, or else gives the first answer, until a kind of question is asked.
func (p *page) passTo(kind string) {
	p.t.Helper()
	for p.await("[data-question], .go-on"); p.question() != kind; {
		p.advance(func() { p.click(p.first(".go-on", ".answer.done", ".answer")) })
	}
}

// worked is the CPU time of the page's main thread so far, in milliseconds.
func (p *page) worked() float64 {
	p.t.Helper()
	got, err := chromedp.Call(p.ctx, performance.GetMetrics, struct{}{})
	if err != nil {
		p.t.Fatal(err)
	}
	return 1000 * got.Metrics[slices.IndexFunc(got.Metrics, func(m *performance.Metric) bool { return m.Name == "ThreadTime" })].Value
}
