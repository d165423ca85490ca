package train

import (
	"context"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
)

// A sample is a position with what the network should say about it. There are
// over a hundred million, so it is packed into 12 bytes.
type sample struct {
	own, opp uint32 // sets of either variant, folded into one word
	stage    network.Stage
	value    exact.Value
	pressure int8 // in a draw, how soon the line was then won (to 127) or lost (to -127)
}

func sampleOf(p morris.Position) sample {
	own, opp := p.Stones(p.Turn()), p.Stones(p.Turn().Opponent())
	return sample{own: uint32(own | own>>32), opp: uint32(opp | opp>>32), stage: network.StageOf(p)}
}

func (s sample) stones(v morris.Variant) (own, opp morris.Set) {
	unfold := func(word uint32) morris.Set { return (morris.Set(word) | morris.Set(word)<<32) & v.Points() }
	return unfold(s.own), unfold(s.opp)
}

// position returns the position with the given stones, at a quiet count of 0.
func position(r morris.Rules, own, opp morris.Set, inHand int) (morris.Position, error) {
	setup := morris.Setup{Turn: morris.Color(inHand % 2), Hand: [2]int{inHand / 2, (inHand + 1) / 2}}
	setup.Stones[setup.Turn], setup.Stones[setup.Turn.Opponent()] = own, opp
	return r.Position(setup)
}

// probe returns the values of positions, all of which the tables must know.
func probe(tables *tablebase.Tables, positions []morris.Position) ([]exact.Value, error) {
	verdicts, err := tables.ProbeAll(positions)
	if err != nil {
		return nil, err
	}
	values := make([]exact.Value, len(verdicts))
	for i, v := range verdicts {
		if v.Value == tablebase.Unknown {
			return nil, fmt.Errorf("the tables do not know %v in %v", positions[i], positions[i].Rules())
		}
		values[i] = exact.ValueOf(v)
	}
	return values, nil
}

// label gives samples their values. It goes stage by stage, so that each block
// of the tables is decoded only once.
func label(ctx context.Context, tables *tablebase.Tables, r morris.Rules, samples []sample, done func(int64)) error {
	byStage := make([][]uint32, network.Stages)
	for i, s := range samples {
		byStage[s.stage] = append(byStage[s.stage], uint32(i))
	}
	var positions []morris.Position
	for _, members := range byStage {
		if err := ctx.Err(); err != nil {
			return err
		}
		positions = positions[:0]
		for _, i := range members {
			own, opp := samples[i].stones(r.Variant)
			p, err := position(r, own, opp, samples[i].stage.InHand())
			if err != nil {
				return err
			}
			positions = append(positions, p)
		}
		values, err := probe(tables, positions)
		if err != nil {
			return err
		}
		for j, i := range members {
			samples[i].value = values[j]
		}
		done(int64(len(members)))
	}
	return nil
}

// continues is the pressure that marks, until addPressure runs, a sample whose
// successor in its line is the next sample.
const continues = 1

// addPressure tells each drawn sample how its line went on. A draw that a
// fallible player soon threw away was a hard one to hold.
func addPressure(samples []sample) {
	const full, fade = 127, 0.85 // for each move until the mistake
	var next float64             // what became of the following sample, for its mover
	for i := len(samples) - 1; i >= 0; i-- {
		s := &samples[i]
		if s.pressure != continues {
			next = 0
		}
		s.pressure = 0
		switch {
		case s.value > 0:
			next = full
		case s.value < 0:
			next = -full
		default:
			next *= -fade
			s.pressure = int8(next)
		}
	}
}
