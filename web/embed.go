// Package web holds the browser client. Its source is in src; dist is generated from it, and committed
// so that building Punica needs only Go.
package web

import (
	"embed"
	"io/fs"
)

//go:generate go run ./generate

//go:embed dist
var dist embed.FS

// Files is the built client, with index.html at its root.
var Files = func() fs.FS {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err)
	}
	return files
}()
