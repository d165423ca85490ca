package solve

import "golang.org/x/sys/unix"

// mapPages asks the kernel for zeroed huge pages: turning a plane writes all
// over it, and small pages would miss the TLB on every write. It returns nil if
// the kernel refuses.
func mapPages(size int) (pages []byte, free func()) {
	pages, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return nil, nil
	}
	_ = unix.Madvise(pages, unix.MADV_HUGEPAGE) // Only advice: small pages work too.
	return pages, func() { _ = unix.Munmap(pages) }
}
