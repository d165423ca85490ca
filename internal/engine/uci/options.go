package uci

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
)

func (s *session) introduce() {
	rules := s.position.Rules()
	s.out.line("id name Morris")
	s.out.line("id author the Morris contributors")
	s.out.line("option name Variant type combo default %v var nine var six", rules.Variant)
	s.out.line("option name Flying type check default %t", rules.Flying)
	s.out.line("option name DrawLimit type spin default %d min 0 max %d", rules.DrawLimit, morris.MaxDrawLimit)
	s.out.line("option name Level type combo default master var easy var medium var hard var master var perfect" +
		" var 1 var 2 var 3 var 4 var 5 var 6 var 7 var 8 var 9 var 10")
	s.out.line("option name Seed type string default random")
	s.out.line("uciok")
}

func (s *session) setOption(words []string) error {
	name, value, err := parseOption(words)
	if err != nil {
		return err
	}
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
	rules, err := withRule(s.position.Rules(), name, value)
	if err != nil {
		return err
	}
	if rules.Variant != s.position.Rules().Variant {
		s.position = rules.Start()
		return nil
	}
	p, err := rules.Position(s.position.Setup())
	if err == nil {
		s.position = p
	}
	return err
}

func (s *session) setSeed(value string) error {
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
func withRule(rules morris.Rules, name, value string) (_ morris.Rules, err error) {
	switch strings.ToLower(name) {
	case "variant":
		rules.Variant, err = morris.ParseVariant(value)
	case "flying":
		if rules.Flying = strings.EqualFold(value, "true"); !rules.Flying && !strings.EqualFold(value, "false") {
			err = fmt.Errorf("bad Flying %.24q: want true or false", value)
		}
	case "drawlimit":
		if rules.DrawLimit, err = strconv.Atoi(value); err != nil {
			err = fmt.Errorf("bad DrawLimit %.24q: want a whole number from 0", value)
		}
	default:
		err = fmt.Errorf("unknown option %.24q: want Variant, Flying, DrawLimit, Level or Seed", name)
	}
	return rules, err
}

// parseOption reads the words of a setoption command after "setoption".
func parseOption(words []string) (name, value string, err error) {
	if len(words) != 4 || words[0] != "name" || words[2] != "value" {
		return "", "", errors.New("want setoption name NAME value VALUE")
	}
	return words[1], words[3], nil
}
