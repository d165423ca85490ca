//go:build js && wasm

package jsapi

import (
	"fmt"
	"io/fs"
	"syscall/js"

	"example.com/morris/internal/bridge"
)

// fetch is a [bridge.Fetch] over morrisFetch, which web/src/go/files.ts defines.
func fetch(name string, offset int64, length int) ([]byte, error) {
	answers := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answers <- args[0]
		return nil
	})
	defer done.Release()
	js.Global().Call("morrisFetch", name, offset, length).Call("then", done)

	answer := fromJS(<-answers)
	if data, ok := answer.([]byte); ok {
		return data, nil
	}
	switch answer {
	case "missing":
		return nil, fs.ErrNotExist
	case "noRanges":
		return nil, bridge.ErrNoRanges
	default:
		return nil, fmt.Errorf("%s could not be fetched", name)
	}
}
