package morris_test

import (
	"fmt"
	"slices"
	"strings"

	"example.com/morris"
)

// lines lists each board's drawn lines, and shares nothing with the bit masks.
// Points next to each other in a line are linked, and a line of three is a mill.
var lines = map[morris.Variant][][]string{
	morris.Nine:       split(straightLines),
	morris.Lasker:     split(straightLines),
	morris.Twelve:     split(straightLines + diagonalLines),
	morris.Morabaraba: split(straightLines + diagonalLines),
	morris.Six: split("a5 c5 e5, b4 c4 d4, a3 b3, d3 e3, b2 c2 d2, a1 c1 e1," +
		"a1 a3 a5, b2 b3 b4, c1 c2, c4 c5, d2 d3 d4, e1 e3 e5"),
}

const (
	straightLines = "a7 d7 g7, b6 d6 f6, c5 d5 e5, a4 b4 c4, e4 f4 g4, c3 d3 e3, b2 d2 f2, a1 d1 g1," +
		"a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7"
	diagonalLines = ", a7 b6 c5, g7 f6 e5, a1 b2 c3, g1 f2 e3"
)

func split(text string) (lines [][]string) {
	for line := range strings.SplitSeq(text, ",") {
		lines = append(lines, strings.Fields(line))
	}
	return lines
}

// A model is the rules written the slow and obvious way, on the points' names.
type model struct {
	rules morris.Rules
	board map[string]morris.Color
	hand  [2]int
	turn  morris.Color
	quiet int

	wayBack [2][2]string // of each side's last move, if that went from a mill to a mill
	seen    map[string]int

	points []string // sorted
	links  map[[2]string]bool
}

func newModel(rules morris.Rules) *model {
	stones := map[morris.Variant]int{morris.Nine: 9, morris.Six: 6, morris.Twelve: 12, morris.Morabaraba: 12, morris.Lasker: 10}[rules.Variant]
	m := &model{rules: rules, board: map[string]morris.Color{}, hand: [2]int{stones, stones}, seen: map[string]int{}, links: map[[2]string]bool{}}
	m.points = slices.Compact(slices.Sorted(slices.Values(slices.Concat(lines[rules.Variant]...))))
	for _, line := range lines[rules.Variant] {
		for i, point := range line[1:] {
			m.links[[2]string{line[i], point}], m.links[[2]string{point, line[i]}] = true, true
		}
	}
	return m
}

func (m *model) count(c morris.Color) int { return len(m.stones(c)) + m.hand[c] }

func (m *model) key() string { return fmt.Sprint(m.board, m.hand, m.turn) }

func (m *model) closes(from, to string) bool {
	return m.inMill(to, slices.DeleteFunc(append(m.stones(m.turn), to), func(point string) bool { return point == from }))
}

func (m *model) stones(c morris.Color) (points []string) {
	for _, point := range m.points {
		if color, taken := m.board[point]; taken && color == c {
			points = append(points, point)
		}
	}
	return points
}

func (m *model) empty() (points []string) {
	for _, point := range m.points {
		if _, taken := m.board[point]; !taken {
			points = append(points, point)
		}
	}
	return points
}

func (m *model) linked(a, b string) bool { return m.links[[2]string{a, b}] }

// inMill reports whether point lies in a mill made of stones.
func (m *model) inMill(point string, stones []string) bool {
	return slices.ContainsFunc(lines[m.rules.Variant], func(line []string) bool {
		return len(line) == 3 && slices.Contains(line, point) &&
			slices.Contains(stones, line[0]) && slices.Contains(stones, line[1]) && slices.Contains(stones, line[2])
	})
}

// fromsAndTos lists the mover's placements, slides or flights as pairs of points.
func (m *model) fromsAndTos() (fromsAndTos [][2]string) {
	own, flies := m.stones(m.turn), m.rules.Flying && m.count(m.turn) == 3
	for _, to := range m.empty() {
		if m.hand[m.turn] > 0 {
			fromsAndTos = append(fromsAndTos, [2]string{"", to})
			if m.rules.Variant != morris.Lasker {
				continue
			}
		}
		for _, from := range own {
			if m.rules.Variant == morris.Morabaraba && m.wayBack[m.turn] == [2]string{from, to} && m.closes(from, to) {
				continue
			}
			if flies || m.linked(from, to) {
				fromsAndTos = append(fromsAndTos, [2]string{from, to})
			}
		}
	}
	return fromsAndTos
}

func (m *model) takeable() []string {
	theirs := m.stones(1 - m.turn)
	loose := slices.DeleteFunc(slices.Clone(theirs), func(point string) bool { return m.inMill(point, theirs) })
	if len(loose) > 0 && !m.rules.TakeFromMills {
		return loose
	}
	return theirs
}

// moves lists the legal moves of an unfinished game, sorted.
func (m *model) moves() (moves []string) {
	takeable := m.takeable()
	for _, fromAndTo := range m.fromsAndTos() {
		from, to := fromAndTo[0], fromAndTo[1]
		text := strings.TrimPrefix(from+"-"+to, "-")
		if len(takeable) == 0 || !m.closes(from, to) {
			moves = append(moves, text)
			continue
		}
		for _, take := range takeable {
			moves = append(moves, text+"x"+take)
		}
	}
	slices.Sort(moves)
	return moves
}

func (m *model) play(move string) {
	fromAndTo, take, takes := strings.Cut(move, "x")
	m.wayBack[m.turn] = [2]string{}
	if from, to, moved := strings.Cut(fromAndTo, "-"); moved {
		if m.inMill(from, m.stones(m.turn)) && m.closes(from, to) {
			m.wayBack[m.turn] = [2]string{to, from}
		}
		delete(m.board, from)
		m.board[to] = m.turn
		m.quiet++
	} else {
		m.board[fromAndTo] = m.turn
		m.hand[m.turn]--
		m.quiet = 0
	}
	if takes {
		delete(m.board, take)
		m.quiet = 0
	}
	m.turn = 1 - m.turn
	m.seen[m.key()]++
}

func (m *model) outcome() morris.Outcome {
	loss := map[morris.Color]morris.Result{morris.White: morris.BlackWins, morris.Black: morris.WhiteWins}[m.turn]
	threeLeft := m.rules.Variant == morris.Morabaraba && (m.count(morris.White) == 3 || m.count(morris.Black) == 3)
	switch {
	case m.count(m.turn) < 3:
		return morris.Outcome{Result: loss, Ending: morris.TwoStones}
	case len(m.empty()) == 0:
		return morris.Outcome{Result: morris.Draw, Ending: morris.FullBoard}
	case len(m.fromsAndTos()) == 0:
		return morris.Outcome{Result: loss, Ending: morris.Blockade}
	case m.rules.DrawLimit != 0 && m.quiet == m.rules.DrawLimit, threeLeft && m.quiet == 20:
		return morris.Outcome{Result: morris.Draw, Ending: morris.QuietDraw}
	case m.rules.Repetition && m.seen[m.key()] == 3:
		return morris.Outcome{Result: morris.Draw, Ending: morris.Repeated}
	}
	return morris.Outcome{}
}
