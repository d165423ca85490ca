// Site builds internal/site/dist, which is committed because go install runs no generator.
// After a change to web/, or to Go code that the page uses, run
//
//	(cd web && npm ci)
//	go generate ./internal/site
//
// That takes a second or two, or up to a minute if the WebAssembly has changed. MORRIS_QUICK=1
// saves 20 s of that by compressing less, so its result is not for committing.
//
// These are the sources, and what they become:
//
//   - cmd/wasm and cmd/wasm/coach: two WebAssembly programs, rewritten by wasmtune. To stay
//     small they import neither net/http, encoding/json, the solver nor any tables.
//   - web/src: scripts, styles, and a catalogue of messages for each language.
//   - web/src/index.gohtml: a front page and an invitation for each language.
//   - tools/internal/book: the books of first moves.
//   - web/help/help.gohtml: a help page for each language, with diagrams that the rules check.
//   - web/public: copied as it is. npm run icons draws the icons and preview pictures there.
//   - web/offline/sw.ts: sw.js, which begins with a list of the files that play needs.
//   - The licences of the libraries in the site: licenses.txt.
//
// Every file under assets/ has its content's hash in its name, so each step of the build runs
// after the steps whose names it needs. Scripts, styles, programs, books and catalogues are written
// only as .br files, from which package site makes their other form. dist/.sources has a hash of every
// source, and TestDistIsFresh fails when one has changed.
package main
