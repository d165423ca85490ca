package main

import (
	"cmp"
	"log/slog"

	"example.com/morris/internal/live/store"
)

// storeFlags say where the live games are.
type storeFlags struct {
	Data string `placeholder:"DIR" xor:"store" help:"Where live games are kept (default: ${data})."`
	Nats string `placeholder:"URL" xor:"store" help:"Keep them in this NATS cluster instead; several URLs are parted by commas."`
}

func (f storeFlags) folder() string { return cmp.Or(f.Data, dataFolder()) }

func (f storeFlags) backend(log *slog.Logger) (store.Backend, error) {
	if f.Nats != "" {
		return store.NewNATS(f.Nats, log)
	}
	return store.Folder{Dir: f.folder(), Log: log}, nil
}
