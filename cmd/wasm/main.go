//go:build js && wasm

// Command wasm is the page's door into Go. It defines the global function
// morrisCall(name, input, done), which hands {output} or {error} to done: before
// it returns, unless the call has to wait for the network.
package main

import (
	"syscall/js"

	"example.com/morris/internal/bridge"
)

func main() {
	calls := bridge.Calls(fetch)
	js.Global().Set("morrisCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A callback may not block, but a goroutine may. Go returns to
		// JavaScript only when every goroutine has ended or is waiting.
		go func() {
			if output, err := calls.Do(args[0].String(), fromJS(args[1])); err != nil {
				args[2].Invoke(map[string]any{"error": err.Error()})
			} else {
				args[2].Invoke(map[string]any{"output": toJS(output)})
			}
		}()
		return nil
	}))
	select {}
}
