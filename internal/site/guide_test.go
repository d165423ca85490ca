package site

import (
	"os"
	"strings"
	"testing"

	"example.com/morris/internal/site/head"
)

func TestTheHostingGuideHasThePolicy(t *testing.T) {
	guide, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	if want := `add_header Content-Security-Policy "` + head.Policy + `"`; !strings.Contains(string(guide), want) {
		t.Errorf("docs/hosting.md should have the line\n%s", want)
	}
}
