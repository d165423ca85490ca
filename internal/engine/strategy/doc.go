// Package strategy holds a way to play from the empty board that never loses, in a
// small fraction of the space that the tables take. Unbeatable plays by it.
// Package lab/builder makes a strategy, and lab/proof checks it.
//
// # Choosing moves
//
//  1. A small network estimates the position after each move, from two outputs. Safety
//     says that the position is not lost, and promise that it is worth playing for a win.
//  2. A [Filter] bans the positions that the network would walk into although they are
//     lost. Any other position has its estimate as its [Grade].
//  3. The best grade sets a threshold (see [Policy]), and every move that reaches it is
//     an option.
//
// Every option is safe, so a search may choose among them. That holds in a game that began
// on the empty board, as long as each of the strategy's moves was an option. Options are
// computed in integers, and ignore colours, the quiet count and the board's orientation.
//
// # The file, version 1
//
// A file is an index followed by its parts, and is at most 64 MiB. Integers are
// little-endian, and checksums are CRC-32C. The index is:
//
//	bytes   content
//	17      the line "morris strategy", and the version
//	1 + n   the length of the rule set's name, and the name; its draw limit is 0
//	1       the number of parts
//	9 each  a [Part]: Until (1), Size (4) and Checksum (4)
//	4       the checksum of the bytes above
//
// A stage belongs to the first part whose Until is at least its [Stage.Progress], so a
// game needs the parts in order. A part is a raw DEFLATE stream. It holds the network's
// 32 units × 12,600 rows, a signed byte each, and then a [StageData] for each stage:
//
//	bytes   content
//	3       the [Stage]: Ours, Theirs and InHand
//	6       the [Policy]: MaxThreshold, SafetySoftCap and PromiseFloor, signed
//	192     for each unit its bias and its weights for safety and promise, signed
//	128     the filter's depth in each band
//	varies  the filter's sieve, and then its final ribbon
//
// A ribbon is its number of shards (4 bytes), each shard's length in bits (2 bytes, and
// at least 64), and the shards' bits end to end, padded to whole 8-byte words. [Filter]
// says how the ribbons are read, and [Key] how a position is numbered for them.
package strategy
