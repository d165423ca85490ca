package proof

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
)

// wantRefusal checks that a proof ends with an error before its first component.
func wantRefusal(t *testing.T, s *strategy.Strategy, want error) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "work")
	if _, err := Run(t.Context(), s, dir, &stopper{stop: func() { t.Fatalf("%v: the proof has begun", s.Rules) }}); !errors.Is(err, want) {
		t.Errorf("%v: got %v, want %v", s.Rules, err, want)
	}
}

func TestRulesThatAreNotModelledAreRefused(t *testing.T) {
	under := func(rules morris.Rules) *strategy.Strategy {
		return strategy.Open(strategy.Index{Rules: rules}, nil)
	}
	for _, v := range morris.Variants() {
		if v != morris.Nine && v != morris.Six {
			wantRefusal(t, under(morris.Rules{Variant: v, Flying: true}), ErrRules)
		}
	}

	// This finds a rule that is added later by itself.
	for field := range reflect.TypeFor[morris.Rules]().Fields() {
		rules := morris.Rules{Variant: morris.Six}
		switch value := reflect.ValueOf(&rules).Elem().FieldByIndex(field.Index); {
		case field.Name == "Variant":
			continue
		case value.CanInt():
			value.SetInt(7)
		default:
			value.SetBool(true)
		}
		if !slices.Contains([]string{"Flying", "Repetition", "DrawLimit"}, field.Name) {
			wantRefusal(t, under(rules), ErrRules)
		} else if err := Check(under(rules)); err != nil {
			t.Errorf("%v: %v", rules, err)
		}
	}
}

func TestDamageInAnyPartIsFoundAtOnce(t *testing.T) {
	file, err := os.ReadFile(sixMensFile)
	if err != nil {
		t.Fatal(err)
	}
	_, parts, err := strategy.Split(file)
	if err != nil || len(parts) < 2 {
		t.Fatal(len(parts), err)
	}
	for _, part := range parts {
		part[len(part)/2] ^= 1
		s, err := strategy.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		wantRefusal(t, s, strategy.ErrDamaged)
		part[len(part)/2] ^= 1
	}
}
