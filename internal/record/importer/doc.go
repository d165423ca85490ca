// Package importer reads games as people type them, and as Morris and other programs write them.
// The examples in typed_test.go and ../testdata/forms show every form that it knows.
//
// Reading has four stages:
//
//  1. decode turns bytes into text.
//  2. normalizeLayout rewrites tables, moves in words and full-width characters as lines of moves.
//  3. A scanner cuts those into raw games, without knowing the rules.
//  4. Each raw game is replayed under the rules that it names, or else the first that fit.
//
// Every stage keeps one promise: whatever looks like a move is played, or is named in a note
// or an error, unless its writer marked it as a comment. An error refuses the whole input.
//
// A game ends at its result, or where tags or move 1 start again. Words above its moves become
// its Title, words between them are refused, and lines of words after them become a comment.
// After a result they are dropped, or are the next game's title. Some signs have two meanings,
// and the function that decides says how: see scanner.separates for a semicolon,
// scanner.atBullet for a star, rawGame.withPairsSplit for a dash between spaces, and
// scanner.atUndottedNumber for a numeral.
//
// The package is part of the page's download, so it uses neither regexp nor encoding/csv.
package importer
