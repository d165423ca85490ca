//go:build js && wasm

// Command wasm is the program that a game needs.
package main

import (
	"example.com/morris/internal/bridge"
	"example.com/morris/internal/bridge/jsapi"
)

func main() { jsapi.Serve(bridge.Game) }
