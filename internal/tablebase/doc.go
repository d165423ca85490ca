// Package tablebase reads and writes the tables of a solved game.
//
// There is one table for each sector of each rule set. It is cut into blocks
// that are compressed and checked one by one, so a verdict costs a few small
// reads, from a disk or over HTTP. docs/table-format.md specifies the files.
//
// A table never gives a wrong verdict: a missing one gives [Unknown], and any
// other fault an error that wraps [ErrNotTable], [ErrVersion], [ErrForeign],
// [ErrTruncated] or [ErrDamaged].
package tablebase
