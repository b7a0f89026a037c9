package scenario

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Format is the version of the file format.
const Format = 1

// MaxExtends bounds a chain of files that extend each other.
const MaxExtends = 16

// document is the text of a built-in scenario, a file or a saved game's copy.
type document struct {
	name string
	data []byte
	// file is set for a document on disk. No other may extend a file.
	file fs.FileInfo
}

// openFile reads a file. plainOnly refuses pipes and devices, which could wait for ever.
func openFile(path string, plainOnly bool) (document, error) {
	info, err := os.Stat(path)
	if err != nil {
		return document{}, err
	}
	if info.IsDir() || plainOnly && !info.Mode().IsRegular() {
		return document{}, fmt.Errorf("%q is not a plain file", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return document{}, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	return document{path, data, info}, err
}

// Builtins holds the built-in scenarios, each as ID.yaml.
type Builtins struct{ fs.FS }

// IDs lists the scenarios in alphabetical order.
func (b Builtins) IDs() []string {
	if b.FS == nil {
		return nil
	}
	ids, _ := fs.Glob(b.FS, "*.yaml") // Only a bad pattern fails.
	for i, name := range ids {
		ids[i] = strings.TrimSuffix(name, ".yaml")
	}
	return ids
}

// Find returns the id that a name spells, and that scenario's text.
func (b Builtins) Find(name string) (id string, text []byte, err error) {
	ids := b.IDs()
	i := Index(ids, name)
	if i < 0 {
		return "", nil, errors.New(Unknown("scenario", name, ids))
	}
	text, err = fs.ReadFile(b.FS, ids[i]+".yaml")
	return ids[i], text, err
}

// open returns the built-in scenario of a name.
func (b Builtins) open(name string) (document, error) {
	id, text, err := b.Find(name)
	return document{name: id, data: text}, err
}

// openOr returns the built-in scenario of a name or, if there is none, the file at a path.
func (b Builtins) openOr(name, path string, plainOnly bool) (document, error) {
	doc, unknown := b.open(name)
	if unknown == nil {
		return doc, nil
	}
	doc, err := openFile(path, plainOnly)
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return doc, err
	case strings.ContainsAny(name, `./\`):
		return doc, fmt.Errorf("there is no file %q", path)
	}
	return doc, unknown
}

// load parses the last of a chain of documents, laid over whatever it extends. It returns nil if that fails.
func (r *reading) load(builtins Builtins, chain []document) *Node {
	doc := chain[len(chain)-1]
	root := r.parse(doc.data, Place{doc.name, 1, 1, -len(chain)}, "a scenario")
	if root == nil {
		return nil
	}
	if !root.IsMap() {
		root.Expected("keys such as format, title and rules")
		return nil
	}
	format := root.child("format")
	if v, err := strconv.Atoi(format.text); err == nil && v > Format {
		format.Errorf("format %d is newer than this Punica, which reads format %d: upgrade Punica", v, Format)
		return nil
	}
	extends := root.child("extends")
	if !extends.Present() {
		return root
	}
	name, ok := extends.Word("one built-in id or file")
	if !ok {
		return nil
	}
	next, err := follow(builtins, chain, name)
	if err != nil {
		extends.Errorf("extends: %v", err)
		return nil
	}
	base := r.load(builtins, append(chain, next))
	if base == nil {
		return nil
	}
	root.entries = slices.DeleteFunc(root.entries, func(e entry) bool { return e.value == extends })
	mergeSides(base.child("sides"), root.child("sides"))
	return merge(base, root)
}

// follow opens what the last document of a chain extends.
func follow(builtins Builtins, chain []document, name string) (next document, err error) {
	switch doc := chain[len(chain)-1]; {
	case doc.file == nil:
		next, err = builtins.open(name)
	case filepath.IsAbs(name):
		next, err = builtins.openOr(name, name, true)
	default:
		// Joining would shorten "link/../base.yaml", which the system resolves otherwise.
		dir, _ := filepath.Split(doc.name)
		next, err = builtins.openOr(name, dir+name, true)
	}
	if err != nil {
		return next, err
	}
	var names []string
	for _, doc := range chain {
		if names != nil || os.SameFile(doc.file, next.file) || next.file == nil && doc.file == nil && doc.name == next.name {
			names = append(names, doc.name)
		}
	}
	if names != nil {
		return next, fmt.Errorf("a loop: %s extends %s", strings.Join(names, " extends "), names[0])
	}
	if len(chain) > MaxExtends {
		return next, fmt.Errorf("more than %d files extend each other", MaxExtends)
	}
	return next, nil
}

// merge lays over on base: mappings merge, null removes, and all else replaces.
func merge(base, over *Node) *Node {
	if base.Present() && !over.Present() && over.text == "" {
		over.Errorf("%s is empty: write null to remove what it inherits, or delete the line to keep it", over.label)
		return base
	}
	if !base.IsMap() || !over.IsMap() {
		return over
	}
	index := make(map[string]int, len(base.entries))
	for i, e := range base.entries {
		index[e.name] = i
	}
	for _, e := range over.entries {
		if i, inherited := index[e.name]; inherited {
			base.entries[i].value = merge(base.entries[i].value, e.value)
		} else {
			base.entries = append(base.entries, e)
		}
	}
	return base
}

// mergeSides lays each side in over on the side of its id in base, and makes over the list of both.
func mergeSides(base, over *Node) {
	if len(base.items) != 2 || !over.Present() {
		return
	}
	ids := []string{base.items[0].child("id").text, base.items[1].child("id").text}
	var seen [2]*Node
	for _, side := range over.List() {
		id := side.child("id")
		var i int
		switch {
		case !id.Present():
			side.Errorf("each item of sides needs an id, as in \"- id: %s\"", label(ids[0]))
		case !OneOf(id, &i, "side", ids):
		case seen[i] != nil:
			id.Conflict(seen[i], "the side %v is given twice", id)
		default:
			seen[i] = id
			merge(base.items[i], side)
		}
	}
	*over = *base
}
