// Package live serves games between friends, strangers and the members of a room.
// docs/hosting.md says how to run the server, and
// docs/live-protocol.md specifies its messages.
//
// # How no move is lost
//
//  1. The page shows a move at once, by the same session code that the server runs. It
//     stores the move, and sends it with an ID over a WebSocket to any instance.
//  2. Package referee works out the next state of the game, and package store writes it
//     unless another write came first.
//  3. Once that would outlast a power cut, the instance answers, and every instance sends
//     the whole game to its sockets.
//  4. After any failure the page connects again, and repeats the request that had no
//     answer. The stored game has each seat's last ID, and refuses anything older.
//
// There is one way to recover from everything. Whenever the store fails, the server forgets
// all that it holds, closes every socket and opens the store again.
//
// # Time
//
// Clocks, claims and expiry go by uptime, which is the total time that the server has run,
// and never by the wall clock. Every instance adds to it each second, in a heartbeat that
// they share through the store. A gap of over 3 s, a failed write or the start of an
// instance is an outage, counted from the last beat. Uptime stands still during an outage,
// and for 5 s after it. An instance that dies while others go on causes no outage: its
// players connect again on their own time.
//
// # What is stored
//
// Each value is JSON with a version, and testdata has samples. One that cannot be read is
// logged and left as it is.
//
//	game.ID      a game, as package referee encodes it
//	player.KEY   the list of a player's games; KEY is the hash of their secret
//	room.ID      a room with its tournaments, as package room encodes it
//	rooms.KEY    the list of a player's rooms
//	code.DIGITS  the game or room that a short code leads to
//	pool         who waits for a stranger, as package pool encodes it
//	pulse        the heartbeat
//
// The server deletes what has expired as it starts, and every six hours.
package live
