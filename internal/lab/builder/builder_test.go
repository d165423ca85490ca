package builder

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/lab/proof"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve"
	"example.com/morris/internal/tablebase/solve/bitrow"
	"example.com/morris/internal/terminal/progress"
)

// The command's own test builds six men's with flying. The two builds here share their networks.
func TestSixMensWithoutFlying(t *testing.T) {
	rules, tables := morris.Rules{Variant: morris.Six}, t.TempDir()
	if err := solve.Run(t.Context(), solve.Options{Rules: rules, Dir: tables}, progress.Silent{}); err != nil {
		t.Fatal(err)
	}
	o := Options{Rules: rules, Tables: local.Open(tables), Work: t.TempDir()}
	whole := testOneBanLess(t, o)
	testBuildInPieces(t, o, whole)
	testWinsAreKeptWhilePlacing(t, o, whole)
}

// A win is still given up where another line needs the position that spoils it. That is one in 25,
// and one in 7 if no line avoids such positions.
func testWinsAreKeptWhilePlacing(t *testing.T, o Options, file []byte) {
	t.Helper()
	s, err := strategy.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	is := func(p morris.Position, value tablebase.Value) bool {
		v, err := o.Tables.Probe(p)
		return err == nil && v.Value == value
	}
	var won, spoiled int
	random := rand.New(rand.NewPCG(1, 1))
	for game := range 4000 {
		for p := o.Rules.Start(); p.Hand(p.Turn()) > 0 && !p.Over(); {
			moves := p.Moves()
			if p.Turn() == morris.Color(game%2) {
				if moves, err = s.Options(p); err != nil {
					t.Fatal(err)
				}
				if is(p, tablebase.Win) {
					if won++; slices.ContainsFunc(moves, func(m morris.Move) bool { return !is(p.After(m), tablebase.Loss) }) {
						spoiled++
					}
				}
			}
			p = p.After(moves[random.IntN(len(moves))])
		}
	}
	if t.Log(spoiled, "of", won); won < 1000 || spoiled > won/15 {
		t.Errorf("%d of %d won placements have an option that does not win", spoiled, won)
	}
}

func prove(t *testing.T, file []byte) (*strategy.Strategy, error) {
	t.Helper()
	s, err := strategy.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	_, err = proof.Run(t.Context(), s, t.TempDir(), progress.Silent{})
	return s, err
}

// A stopper ends a build once it has walked one number of stones.
type stopper struct {
	progress.Silent
	stop func()
}

func (s *stopper) Printf(string, ...any) { s.stop() }

// resumeFrom is the number of stones at which the build in pieces takes over the other's
// work. Nearly all the time goes into the searches for placements with more stones.
const resumeFrom = 10

// testBuildInPieces checks that a build which is stopped and resumed gives the same file.
func testBuildInPieces(t *testing.T, o Options, want []byte) {
	t.Helper()
	var got []byte
	var err error
	runs := 0
	for err = context.Canceled; errors.Is(err, context.Canceled) && runs < 10; runs++ {
		ctx, stop := context.WithCancel(t.Context())
		got, err = Run(ctx, o, &stopper{stop: stop})
		stop()
	}
	if err != nil || runs < 3 || !bytes.Equal(got, want) {
		t.Errorf("%d runs give another file (%v)", runs, err)
	}
}

// testOneBanLess builds a strategy in one go, and returns its file. It checks that the proof
// passes, and that it fails without one needed ban.
func testOneBanLess(t *testing.T, o Options) (whole []byte) {
	t.Helper()
	b := newBuilder(o)
	b.progress, b.fail = progress.Silent{}, func(err error) { t.Error(err) }
	if err := b.findWeights(t.Context()); err != nil {
		t.Fatal(err)
	}
	lacking := map[sector.Sector][]byte{} // each sector's data with one ban less
	for ; b.Left >= 2*morris.MinStones; b.Left-- {
		sectors := b.sectorsWith(b.Left)
		if err := b.walkSectors(t.Context(), sectors); err != nil {
			t.Fatal(err)
		}
		for _, sec := range sectors {
			if b.Banned[sec] != nil {
				lacking[sec] = b.encodeWithOneBanLess(t, sec)
			}
		}
		if err := b.encodeSectors(t.Context(), sectors); err != nil {
			t.Fatal(err)
		}
		if b.Left == resumeFrom+1 {
			saved := b.state
			saved.Left--
			if err := b.save(walkFile, &saved); err != nil {
				t.Fatal(err)
			}
		}
	}
	write := func() []byte {
		file, err := b.write()
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	whole = write()
	if _, err := prove(t, whole); err != nil {
		t.Fatal(err)
	}

	maps.DeleteFunc(lacking, func(_ sector.Sector, data []byte) bool { return data == nil })
	sectors := slices.SortedFunc(maps.Keys(lacking), func(x, y sector.Sector) int { return 2*b.byProgress(x, y) + strings.Compare(x.String(), y.String()) })
	loses := func(sec sector.Sector) bool {
		sound := b.Plans[sec]
		b.Plans[sec] = lacking[sec]
		s, err := prove(t, write())
		b.Plans[sec] = sound
		loss, ok := errors.AsType[*proof.LossError](err)
		if ok {
			if followed, _ := s.Followed(loss.Game, loss.Side); !followed || loss.Game.Outcome().Result != morris.WinFor(loss.Side.Opponent()) {
				t.Errorf("%v is no game that the strategy loses as %v", loss.Game.Moves(), loss.Side)
			}
		}
		return ok
	}
	// Not every ban is needed: a rejected move that another line has allowed can raise the threshold above it.
	moving := slices.IndexFunc(sectors, func(sec sector.Sector) bool { return !sec.Placing() })
	for _, some := range [][]sector.Sector{sectors[:3], sectors[moving:][:3], sectors[len(sectors)-3:]} {
		if !slices.ContainsFunc(some, loses) {
			t.Errorf("the proof passes with a ban less in any of %v", some)
		}
	}
	return whole
}

// encodeWithOneBanLess allows the first lost position that a sector bans, or returns nil if there is none.
func (b *builder) encodeWithOneBanLess(t *testing.T, sec sector.Sector) []byte {
	t.Helper()
	v, err := b.valuesOf(sec)
	if err != nil {
		t.Fatal(err)
	}
	for row := range v.lost.rows() {
		v.decodeRow(row)
	}
	bitrow.Fastest().And(v.lost.Bits, v.lost.Bits, b.Banned[sec].Bits)
	lost := b.listEntries(t.Context(), sec, v.lost)
	if len(lost) == 0 {
		return nil
	}
	_, data := b.stageDataOf(sec)
	allowed := [][]strategy.Entry{lost[:1], b.listEntries(t.Context(), sec, b.Reached[node{sec, false}])}
	data.Bans = strategy.NewFilter(b.listEntries(t.Context(), sec, b.Banned[sec]), new([strategy.Bands]int64), slices.Values(allowed))
	return data.Bytes()
}

func TestABuildRefusesOtherRules(t *testing.T) {
	for _, rules := range []morris.Rules{{Variant: morris.Twelve}, {Variant: morris.Lasker}, {TakeFromMills: true}} {
		if _, err := Run(t.Context(), Options{Rules: rules, Tables: local.Open("")}, progress.Silent{}); !errors.Is(err, strategy.ErrRules) {
			t.Errorf("%v: got %v", rules, err)
		}
	}
}

func TestABuildNeedsTheTablesWithNoLimit(t *testing.T) {
	for _, limit := range []int{0, 50} {
		o := Options{Rules: morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: limit}, Tables: local.Open("")}
		if _, err := Run(t.Context(), o, progress.Silent{}); err == nil || !strings.Contains(err.Error(), "--draw-limit 0") {
			t.Errorf("limit %d: got %v", limit, err)
		}
	}
}
