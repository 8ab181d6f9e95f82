package server

import (
	"encoding/json"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/law"
)

func schemaOf[T any](d describer) *openapi3.SchemaRef { return d.schema(reflect.TypeFor[T]()) }

func (d describer) schema(t reflect.Type) *openapi3.SchemaRef {
	switch t {
	case reflect.TypeFor[law.Date]():
		return openapi3.NewStringSchema().WithFormat("date").NewRef()
	case reflect.TypeFor[time.Time]():
		return openapi3.NewDateTimeSchema().NewRef()
	case reflect.TypeFor[json.RawMessage]():
		return openapi3.NewSchema().WithNullable().NewRef()
	case reflect.TypeFor[code]():
		return enum(slices.Sorted(maps.Keys(meanings))...)
	case reflect.TypeFor[pothier.NoteFormat]():
		return enum(slices.Sorted(maps.Keys(noteTypes))...)
	case reflect.TypeFor[kind]():
		return enum(law.KindArticle, law.KindDecision)
	}
	switch t.Kind() {
	case reflect.String:
		return text()
	case reflect.Bool:
		return openapi3.NewBoolSchema().NewRef()
	case reflect.Int, reflect.Int64:
		return openapi3.NewIntegerSchema().NewRef()
	case reflect.Float64:
		return openapi3.NewFloat64Schema().NewRef()
	case reflect.Pointer:
		return d.schema(t.Elem())
	case reflect.Slice:
		list := openapi3.NewArraySchema()
		list.Items = d.schema(t.Elem())
		return list.NewRef()
	case reflect.Map:
		return openapi3.NewObjectSchema().WithAdditionalProperties(d.schema(t.Elem()).Value).NewRef()
	case reflect.Struct:
		return d.component(t)
	default:
		panic("no schema for " + t.String())
	}
}

func enum[T ~string](values ...T) *openapi3.SchemaRef {
	schema := openapi3.NewStringSchema()
	for _, value := range values {
		schema.Enum = append(schema.Enum, string(value))
	}
	return schema.NewRef()
}

func (d describer) component(t reflect.Type) *openapi3.SchemaRef {
	name := pascalCase(t.Name())
	if _, argument, generic := strings.Cut(t.Name(), "["); generic {
		name = pascalCase(path.Ext(argument)) + "List"
	}
	if other, taken := d.named[name]; taken && other != t {
		name = pascalCase(path.Base(t.PkgPath())) + name
	}
	if _, described := d.named[name]; !described {
		d.named[name] = t
		object := openapi3.NewObjectSchema()
		for _, p := range d.properties(t) {
			object.WithPropertyRef(p.name, p.schema)
			if p.required {
				object.Required = append(object.Required, p.name)
			}
		}
		if isRequest(t) {
			object.WithoutAdditionalProperties()
		}
		d.Components.Schemas[name] = object.NewRef()
	}
	return openapi3.NewSchemaRef("#/components/schemas/"+name, nil)
}

func (d describer) parameters(request reflect.Type) (parameters openapi3.Parameters) {
	for _, p := range d.properties(request) {
		parameter := openapi3.NewQueryParameter(p.name).WithRequired(p.required).WithSchema(p.schema.Value)
		parameters = append(parameters, &openapi3.ParameterRef{Value: parameter})
	}
	return parameters
}

func isRequest(t reflect.Type) bool { return strings.HasSuffix(t.Name(), "Request") }

type property struct {
	name     string
	schema   *openapi3.SchemaRef
	required bool
}

// properties follows encoding/json: a struct's own fields hide those that it embeds.
func (d describer) properties(t reflect.Type) (properties []property) {
	var embedded []property
	for field := range t.Fields() {
		switch tag := field.Tag.Get("json"); {
		case field.Anonymous && tag == "" && field.Type.Kind() == reflect.Pointer:
			for _, p := range d.properties(field.Type.Elem()) {
				embedded = append(embedded, property{p.name, p.schema, false})
			}
		case field.Anonymous && tag == "":
			embedded = append(embedded, d.properties(field.Type)...)
		case field.IsExported() && tag != "-":
			properties = append(properties, d.property(t, field))
		}
	}
	embedded = slices.DeleteFunc(embedded, func(e property) bool {
		return slices.ContainsFunc(properties, func(p property) bool { return p.name == e.name })
	})
	return append(embedded, properties...)
}

func (d describer) property(of reflect.Type, field reflect.StructField) property {
	name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
	p := property{name, d.schema(field.Type), !strings.Contains(options, "omit")}
	isDate := field.Type == reflect.TypeFor[law.Date]()
	switch {
	case isRequest(of):
		p.schema.Value.Description = field.Tag.Get("doc")
		if isDate {
			p.schema.Value.Format = ""
			p.schema.Value.Description += " Write 2009-05-12, 12/05/2009 or 12 mai 2009."
		}
	case p.schema.Ref != "" && field.Type.Kind() == reflect.Pointer && p.required:
		p.schema = (&openapi3.Schema{Nullable: true, AllOf: openapi3.SchemaRefs{p.schema}}).NewRef()
	case isDate && options != "omitzero":
		p.schema.Value.Nullable = true // an unknown day
	}
	return p
}
