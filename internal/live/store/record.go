package store

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
)

// A record is an entry with a checksum. The database holds records and a backup is a run of
// them, so either can be searched for whole records however it is damaged.
//
//	4 bytes  FF "Mor", which no UTF-8 text holds
//	4        CRC-32C of all that follows
//	8        revision
//	2, 4     the lengths of the key and of the value
//	         the key, and the value; an empty value deletes the key
//
// Numbers are big-endian. This layout never changes: the version is in the [summary].
const (
	recordMark   = "\xffMor"
	recordHeader = 22
	maxRecord    = 1 << 20 // the largest value is a game of 40 KB
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// errDamaged is wrapped by every error that a repair may cure.
var errDamaged = errors.New("it is damaged")

func appendRecord(data []byte, e Entry) []byte {
	start := len(data)
	data = append(data, recordMark+"...."...)
	data = binary.BigEndian.AppendUint64(data, e.Revision)
	data = binary.BigEndian.AppendUint16(data, uint16(len(e.Key)))
	data = binary.BigEndian.AppendUint32(data, uint32(len(e.Value)))
	data = append(append(data, e.Key...), e.Value...)
	binary.BigEndian.PutUint32(data[start+4:], crc32.Checksum(data[start+8:], castagnoli))
	return data
}

// parseRecord reads the record that data begins with. Its size is 0 if there is none.
func parseRecord(data []byte) (_ Entry, size int) {
	if len(data) < recordHeader || string(data[:4]) != recordMark {
		return Entry{}, 0
	}
	value := recordHeader + int64(binary.BigEndian.Uint16(data[16:]))
	end := value + int64(binary.BigEndian.Uint32(data[18:]))
	if end > int64(len(data)) || crc32.Checksum(data[8:end], castagnoli) != binary.BigEndian.Uint32(data[4:]) {
		return Entry{}, 0
	}
	return Entry{string(data[recordHeader:value]), bytes.Clone(data[value:end]), binary.BigEndian.Uint64(data[8:])}, int(end)
}

// A parser reads the entry that data begins with, as [parseRecord] does.
type parser func(data []byte) (_ Entry, size int)

// scan visits every whole record, and counts the bytes that belong to none or cannot be read.
// It fails only if visit does.
func scan(r io.Reader, parse parser, visit func(Entry) error) (skipped int, _ error) {
	window := bufio.NewReaderSize(r, 2*maxRecord)
	for {
		data, err := window.Peek(2 * maxRecord)
		last := len(data) // A record that begins before this ends within data.
		if err == nil {
			last -= maxRecord
		}
		at := 0
		for at < last {
			if e, size := parse(data[at:]); size == 0 {
				at, skipped = at+1, skipped+1
			} else if at += size; e.Revision != 0 {
				if err := visit(e); err != nil {
					return skipped, err
				}
			}
		}
		if errors.Is(err, io.EOF) {
			return skipped, nil
		} else if err != nil {
			return skipped + 1, nil //nolint:nilerr // A bad sector is damage like any other.
		}
		_, _ = window.Discard(at) // Those bytes are buffered.
	}
}

func scanFile(path string, parse parser, visit func(Entry) error) (skipped int, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return scan(file, parse, visit)
}

// A summary counts all other entries and adds up their revisions, so that a missing or outdated
// one is noticed. It is the value of the empty key, and ends each transaction and each backup.
type summary struct {
	Version int    `json:"version"`
	Keys    uint64 `json:"keys"`
	Sum     uint64 `json:"sum"`            // of their revisions
	After   uint64 `json:"after,omitzero"` // the revision of the summary that the commit before had

	latest uint64 // revision, which is that of the summary's own entry
}

const (
	summaryKey     = ""
	summaryVersion = 1
)

// replace counts a change of an entry's revision. 0 stands for no entry.
func (sum *summary) replace(old, next uint64) {
	sum.Keys += min(next, 1) - min(old, 1)
	sum.Sum += next - old
	sum.latest = max(sum.latest, next)
}

func (sum summary) agrees(other summary) bool { return sum.Keys == other.Keys && sum.Sum == other.Sum }

// reaches fails if a database ends before a revision that its backups have. SQLite drops all
// that follows any damage in its write-ahead log, and says nothing.
func (sum summary) reaches(revision uint64) error {
	if sum.latest < revision {
		return fmt.Errorf("%w: it lacks its last %d changes", errDamaged, revision-sum.latest)
	}
	return nil
}

func (sum summary) entry() Entry {
	sum.Version = summaryVersion
	value, _ := json.Marshal(sum) // It is only numbers.
	return Entry{summaryKey, value, max(sum.latest, 1)}
}

func decodeSummary(e Entry) (summary, error) {
	sum := summary{latest: e.Revision}
	if err := json.Unmarshal(e.Value, &sum); err != nil || sum.Version != summaryVersion {
		return sum, fmt.Errorf("it has version %d, and this Morris knows %d", sum.Version, summaryVersion)
	}
	return sum, nil
}
