package session

import (
	"slices"

	"example.com/morris"
)

// A Scene is all that is needed to draw a board and to handle its stones.
type Scene struct {
	Variant      morris.Variant
	Turn         morris.Color
	White, Black Stones

	// Targets lists what the side to move may do, unless a capture is due.
	Targets []StoneTargets

	// Takeable is empty unless a capture is due.
	Takeable morris.Set

	// Last is the move that led here. Its Take is NoPoint while one is due.
	Last morris.Move

	// Mills are the mills that Last closed.
	Mills []morris.Set
}

// Stones says where one side's stones are.
type Stones struct {
	Board morris.Set
	Hand  int
	Lost  int
	Left  int // on the board and in hand
}

// A StoneTargets gives the points that one stone can reach.
type StoneTargets struct {
	From morris.Point // NoPoint for a stone in hand
	To   morris.Set
}

// SceneOf shows p as it stands after last, which may be the zero Move.
func SceneOf(p morris.Position, last morris.Move) Scene {
	scene := stonesScene(p.Rules().Variant, p.Setup(), last)
	scene.Mills = p.Board().MillsThrough(last.To, p.Stones(p.Turn().Opponent()))
	targets := targetsByStone(p)
	for _, from := range slices.AppendSeq([]morris.Point{morris.NoPoint}, p.Stones(p.Turn()).All()) {
		if to, ok := targets[from]; ok {
			scene.Targets = append(scene.Targets, StoneTargets{From: from, To: to})
		}
	}
	return scene
}

// captureScene shows p after a step that closes a mill, before its capture.
func captureScene(p morris.Position, step morris.Move) Scene {
	step.Take = morris.NoPoint
	setup := p.After(step).Setup()
	setup.Turn = p.Turn()
	scene := stonesScene(p.Rules().Variant, setup, step)
	scene.Mills = p.Board().MillsThrough(step.To, setup.Stones[p.Turn()])
	scene.Takeable = p.Takeable()
	return scene
}

// stonesScene shows the stones and the last move, and nothing that can be done.
func stonesScene(v morris.Variant, s morris.Setup, last morris.Move) Scene {
	side := func(c morris.Color) Stones {
		left := s.Stones[c].Len() + s.Hand[c]
		return Stones{Board: s.Stones[c], Hand: s.Hand[c], Lost: v.Stones() - left, Left: left}
	}
	return Scene{Variant: v, Turn: s.Turn, White: side(morris.White), Black: side(morris.Black), Last: last}
}

// targetsByStone maps each stone that can move, or NoPoint for the hand, to its targets.
func targetsByStone(p morris.Position) map[morris.Point]morris.Set {
	targets := map[morris.Point]morris.Set{}
	for _, m := range p.Moves() {
		targets[m.From] |= m.To.Set()
	}
	return targets
}
