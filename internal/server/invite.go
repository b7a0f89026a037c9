package server

import (
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/yeqown/go-qrcode/v2"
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
	code, err := qrcode.NewWith(body.Text, qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err != nil {
		return err
	}
	var rows qrRows
	if err := code.Save(&rows); err != nil {
		return err
	}
	return reply(w, http.StatusOK, QRCode{rows})
}

// qrRows is a [qrcode.Writer] that keeps the rows of a [QRCode].
type qrRows []string

func (*qrRows) Close() error { return nil }

func (q *qrRows) Write(m qrcode.Matrix) error {
	for _, modules := range m.Bitmap() {
		row := []byte(strings.Repeat(" ", len(modules)))
		for x, dark := range modules {
			if dark {
				row[x] = '#'
			}
		}
		*q = append(*q, string(row))
	}
	return nil
}
