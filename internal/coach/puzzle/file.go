package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/morris"
)

// MaxSize is the longest file that is read, in bytes. A puzzle takes about 100.
const MaxSize = 10_000_000

// The first line of a file, in each version.
const (
	plainHeader  = "morris puzzles 1"
	valuedHeader = "morris puzzles 2"
)

// Format writes puzzles as a file. After the header, each line has five fields between tabs:
//
//	fly-50                 the name of the rules, without the variant if that is nine or six men's
//	.W./B.W/... w 0 0 2    the position
//	win                    the goal
//	1                      the grade
//	d7-g7xa1 b4-a4 b2-b4   the line
//
// If every puzzle has its [Values], the file is of version 2, with one more field for each.
func Format(puzzles []Puzzle) string {
	var text strings.Builder
	header := valuedHeader
	if slices.ContainsFunc(puzzles, func(p Puzzle) bool { return p.Values == nil }) {
		header = plainHeader
	}
	text.WriteString(header + "\n")
	for _, p := range puzzles {
		line := make([]string, len(p.Line))
		for i, m := range p.Line {
			line[i] = m.String()
		}
		fmt.Fprintf(&text, "%s\t%s\t%s\t%d\t%s", rulesField(p.Position.Rules()), p.Position, p.Goal, p.Grade, strings.Join(line, " "))
		if header == valuedHeader {
			for _, values := range p.Values {
				text.WriteString("\t" + string(values))
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}

// impliedByBoard reports whether a variant is the one that the shape of its board stands for.
func impliedByBoard(v morris.Variant) bool { return v == morris.Nine || v == morris.Six }

// rulesField is a rule set's name, less a variant that the position shows.
func rulesField(rules morris.Rules) string {
	if !impliedByBoard(rules.Variant) {
		return rules.Name()
	}
	return strings.TrimPrefix(rules.Name(), rules.Variant.String()+"-")
}

func parsePosition(field, position string) (morris.Position, error) {
	rules, err := morris.ParseRules(field)
	if err != nil {
		rules, err = morris.ParseRules(morris.Nine.String() + "-" + field)
	}
	if err != nil {
		return morris.Position{}, errors.New("want rules like fly-50, nofly-0 or twelve-fly-50")
	}
	p, err := rules.ParsePosition(position)
	if err == nil && rulesField(p.Rules()) != field {
		return p, fmt.Errorf("want the rules %s with this position", rulesField(p.Rules()))
	}
	return p, err
}

// Parse reads what [Format] wrote, and checks that every line is legal. It
// returns at least one puzzle, or an error.
func Parse(text string) ([]Puzzle, error) {
	if len(text) > MaxSize {
		return nil, errors.New("the puzzle file is larger than 10 MB")
	}
	lines := strings.Split(strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")), "\n")
	header := strings.TrimSpace(lines[0])
	if header != plainHeader && header != valuedHeader || len(lines) == 1 {
		return nil, fmt.Errorf("not a puzzle file that this version reads: want the line %q or %q, then puzzles", plainHeader, valuedHeader)
	}
	var puzzles []Puzzle
	for i, line := range lines[1:] {
		p, err := parseLine(strings.TrimSpace(line), header == valuedHeader)
		if err != nil {
			return nil, fmt.Errorf("puzzle file, line %d: %w", i+2, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func parseLine(line string, valued bool) (p Puzzle, err error) {
	fields := strings.Split(line, "\t")
	if len(fields) < 5 || len(fields) > 5 && !valued {
		return p, fmt.Errorf("want 5 fields (rules, position, goal, grade, line), not %d", len(fields))
	}
	if p.Position, err = parsePosition(fields[0], fields[1]); err != nil {
		return p, err
	}
	if p.Goal = Goal(fields[2]); p.Goal != Win && p.Goal != Save {
		return p, errors.New("want the goal win or save")
	}
	if p.Grade, err = strconv.Atoi(fields[3]); err != nil || p.Grade < 1 || p.Grade > Grades {
		return p, fmt.Errorf("want a grade from 1 to %d", Grades)
	}
	position := p.Position
	for name := range strings.FieldsSeq(fields[4]) {
		m, err := position.ParseMove(name)
		if err != nil {
			return p, err
		}
		p.Line, position = append(p.Line, m), position.After(m)
	}
	if len(p.Line)%2 == 0 {
		return p, errors.New("the line must end with the solver's move")
	}
	if valued {
		p.Values, err = parseValues(p, fields[5:])
	}
	return p, err
}

func parseValues(p Puzzle, fields []string) (all []Values, _ error) {
	if len(fields) != p.Turns() {
		return nil, fmt.Errorf("want a field of values for each of the solver's %d moves, not %d", p.Turns(), len(fields))
	}
	for turn, field := range fields {
		if all = append(all, Values(field)); !all[turn].fit(p.PositionAt(2*turn), p.Goal.Value()) {
			return nil, fmt.Errorf("the values of the solver's move %d do not fit its position and goal", turn+1)
		}
	}
	return all, nil
}
