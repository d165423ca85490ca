//go:build !amd64

package bitrow

func hasVectorPath() bool { return false }

const noVectorPath = "bitrow: no vector path on this processor"

func andVector(_, _, _ *uint64, _ int)                      { panic(noVectorPath) }
func andNotVector(_, _, _ *uint64, _ int)                   { panic(noVectorPath) }
func orVector(_, _, _ *uint64, _ int)                       { panic(noVectorPath) }
func eitherPairVector(_, _, _, _, _ *uint64, _ int)         { panic(noVectorPath) }
func selectVector(_, _, _, _ *uint64, _ int)                { panic(noVectorPath) }
func unionVector(_, _ *uint64, _ int, _ uint32)             { panic(noVectorPath) }
func countVector(*uint64, int) int                          { panic(noVectorPath) }
func packVector(_, _ uint32) uint32                         { panic(noVectorPath) }
func listVector(*uint32, *uint64, int) int                  { panic(noVectorPath) }
func forwardVector(_, _ *uint64, _ *piece, _ int)           { panic(noVectorPath) }
func backwardVector(_, _ *uint64, _ *piece, _ int)          { panic(noVectorPath) }
func backwardExceptVector(_, _, _ *uint64, _ *piece, _ int) { panic(noVectorPath) }
func transposeVector(*Transposer, *uint32, int)             { panic(noVectorPath) }
