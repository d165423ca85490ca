// Package tablebase reads and writes the tables of a solved game. [Tables] looks
// positions up in them, and package solve makes them.
//
// There is one table for each sector of each rule set. It is cut into blocks that
// are compressed and checked one by one, so a verdict costs a few small reads, from
// a disk or over HTTP.
//
// A table never gives a wrong verdict: a missing one gives [Unknown], and any other
// fault an error that wraps [ErrNotTable], [ErrVersion], [ErrForeign],
// [ErrTruncated] or [ErrDamaged].
//
// The rest of this comment specifies versions 1 and 2 of the format, which differ only
// in the rules that a header can name. A table has the lower if that will do. Any change
// needs a new version, and the reader must go on reading these, of which testdata has
// samples. Integers are little-endian unless stated, division rounds down, and checksums
// are CRC-32C.
//
// # Files
//
//	nine-fly-50/               a rule set, by its name
//	nine-fly-50/7-6-1-0.mtb    a sector: the mover's stones on the board, the other
//	                           side's, the mover's hand, the other side's hand
//	nine-fly-50/8-8-0-0.1.mtb  a table's second 64 MiB, and so on; offsets count
//	                           from the start of the first file
//	six-fly-50.mtp             a pack: whole tables end to end
//
// The first file of a table gets its name last, so a reader sees all of a table or
// none. The empty board's table, such as 0-0-9-9.mtb, is the last that a solve writes.
// A set that has it may lack the [Spare] tables. A reader ignores the files .lock,
// .verified, .mining-* and *.unfinished.
//
// A table is a header, a model, an index and the blocks, with no gaps. The header is:
//
//	offset  bytes
//	 0       8    "MORRISTB"
//	 8       2    the version: 1 or 2
//	10       1    stones a side: 9, 6, 12, or 10 for Lasker morris
//	11       1    1 for flying; in version 2, plus 2 for taking from mills
//	              and 4 for Morabaraba
//	12       2    the draw limit, or 0 for none
//	14       4    the sector, in the order of the file's name
//	18       2    longest: the greatest distance, at most 255
//	20       4    the model's length, at most 4 MiB
//	24       8    the table's length, under 4 GiB
//	32      24    wins, draws and losses for the mover, with no symmetry reduction
//	56       4    the model's checksum
//	60       4    the checksum of the 60 bytes above
//
// The index is a 4-byte offset for each block, and one for the end. A block is its code
// and then a 4-byte checksum of that code. The checksum continues from the header's
// checksum plus the block's number, so a sound block from another table or place fails it.
//
// # What is stored
//
// Each position has a value for the side to move at a quiet count of 0. In a moving
// sector a win or loss also has a distance: the moves up to and including the next mill,
// or up to a blockade. At quiet count q the value holds while q + distance is at most the
// draw limit, and is a draw otherwise. In Lasker morris every sector is a moving one, and
// a placement ends a distance as a mill does.
//
// In Morabaraba, the limit is that of the sector's stones, and only positions with no barred
// slide are stored. A search recovers the others, since a bar is gone after two quiet moves.
//
// # Rows, columns and blocks
//
// A set of points is a number with these bits, lowest first:
//
//	24 points: a7 g7 g1 a1 c5 e5 e3 c3  d7 g4 d1 a4 d5 e4 d3 c4  b6 f6 f2 b2 d6 f4 d2 b4
//	16 points: a5 e5 e1 a1 b4 d4 d2 b2  c5 e3 c1 a3 c4 d3 c2 b3
//
// The rows are the sets of the mover's stones that are the least of their 16 images, in
// ascending order. The images are the square's eight symmetries, with and without swapping
// the inner and outer ring. To look a position up, apply any symmetry that makes the
// mover's set least. Then number the points that the mover leaves free from 0. The columns
// are the sets of the other side's stones on those numbers, in ascending order. With stones
// on p1 < p2 < ..., the column is C(p1, 1) + C(p2, 2) + ....
//
// If there are n columns and n is at most 2,048, a block is 2,048/n whole rows. Otherwise a
// row is cut into b = ceil(n/16,384) blocks of 64*ceil(n/(64*b)) columns. The last block of
// a table or of a row may be shorter. One row's part of a block is a strip, and its
// positions are cells, numbered from 0.
//
// # Symbols
//
// A cell has a class: 0 draw, 1 win, 2 loss, and in moving sectors also 3 win in 1 and
// 4 loss in 2. K is the number of classes, 3 or 5. A block is its strips in order, and a
// strip is:
//
//  1. For each group of 64 cells, a group symbol: the class of all its cells, or K if they
//     differ. After a K comes the class symbol of each cell.
//  2. In a moving sector, a distance symbol for each cell of class 1 or 2.
//
// Each symbol is coded in a context:
//
//	symbol    values     contexts                  context
//	group     K+1        K+1                       the strip's previous group symbol, or K
//	class     K          18*K^R                    feature + 18*(c0 + K*c1 + K²*c2 + K³*c3)
//	distance  longest+1  40*(max(longest,2)/2+2)   ((median*4 + last)*5 + spread)*2 + class-1
//
// A placing sector has no contexts for distances. c0 to c3 are the classes of the cell's
// neighbours.
//
// The feature is min(a, 2) + 3*min(b, 2) + 9*m. Here a is the number of points on which the
// mover can close a mill now, b the number of mills that the other side could close if it
// were to move, and m is 1 if the other side has a mill.
//
// Neighbours are earlier cells of the strip. For each stone of the cell's column, move it
// down to the nearest lower free number. Keep the results that lie in the strip, in order
// of the stone moved. Neighbours 0 and 2 are the first and second of the results in which
// the stone moved by exactly 1. Neighbours 1 and 3 are the last and the last but one of all
// results. Where there is no such result, neighbours 0 and 1 are the cell before, and 2 and
// 3 the cell before that. A table of under 2^20 cells has only R = 2 neighbours, and any
// other R = 4. A neighbour that does not exist is a draw.
//
// For a distance's context, give each neighbour that has the cell's value the level
// distance/2 + 1, and the others 0. Sort the four levels, greatest first, and count their
// places from 0. Then last is the place of the last level above 0, or 0 if there is none;
// median is the level at place last/2; and spread is the bit length of the first level less
// the one at last, but at most 4.
//
// # Model
//
// The model is a count for each value of each context: groups, then classes, then distances.
// A byte x above 127 stands for x-127 counts of 0. A byte under 4 is a count, and any other
// is the count (4 + x%4) * 2^(x/4 - 1). Counts after the last byte are 0.
//
// In a context of s values whose counts add up to t, let r be the sum of the first i counts.
// Value i, counting from 0, starts at
//
//	bound(i) = (r*s + i) * (32768 - s) / ((t+1) * s) + i
//
// # Range code
//
// A block's code is read as big-endian 32-bit words, followed by endless zeros. Start with
// offset as the first two words and width = 2^64 - 1. For each symbol:
//
//  1. Let unit = width/32768.
//  2. The value is the greatest i with unit*bound(i) <= offset.
//  3. Subtract unit*bound(i) from offset, and set width = unit*(bound(i+1) - bound(i)).
//  4. If width < 2^32, shift both left by 32 bits and add the next word to offset.
package tablebase
