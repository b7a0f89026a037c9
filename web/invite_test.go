package web_test

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// scan reads a seat's QR code off the screen, as a camera would.
func (p *page) scan(seat string) string {
	p.t.Helper()
	must := func(err error) {
		p.t.Helper()
		if err != nil {
			p.t.Fatalf("the QR code of %s: %v", seat, err)
		}
	}
	code := "[data-seat=" + seat + "] .qr"
	p.await(code + " path[d^=M]")
	shot, err := chromedp.Run(p.ctx, chromedp.ScreenshotScale(chromedp.CSS(code), 3))
	must(err)
	picture, err := png.Decode(bytes.NewReader(shot))
	must(err)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	must(err)
	read, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	must(err)
	return read.GetText()
}

// awayFromTheTab has the browser allow notifications, and list those that are showing.
const awayFromTheTab = `
	window.showing = new Set();
	window.Notification = class {
		static permission = "default";
		static requestPermission = async () => (this.permission = "granted");
		constructor(title, { body }) { showing.add(this.text = title + ": " + body) }
		close() { showing.delete(this.text) }
	};
	!!(document.hasFocus = () => false)`

func TestAGuestScansAnInvitationAndIsCalledToMove(t *testing.T) {
	host := visit(t, setup{})
	host.click("[data-scenario=himera] .play button")
	host.click("[data-link=syracuse]")
	for _, seat := range []string{"spectator", "carthage"} {
		if scanned, link := host.scan(seat), host.linkOf(seat); scanned != link {
			t.Fatalf("the QR code of %s says %s, and its link is %s", seat, scanned, link)
		}
	}
	site, invitation, _ := strings.Cut(host.linkOf("carthage"), "#")
	host.click(".invite .close")

	guest := host.site.browse(site+"#/rules", setup{failingRequests: true})
	eval[bool](guest, awayFromTheTab)
	eval[string](guest, `location.hash = %s`, invitation)
	guest.click("[data-together=bell]")
	guest.await("[data-together=bell][aria-pressed=true]")
	called := func(want bool) func() bool {
		return func() bool {
			showing := eval[[]string](guest, `[...showing]`)
			return strings.HasPrefix(guest.text("title"), "● Your move") == want &&
				strings.HasPrefix(guest.attribute("link[rel=icon]", "href"), "data:") == want &&
				(len(showing) > 0) == want && slices.ContainsFunc(showing, func(text string) bool {
				return strings.HasPrefix(text, "Your move: ") && strings.Contains(text, "Himera")
			}) == want
		}
	}
	guest.until("no call before the guest's turn", called(false))

	for _, turn := range []struct {
		mover, other *page
	}{{host, guest}, {guest, host}} {
		turn.mover.until("the other player to be asked", func() bool {
			for turn.mover.question() != "" {
				turn.mover.move()
			}
			return turn.other.question() != ""
		})
		guest.until("the title, icon and notification to follow the turn", called(turn.other == guest))
	}
}
