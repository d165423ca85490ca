// Package wire carries typed Go calls across to the page.
//
// Values cross as trees of nil, bool, float64, string, []byte, []any and
// map[string]any, which match JavaScript's values one for one. That keeps encoding/json,
// which is large, out of the WebAssembly. A struct's exported fields get a lower-case first letter. A
// point, colour, variant or rule set crosses as its name, and a set as a list of
// points. Package jsapi takes bytes from the page, but cannot return any.
package wire

import (
	"fmt"
	"reflect"
	"strings"
	"sync"

	"example.com/morris"
)

// A Call is a function that the page can call. Make one with [Func].
type Call struct {
	in, out reflect.Type
	run     func(in any) (out any, err error)
	parsers parsers
}

// Calls are calls by name.
type Calls map[string]Call

// Func wraps f. A point in its input must be a string, since only f knows the
// board.
func Func[In, Out any](f func(In) (Out, error)) Call {
	run := func(in any) (any, error) { return f(in.(In)) }
	return Call{in: reflect.TypeFor[In](), out: reflect.TypeFor[Out](), run: run}
}

// parsers are functions by the type of their result.
type parsers map[reflect.Type]Call

// Parsing lets the calls take the result of any of the functions as input, or as a part of it.
// The page sends that function's argument in its place, and the function's error fails the call.
func (calls Calls) Parsing(functions ...Call) Calls {
	all := parsers{}
	for _, f := range functions {
		all[f.out] = f
	}
	for name, call := range calls {
		call.parsers = all
		calls[name] = call
	}
	return calls
}

// Do makes the named call.
func (calls Calls) Do(name string, input any) (any, error) {
	call, ok := calls[name]
	if !ok {
		return nil, fmt.Errorf("unknown call %.40q", name)
	}
	out, err := call.parsers.run(call, input)
	if err != nil {
		return nil, err
	}
	return Encode(out), nil
}

// run calls f with the value of a tree.
func (p parsers) run(f Call, tree any) (any, error) {
	in := reflect.New(f.in).Elem()
	if err := p.decode(tree, in); err != nil {
		return nil, fmt.Errorf("bad input: %w", err)
	}
	return f.run(in.Interface())
}

// Encode returns a value's tree.
func Encode(value any) any { return encode(reflect.ValueOf(value)) }

func encode(v reflect.Value) any {
	switch value := v.Interface().(type) {
	case morris.Point, morris.Color, morris.Variant:
		return value.(fmt.Stringer).String()
	case morris.Rules:
		return value.Name()
	case morris.Set:
		points := []any{}
		for p := range value.All() {
			points = append(points, p.String())
		}
		return points
	case []byte:
		return value
	}
	switch v.Kind() {
	case reflect.Bool:
		return v.Bool()
	case reflect.String:
		return v.String()
	case reflect.Pointer:
		if v.IsNil() {
			return nil
		}
		return encode(v.Elem())
	case reflect.Slice:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = encode(v.Index(i))
		}
		return list
	case reflect.Struct:
		object := map[string]any{}
		for _, f := range fields(v.Type()) {
			object[f.Name] = encode(v.FieldByIndex(f.Index))
		}
		return object
	default:
		return v.Convert(reflect.TypeFor[float64]()).Float()
	}
}

func (p parsers) decode(tree any, v reflect.Value) error {
	if parser, ok := p[v.Type()]; ok {
		parsed, err := p.run(parser, tree)
		if err == nil {
			v.Set(reflect.ValueOf(parsed))
		}
		return err
	}
	if v.Kind() == reflect.Pointer {
		if tree == nil {
			return nil
		}
		v.Set(reflect.New(v.Type().Elem()))
		return p.decode(tree, v.Elem())
	}
	switch target := v.Addr().Interface().(type) {
	case *morris.Variant:
		return decodeName(tree, target, morris.Variants()...)
	case *morris.Rules:
		name, _ := tree.(string)
		rules, err := morris.ParseRules(name)
		*target = rules
		return err
	case *morris.Color:
		return decodeName(tree, target, morris.White, morris.Black)
	}
	list, isList := tree.([]any)
	object, isObject := tree.(map[string]any)
	given := reflect.ValueOf(tree)
	switch {
	case isList && v.Kind() == reflect.Slice:
		return p.decodeList(list, v)
	case isObject && v.Kind() == reflect.Struct:
		return p.decodeObject(object, v)
	case given.Kind() == v.Kind() && given.CanConvert(v.Type()), given.CanFloat() && (v.CanInt() || v.CanUint()):
		v.Set(given.Convert(v.Type()))
		return nil
	default:
		return fmt.Errorf("want %s, not %T", v.Type(), tree)
	}
}

func decodeName[T fmt.Stringer](tree any, target *T, choices ...T) error {
	for _, choice := range choices {
		if tree == choice.String() {
			*target = choice
			return nil
		}
	}
	return fmt.Errorf("want one of %v", choices)
}

func (p parsers) decodeList(list []any, v reflect.Value) error {
	v.Set(reflect.MakeSlice(v.Type(), len(list), len(list)))
	for i, item := range list {
		if err := p.decode(item, v.Index(i)); err != nil {
			return fmt.Errorf("item %d: %w", i, err)
		}
	}
	return nil
}

func (p parsers) decodeObject(object map[string]any, v reflect.Value) error {
	for _, f := range fields(v.Type()) {
		if err := p.decode(object[f.Name], v.FieldByIndex(f.Index)); err != nil {
			return fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	return nil
}

// fieldCache holds the results of fields, which would otherwise be most of the work of a tap.
var fieldCache sync.Map

// fields lists the fields of a struct that cross, under the page's names.
func fields(t reflect.Type) []reflect.StructField {
	if list, ok := fieldCache.Load(t); ok {
		return list.([]reflect.StructField)
	}
	var list []reflect.StructField
	for _, f := range reflect.VisibleFields(t) {
		if f.IsExported() && !f.Anonymous {
			if f.Name == strings.ToUpper(f.Name) {
				f.Name = strings.ToLower(f.Name)
			}
			f.Name = strings.ToLower(f.Name[:1]) + f.Name[1:]
			list = append(list, f)
		}
	}
	fieldCache.Store(t, list)
	return list
}
