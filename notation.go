package morris

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/morris/internal/fault"
)

// maxPositionText is the longest text that ParsePosition reads, in bytes.
// A position needs about 40.
const maxPositionText = 1024

// String writes the position in the form that [Rules.ParsePosition] reads.
func (p Position) String() string {
	var board []byte
	for i, rank := range p.Board().ranks {
		if i > 0 {
			board = append(board, '/')
		}
		for _, point := range rank {
			switch {
			case p.Stones(White).Has(point):
				board = append(board, 'W')
			case p.Stones(Black).Has(point):
				board = append(board, 'B')
			default:
				board = append(board, '.')
			}
		}
	}
	text := fmt.Appendf(board, " %c %d %d %d", "wb"[p.turn], p.Hand(White), p.Hand(Black), p.quiet)
	for _, barred := range p.Setup().Barred {
		if barred != (Move{}) {
			text = append(append(text, ' '), barred.String()...)
		}
	}
	return string(text)
}

// ParsePosition reads a position of at most 1024 bytes: the ranks from the top,
// each from the left, as W, B or a dot; w or b for the side to move; White's
// hand; Black's hand; and the quiet count. In Morabaraba, any slides that
// are [Position.Barred] follow. It also reads a position as Sanmill writes it,
// unless a capture is due there.
//
// The variant is r's if the board has its shape, and otherwise nine or six men's.
// The other rules are r's.
func (r Rules) ParsePosition(text string) (Position, error) {
	variant, setup, err := parseSetup(text, r.Variant)
	if err != nil {
		return Position{}, fmt.Errorf("bad position: %w", err)
	}
	r.Variant = variant
	return r.Position(setup)
}

func parseSetup(text string, preferred Variant) (v Variant, s Setup, err error) {
	if len(text) > maxPositionText {
		return v, s, fault.New("longPosition", "it is longer than %d bytes", maxPositionText)
	}
	fields := strings.Fields(text)
	if len(fields) > 0 && isSanmill(fields[0]) {
		s, err = parseSanmill(fields)
		return chooseVariant(preferred, Nine), s, err
	}
	const required = 5
	if len(fields) < required || len(fields) > required && preferred != Morabaraba {
		return v, s, fault.New("fields", "want 5 fields (board, side to move, white's hand, black's hand, quiet count), not %d", len(fields))
	}
	if v, s.Stones, err = parseBoard(fields[0]); err != nil {
		return v, s, err
	}
	v = chooseVariant(preferred, v)
	if s.Turn, err = parseTurn(fields[1]); err != nil {
		return v, s, err
	}
	for c := range s.Hand {
		if s.Hand[c], err = parseCount(Color(c).String()+"'s hand", fields[2+c]); err != nil {
			return v, s, err
		}
	}
	if s.Quiet, err = parseCount("the quiet count", fields[4]); err != nil {
		return v, s, err
	}
	err = s.parseBarred(v, fields[required:])
	return v, s, err
}

// chooseVariant returns preferred if it has the same points as the variant that a
// position's text suggests, and otherwise the suggested one.
func chooseVariant(preferred, suggested Variant) Variant {
	if preferred.Board().Points() == suggested.Board().Points() {
		return preferred
	}
	return suggested
}

func parseTurn(text string) (Color, error) {
	switch text {
	case "w":
		return White, nil
	case "b":
		return Black, nil
	}
	return White, fault.New("turn", "the side to move is %s: want w or b", quote(text))
}

func parseCount(name, text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if errors.Is(err, strconv.ErrRange) {
		return 0, fault.New("largeCount", "%s is %s, which is too large", name, quote(text))
	}
	if err != nil {
		return 0, fault.New("count", "%s is %s: want a whole number from 0", name, quote(text))
	}
	return int(n), nil
}

func parseBoard(text string) (v Variant, stones [2]Set, err error) {
	if rest := strings.TrimLeft(text, "WB./"); rest != "" {
		return v, stones, fault.New("boardLetter", "the board has %s: want W, B or a dot", strconv.QuoteRune([]rune(rest)[0]))
	}
	ranks := strings.Split(text, "/")
	for v < noVariant && v.Board().Size() != len(ranks) {
		v++
	}
	if v == noVariant {
		return v, stones, fault.New("ranks", "want a board of 7 ranks (nine men's) or 5 (six men's), not %d", len(ranks))
	}
	points := v.Board().ranks
	for i, rank := range ranks {
		if len(rank) != len(points[i]) {
			return v, stones, fault.New("rankSize", "want %d points on rank %d, not %d", len(points[i]), len(ranks)-i, len(rank))
		}
		for j, point := range points[i] {
			switch rank[j] {
			case 'W':
				stones[White] |= point.Set()
			case 'B':
				stones[Black] |= point.Set()
			}
		}
	}
	return v, stones, nil
}

// quote makes raw input safe and short enough for a one-line message.
func quote(text string) string {
	const most = 24
	if len(text) > most {
		return strconv.Quote(text[:most]) + "..."
	}
	return strconv.Quote(text)
}
