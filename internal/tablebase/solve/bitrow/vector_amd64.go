package bitrow

import "github.com/klauspost/cpuid/v2"

func hasVectorPath() bool {
	// Before Zen 3, AMD ran PEXT and PDEP in microcode, at some 100 cycles each.
	const zen3 = 0x19
	cpu := &cpuid.CPU
	microcoded := (cpu.VendorID == cpuid.AMD || cpu.VendorID == cpuid.Hygon) && cpu.Family < zen3
	return cpu.Supports(cpuid.AVX2, cpuid.BMI1, cpuid.BMI2, cpuid.POPCNT) && !microcoded
}

//go:noescape
func andVector(dst, a, b *uint64, words int)

//go:noescape
func andNotVector(dst, a, b *uint64, words int)

//go:noescape
func orVector(dst, a, b *uint64, words int)

//go:noescape
func eitherPairVector(dst, a, b, c, d *uint64, words int)

//go:noescape
func selectVector(dst, mask, a, b *uint64, words int)

//go:noescape
func unionVector(dst, rows *uint64, words int, chosen uint32)

//go:noescape
func countVector(row *uint64, words int) int

func packVector(m, free uint32) uint32

//go:noescape
func listVector(dst *uint32, row *uint64, words int) int

//go:noescape
func forwardVector(dst, src *uint64, pieces *piece, n int)

//go:noescape
func backwardVector(dst, src *uint64, pieces *piece, n int)

//go:noescape
func backwardExceptVector(dst, src, except *uint64, pieces *piece, n int)

//go:noescape
func transposeVector(t *Transposer, columns *uint32, n int)
