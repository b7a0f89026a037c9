package web_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"punica/web"
)

func TestADocumentStandsAloneAndKeepsTextAsText(t *testing.T) {
	const text = `</title></script><!--<img src=x> & "Hanno"`
	var out strings.Builder
	if err := (web.Document{Title: text, Kind: "note", Data: text}).Write(&out); err != nil {
		t.Fatal(err)
	}
	html := out.String()
	if strings.Contains(html, "<img src=x>") || strings.Count(html, "</script") != 2 {
		t.Error("the text became markup")
	}
	var held web.Document
	if err := json.Unmarshal([]byte(regexp.MustCompile(`id="document">(.*)</script>`).FindStringSubmatch(html)[1]), &held); err != nil || held.Data != text {
		t.Errorf("the page holds %+v: %v", held, err)
	}
	style, _, _ := strings.Cut(html, "</style>")
	for _, url := range regexp.MustCompile(`url\("?([^)]{0,24})`).FindAllStringSubmatch(style, -1) {
		if !regexp.MustCompile(`^(#|data:\w+/)`).MatchString(url[1]) {
			t.Errorf("the style fetches %s", url[1])
		}
	}
}
