package server

import (
	"image/color"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// maxLink is the length of the longest text that is made into a QR code.
const maxLink = 500

// outerURL returns where other devices reach a server, ending in "/", or "" if none can.
func outerURL(public *url.URL, name string, addr net.Addr) string {
	if public != nil {
		return public.Scheme + "://" + public.Host + strings.TrimSuffix(public.EscapedPath(), "/") + "/"
	}
	tcp := addr.(*net.TCPAddr)
	if tcp.IP.IsUnspecified() {
		name = networkAddress()
	}
	if name == "" || tcp.IP.IsLoopback() {
		return ""
	}
	return "http://" + net.JoinHostPort(name, strconv.Itoa(tcp.Port)) + "/"
}

// networkAddress returns this computer's first IPv4 address on a working network, or "".
func networkAddress() string {
	cards, _ := net.Interfaces() // with no list there is no address to offer
	for _, card := range cards {
		addrs, _ := card.Addrs()
		for _, addr := range addrs {
			if n, ok := addr.(*net.IPNet); ok && card.Flags&net.FlagRunning != 0 && n.IP.To4() != nil && n.IP.IsGlobalUnicast() {
				return n.IP.String()
			}
		}
	}
	return ""
}

// qrCode takes its text in the body, so that the token in a link is in no address that a proxy might log.
func qrCode(w http.ResponseWriter, r *http.Request) error {
	body, err := decode[Text](w, r)
	if err != nil {
		return err
	}
	if body.Text == "" || len(body.Text) > maxLink {
		return problem(http.StatusUnprocessableEntity, "A QR code here holds 1 to %d bytes, not %d.", maxLink, len(body.Text))
	}
	code, err := qr.Encode(body.Text, qr.M, qr.Unicode)
	if err != nil {
		return err
	}
	rows := make([]string, code.Bounds().Dy())
	for y := range rows {
		row := []byte(strings.Repeat(" ", len(rows)))
		for x := range row {
			if color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				row[x] = '#'
			}
		}
		rows[y] = string(row)
	}
	return reply(w, http.StatusOK, QRCode{rows})
}
