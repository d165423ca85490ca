package morris

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Text formats write a rule set either as its name or as its options. A new rule
// that is added to both here reaches all of them.

// Name returns the rule set's text form, such as "nine-fly-50" or "six-nofly-0":
// the variant, whether it has flying, and the draw limit. "-takefrommills" and
// "-repetition" follow for those rules. It is safe in a file's name and in a link.
func (r Rules) Name() string {
	flying := "nofly"
	if r.Flying {
		flying = "fly"
	}
	name := r.Variant.String() + "-" + flying + "-" + strconv.Itoa(r.DrawLimit)
	if r.TakeFromMills {
		name += takeFromMillsSuffix
	}
	if r.Repetition {
		name += repetitionSuffix
	}
	return name
}

const takeFromMillsSuffix, repetitionSuffix = "-takefrommills", "-repetition"

// ParseRules reads what [Rules.Name] writes, and nothing else: a rule set has
// one name.
func ParseRules(name string) (Rules, error) {
	variant, rest, _ := strings.Cut(name, "-")
	flying, limit, _ := strings.Cut(rest, "-")
	r := Rules{Flying: flying == "fly"}
	limit, r.Repetition = strings.CutSuffix(limit, repetitionSuffix)
	limit, r.TakeFromMills = strings.CutSuffix(limit, takeFromMillsSuffix)
	r.Variant, _ = ParseVariant(variant)
	r.DrawLimit, _ = strconv.Atoi(limit)
	if r.Name() != name { // as after any error above
		return Rules{}, fmt.Errorf("bad rules %s: want a name like %s", quote(name), DefaultRules().Name())
	}
	return r, r.Validate()
}

// Options yields the name and value of each of the rule set's parts, as a
// record's tags and the engine protocol name them. A value is a [Variant], a
// bool or an int.
func (r Rules) Options() iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		_ = yield("Variant", r.Variant) && yield("Flying", r.Flying) && yield("DrawLimit", r.DrawLimit) &&
			yield("TakeFromMills", r.TakeFromMills) && yield("Repetition", r.Repetition)
	}
}

// With returns r with one of its [Rules.Options] changed. The value is written
// as [fmt.Sprint] writes it. Letter case does not matter.
func (r Rules) With(option, value string) (_ Rules, err error) {
	switch strings.ToLower(option) {
	case "variant":
		r.Variant, err = ParseVariant(value)
	case "flying":
		r.Flying, err = parseSwitch("Flying", value)
	case "takefrommills":
		r.TakeFromMills, err = parseSwitch("TakeFromMills", value)
	case "repetition":
		r.Repetition, err = parseSwitch("Repetition", value)
	case "drawlimit":
		if r.DrawLimit, err = strconv.Atoi(value); err != nil {
			err = fmt.Errorf("bad DrawLimit %s: want a whole number from 0", quote(value))
		}
	default:
		err = fmt.Errorf("the rules have no option %s", quote(option))
	}
	if err != nil {
		return Rules{}, err
	}
	return r, r.Validate()
}

func parseSwitch(option, value string) (on bool, err error) {
	if on = strings.EqualFold(value, "true"); !on && !strings.EqualFold(value, "false") {
		err = fmt.Errorf("bad %s %s: want true or false", option, quote(value))
	}
	return on, err
}
