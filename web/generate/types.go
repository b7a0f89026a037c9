package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
)

// typeScript declares an interface for the JSON form of each value's type, and of every struct within it.
func typeScript(values ...any) (string, error) {
	d := declarations{names: map[reflect.Type]string{}, bodies: map[string]string{}}
	for _, v := range values {
		d.spell(reflect.TypeOf(v))
	}
	var out strings.Builder
	out.WriteString("// Code generated from the Go types by go generate ./web. DO NOT EDIT.\n")
	for _, name := range slices.Sorted(maps.Keys(d.bodies)) {
		fmt.Fprintf(&out, "\nexport interface %s {\n%s}\n", name, d.bodies[name])
	}
	return out.String(), d.err
}

type declarations struct {
	names  map[reflect.Type]string
	bodies map[string]string
	err    error
}

// spell returns a type as TypeScript writes it.
func (d *declarations) spell(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.String:
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind >= reflect.Int && kind <= reflect.Float64:
		return "number"
	case kind == reflect.Pointer:
		return d.spell(t.Elem())
	case kind == reflect.Slice:
		return d.spell(t.Elem()) + "[]"
	case kind == reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{d.spell(t.Elem())}, t.Len()), ", ") + "]"
	case kind == reflect.Map:
		return "Record<string, " + d.spell(t.Elem()) + ">"
	case kind == reflect.Struct:
		return d.declare(t)
	}
	d.err = errors.Join(d.err, fmt.Errorf("%s has no TypeScript form", t))
	return "never"
}

// declare returns a struct's name. The second struct to want a name has its package's put in front.
func (d *declarations) declare(t reflect.Type) string {
	if name, ok := d.names[t]; ok {
		return name
	}
	name := t.Name()
	if _, taken := d.bodies[name]; taken {
		pkg := path.Base(t.PkgPath())
		name = strings.ToUpper(pkg[:1]) + pkg[1:] + name
	}
	d.names[t], d.bodies[name] = name, ""

	var body strings.Builder
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !field.IsExported() || key == "-" || field.Anonymous && key == "" {
			continue
		}
		key, spelling := cmp.Or(key, field.Name), d.spell(field.Type)
		switch {
		case strings.Contains(options, "omit"):
			key += "?"
		case field.Type.Kind() == reflect.Pointer:
			spelling += " | null"
		}
		fmt.Fprintf(&body, "  %s: %s;\n", key, spelling)
	}
	d.bodies[name] = body.String()
	return name
}
