// Package folder keeps a designer's scenarios as YAML files in one folder, where people may also put their own.
package folder

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"punica/internal/scenario"
)

// MaxFiles is the number of scenarios that a folder shows and takes.
const MaxFiles = 500

// Why a scenario cannot be read, saved or deleted.
var (
	ErrMissing = errors.New("there is no saved scenario of that name")
	ErrTaken   = errors.New("a scenario already has that name")
	ErrChanged = errors.New("the saved scenario has been changed or deleted since it was opened")
	ErrName    = errors.New("a name has up to 60 letters (a to z), digits, - and _, starts with a letter or digit, and is not that of a device")
	ErrItself  = errors.New("this scenario extends the one that it would replace: save it under another name")
	ErrFull    = fmt.Errorf("the folder holds its limit of %d scenarios", MaxFiles)
	ErrSize    = errors.New("the scenario is larger than the limit of 1 MB")
)

// Folder is safe for concurrent use. It touches nothing but the plain files in its directory.
type Folder struct {
	dir      string
	reserved []string
	mu       sync.Mutex
}

// New returns the folder at a path, which is made when it is first needed. No file can have a reserved id.
func New(dir string, reserved []string) *Folder { return &Folder{dir: dir, reserved: reserved} }

// File is a saved scenario.
type File struct {
	// ID is its name without the ending. If that is taken, it is its whole Name.
	ID, Name string
}

// List returns the files in the order of their names.
func (f *Folder) List() ([]File, error) {
	entries, err := os.ReadDir(f.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var files []File
	taken := slices.Clone(f.reserved)
	for _, e := range entries {
		name, ending := e.Name(), filepath.Ext(e.Name())
		if !e.Type().IsRegular() || name[0] == '.' || scenario.Index([]string{".yaml", ".yml"}, ending) < 0 || len(files) == MaxFiles {
			continue
		}
		id := strings.TrimSuffix(name, ending)
		if scenario.Index(taken, id) >= 0 {
			id = name
		}
		files, taken = append(files, File{id, name}), append(taken, id)
	}
	return files, err
}

// Find returns the file of an id or a name, in any spelling.
func (f *Folder) Find(id string) (File, error) {
	files, err := f.List()
	i := slices.IndexFunc(files, func(file File) bool { return file.ID == id })
	if i < 0 {
		i = slices.IndexFunc(files, func(file File) bool { return scenario.Index([]string{file.ID, file.Name}, id) >= 0 })
	}
	if i < 0 {
		return File{}, errors.Join(ErrMissing, err)
	}
	return files[i], nil
}

// Read returns a file's bytes. Of one that is too large, it returns enough to tell.
func (f *Folder) Read(file File) ([]byte, error) {
	r, err := os.OpenInRoot(f.dir, file.Name)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(io.LimitReader(r, scenario.MaxSize+1))
}

// Version tells one text from another.
func Version(data []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(data)) }

var (
	newName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,59}$`)
	device  = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// Save writes a scenario whole or not at all. It replaces only the version given, and with none makes a new file.
func (f *Folder) Save(id string, data []byte, replaces string) (File, error) {
	if len(data) > scenario.MaxSize {
		return File{}, ErrSize
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	file, err := f.target(id, replaces)
	if err != nil {
		return file, err
	}
	var head struct{ Extends string }
	_ = yaml.Unmarshal(data, &head) // unfinished work is saved too
	if base, err := f.Find(filepath.Base(head.Extends)); err == nil && base == file {
		return file, ErrItself
	}
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return file, err
	}
	spare, err := os.OpenFile(filepath.Join(f.dir, "."+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return file, err
	}
	defer os.Remove(spare.Name())
	_, err = spare.Write(data)
	if err = errors.Join(err, spare.Sync(), spare.Close()); err != nil {
		return file, err
	}
	return file, os.Rename(spare.Name(), filepath.Join(f.dir, file.Name))
}

// target returns the file that a save may write.
func (f *Folder) target(id, replaces string) (File, error) {
	file, missing := f.Find(id)
	if replaces != "" {
		if old, err := f.Read(file); missing != nil || err != nil || Version(old) != replaces {
			return file, ErrChanged
		}
		return file, nil
	}
	id = strings.ToLower(strings.TrimSpace(id))
	file = File{id, id + ".yaml"}
	files, err := f.List()
	switch {
	case missing == nil || scenario.Index(f.reserved, id) >= 0:
		return file, ErrTaken
	case !newName.MatchString(id) || device.MatchString(id):
		return file, ErrName
	case len(files) == MaxFiles:
		return file, ErrFull
	}
	if _, absent := os.Lstat(filepath.Join(f.dir, file.Name)); absent == nil {
		return file, ErrTaken
	}
	return file, err
}

// Delete removes a scenario.
func (f *Folder) Delete(id string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	file, err := f.Find(id)
	if err != nil {
		return err
	}
	return os.Remove(filepath.Join(f.dir, file.Name))
}
