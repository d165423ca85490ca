package importer

import (
	"bytes"
	"syscall/js"
)

// convert decodes data by its byte order mark, or as Windows-1252 if it has none. It uses the
// browser's decoder, since golang.org/x/text would add 20 KB to each download. That one has
// to be told the encoding.
func convert(data []byte) string {
	encoding := "windows-1252"
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return string(data)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		encoding = "utf-16be"
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		encoding = "utf-16le"
	}
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return js.Global().Get("TextDecoder").New(encoding).Call("decode", array).String()
}
