package web

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"path"
	"regexp"
)

// Document is a page that stands alone: one HTML file that holds the client, its fonts and the data
// to show. So a report's board is drawn by the code that draws the game's.
type Document struct {
	Title string `json:"-"`
	// Kind is a key of documents in src/documents.tsx, whose component is given Data.
	Kind string `json:"kind"`
	Data any    `json:"data"`
}

// documentPage is no html/template, whose reflection would keep every unused method in the binary.
const documentPage = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:">
<title>%s</title>
<style>%s</style>
</head>
<body>
<div id="app"></div>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="document">%s</script>
<script type="module">%s</script>
</body>
</html>
`

var assetTypes = map[string]string{".svg": "image/svg+xml", ".woff2": "font/woff2"}

// Write writes the document's HTML, which fetches nothing when it is opened.
func (d Document) Write(w io.Writer) error {
	held, heldErr := json.Marshal(d)
	script, scriptErr := fs.ReadFile(Files, "app.js")
	style, styleErr := fs.ReadFile(Files, "app.css")
	err := errors.Join(heldErr, scriptErr, styleErr)
	asset := regexp.MustCompile(`url\("?\./([^")]+)"?\)`)
	style = asset.ReplaceAllFunc(style, func(url []byte) []byte {
		name := string(asset.FindSubmatch(url)[1])
		data, readErr := fs.ReadFile(Files, name)
		err = errors.Join(err, readErr)
		return []byte("url(data:" + assetTypes[path.Ext(name)] + ";base64," + base64.StdEncoding.EncodeToString(data) + ")")
	})
	if err != nil {
		return err
	}
	// Marshal escapes every "<", and the bundler any closing tag in the script and the style.
	_, err = fmt.Fprintf(w, documentPage, html.EscapeString(d.Title), style, held, script)
	return err
}
