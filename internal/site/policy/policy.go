// Package policy holds the content security policy, which the build writes into
// every page and the server sends as a header.
package policy

// Content allows the site's own files, its WebAssembly, and images that the page
// draws itself. It has no frame-ancestors, so another page may embed the game.
const Content = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'none'"
