package strategy

import "example.com/morris/internal/engine/network"

// outputs is plainOutputs in SSE2, which every amd64 has. A proof calls it billions of times.
//
//go:noescape
func outputs(l *Layer, h *Head, rows *[network.Patterns]uint16) (safety, promise int32)
