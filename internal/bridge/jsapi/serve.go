//go:build js && wasm

// Package jsapi makes the bridge's calls available to JavaScript.
package jsapi

import (
	"fmt"
	"syscall/js"

	"example.com/morris/internal/bridge"
	"example.com/morris/internal/bridge/wire"
)

// Serve answers a program's calls, and never returns. It defines the global function
// morrisCall(name, input, done), which hands {output} or {error, cause} to done:
// before it returns, unless the call has to wait for the network.
func Serve(program func(bridge.Fetch) wire.Calls) {
	calls := program(fetch)
	js.Global().Set("morrisCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A callback may not block, but a goroutine may. Go returns to
		// JavaScript only when every goroutine has ended or is waiting.
		go func() { args[2].Invoke(answer(calls, args[0].String(), args[1])) }()
		return nil
	}))
	select {}
}

// answer makes one call. A panic in it must not end the program, which the game
// in progress needs.
func answer(calls wire.Calls, name string, input js.Value) (reply map[string]any) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = bridge.ErrorReply(fmt.Errorf("internal error in %s: %v", name, cause))
		}
	}()
	output, err := calls.Do(name, fromJS(input))
	if err != nil {
		return bridge.ErrorReply(err)
	}
	return map[string]any{"output": toJS(output)}
}
