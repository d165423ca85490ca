package book

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// anyPoint stands in a [Change] for the point that was played. That makes most changes equal.
const anyPoint = "*"

// A Change turns one view into the next.
type Change struct {
	// Move is what was tried: a placement, a capture, or the computer's whole move.
	Move move `json:"move"`

	// View is the number, in Views, of all that has no points in it.
	View int `json:"view"`

	// These have the points that join or leave a list: each side's stones, and the points
	// that a view offers whenever it lets the player place a stone.
	White   []string `json:"white"`
	Black   []string `json:"black"`
	Targets []string `json:"targets"`

	// These replace the scene's.
	Takeable []string   `json:"takeable"`
	Last     move       `json:"last"`
	Mills    [][]string `json:"mills"`

	// Written is added to the list of moves. Each point in it is a part of its own.
	Written []string `json:"written"`

	// Halfway leads to the view between the computer's mill and its capture.
	Halfway *Change `json:"halfway,omitzero"`
}

var pointOrLetter = regexp.MustCompile(`[a-g]\d|.`)

func (w *writer) change(before view, m move, after view) Change {
	played := m.point()
	general := func(points ...string) []string {
		points = append([]string{}, points...)
		if i := slices.Index(points, played); i >= 0 {
			points[i] = anyPoint
		}
		return points
	}
	generalMove := func(m move) move {
		points := general(m.From, m.To, m.Take)
		return move{points[0], points[1], points[2]}
	}
	c := Change{
		Move:     generalMove(m),
		View:     w.views.add(after.withoutPoints()),
		White:    general(toggled(before.Scene.White.Board, after.Scene.White.Board)...),
		Black:    general(toggled(before.Scene.Black.Board, after.Scene.Black.Board)...),
		Targets:  general(toggled(before.stones(), after.stones())...),
		Takeable: general(after.Scene.Takeable...),
		Last:     generalMove(after.Scene.Last),
		Mills:    [][]string{},
		Written:  general(pointOrLetter.FindAllString(strings.TrimPrefix(after.Played, before.Played), -1)...),
	}
	for _, mill := range after.Scene.Mills {
		c.Mills = append(c.Mills, general(mill...))
	}
	return c
}

// toggled returns the points that are in one list but not in both.
func toggled(a, b []string) []string {
	return slices.DeleteFunc(slices.Concat(a, b), func(point string) bool {
		return slices.Contains(a, point) && slices.Contains(b, point)
	})
}

func (v view) stones() []string { return slices.Concat(v.Scene.White.Board, v.Scene.Black.Board) }

func (v view) withoutSave() object {
	rest := maps.Clone(v.whole)
	rest["id"], rest["save"] = "", ""
	return rest
}

// withoutPoints also leaves out all that a [Change] gives.
func (v view) withoutPoints() object {
	without := func(whole any, names ...string) object {
		rest := maps.Clone(whole.(object))
		maps.DeleteFunc(rest, func(name string, _ any) bool { return slices.Contains(names, name) })
		return rest
	}
	rest := without(v.withoutSave(), "played")
	scene := without(rest["scene"], "takeable", "last", "mills")
	scene["white"], scene["black"] = without(scene["white"], "board"), without(scene["black"], "board")
	if len(v.Scene.Targets) > 0 {
		scene["targets"] = []object{{"from": ""}}
	}
	rest["scene"] = scene
	return rest
}
