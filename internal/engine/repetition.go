package engine

import (
	"slices"

	"example.com/morris"
)

// repetitions holds the keys of the boards that the game has had twice, so that their next
// occurrence draws it: first those with the root's side to move, and then the others.
type repetitions [2][]uint64

func (keys *repetitions) load(p morris.Position, game *morris.Game) {
	keys[0], keys[1] = keys[0][:0], keys[1][:0]
	if game == nil || !p.Rules().Repetition {
		return
	}
	var once repetitions
	for back := range min(p.Quiet(), game.Len()) + 1 {
		key, side := boardOf(game.PositionAt(game.Len()-back)).key(), back&1
		if slices.Contains(once[side], key) {
			keys[side] = append(keys[side], key)
		}
		once[side] = append(once[side], key)
	}
}

func (keys *repetitions) any() bool { return len(keys[0])+len(keys[1]) > 0 }

func (keys *repetitions) draws(key uint64, ply int, quiet int32) bool {
	return len(keys[ply&1]) > 0 && int(quiet) > ply && slices.Contains(keys[ply&1], key)
}
