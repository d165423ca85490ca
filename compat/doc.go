// Package compat holds nothing but tests, of the two promises that a release makes:
//
//  1. What the user docs show keeps working: the library's API, the commands with their
//     flags and JSON keys, both protocols, and the site's routes. Additions are allowed.
//     A removal is listed in the test, and the changelog gives the upgrade step.
//  2. What users stored with it opens, whole, in every later release.
//
// Nothing else is promised, so nothing else belongs here.
//
// The tests run the built program as a user does. Only internal_test.go imports
// internal packages, for the formats that no command reads. What the page keeps in
// the browser beside the save is tested under web.
//
// # Fixtures
//
// testdata/v1 holds what the first release, commit cec76e9, wrote or answered, and
// testdata/v2 what was new in the second, commit 461d53d. Each test says where its
// fixtures come from. They are never edited or written again by later code: if a
// test fails, the program has broken a promise.
//
// # A later release
//
// Make testdata/v3 with that release's own program, laid out like those, and put
// in it only what is new or has changed. Tests that call fixtures find it by
// themselves. The others name a fixture of v1 with the arguments that wrote it,
// and need a case beside that one. A new stored format needs a test of its own.
package compat
