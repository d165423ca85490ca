//go:build js && wasm

package jsapi

import "syscall/js"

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
	case v.InstanceOf(js.Global().Get("Uint8Array")):
		bytes := make([]byte, v.Length())
		js.CopyBytesToGo(bytes, v)
		return bytes
	case v.InstanceOf(js.Global().Get("Array")):
		list := make([]any, v.Length())
		for i := range list {
			list[i] = fromJS(v.Index(i))
		}
		return list
	}
	object, keys := map[string]any{}, js.Global().Get("Object").Call("keys", v)
	for i := range keys.Length() {
		key := keys.Index(i).String()
		object[key] = fromJS(v.Get(key))
	}
	return object
}

// toJS replaces, in place, the one kind of value that [js.ValueOf] cannot take.
func toJS(tree any) any {
	switch tree := tree.(type) {
	case []byte:
		bytes := js.Global().Get("Uint8Array").New(len(tree))
		js.CopyBytesToJS(bytes, tree)
		return bytes
	case []any:
		for i, item := range tree {
			tree[i] = toJS(item)
		}
	case map[string]any:
		for key, item := range tree {
			tree[key] = toJS(item)
		}
	}
	return tree
}
