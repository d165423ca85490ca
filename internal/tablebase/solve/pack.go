package solve

import (
	"context"
	"os"
	"path/filepath"

	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/terminal/progress"
)

// Pack solves a small rule set and returns its tables end to end, for
// [tablebase.ReadPack].
func Pack(ctx context.Context, o Options) (pack []byte, err error) {
	if err := Run(ctx, o, progress.Silent{}); err != nil {
		return nil, err
	}
	for _, sec := range sector.All(o.Rules.Variant) {
		table, err := os.ReadFile(filepath.Join(o.Dir, filepath.FromSlash(tablebase.FileName(o.Rules, sec, 0))))
		if err != nil {
			return nil, err
		}
		pack = append(pack, table...)
	}
	return pack, nil
}
