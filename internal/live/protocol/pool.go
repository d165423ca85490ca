package protocol

import "strings"

const (
	// PoolClock is the clock of every game between strangers. They play by the usual rules.
	PoolClock = "300+3"

	// StrangerStartSeconds is how long a stranger has for their first move.
	StrangerStartSeconds = 30
)

// A Wish is what a connection wants of the pool. Each replaces the last.
type Wish string

// The wishes.
const (
	Count  Wish = "count"  // be told how many wait
	Seek   Wish = "seek"   // also wait for an opponent
	Ignore Wish = "ignore" // neither
)

// Values lists the wishes.
func (Wish) Values() []Wish { return []Wish{Count, Seek, Ignore} }

// An Alias is a made-up name, which the page puts into its own language.
type Alias struct {
	Hue    Hue    `json:"hue"`
	Animal Animal `json:"animal"`
}

// String returns the name in English.
func (a Alias) String() string {
	capital := func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
	return capital(string(a.Hue)) + " " + capital(string(a.Animal))
}

// A Hue is the colour in an alias. None is a side's colour.
type Hue string

// Values lists the hues.
func (Hue) Values() []Hue {
	return []Hue{"red", "blue", "green", "yellow", "golden", "silver", "purple", "orange"}
}

// An Animal is the noun in an alias. Each is masculine in all the page's languages, so that a hue
// needs only one form.
type Animal string

// Values lists the animals.
func (Animal) Values() []Animal {
	return []Animal{"wolf", "jaguar", "lion", "beaver", "hedgehog", "falcon", "dolphin", "penguin", "swan", "elephant", "leopard", "bison"}
}
