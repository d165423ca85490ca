package wire

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/morris"
)

// TypeScript declares each list of calls under its name, and every type that they
// carry. A string type with a Values method becomes a list of those values and their
// union. Two types of one name are an error, and so is a field that has another name in JSON.
func TypeScript(lists map[string]Calls) (string, error) {
	d := declarations{types: map[string]reflect.Type{}, texts: map[string]string{}}
	var text strings.Builder
	for _, list := range slices.Sorted(maps.Keys(lists)) {
		calls := lists[list]
		fmt.Fprintf(&text, "export interface %s {\n", list)
		for _, name := range slices.Sorted(maps.Keys(calls)) {
			d.parsers = calls[name].parsers
			fmt.Fprintf(&text, "  %q: { input: %s; output: %s };\n", name, d.name(calls[name].in), d.name(calls[name].out))
		}
		text.WriteString("}\n")
	}
	for _, name := range slices.Sorted(maps.Keys(d.texts)) {
		text.WriteString("\n" + d.texts[name] + "\n")
	}
	return text.String(), d.err
}

type declarations struct {
	types   map[string]reflect.Type
	texts   map[string]string
	parsers parsers // of the call that is being declared
	err     error
}

// name returns what TypeScript calls t, and declares it if need be.
func (d *declarations) name(t reflect.Type) string {
	if parser, ok := d.parsers[t]; ok {
		return d.name(parser.in)
	}
	switch t {
	case reflect.TypeFor[morris.Point]():
		return d.declare(t, func() string { return "/** A name such as d6, or \"\" for no point. */\nexport type Point = string;" })
	case reflect.TypeFor[morris.Color]():
		return d.union(t, reflect.ValueOf([]morris.Color{morris.White, morris.Black}))
	case reflect.TypeFor[morris.Variant]():
		return d.union(t, reflect.ValueOf(morris.Variants()))
	case reflect.TypeFor[morris.Rules]():
		return d.declare(t, func() string {
			return "/** A rule set's name. Only Go looks inside it. */\nexport type Rules = string;"
		})
	case reflect.TypeFor[morris.Set]():
		return d.name(reflect.TypeFor[[]morris.Point]())
	case reflect.TypeFor[[]byte]():
		return "Uint8Array"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		if values := reflect.Zero(t).MethodByName("Values"); values.IsValid() {
			return d.union(t, values.Call(nil)[0])
		}
		return "string"
	case reflect.Pointer:
		return d.name(t.Elem()) + " | null"
	case reflect.Slice:
		if t.Elem().Kind() == reflect.Pointer {
			return "(" + d.name(t.Elem()) + ")[]"
		}
		return d.name(t.Elem()) + "[]"
	case reflect.Struct:
		return d.object(t)
	default:
		if !t.ConvertibleTo(reflect.TypeFor[float64]()) {
			d.err = fmt.Errorf("%s cannot cross to the page", t)
		}
		return "number"
	}
}

func (d *declarations) object(t reflect.Type) string {
	if len(fields(t)) == 0 {
		return "Record<string, never>"
	}
	members := func(separator string) string {
		var list []string
		for _, f := range fields(t) {
			if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && key != f.Name {
				d.err = fmt.Errorf("%s has %s as %s in JSON", t, f.Name, key)
			}
			list = append(list, f.Name+": "+d.name(f.Type))
		}
		return strings.Join(list, separator)
	}
	if t.Name() == "" {
		return "{ " + members("; ") + " }"
	}
	return d.declare(t, func() string {
		return fmt.Sprintf("export interface %s {\n  %s;\n}", exported(t), members(";\n  "))
	})
}

func (d *declarations) union(t reflect.Type, values reflect.Value) string {
	return d.declare(t, func() string {
		var quoted []string
		for i := range values.Len() {
			quoted = append(quoted, fmt.Sprintf("%q", values.Index(i).Interface()))
		}
		list := strings.ToLower(t.Name()[:1]) + t.Name()[1:] + "Values"
		return fmt.Sprintf("export const %s = [%s] as const;\nexport type %s = (typeof %[1]s)[number];",
			list, strings.Join(quoted, ", "), exported(t))
	})
}

func (d *declarations) declare(t reflect.Type, text func() string) string {
	name := exported(t)
	switch known, ok := d.types[name]; {
	case !ok:
		d.types[name] = t
		d.texts[name] = text()
	case known != t:
		d.err = fmt.Errorf("%s and %s would both be %s", known, t, name)
	}
	return name
}

func exported(t reflect.Type) string { return strings.ToUpper(t.Name()[:1]) + t.Name()[1:] }
