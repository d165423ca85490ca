// Package store keeps the values of the live server, in a [Folder] for one machine or in
// [NATS] for several. It knows nothing of morris.
//
// A value is replaced only by a writer who names its revision, so no instance owns one.
// A store that has failed does not recover by itself: its user closes it and opens the
// backend again, and opening finds and repairs whatever is wrong.
package store

import (
	"context"
	"errors"
)

// These errors mean that nothing was written. After any other, a write may or may not have been made, and the store
// should be opened again.
var (
	ErrMissing  = errors.New("there is no such key")
	ErrConflict = errors.New("another write came first")
)

// An Entry is a key with its value. A write gives it a higher revision, which is never 0.
type Entry struct {
	Key      string
	Value    []byte
	Revision uint64
}

// A Backend is where a store is kept.
type Backend interface {
	// Open makes the store if there is none, and refuses one that would not keep a write safe.
	Open(ctx context.Context) (Store, error)

	// Each is like [Store.Each]. It changes nothing, and works while others have the store open.
	Each(ctx context.Context, visit func(Entry) error) error
}

// A Store is an open [Backend]. It is safe for concurrent use. No key or value may be empty.
type Store interface {
	Read(ctx context.Context, key string) (Entry, error)

	// Write replaces the value that has a revision, or with 0 makes a new key. It returns the
	// next revision once the value would outlast a power cut.
	Write(ctx context.Context, key string, value []byte, revision uint64) (uint64, error)

	// Delete removes a key, unless it has been written since a revision.
	Delete(ctx context.Context, key string, revision uint64) error

	// Each visits every entry, until visit fails. One that is written meanwhile may come again.
	Each(ctx context.Context, visit func(Entry) error) error

	// Size returns the number of keys, and the bytes that they take.
	Size(ctx context.Context) (keys, bytes uint64, err error)

	// Listen passes on what the other instances do from now on. It may pass on what this one does too.
	Listen(Listener) error

	// Broadcast sends a message to the other instances. It is not stored, and may be lost.
	Broadcast(message []byte)

	// Close must not be called while anything else is under way.
	Close()
}

// A Listener hears from the instances that share a store.
type Listener struct {
	Changed  func(Entry)          // after each write, in their order
	Lost     func(cause error)    // if a write was not passed on, or no more can be
	Received func(message []byte) // in each instance's order
}
