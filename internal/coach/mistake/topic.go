package mistake

// A Topic is a part of the game that a player can practise. Every cause belongs to one. Players'
// reviews are stored with these names, so a topic is never renamed.
type Topic string

// The topics, from the most basic.
const (
	NoTopic        Topic = ""
	ClosingMills   Topic = "closingMills"
	Blocking       Topic = "blocking"
	TwoThreats     Topic = "twoThreats"
	WhichStone     Topic = "whichStone"
	Room           Topic = "room"
	LastPlacements Topic = "lastPlacements"
	Locking        Topic = "locking"      // keeping the opponent's mill shut
	OpeningMills   Topic = "openingMills" // when to open one's own
	GivingWay      Topic = "givingWay"
	Endgames       Topic = "endgames"
)

// Values lists the topics.
func (Topic) Values() []Topic {
	return []Topic{NoTopic, ClosingMills, Blocking, TwoThreats, WhichStone, Room, LastPlacements, Locking, OpeningMills, GivingWay, Endgames}
}
