//go:build !amd64

package strategy

import "example.com/morris/internal/engine/network"

func outputs(l *Layer, h *Head, rows *[network.Patterns]uint16) (safety, promise int32) {
	return plainOutputs(l, h, rows)
}
