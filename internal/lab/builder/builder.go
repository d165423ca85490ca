// Package builder makes a strategy that never loses. It needs the tables with no draw limit,
// because what is not lost there is not lost under any limit:
//
//	morris solve --no-flying --draw-limit 0
//	morris strategy --no-flying internal/engine/trained/unbeatable-nofly.bin
//
// That takes over half an hour and about 12 GB on two cores, or under a minute with --variant six.
// Every random choice is seeded, and the result is the same on any number of threads.
//
// # Networks
//
// For placing, it copies Master's network, which knows the draws that are hard to hold. For
// each number of stones after that, it trains one to recognise a loss, mostly on random
// positions, and to put a safe move first. Some samples resemble the positions of quick games
// against Hard, in which the tables keep us from erring. Only there does a win always count in full.
// So the search gets its freedom where real games go, which is a small part of all that an opponent
// can force. The file holds these networks, so retraining Master does not change it. The games and
// networks stay in the work folder: delete them after changing the training.
//
// # Bans
//
// It then walks from the empty board, as either colour, through every option and every reply,
// and bans each lost position that would otherwise be an option. While placing, bans are
// cheap, so it also uses them to steer towards wins. Where a placement keeps a win, it bans
// those that do not. Otherwise, and always in the first six plies, it keeps only what a search
// of Master's prefers. Without flying that search ends after twelve plies. A line with no win
// avoids what a won line bans. If it cannot, the position stays allowed.
package builder

import (
	"context"
	"fmt"
	"os"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/disk"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
	"example.com/morris/internal/terminal/progress"
)

// Options are the settings of a build.
type Options struct {
	Rules  morris.Rules // with no draw limit
	Tables *tablebase.Tables
	Work   string // a folder from which a stopped build resumes
}

type builder struct {
	Options
	state
	lines    *morris.Board
	board    *sector.Board // the same, as the tables number it
	links    []boardLink
	progress progress.Reporter
	fail     func(error) // ends the build

	games     []position
	parts     []*part
	values    map[sector.Sector]*values
	homes     map[int]*bitrow.Homes // by the number of stones
	estimates []strategy.Grade      // a cache, for the positions after our quiet moves from the current frontier
}

// state is how far the walk has come. The names of its fields are stored in the work folder.
type state struct {
	Left    int // the most stones, hands included, of any sector that is yet to be walked
	Reached map[node]*bitmap
	Banned  map[sector.Sector]*bitmap
	Plans   map[sector.Sector][]byte // each sector's [strategy.StageData], as bytes
}

func newBuilder(o Options) *builder {
	b := &builder{
		Options: o, lines: o.Rules.Variant.Board(), board: sector.BoardOf(o.Rules.Variant), links: linksOf(o.Rules.Variant.Board()),
		values: map[sector.Sector]*values{}, homes: map[int]*bitrow.Homes{},
	}
	b.divideIntoParts()
	start := sector.Of(o.Rules.Start())
	b.state = state{stonesOf(start), map[node]*bitmap{}, map[sector.Sector]*bitmap{}, map[sector.Sector][]byte{}}
	b.reached(node{start, true}).add(cell{})
	b.reached(node{start, false}).add(cell{})
	return b
}

func stageOf(sec sector.Sector) strategy.Stage {
	return strategy.Stage{Ours: uint8(sec.Other), Theirs: uint8(sec.Mover), InHand: uint8(sec.MoverHand + sec.OtherHand)}
}

func stonesOf(sec sector.Sector) int { return sec.Mover + sec.Other + sec.MoverHand + sec.OtherHand }

// Effort returns the units of progress in a build.
func (o Options) Effort() (units int64) {
	b := newBuilder(o)
	for _, p := range b.parts {
		units += b.movingSlots(p.sectors...) + b.rolloutsFor(p.sectors)*rolloutEffort
	}
	return units
}

// rolloutEffort is how many positions are walked in the time that one rollout takes.
const rolloutEffort = 12

func (b *builder) movingSlots(sectors ...sector.Sector) (slots int64) {
	for _, sec := range sectors {
		if !sec.Placing() {
			slots += b.board.Slots(sec)
		}
	}
	return slots
}

// Run builds a strategy and returns its file. It leaves the networks in the work
// folder, so that another policy need not train them again.
func Run(ctx context.Context, o Options, reporter progress.Reporter) ([]byte, error) {
	if err := strategy.Supports(strategy.WithoutDraws(o.Rules)); err != nil {
		return nil, err
	}
	if complete, err := o.Tables.Complete(o.Rules); err != nil {
		return nil, err
	} else if !complete || o.Rules.DrawLimit != 0 {
		return nil, fmt.Errorf("a strategy needs the whole tables of %v: make them with morris solve --draw-limit 0", o.Rules)
	}
	b := newBuilder(o)
	if err := os.MkdirAll(o.Work, 0o755); err != nil {
		return nil, err
	}
	unlock, err := disk.Lock(ctx, b.path("lock"))
	if err != nil {
		return nil, err
	}
	defer unlock()
	b.progress = reporter
	ctx, b.fail = context.WithCancelCause(ctx)
	defer b.fail(nil)
	if err := b.findWeights(ctx); err != nil {
		return nil, err
	}
	if err := b.walkAll(ctx); err != nil {
		return nil, err
	}
	file, err := b.write()
	if err != nil {
		return nil, err
	}
	return file, os.Remove(b.path(walkFile))
}

// walkAll walks the sectors by their number of stones, the most first, and saves its
// state after each number.
func (b *builder) walkAll(ctx context.Context) error {
	var saved state
	if found, err := b.load(walkFile, &saved); err != nil {
		return err
	} else if found {
		b.state = saved
	}
	for stones := b.Left + 1; stones <= 2*b.Rules.Variant.Stones(); stones++ {
		b.progress.Skip(b.movingSlots(b.sectorsWith(stones)...))
	}
	for b.Left >= 2*morris.MinStones {
		sectors := b.sectorsWith(b.Left)
		if err := b.walkSectors(ctx, sectors); err != nil {
			return err
		}
		if err := b.encodeSectors(ctx, sectors); err != nil {
			return err
		}
		b.Left--
		if err := b.save(walkFile, &b.state); err != nil {
			return err
		}
	}
	return nil
}

// sectorsWith returns the sectors with so many stones, hands included, each before
// those that its placements lead to.
func (b *builder) sectorsWith(stones int) []sector.Sector {
	sectors := slices.DeleteFunc(sector.All(b.Rules.Variant), func(sec sector.Sector) bool { return stonesOf(sec) != stones })
	slices.SortStableFunc(sectors, b.byProgress)
	return sectors
}

func (b *builder) progressOf(sec sector.Sector) int { return stageOf(sec).Progress(b.Rules.Variant) }

func (b *builder) byProgress(x, y sector.Sector) int { return b.progressOf(x) - b.progressOf(y) }

func (b *builder) write() ([]byte, error) {
	var drafts []strategy.Draft
	for _, p := range b.parts {
		draft := strategy.Draft{Until: p.until, Rows: &p.Rows}
		for _, sec := range p.sectors {
			draft.Stages = append(draft.Stages, b.Plans[sec])
		}
		drafts = append(drafts, draft)
	}
	return strategy.Write(b.Rules, drafts)
}
