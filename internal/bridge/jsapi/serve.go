//go:build js && wasm

// Package door is the page's way into Go.
package door

import (
	"fmt"
	"syscall/js"

	"example.com/morris/internal/bridge"
	"example.com/morris/internal/bridge/wire"
)

// Open serves a program's calls for good. It defines the global function
// morrisCall(name, input, done), which hands {output} or {error, cause} to done:
// before it returns, unless the call has to wait for the network.
func Open(program func(bridge.Fetch) wire.Calls) {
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
		if fault := recover(); fault != nil {
			reply = bridge.Refusal(fmt.Errorf("internal error in %s: %v", name, fault))
		}
	}()
	output, err := calls.Do(name, fromJS(input))
	if err != nil {
		return bridge.Refusal(err)
	}
	return map[string]any{"output": toJS(output)}
}
