package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"time"

	"github.com/pkg/browser"
	"golang.org/x/term"

	"example.com/morris/internal/site/head"
)

// mayBeDoubleClicked reports whether this is a system where a double click runs
// a program in a terminal window, and the output goes to one.
func mayBeDoubleClicked() bool {
	return (runtime.GOOS == "windows" || runtime.GOOS == "darwin") && term.IsTerminal(int(os.Stdout.Fd()))
}

func openBrowser(url string) error {
	browser.Stdout = os.Stderr // Standard output is for the URL alone.
	if err := browser.OpenURL(url); err != nil {
		return fmt.Errorf("cannot open a browser: %w", err)
	}
	return nil
}

// servesMorris reports whether the page at url is ours. A second double click
// finds the port taken, and its window would close before an error could be read.
func servesMorris(ctx context.Context, url string) bool {
	const timeout, headSize = 2 * time.Second, 4 << 10
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return false
	}
	client := http.Client{
		Timeout:       timeout,
		Transport:     &http.Transport{}, // with no proxy
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	page, _ := io.ReadAll(io.LimitReader(response.Body, headSize))
	return bytes.Contains(page, []byte(head.Generator))
}
