package network

import "example.com/morris"

// A Class is a group of a family's stages that play alike, and so share their rows.
type Class uint8

// The classes of every family. "Against" counts the opponent's stones, and "with" the mover's.
const (
	earlyPlacing Class = iota
	middlePlacing
	latePlacing
	fullBoard
	thinBoard
	againstFive
	withFive
	againstFour
	withFour
	againstFlyer
	withFlyer

	commonClasses
)

// The further classes of [Usual].
const (
	sixPlacing = commonClasses + iota
	sixMoving

	usualClasses
)

func usualClass(c Counts) Class {
	switch six := c.Rules.Variant == morris.Six; {
	case six && c.InHand() > 0:
		return sixPlacing
	case six:
		return sixMoving
	case c.InHand() > 7:
		return earlyPlacing
	case c.InHand() > 3:
		return middlePlacing
	case c.InHand() > 0:
		return latePlacing
	}
	return movingClass(c)
}

// The further classes of [Twelve], most of whose games are decided while placing.
const (
	twelveOpening = commonClasses + iota
	twelveFilling
	twelveFilled
	twelveLast
	twelveCrowded

	twelveClasses
)

func twelveClass(c Counts) Class {
	switch inHand := c.InHand(); {
	case inHand > 15:
		return twelveOpening
	case inHand > 13:
		return earlyPlacing
	case inHand > 11:
		return middlePlacing
	case inHand > 9:
		return latePlacing
	case inHand > 6:
		return twelveFilling
	case inHand > 3:
		return twelveFilled
	case inHand > 0:
		return twelveLast
	case min(c.Own, c.Opp) >= 9:
		return twelveCrowded
	}
	return movingClass(c)
}

// The further classes of [Lasker], in which a side may keep its last stones in hand for long.
const (
	laskerOpening = commonClasses + iota
	laskerFewLeft
	laskerLast
	laskerThin // a side has stones in hand, and one has lost several

	laskerClasses
)

func laskerClass(c Counts) Class {
	switch inHand := c.InHand(); {
	case inHand == 0:
		return movingClass(c)
	case min(c.Own, c.Opp) < 7:
		return laskerThin
	case inHand > 11:
		return laskerOpening
	case inHand > 8:
		return earlyPlacing
	case inHand > 6:
		return middlePlacing
	case inHand > 4:
		return latePlacing
	case inHand > 2:
		return laskerFewLeft
	}
	return laskerLast
}

func movingClass(c Counts) Class {
	switch fewer := min(c.Own, c.Opp); {
	case c.Rules.Flying && c.Own == morris.MinStones:
		return withFlyer
	case c.Rules.Flying && c.Opp == morris.MinStones:
		return againstFlyer
	case fewer >= 7:
		return fullBoard
	case fewer == 6:
		return thinBoard
	case fewer == 5 && c.Opp == fewer:
		return againstFive
	case fewer == 5:
		return withFive
	case c.Opp == fewer:
		return againstFour
	}
	return withFour
}
