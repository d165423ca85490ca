// Package solve finds the exact value of every position by retrograde analysis, and
// writes the tables that package tablebase reads.
//
// # Order
//
// Sectors are solved in order of material, so every capture leads to a solved one. Slides
// lead back and forth between a moving sector and its mirror, so those two are solved
// together, in rounds. Round n settles the positions that are n moves from a mill or a
// blockade, and whatever is still open at the draw limit is drawn. The placing sectors
// that lead to the pair follow, in one pass each. In Lasker morris every sector is a
// moving one, and its placements count in round 1, as mills do.
//
// A distance must fit a byte. With no draw limit, a win of over 255 moves would stop the
// solve with an error.
//
// # Method
//
// A sector is a matrix of bits, called a plane. A row is one set of the other side's
// stones, up to the board's symmetries. A column is one set of the mover's stones, among
// the points left. So all the mover's moves stay in a row, which fits the processor's
// cache, and they are made for 64 or more positions at a time:
//
//   - Placing: the columns with a stone on a point are, in order, the columns of one stone
//     fewer that lack it. So a placement is a fixed shuffle of bits.
//   - Sliding or flying: one shuffle lifts the stone, masks pick the mills and links, and
//     another shuffle puts it down.
//   - Taking: with rows and columns exchanged, removing a stone is the same shuffle.
//   - Changing sides: the plane is transposed. Only this works a position at a time.
//
// A round or a row with few newly settled positions visits just those. No count of each
// position's moves is kept.
//
// # Memory
//
// Beside the planes of the sectors at hand, little stays in memory. Each round logs the positions
// that it settles, and the distances are rebuilt from that log only to encode a table. What later
// sectors will read is spilled while a large one is solved. Both go to scratch files with
// checksums, in the rule set's folder.
//
// # Barred slides
//
// In Morabaraba a shuttle, a slide out of one mill into another, bars the slide back. So the
// tables hold only positions with no bar, and only the values of shuttles differ from a plain
// capture's. Sweeps find most of the shuttles whose bar cannot matter. The rest are searched a
// position at a time, until no bar is left, in the moving sectors below, which stay in memory.
//
// # Code
//
// Package bitrow has the inner loops, in assembly and in plain Go. Both give the same
// files, byte for byte, on any number of threads.
//
// # Stopping and damage
//
// Before it starts, a solve compares its estimate with the free memory and disk, and
// refuses if either is short. A lock on the rule set's folder refuses a second solve. A
// table gets its name only when it is whole and synced. After a kill or a full disk, a
// rerun checks every checksum, solves any faulty table again, and goes on.
package solve
