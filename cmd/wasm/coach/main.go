//go:build js && wasm

// Command coach is the program that teaches, which the page fetches when it is first needed.
package main

import (
	"example.com/morris/internal/bridge"
	"example.com/morris/internal/bridge/jsapi"
)

func main() { jsapi.Serve(bridge.Coach) }
