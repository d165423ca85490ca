// Package headstart writes out what Go would say in a game's first moves, so that the
// page can play them while Go is on its way. It asks the calls that the page would.
//
// web/src/session/head-start.ts reads a [Book], and is tested against the WebAssembly.
package headstart

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/bridge"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/tablebase/sector"
)

// How many moves a book has. At one of the player's every two seconds, they last until Go
// has come over a slow link.
const againstComputer, forTwo = 6, 4

// firstReplies is how many times the computer is asked for its first move. The board's
// symmetries multiply its answers.
const firstReplies = 2

// anyPoint stands for every placement, where all lead to the same node.
const anyPoint = "*"

// A Book is the start of a device's first game, in which the player is White.
type Book struct {
	// Views are without their points, their id is {id}, and their saves have that, {moves} and {pending}.
	Views []json.RawMessage `json:"views"`
	// Root has one first move of each kind, and Symmetries turn the others into those.
	Root       *Node               `json:"root"`
	Symmetries []map[string]string `json:"symmetries"`
	// OnStone is the refusal of a placement on a stone.
	OnStone string `json:"onStone"`
}

// A Node is a game after some moves.
type Node struct {
	View int `json:"view"`
	// Next has all that the player may do, or the computer's choices, by their names.
	Next map[string]*Node `json:"next,omitzero"`

	Mills    []any `json:"mills,omitempty"`
	Takeable []any `json:"takeable,omitempty"`
	// Halfway is the view between the computer's mill and its capture.
	Halfway int `json:"halfway,omitzero"`
}

type object = map[string]any

type writer struct {
	Book
	calls wire.Calls
	moves int
	views map[string]int
	err   error
}

// Write returns the book for a rule set in which stones are only placed at first.
func Write(rules morris.Rules, opponent string) (*Book, error) {
	w := &writer{calls: bridge.Game(nil), moves: againstComputer, views: map[string]int{}}
	if opponent == "person" {
		w.moves = forTwo
	}
	w.Symmetries = symmetries(rules.Variant)
	start := w.call("shelf.start", object{
		"save": "", "id": "{id}", "opponent": opponent, "rules": rules.Name(), "side": "alternate", "clock": "", "serious": false,
	})
	if w.err != nil {
		return nil, w.err
	}
	w.Root = w.node(start)
	onStone := object{"to": w.choices(start)[0]["to"]}
	if first := w.act(start, onStone); w.err == nil {
		w.OnStone, _ = w.act(first["view"].(object), onStone)["refusal"].(string)
	}
	return &w.Book, w.err
}

func symmetries(v morris.Variant) (all []map[string]string) {
	board := sector.BoardOf(v)
	for s := range sector.Symmetries {
		images := map[string]string{}
		for rest := board.Full; rest != 0; rest &= rest - 1 {
			images[board.Set(rest&-rest).First().String()] = board.Set(board.Image(s, rest&-rest)).First().String()
		}
		all = append(all, images)
	}
	return all
}

func (w *writer) call(name string, input object) object {
	output, err := w.calls.Do(name, input)
	if err != nil && w.err == nil {
		w.err = fmt.Errorf("%s: %w", name, err)
	}
	result, _ := output.(object)
	return result
}

func (w *writer) act(view, move object) object {
	input := object{"save": view["save"], "who": view["scene"].(object)["turn"], "verb": "play", "from": "", "to": "", "take": "", "name": ""}
	maps.Copy(input, move)
	return w.call("session.act", input)
}

func (w *writer) node(view object) *Node {
	scene := view["scene"].(object)
	n := &Node{View: w.number(view), Mills: scene["mills"].([]any), Takeable: scene["takeable"].([]any)}
	if int(view["moves"].(float64)) == w.moves {
		return n
	}
	n.Next = map[string]*Node{}
	for _, move := range w.choices(view) {
		attempt := w.act(view, move)
		if w.err != nil {
			return n
		}
		next := w.node(attempt["view"].(object))
		if halfway, ok := attempt["mill"].(object); ok {
			next.Halfway = w.number(halfway)
		}
		n.Next[strings.TrimSuffix(fmt.Sprint(move["to"], "x", move["take"]), "x")] = next
	}
	nodes := slices.Collect(maps.Values(n.Next))
	if view["prompt"] == "place" && view["moves"] != 0.0 && !slices.ContainsFunc(nodes, func(other *Node) bool { return !reflect.DeepEqual(other, nodes[0]) }) {
		n.Next = map[string]*Node{anyPoint: nodes[0]}
	}
	return n
}

func (w *writer) choices(view object) (moves []object) {
	if view["prompt"] == "wait" {
		return w.replies(view)
	}
	scene := view["scene"].(object)
	for _, point := range scene["takeable"].([]any) {
		moves = append(moves, object{"to": "", "take": point})
	}
	for _, step := range scene["steps"].([]any) {
		for _, point := range step.(object)["to"].([]any) {
			hasEarlierImage := func(images map[string]string) bool { return images[point.(string)] < point.(string) }
			if view["moves"] != 0.0 || !slices.ContainsFunc(w.Symmetries, hasEarlierImage) {
				moves = append(moves, object{"to": point, "take": ""})
			}
		}
	}
	return moves
}

func (w *writer) replies(view object) (moves []object) {
	tries := 1
	if view["moves"] == 1.0 {
		tries = firstReplies
	}
	for try := range tries {
		seed := crc32.ChecksumIEEE(fmt.Append(nil, view["save"], try))
		choice := w.call("computer.move", object{"save": view["save"], "seed": float64(seed), "hurried": false, "doWithout": false})
		if move, ok := choice["move"].(object); ok {
			moves = append(moves, move)
		}
	}
	return moves
}

// number returns the place in Views of a view, less its points.
func (w *writer) number(view object) int {
	view = maps.Clone(view)
	scene := maps.Clone(view["scene"].(object))
	for _, color := range []string{"white", "black"} {
		stones := maps.Clone(scene[color].(object))
		delete(stones, "board")
		scene[color] = stones
	}
	for _, name := range []string{"last", "mills", "takeable"} {
		delete(scene, name)
	}
	if len(scene["steps"].([]any)) > 0 {
		scene["steps"] = []object{{"from": ""}}
	}
	lines := strings.Split(view["save"].(string), "\n")
	for i, line := range lines {
		if name, _, filled := strings.Cut(line, " "); filled && (name == "moves" || name == "pending") {
			lines[i] = name + " {" + name + "}"
		}
	}
	view["scene"], view["save"], view["played"] = scene, strings.Join(lines, "\n"), ""
	text, _ := json.Marshal(view) // It holds only what came over the wire.
	n, known := w.views[string(text)]
	if !known {
		n, w.Views = len(w.Views), append(w.Views, text)
		w.views[string(text)] = n
	}
	return n
}
