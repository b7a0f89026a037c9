// Package scenarios holds the built-in scenarios, which are files like any user's.
package scenarios

import "embed"

// Files has each scenario as ID.yaml.
//
//go:embed *.yaml
var Files embed.FS
