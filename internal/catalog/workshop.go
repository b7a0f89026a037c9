package catalog

import (
	"io/fs"
	"strings"

	"punica/internal/editor"
	"punica/internal/folder"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// workshop is the library with a designer's own scenarios, which can be named wherever a built-in one can.
type workshop struct {
	Library
	editor.Workshop[start]
	saved *folder.Folder
}

// Workshop implements [match.Extensible].
func (Library) Workshop(dir string) match.Workshop {
	w := workshop{saved: folder.New(dir, builtins.IDs())}
	w.Workshop = editor.Workshop[start]{Reader: reader, Desks: map[string]editor.Desk{}, Opening: func(s start) scene.Scene { return s().Opening(scene.Spectator) }}
	for _, set := range ruleSets {
		if set.desk != nil {
			w.Desks[set.ID] = *set.desk
		}
	}
	w.Reader.Builtins.FS = together{builtins.FS, w.saved}
	return w
}

func (w workshop) Saved() *folder.Folder { return w.saved }

func (w workshop) Builtin(id string, overrides []scenario.Override) (*match.Scenario, error) {
	if scenario.Index(builtins.IDs(), id) >= 0 {
		return w.Library.Builtin(id, overrides)
	}
	if file, err := w.saved.Find(id); err == nil {
		id = file.ID
	}
	s, err := w.Reader.Builtin(id, overrides...)
	return playable(id, s, err)
}

func (w workshop) Parse(source string, overrides ...scenario.Override) (*match.Scenario, error) {
	s, err := w.Reader.Parse(source, overrides...)
	return playable("", s, err)
}

func (w workshop) Blanks() (blanks []editor.Blank, err error) {
	for _, set := range ruleSets {
		if desk := set.desk; desk != nil {
			d, err := w.Revise(desk.Blank)
			if err != nil {
				return nil, err
			}
			blanks = append(blanks, editor.Blank{Rules: set.ID, Title: set.Title, Source: desk.Blank, Scene: *d.Scene})
		}
	}
	return blanks, nil
}

// together shows the saved scenarios among the built-in ones, each as ID.yaml, to a reader that globs and reads files.
type together struct {
	fs.FS
	saved *folder.Folder
}

func (t together) Glob(pattern string) ([]string, error) {
	names, err := fs.Glob(t.FS, pattern)
	files, _ := t.saved.List() // a folder that cannot be read must not hide the built-in scenarios
	for _, file := range files {
		// The commands know a file by its whole name, so extends takes that too.
		if names = append(names, file.ID+".yaml"); file.Name != file.ID {
			names = append(names, file.Name+".yaml")
		}
	}
	return names, err
}

func (t together) ReadFile(name string) ([]byte, error) {
	if data, err := fs.ReadFile(t.FS, name); err == nil {
		return data, nil
	}
	file, err := t.saved.Find(strings.TrimSuffix(name, ".yaml"))
	if err != nil {
		return nil, err
	}
	return t.saved.Read(file)
}
