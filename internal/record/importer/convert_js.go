package record

import "syscall/js"

// convert turns text into UTF-8 with the browser's decoder, which adds nothing to
// the download.
func convert(data []byte, from encoding) string {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return js.Global().Get("TextDecoder").New(string(from)).Call("decode", bytes).String()
}
