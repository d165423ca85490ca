package morris_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"example.com/morris"
)

func Example() {
	game := morris.NewGame(morris.DefaultRules().Start())
	for text := range strings.FieldsSeq("a7 b6 d7 d6 g7xb6") {
		move, err := game.Position().ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	p := game.Position()
	fmt.Println(p)
	fmt.Println("White's mill:", p.Board().InMills(p.Stones(morris.White)))

	move, _ := game.Undo()
	fmt.Println("Taken back:", move)
	// Output:
	// WWW/.B./.../....../.../.../... b 6 7 0
	// White's mill: a7 d7 g7
	// Taken back: g7xb6
}

func ExampleRules() {
	rules := morris.DefaultRules()
	rules.Variant = morris.Six
	rules.Flying = false
	fmt.Println(rules)
	fmt.Println(rules.Start())
	// Output:
	// six men's morris without flying, draw limit 50
	// .../.../..../.../... w 6 6 0
}

func ExampleRules_ParsePosition() {
	_, err := morris.DefaultRules().ParsePosition("W../.../.../....../.../.../... w 8 9 0")
	fmt.Println(err)
	// Output: bad position: with white to move, the hands must be equal
}

// A mill gives one move for each stone that it may take.
func ExamplePosition_Moves() {
	p, err := morris.DefaultRules().ParsePosition("WW./BBB/.../....../B.B/.../... w 4 4 0")
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range p.Moves() {
		if move.Take != morris.NoPoint {
			fmt.Println(move)
		}
	}
	// Unordered output:
	// g7xc3
	// g7xe3
}

func ExamplePosition_Play() {
	p, err := morris.DefaultRules().ParsePosition("WW./BBB/.../....../B.B/.../... w 4 4 0")
	if err != nil {
		log.Fatal(err)
	}
	move, err := morris.Nine.ParseMove("g7xd6")
	if err != nil {
		log.Fatal(err)
	}
	if _, err := p.Play(move); errors.Is(err, morris.ErrProtected) {
		fmt.Println(err)
	}
	// Output: illegal move g7xd6: that stone is in a mill, and others are not
}

func ExamplePosition_Outcome() {
	p, err := morris.DefaultRules().ParsePosition("WW./.../.../W...../.../.../BB. b 0 0 0")
	if err != nil {
		log.Fatal(err)
	}
	outcome := p.Outcome()
	fmt.Println(outcome.Result, "by", outcome.Ending)
	// Output: 1-0 by two stones
}

func ExamplePosition_Perft() {
	fmt.Println(morris.DefaultRules().Start().Perft(5))
	// Output: 5140800
}

func ExamplePosition_Threats() {
	p, err := morris.DefaultRules().ParsePosition("WW./.B./.../W...../.../.B./... b 6 7 0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Threats(morris.White))
	// Output: g7 a1
}

// The same two stones make a pair only on a board with diagonals.
func ExampleBoard_Closers() {
	a7, _ := morris.Nine.ParsePoint("a7")
	b6, _ := morris.Nine.ParsePoint("b6")
	for _, v := range []morris.Variant{morris.Nine, morris.Twelve} {
		fmt.Printf("%v: [%v]\n", v, v.Board().Closers(a7.Set()|b6.Set()))
	}
	// Output:
	// nine: []
	// twelve: [c5]
}

// Of the 24 first moves, only four really differ.
func ExampleBoard_Symmetries() {
	start := morris.DefaultRules().Start()
	seen := map[morris.Position]bool{}
	for _, move := range start.Moves() {
		p := start.After(move)
		if seen[p] {
			continue
		}
		fmt.Println(move)
		for _, s := range p.Board().Symmetries() {
			seen[s.Position(p)] = true
		}
	}
	// Output:
	// a7
	// d7
	// b6
	// d6
}

func ExampleParseRules() {
	rules, err := morris.ParseRules("six-nofly-30")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules)
	board := rules.Variant.Board()
	fmt.Println(board.Points().Len(), "points,", len(board.Links()), "links,", len(board.Mills()), "mills")
	// Output:
	// six men's morris without flying, draw limit 30
	// 16 points, 20 links, 8 mills
}
