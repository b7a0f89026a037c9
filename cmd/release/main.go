// Release builds an archive of Punica for each system, and their checksums, in dist. Run it in the project's root:
//
//	go run ./cmd/release [SYSTEM/PROCESSOR...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const folder = "dist"

var licence = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

var targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 {
		targets = os.Args[1:]
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		log.Fatal("release: ", err)
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := build(target)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), archive, 0o644)
		}
		if err != nil {
			log.Fatalf("release: %s: %v", target, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(folder, name))
	}
	if err := os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums.Bytes(), 0o644); err != nil {
		log.Fatal("release: ", err)
	}
}

// build returns a target's archive. It holds one folder, with the program, the manual and the licences.
func build(target string) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	stage, err := os.MkdirTemp("", "punica-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	home, program := filepath.Join(stage, "punica"), "punica"
	if system == "windows" {
		program += ".exe"
	}
	run := func(args ...string) ([]byte, error) {
		cmd := exec.Command("go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
		return cmd.Output()
	}
	if _, err := run("build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(home, program), "./cmd/punica"); err != nil {
		return "", nil, err
	}
	info, err := buildinfo.ReadFile(filepath.Join(home, program))
	if err != nil {
		return "", nil, err
	}
	modules, err := run("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./cmd/punica")
	if err == nil {
		err = errors.Join(addManual(home), addLicences(home, string(modules)))
	}
	if err != nil {
		return "", nil, err
	}
	name = fmt.Sprintf("punica-%s-%s-%s", strings.Trim(info.Main.Version, "()"), system, processor)
	var out bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&out)
		err = errors.Join(w.AddFS(os.DirFS(stage)), w.Close())
		return name + ".zip", out.Bytes(), err
	}
	zipped := gzip.NewWriter(&out)
	w := tar.NewWriter(zipped)
	err = errors.Join(w.AddFS(os.DirFS(stage)), w.Close(), zipped.Close())
	return name + ".tar.gz", out.Bytes(), err
}

func addManual(home string) error {
	for _, name := range []string{"README.md", "CHANGELOG.md", "LICENSE", "NOTICE"} {
		if err := copyFile(name, filepath.Join(home, name)); err != nil {
			return err
		}
	}
	return filepath.WalkDir("docs", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) == ".go" {
			return err
		}
		return copyFile(path, filepath.Join(home, path))
	})
}

// addLicences copies that of each module linked, given as lines of its path and its folder.
func addLicences(home, modules string) error {
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		files, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		if files = slices.DeleteFunc(files, func(f fs.DirEntry) bool { return !licence.MatchString(f.Name()) }); len(files) == 0 {
			log.Printf("release: the module %s comes with no licence file: check its terms before publishing", module)
		}
		for _, f := range files {
			if err := copyFile(filepath.Join(dir, f.Name()), filepath.Join(home, "licences", module, f.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), 0o755)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
