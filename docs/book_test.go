package docs

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestRendering(t *testing.T) {
	book, err := readBook(fstest.MapFS{
		"rules/a.md": {Data: []byte("# Arms & men\n\n### AA-1 First\n\nSee BB-2, *AA-1*\nand [more](b.md), not `AA-1` or AA-9.\n\n" +
			"#### Detail\n\n| x |\n|--:|\n| BB-2 |\n\n<script>x</script>\n\n## Part two\n\n[There](b.md#BB-2).\n")},
		"rules/b.md": {Data: []byte("# B\n\n### BB-2 Second\n\nText.\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	first := `<p>See <a href="#/rules/b/BB-2" data-rule="BB-2">BB-2</a>, <em><a href="#/rules/a/AA-1" data-rule="AA-1">AA-1</a></em>
and <a href="#/rules/b">more</a>, not <code>AA-1</code> or AA-9.</p>
<h4>Detail</h4>
<table>
<thead>
<tr>
<th align="right">x</th>
</tr>
</thead>
<tbody>
<tr>
<td align="right"><a href="#/rules/b/BB-2" data-rule="BB-2">BB-2</a></td>
</tr>
</tbody>
</table>
<!-- raw HTML omitted -->
`
	want := &Book{
		Pages: []Page{
			{"a", "Arms & men", "<h1>Arms &amp; men</h1>\n<h3 id=\"AA-1\">AA-1 First</h3>\n" + first +
				"<h2>Part two</h2>\n<p><a href=\"#/rules/b/BB-2\">There</a>.</p>\n"},
			{"b", "B", "<h1>B</h1>\n<h3 id=\"BB-2\">BB-2 Second</h3>\n<p>Text.</p>\n"},
		},
		Rules: map[string]Rule{"AA-1": {"AA-1", "First", "a", first}, "BB-2": {"BB-2", "Second", "b", "<p>Text.</p>\n"}},
	}
	if diff := cmp.Diff(want, book); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestAWordyTablesCellsKnowTheirColumns(t *testing.T) {
	for cell, want := range map[string]int{"short": 0, strings.Repeat("long ", 30): 1} {
		book, err := readBook(fstest.MapFS{"rules/a.md": {Data: []byte("| a | b | c |\n|-|-|-|\n| 1 |\n| " + cell + " | 2 | 3 |\n")}})
		if err != nil {
			t.Fatal(err)
		}
		if html := book.Pages[0].HTML; strings.Count(html, `<table class="wordy">`) != want || strings.Count(html, `<td data-column="c">3`) != want {
			t.Error(html)
		}
	}
}

func TestAnIDIsUsedOnce(t *testing.T) {
	page := &fstest.MapFile{Data: []byte("### AA-1 First\n")}
	if _, err := readBook(fstest.MapFS{"rules/a.md": page, "rules/b.md": page}); err == nil {
		t.Error("two rules share an id")
	}
}

func TestTheRulebookHasNoLooseEnd(t *testing.T) {
	book, err := Rulebook()
	if err != nil {
		t.Fatal(err)
	}
	linked := regexp.MustCompile(`<a href="#/rules/([\w-]+)[^>]*>[^<]*</a>|<h3 id=.*</h3>`)
	for _, page := range book.Pages {
		if page.Title == "" || strings.Contains(page.HTML, `.md"`) {
			t.Errorf("%s has no title, or links to a file outside the rulebook", page.Slug)
		}
		for _, link := range linked.FindAllStringSubmatch(page.HTML, -1) {
			if link[1] != "" && !slices.ContainsFunc(book.Pages, func(p Page) bool { return p.Slug == link[1] }) {
				t.Errorf("%s links to the missing page %s", page.Slug, link[1])
			}
		}
		if loose := ruleID.FindAllString(linked.ReplaceAllString(page.HTML, ""), -1); loose != nil {
			t.Errorf("%s cites %v, which are not rules", page.Slug, loose)
		}
	}
	for id, rule := range book.Rules {
		if rule.HTML == "" {
			t.Errorf("%s has no text", id)
		}
	}
}
