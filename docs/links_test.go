package docs

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// anchors returns what a link may name in a page: each heading as a repository's viewer names it, and each rule's id.
func anchors(page string) (names []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*?)\r?$`).FindAllStringSubmatch(page, -1) {
		plain := regexp.MustCompile(`[^\pL\pN _-]`).ReplaceAllString(heading[1], "")
		names = append(names, strings.ReplaceAll(strings.ToLower(plain), " ", "-"), ruleID.FindString(plain))
	}
	return names
}

func TestTheManualNamesOnlyWhatExists(t *testing.T) {
	repository := os.DirFS("..")
	top, _ := fs.Glob(repository, "docs/*.md")
	below, _ := fs.Glob(repository, "docs/*/*.md")
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	source := regexp.MustCompile("`((?:internal|cmd|web|docs)/[a-z0-9_./-]+)`")
	for _, name := range slices.Concat([]string{"README.md"}, top, below) {
		page, err := fs.ReadFile(repository, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range link.FindAllStringSubmatch(string(page), -1) {
			file := name
			if m[1] != "" {
				file = path.Join(path.Dir(name), m[1])
			}
			if _, err := fs.Stat(repository, file); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if m[2] != "" {
				if target, _ := fs.ReadFile(repository, file); !slices.Contains(anchors(string(target)), m[2]) {
					t.Errorf("%s: %s has no heading %s", name, file, m[2])
				}
			}
		}
		for _, m := range source.FindAllStringSubmatch(string(page), -1) {
			if _, err := fs.Stat(repository, path.Clean(m[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
