package grade

import (
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// probe and rank are those of the tables, except that a missing table is an error.
func probe(tables *tablebase.Tables, p morris.Position) (tablebase.Verdict, error) {
	verdict, err := tables.Probe(p)
	if err == nil && verdict.Value == tablebase.Unknown {
		err = unknown(p)
	}
	return verdict, err
}

func rank(tables *tablebase.Tables, p morris.Position) ([]tablebase.Ranked, error) {
	ranked, err := tables.Rank(p)
	if len(ranked) > 0 && !tablebase.AllKnown(ranked) {
		err = unknown(p)
	}
	return ranked, err
}

func unknown(p morris.Position) error {
	return fmt.Errorf("the tables do not answer %v in %v: make them with morris solve", p, p.Rules())
}
