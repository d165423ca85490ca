// Package proof checks that a strategy cannot lose.
//
// From the empty board, as either colour, it follows every move that the strategy may
// choose and every reply, with no draw limit, until no position is new. The images of a
// position count once. If the strategy is never blocked and never left with two stones,
// it loses no game. Otherwise the proof traces a lost game back to the empty board.
//
// Positions are grouped into sectors by their counts of stones. The sectors are searched
// one component at a time, in an order in which no move leads back. Each has a bit for
// every position, and what it leads on to is saved, so that a stopped proof can resume.
//
// # What it trusts
//
// It shares the grades and the rule for options with the player, since those are what it
// proves. From the root package it takes only the board's lines. Its moves, symmetries
// and numbering are its own, and it imports nothing of the solver, the tables or the
// builder, so a fault in those cannot hide from it.
//
// Its tests compare its moves and symmetries with the root package's, the moves that it
// follows with the player's options, and its counts for six men's with a plain search.
// They also check that the strategy chooses alike in all images of a position. The
// builder's tests check that the proof fails once a needed ban is removed.
//
// engine/trained/testdata records the last proof of each of Unbeatable's strategies, with hashes of
// its file and of the source that was run. Changing any of those, except for comments,
// fails a test until the proof is run again.
package proof
