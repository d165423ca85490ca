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
func answer(calls wire.Calls, name string, input js.Value) (reply js.Value) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = toJS(bridge.ErrorReply(fmt.Errorf("internal error in %s: %v", name, cause)))
		}
	}()
	output, err := calls.Do(name, fromJS(input))
	if err != nil {
		return toJS(bridge.ErrorReply(err))
	}
	return toJS(map[string]any{"output": output})
}

// These are looked up once, since each value that Go gets from JavaScript needs a finalizer.
var (
	jsJSON, jsObject = js.Global().Get("JSON"), js.Global().Get("Object")
	jsArray, jsBytes = js.Global().Get("Array"), js.Global().Get("Uint8Array")
)

func toJS(tree any) js.Value { return jsJSON.Call("parse", string(wire.AppendJSON(nil, tree))) }

// fromJS copies a JavaScript value into the tree that package wire reads.
func fromJS(v js.Value) any {
	switch {
	case v.Type() == js.TypeBoolean:
		return v.Bool()
	case v.Type() == js.TypeNumber:
		return v.Float()
	case v.Type() == js.TypeString:
		return v.String()
	case v.Type() != js.TypeObject:
		return nil
	case v.InstanceOf(jsBytes):
		bytes := make([]byte, v.Length())
		js.CopyBytesToGo(bytes, v)
		return bytes
	case v.InstanceOf(jsArray):
		list := make([]any, v.Length())
		for i := range list {
			list[i] = fromJS(v.Index(i))
		}
		return list
	}
	object, keys := map[string]any{}, jsObject.Call("keys", v)
	for i := range keys.Length() {
		key := keys.Index(i).String()
		object[key] = fromJS(v.Get(key))
	}
	return object
}
