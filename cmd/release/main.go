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
	"strings"
)

const (
	folder  = "dist"
	command = "punica/cmd/punica"
)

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
	if _, err := goFor(target, "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(home, program), command); err != nil {
		return "", nil, err
	}
	info, err := buildinfo.ReadFile(filepath.Join(home, program))
	if err != nil {
		return "", nil, err
	}
	if err := errors.Join(addManual(home), addLicences(filepath.Join(home, "licences"), target)); err != nil {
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

// goFor runs the go command for a target, and returns what it prints.
func goFor(target string, args ...string) ([]byte, error) {
	system, processor, _ := strings.Cut(target, "/")
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
	return cmd.Output()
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
