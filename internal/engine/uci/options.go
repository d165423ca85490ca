package uci

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
)

func (s *conversation) identify() {
	s.out.line("id name Morris")
	s.out.line("id author the Morris contributors")
	for name, value := range s.game.Rules().Options() {
		switch value.(type) {
		case morris.Variant:
			s.out.line("option name %s type combo default %v var %s", name, value, join(morris.Variants(), " var "))
		case bool:
			s.out.line("option name %s type check default %v", name, value)
		case int:
			s.out.line("option name %s type spin default %v min 0 max %d", name, value, morris.MaxDrawLimit)
		}
	}
	s.out.line("option name Level type combo default master var easy var medium var hard var master var unbeatable var perfect" +
		" var 1 var 2 var 3 var 4 var 5 var 6 var 7 var 8 var 9 var 10")
	s.out.line("option name Seed type string default random")
	s.out.line("uciok")
}

func (s *conversation) setOption(words []string) error {
	if len(words) != 4 || words[0] != "name" || words[2] != "value" {
		return errors.New("want setoption name NAME value VALUE")
	}
	name, value := words[1], words[3]
	switch strings.ToLower(name) {
	case "level":
		level, err := player.ParseName(value)
		if err == nil {
			s.level, s.player = level, nil
		}
		return err
	case "seed":
		return s.setSeed(value)
	}
	rules, err := withRule(s.game.Rules(), name, value)
	if err != nil {
		return err
	}
	if rules.Variant != s.game.Rules().Variant {
		s.game = morris.NewGame(rules.Start())
		return nil
	}
	p, err := rules.Position(s.game.Position().Setup())
	if err == nil {
		s.game = morris.NewGame(p)
	}
	return err
}

func (s *conversation) setSeed(value string) error {
	seed, err := strconv.ParseUint(value, 10, 64)
	switch {
	case strings.EqualFold(value, "random"):
		s.seed, s.player = nil, nil
	case err == nil:
		s.seed, s.player = &seed, nil
	default:
		return fmt.Errorf("bad Seed %.24q: want a whole number from 0, or random", value)
	}
	return nil
}

// withRule returns rules with one of them changed.
func withRule(rules morris.Rules, name, value string) (morris.Rules, error) {
	var names []string
	for option := range rules.Options() {
		if strings.EqualFold(name, option) {
			return rules.With(option, value)
		}
		names = append(names, option)
	}
	return rules, fmt.Errorf("unknown option %.24q: want %s, Level or Seed", name, strings.Join(names, ", "))
}
