// Package fault makes errors that the page can put into the player's language.
//
// To a Go program, a fault is an error that reads as an English sentence. The page gets
// its code and its values instead, and shows the message "fault.CODE" of web/src/messages,
// in which {1} stands for the first value. The page is built with the tag morris_page,
// which leaves the English out of its download.
//
// A test finds each code in the sources, so write it as a literal in the call of [New].
package fault

// An Error is a fault: an error with a code.
type Error struct {
	Code   string
	Values []any
	english
}
