// Package book writes out what Go would say in a game's first moves, so that the page can
// play them while Go is on its way. It makes the calls that the page would.
//
// The page knows no rule, so a book has everything that it will show. To stay small, it has
// one first move of each kind, and it gives each view as a [Change] of the one before.
// web/src/session/book-referee.ts plays from a book, and is tested against the WebAssembly.
package book

import (
	"bytes"
	"encoding/json"
	"hash/crc32"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"example.com/morris"
	"example.com/morris/internal/bridge"
)

// How many moves a book has. At one of the player's every two seconds, they last until Go
// has come over a slow link.
const againstComputer, forTwo = 6, 4

// firstReplies is how many times the computer is asked for its first move. The board's
// symmetries multiply its answers.
const firstReplies = 2

// A Book is the start of a device's first game, in which the player is White.
type Book struct {
	// Views has the game's first view, and then all others without what a [Change] gives.
	// None has an id or a save.
	Views   []json.RawMessage `json:"views"`
	Changes []json.RawMessage `json:"changes"`
	First   map[string]*Node  `json:"first"` // as in [Node.Next]

	// Symmetries map each point to its image. They turn the moves in First into all other first moves.
	Symmetries []map[string]string `json:"symmetries"`

	// NotOffered is the refusal of a placement on a point that the view does not offer.
	NotOffered string `json:"notOffered"`
}

// A Node is a game after some moves. A book has thousands, so each is written as an array.
type Node struct {
	// Change is the number, in Changes, of the one that leads here.
	Change int

	// Next has all that the player may do, or the computer's choices, by the point that is
	// played. If it is the same for every point, it has only [anyPoint].
	Next map[string]*Node
}

// MarshalJSON writes [Change, Next], or [Change] where the book ends.
func (n *Node) MarshalJSON() ([]byte, error) {
	if n.Next == nil {
		return json.Marshal([]any{n.Change})
	}
	return json.Marshal([]any{n.Change, n.Next})
}

type writer struct {
	game           *caller
	moves          int // the book's length
	symmetries     []map[string]string
	views, changes table
}

// Write returns the book for a rule set in which stones are only placed at first.
func Write(rules morris.Rules, opponent string) (*Book, error) {
	w := &writer{game: &caller{calls: bridge.Game(nil)}, moves: againstComputer, symmetries: symmetries(rules.Variant.Board())}
	if opponent == "person" {
		w.moves = forTwo
	}
	start := w.game.start(rules, opponent)
	if w.game.err != nil {
		return nil, w.game.err
	}
	w.views.add(start.withoutSave())
	nodes := w.next(start)

	first := w.choices(start)[0]
	twice := w.game.play(w.game.play(start, first).View, first)
	return &Book{w.views, w.changes, nodes, w.symmetries, twice.Refusal}, w.game.err
}

func symmetries(board *morris.Board) (all []map[string]string) {
	for _, s := range board.Symmetries() {
		images := map[string]string{}
		for p := range board.Points().All() {
			images[p.String()] = s.Point(p).String()
		}
		all = append(all, images)
	}
	return all
}

// next returns the nodes that follow a view.
func (w *writer) next(before view) map[string]*Node {
	if before.Moves == w.moves || w.game.err != nil {
		return nil
	}
	next := map[string]*Node{}
	for _, m := range w.choices(before) {
		attempt := w.game.play(before, m)
		change := w.change(before, m, attempt.View)
		if attempt.Mill != nil {
			change.Halfway = new(w.change(before, m, *attempt.Mill))
		}
		next[m.point()] = &Node{Change: w.changes.add(change), Next: w.next(attempt.View)}
	}
	nodes := slices.Collect(maps.Values(next))
	differs := func(n *Node) bool { return !reflect.DeepEqual(n, nodes[0]) }
	if before.Prompt == "place" && before.Moves > 0 && !slices.ContainsFunc(nodes, differs) {
		return map[string]*Node{anyPoint: nodes[0]}
	}
	return next
}

func (w *writer) choices(v view) (moves []move) {
	if v.Prompt == "wait" {
		return w.replies(v)
	}
	for _, point := range v.Scene.Takeable {
		moves = append(moves, move{Take: point})
	}
	for _, point := range v.targets() {
		hasEarlierImage := func(images map[string]string) bool { return images[point] < point }
		if v.Moves > 0 || !slices.ContainsFunc(w.symmetries, hasEarlierImage) {
			moves = append(moves, move{To: point})
		}
	}
	return moves
}

func (w *writer) replies(v view) (moves []move) {
	tries := 1
	if v.Moves == 1 {
		tries = firstReplies
	}
	for try := range tries {
		moves = append(moves, w.game.reply(v, crc32.ChecksumIEEE([]byte(v.Save+strconv.Itoa(try)))))
	}
	return moves
}

// A table holds each of some values once, as JSON.
type table []json.RawMessage

// add returns the number of a value's row.
func (t *table) add(value any) int {
	text, _ := json.Marshal(value) // It holds only what came over the wire.
	if n := slices.IndexFunc(*t, func(row json.RawMessage) bool { return bytes.Equal(row, text) }); n >= 0 {
		return n
	}
	*t = append(*t, text)
	return len(*t) - 1
}
