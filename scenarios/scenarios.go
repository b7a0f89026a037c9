// Package scenarios holds the built-in scenarios, which are files like any user's.
package scenarios

import "embed"

// Files has each scenario as ID.yaml.
//
//go:embed *.yaml
var Files embed.FS

// Balance is the JSON that the command in ./measure writes: each scenario's measured balance, by id.
//
//go:embed balance.json
var Balance []byte
