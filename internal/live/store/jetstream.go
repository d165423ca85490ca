package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"path/filepath"
	"strings"

	"github.com/minio/highwayhash"
)

// jetStreamName is the folder in which the first release with live games had an embedded NATS
// keep them. Its blocks are read here, since NATS would cut one short at its first damage and
// delete games by the wall clock. They are never changed.
const jetStreamName = "jetstream"

func (f Folder) jetStreamBlocks() []string {
	return f.files(filepath.Join(jetStreamName, "$G", "streams", streamName, "msgs"), `\.blk$`)
}

// eachInJetStream visits every whole message of some blocks, outdated ones included. So a game
// that NATS had expired comes back if its bytes are still there, as it should if the clock was wrong.
func (f Folder) eachInJetStream(blocks []string, visit func(Entry) error) error {
	for _, path := range blocks {
		skipped, err := scanFile(path, messageParser(strings.TrimSuffix(filepath.Base(path), ".blk")), visit)
		if err != nil {
			return err
		} else if skipped > 0 {
			f.Log.Error("an old file of games is damaged, so any game in those bytes is lost or has lost its last changes", "kept", path, "bytes", skipped)
		}
	}
	return nil
}

// messageParser reads the messages of a block of NATS 2.15. Numbers are little-endian.
//
//	4 bytes  the length of it all; the top bit says that there are headers
//	8, 8     the sequence number, whose top two bits mark a deletion; the time
//	2        the length of the subject
//	         the subject; the headers after 4 bytes of their length; the value
//	8        HighwayHash of all but the lengths, with a key from the block's name
//
// What is no value of a key comes with revision 0.
func messageParser(block string) parser {
	const header, hashSize, hasHeaders, deletion = 22, 8, 1 << 31, 3 << 62
	key := sha256.Sum256([]byte(streamName + "-" + block))
	hash, _ := highwayhash.New64(key[:]) // The key has the right length.
	return func(data []byte) (Entry, int) {
		if len(data) < header+hashSize {
			return Entry{}, 0
		}
		length, sequence := binary.LittleEndian.Uint32(data), binary.LittleEndian.Uint64(data[4:])
		size, subjectEnd := int(length&^hasHeaders), header+int(binary.LittleEndian.Uint16(data[20:]))
		body := subjectEnd + 4*int(length/hasHeaders)
		if size > min(len(data), maxRecord) || body > size-hashSize {
			return Entry{}, 0
		}
		subject, value := data[header:subjectEnd], data[body:size-hashSize]
		hash.Reset()
		for _, part := range [][]byte{data[4:20], subject, value} {
			hash.Write(part)
		}
		if hash.Sum64() != binary.LittleEndian.Uint64(data[size-hashSize:]) {
			return Entry{}, 0
		}
		if body > subjectEnd {
			// Their length has no checksum, but they do.
			_, value, _ = bytes.Cut(value, []byte("\r\n\r\n"))
		}
		name, ours := strings.CutPrefix(string(subject), valuePrefix)
		if !ours || sequence&deletion != 0 || name == "" || len(value) == 0 {
			return Entry{}, size
		}
		return Entry{name, bytes.Clone(value), sequence}, size
	}
}
