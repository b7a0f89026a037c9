package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var licence = regexp.MustCompile(`(?i)(^|[-_])(licen[cs]e|copying|notice)([-_]|(\.md|\.txt)?$)`)

// owners prints, for each package linked, the name and folder of its module, and its own folder. Go's own licence,
// which not every installation has, is word for word that of golang.org/x/text, as NOTICE says.
const owners = "{{if and .Module (not .Module.Main)}}{{.Module.Path}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"

// addLicences copies the licences of all the code that a target's program links: those
// of each package's folder and of the folders above it, in which a module keeps what it has borrowed.
func addLicences(to, target string) error {
	packages, err := goFor(target, "list", "-deps", "-f", owners, command)
	if err != nil {
		return err
	}
	done := map[string]bool{}
	for line := range strings.Lines(string(packages)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		owner, root := fields[0], fields[1]
		for dir := fields[2]; strings.HasPrefix(dir, root) && !done[dir]; dir = filepath.Dir(dir) {
			done[dir] = true
			n, err := copyLicences(dir, filepath.Join(to, owner, dir[len(root):]))
			if err != nil {
				return err
			} else if n == 0 && dir == root {
				return fmt.Errorf("%s has no licence file in %s, so it may not be published", owner, root)
			}
		}
	}
	return nil
}

func copyLicences(from, to string) (n int, err error) {
	files, err := os.ReadDir(from)
	for _, f := range files {
		if err == nil && !f.IsDir() && licence.MatchString(f.Name()) && filepath.Ext(f.Name()) != ".go" {
			n, err = n+1, copyFile(filepath.Join(from, f.Name()), filepath.Join(to, f.Name()))
		}
	}
	return n, err
}
