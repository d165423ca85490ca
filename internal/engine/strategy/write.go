package strategy

import (
	"bytes"
	"compress/flate"
	"errors"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
)

// A Draft is a part before it is written.
type Draft struct {
	Until  int // as in [Part]
	Rows   *network.RowWeights
	Stages [][]byte // each as [StageData.Bytes] gives it
}

// Write returns the file of a strategy, given its parts in order.
func Write(rules morris.Rules, drafts []Draft) ([]byte, error) {
	index := Index{Rules: rules}
	var body []byte
	for _, d := range drafts {
		data, err := d.deflate()
		if err != nil {
			return nil, err
		}
		index.Parts, body = append(index.Parts, Part{d.Until, len(data), checksum(data)}), append(body, data...)
	}
	return append(index.Bytes(), body...), nil
}

// Bytes returns the index as a file has it.
func (i Index) Bytes() []byte {
	name := i.Rules.Name()
	data := slices.Concat([]byte(magic), []byte{version, byte(len(name))}, []byte(name), []byte{byte(len(i.Parts))})
	for _, p := range i.Parts {
		data = le.AppendUint32(le.AppendUint32(append(data, byte(p.Until)), uint32(p.Size)), p.Checksum)
	}
	return le.AppendUint32(data, checksum(data))
}

// deflate returns the shorter of two codings. Where every row was trained there are no
// repeats to find, and Huffman coding alone is shorter.
func (d Draft) deflate() (shortest []byte, err error) {
	for _, level := range []int{flate.BestCompression, flate.HuffmanOnly} {
		var out bytes.Buffer
		w, err := flate.NewWriter(&out, level)
		if err != nil {
			return nil, err
		}
		for _, data := range [][]byte{d.Rows.Append(nil), slices.Concat(d.Stages...)} {
			if _, err := w.Write(data); err != nil || w.Flush() != nil {
				return nil, errors.Join(err, w.Close())
			}
		}
		if err := w.Close(); err != nil {
			return nil, err
		}
		if shortest == nil || out.Len() < len(shortest) {
			shortest = out.Bytes()
		}
	}
	return shortest, nil
}

// Bytes returns the data as a part holds it.
func (d *StageData) Bytes() []byte {
	data := []byte{d.Ours, d.Theirs, d.InHand}
	for _, grade := range []Grade{d.MaxThreshold, d.SafetySoftCap, d.PromiseFloor} {
		data = le.AppendUint16(data, uint16(grade))
	}
	for i := range network.Width {
		for _, weight := range []int16{d.Bias[i], d.Safety[i], d.Promise[i]} {
			data = le.AppendUint16(data, uint16(weight))
		}
	}
	data = append(data, d.Bans.depths[:]...)
	data = d.Bans.sieve.append(data)
	return d.Bans.final.append(data)
}

func (r *ribbon) append(data []byte) []byte {
	data = le.AppendUint32(data, uint32(len(r.starts)-1))
	for i, end := range r.starts[1:] {
		data = le.AppendUint16(data, uint16(end-r.starts[i]))
	}
	for _, word := range r.words[:len(r.words)-1] {
		data = le.AppendUint64(data, word)
	}
	return data
}
