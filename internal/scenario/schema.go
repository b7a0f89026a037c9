package scenario

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
)

// Schema is a JSON Schema (draft 7) or a part of one. The keywords that start with x- serve forms, and validators ignore them.
type Schema struct {
	Draft       string `json:"$schema,omitempty"`
	Ref         string `json:"$ref,omitempty"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	// Kind is the control for the value's fullest form, and Short the kind of a single value that may stand in its place.
	Kind  Kind `json:"x-kind,omitempty"`
	Short Kind `json:"x-short,omitempty"`
	// Needed marks a key that a scenario must give or inherit.
	Needed bool `json:"x-needed,omitempty"`
	// Rule is the id of an option's rule, and Labels name its values.
	Rule   string  `json:"x-rule,omitempty"`
	Labels []Value `json:"x-labels,omitempty"`

	Type      []string `json:"type,omitempty"`
	Default   any      `json:"default,omitempty"`
	Enum      []any    `json:"enum,omitempty"`
	Examples  []string `json:"examples,omitempty"`
	Minimum   *float64 `json:"minimum,omitempty"`
	Maximum   *float64 `json:"maximum,omitempty"`
	MaxLength int      `json:"maxLength,omitempty"`
	Pattern   string   `json:"pattern,omitempty"`

	Items    *Schema `json:"items,omitempty"`
	MinItems int     `json:"minItems,omitempty"`
	MaxItems int     `json:"maxItems,omitempty"`

	Required   []string   `json:"required,omitempty"`
	Properties Properties `json:"properties,omitempty"`
	// Others is false, or the *Schema of each value under a key that the file chooses.
	Others any     `json:"additionalProperties,omitempty"`
	Names  *Schema `json:"propertyNames,omitempty"`

	AllOf       []*Schema  `json:"allOf,omitempty"`
	AnyOf       []*Schema  `json:"anyOf,omitempty"`
	If          *Schema    `json:"if,omitempty"`
	Then        *Schema    `json:"then,omitempty"`
	Else        *Schema    `json:"else,omitempty"`
	Definitions Properties `json:"definitions,omitempty"`
}

// Properties are named schemas in order. As JSON they are an object.
type Properties []Property

// Property is one key of a mapping.
type Property struct {
	Key string
	*Schema
}

// Get returns the schema of a key, or nil.
func (p Properties) Get(key string) *Schema {
	if i := slices.IndexFunc(p, func(p Property) bool { return p.Key == key }); i >= 0 {
		return p[i].Schema
	}
	return nil
}

// MarshalJSON keeps the order, which is that of a form.
func (p Properties) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(p))
	for i, property := range p {
		member, err := json.Marshal(map[string]*Schema{property.Key: property.Schema})
		if err != nil {
			return nil, err
		}
		members[i] = member[1 : len(member)-1]
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

const draft = "http://json-schema.org/draft-07/schema#"

// Schema describes the files of every rule set, each of which has its part under "definitions". A file is held to the
// part that its "rules" names, or else to that of the built-in scenario that it extends.
func (r Reader[T]) Schema() *Schema {
	heirs := map[string][]any{}
	for _, id := range r.Builtins.IDs() {
		if doc, err := r.Builtins.open(id); err == nil {
			if root := new(reading).load(r.Builtins, []document{doc}); root != nil {
				rules := fold(root.child("rules").text)
				heirs[rules] = append(heirs[rules], id)
			}
		}
	}
	whole := &Schema{Draft: draft, Title: "Punica scenario", Type: []string{"object"}}
	has := func(key string, values ...any) *Schema {
		return &Schema{Required: []string{key}, Properties: Properties{{key, &Schema{Enum: values}}}}
	}
	var ids, builtins []any
	var parts []*Schema
	for _, rules := range r.Rules {
		ref := &Schema{Ref: "#/definitions/" + rules.ID}
		part, _ := rules.schema(ref.Ref)
		chosen := &Schema{AnyOf: []*Schema{has("rules", rules.ID)}}
		if heirs[rules.ID] != nil {
			chosen.AnyOf = append(chosen.AnyOf, has("extends", heirs[rules.ID]...))
		}
		whole.Definitions = append(whole.Definitions, Property{rules.ID, part})
		whole.AllOf = append(whole.AllOf, &Schema{If: chosen, Then: ref})
		ids, builtins, parts = append(ids, rules.ID), append(builtins, heirs[rules.ID]...), append(parts, ref)
	}
	// A file that extends another file may be of any rule set.
	whole.If, whole.Else = &Schema{AnyOf: []*Schema{has("rules"), has("extends", builtins...)}}, &Schema{AnyOf: parts}
	words := readGlossary(headGlossary)
	whole.Properties = Properties{{"rules", &Schema{Enum: ids}}, {"extends", &Schema{Examples: r.Builtins.IDs()}}}
	for _, p := range whole.Properties {
		p.Title, p.Description = words.explain("", p.Key)
	}
	whole.AnyOf = []*Schema{{Required: []string{"rules"}}, {Required: []string{"extends"}}}
	return whole
}

// Schema describes the files of one rule set. The faults are what its [Manual] lacks or has to spare.
func (rules Rules[T]) Schema() (schema *Schema, faults []string) {
	schema, faults = rules.schema("#")
	schema.Draft = draft
	return schema, faults
}

// schema makes the rule set's part, which will stand at a JSON pointer.
func (rules Rules[T]) schema(pointer string) (*Schema, []string) {
	words, top := readGlossary(headGlossary, rules.Manual.Glossary), new(shape)
	for _, text := range rules.Manual.Specimens {
		work := &reading{watched: true}
		root := work.parse([]byte(text+specimenHead), Place{File: "specimen", Line: 1, Column: 1}, "a scenario")
		if root == nil {
			return new(Schema), []string{work.err().Error()}
		}
		rules.Read(readHead(root.Map(), rules.ID, rules.Options, rules.Manual.Questions))
		top.learn(root, false)
	}
	s := top.schema(site{words: words, pointer: pointer, merges: true})
	s.Title, s.Type = rules.Title, []string{"object"}
	s.If, s.Else = &Schema{Required: []string{"extends"}}, top.needs("")
	s.Else.Required = append(s.Else.Required, "rules")
	return s, words.faults()
}

const specimenHead = "\nhistory: [a]\nbriefing: [a]\nreconstructed: [a]\nguide: {steps: [{when: {question: [a]}}]}\n"

// site is where a shape stands, in a file and in the schema.
type site struct {
	words         *glossary
	path, pointer string
	// merges is set where an extending file need not repeat the keys that it inherits.
	merges bool
}

// schema describes a value. Any but a list's item may be null, which is as good as leaving it out.
func (s *shape) schema(at site) *Schema {
	out := new(Schema)
	if s.single != nil {
		out = s.single.schema()
	}
	also := func(kind Kind, jsonType string) {
		if s.single != nil {
			out.Short = s.single.kind
		}
		if out.Enum != nil {
			out.AllOf = []*Schema{{AnyOf: []*Schema{{Type: []string{"object", "array", "null"}}, {Enum: out.Enum}}}}
			out.Enum = nil
		}
		out.Kind, out.Type = kind, append([]string{jsonType}, out.Type...)
	}
	if s.isMap {
		also(KindKeys, "object")
		s.mapping(out, at)
	}
	if s.items != nil {
		also(KindList, "array")
		s.list(out, at)
	}
	if out.Kind == "" || s.isMap && s.keys == nil && s.each == nil && at.path != "options" {
		at.words.gaps = append(at.words.gaps, "no specimen shows what "+at.path+" holds")
	}
	return out
}

func (s *shape) list(out *Schema, at site) {
	items := site{at.words, at.path, at.pointer + "/items", at.path == "sides"}
	out.Items, out.MinItems, out.MaxItems = s.items.schema(items), s.least, s.most
	if out.Items.Default = nil; items.merges {
		out.Items.Required = []string{"id"}
	}
	if s.least > 1 || s.single != nil || s.isMap || out.Items.Kind == KindList && out.Items.MinItems > 1 {
		return
	}
	// A list of one needs no brackets.
	for _, jsonType := range out.Items.Type {
		if !slices.Contains(out.Type, jsonType) {
			out.Type = append(out.Type, jsonType)
		}
	}
	out.If, out.Else = &Schema{Type: []string{"array", "null"}}, &Schema{Ref: items.pointer}
}

func (s *shape) mapping(out *Schema, at site) {
	value := func(v *shape, name, pointer string) *Schema {
		p := v.schema(site{at.words, below(at.path, name), at.pointer + pointer, at.merges})
		if p.Type = append(p.Type, "null"); p.Enum != nil {
			p.Enum = append(p.Enum, nil)
		}
		return p
	}
	out.Others = false
	if s.each != nil {
		out.Kind, out.Others = KindEntries, value(s.each, "*", "/additionalProperties")
		if naming := s.naming.single; naming != nil && naming.names != nil {
			out.Names = &Schema{Examples: naming.names}
		}
	}
	for _, k := range s.keys {
		p := value(&k.shape, k.name, "/properties/"+k.name)
		if p.Title == "" {
			p.Title, p.Description = at.words.explain(at.path, k.name)
		}
		if p.Needed = s.requires(k); p.Needed {
			p.Default = nil
		}
		if p.Needed && !at.merges {
			out.Required = append(out.Required, k.name)
		}
		out.Properties = append(out.Properties, Property{k.name, p})
	}
}

func (s *shape) requires(k *key) bool { return k.needed > 0 && k.needed == s.opened }

// needs gives the keys that a file must have if it extends no other, or nil if there are none.
func (s *shape) needs(path string) *Schema {
	if path == "sides" {
		return &Schema{Type: []string{"array"}, MinItems: 2, Items: s.items.needs("a side")}
	}
	out := new(Schema)
	for _, k := range s.keys {
		if s.requires(k) {
			out.Required = append(out.Required, k.name)
		}
		if needs := k.needs(below(path, k.name)); needs != nil {
			out.Properties = append(out.Properties, Property{k.name, needs})
		}
	}
	if s.each != nil {
		if needs := s.each.needs("*"); needs != nil {
			out.Others = needs
		}
	}
	if out.Required == nil && out.Properties == nil && out.Others == nil {
		return nil
	}
	return out
}

// schema describes a single value. YAML takes a word such as 2620 for a number.
func (u *use) schema() *Schema {
	s := &Schema{Kind: u.kind, Type: []string{"string", "number"}, Default: u.standard, Pattern: u.pattern}
	switch u.kind {
	case KindSwitch:
		s.Type, s.Enum = []string{"boolean", "string"}, []any{On, Off, "yes", "no", true, false}
	case KindInteger, KindNumber:
		s.Type, s.Minimum, s.Maximum = []string{string(u.kind)}, &u.lo, &u.hi
	case KindText:
		s.MaxLength = int(u.hi)
	case KindName:
		s.Examples = u.names
	case KindChoice:
		for _, name := range u.names {
			if number, err := strconv.ParseFloat(name, 64); err == nil && name[0] <= '9' {
				s.Enum = append(s.Enum, number)
			}
			s.Enum = append(s.Enum, name)
		}
	}
	if u.pattern != "" {
		s.Type = s.Type[:1]
	}
	if o := u.option; o != nil {
		if s.Title, s.Description, s.Rule = o.Title, o.Help, o.Rule; u.kind == KindChoice {
			s.Labels = o.Values
		}
	}
	return s
}
