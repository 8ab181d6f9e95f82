package server

import (
	"encoding"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
)

// formType is what curl announces unless told otherwise, whatever it sends.
const formType = "application/x-www-form-urlencoded"

// fields are those of a request's struct, by their JSON names. They are set one at a time, so that
// an error can name its field, and so that the query string and the body follow the same rules.
type fields map[string]reflect.Value

func fieldsOf[T any](request *T) fields {
	f := make(fields)
	for field, value := range reflect.ValueOf(request).Elem().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		f[name] = value
	}
	return f
}

// decode reads a request from its query string and, for a POST, from its JSON body.
func decode[T any](r *http.Request) (request T, _ error) {
	f := fieldsOf(&request)
	if err := f.readQuery(r.URL.RawQuery); err != nil || r.Method != http.MethodPost {
		return request, err
	}
	if err := checkJSONType(r); err != nil {
		return request, err
	}
	err := f.readJSON(r.Body)
	return request, err
}

func mediaTypeOf(r *http.Request) string {
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")) // a malformed one is as good as none
	return mediaType
}

func checkJSONType(r *http.Request) error {
	if mediaType := mediaTypeOf(r); mediaType != jsonType && mediaType != formType && mediaType != "" {
		return refuse(codeUnsupportedType, "cette adresse attend du JSON (Content-Type: application/json), et non « %.60s »", mediaType)
	}
	return nil
}

func (f fields) readQuery(query string) error {
	values, err := url.ParseQuery(query)
	if err != nil {
		return invalid("les paramètres de l'adresse sont mal encodés : « %% » s'y écrit %%25, et « ; » %%3B")
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := f.setText(name, values[name]...); err != nil {
			return err
		}
	}
	return nil
}

// setText takes an empty value, which a form sends for a blank box, as none.
func (f fields) setText(name string, values ...string) error {
	field, err := f.named(name)
	if err != nil {
		return err
	}
	if field.Kind() != reflect.Slice && len(values) > 1 {
		return invalid("le champ « %s » est donné plusieurs fois", name)
	}
	for _, value := range values {
		if value == "" {
			continue
		}
		if err := parseInto(field, french.Decode([]byte(value))); err != nil {
			return fieldError(name, field, err)
		}
	}
	return nil
}

func parseInto(field reflect.Value, text string) (err error) {
	switch target := field.Addr().Interface().(type) {
	case encoding.TextUnmarshaler:
		err = target.UnmarshalText([]byte(text))
	case *int:
		*target, err = strconv.Atoi(text)
	case *bool:
		*target, err = strconv.ParseBool(text)
	case *[]string:
		*target = append(*target, text)
	default:
		field.SetString(text)
	}
	return err
}

// readJSON takes an empty body as an empty object, and the encodings that the command line takes.
func (f fields) readJSON(body io.Reader) error {
	raw, err := readAll(body)
	if err != nil {
		return err
	}
	text := french.Decode(raw)
	if strings.TrimSpace(text) == "" {
		return nil
	}
	var object map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return invalid("le corps de la demande n'est pas du JSON valide (octet %d)", syntax.Offset)
		}
		return invalid("le corps de la demande doit être un objet JSON")
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		field, err := f.named(name)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(object[name], field.Addr().Interface()); err != nil {
			return fieldError(name, field, err)
		}
	}
	return nil
}

func (f fields) named(name string) (reflect.Value, error) {
	field, known := f[name]
	switch {
	case known:
		return field, nil
	case len(f) == 0:
		return field, invalid("champ inconnu : « %.40s » (cette adresse n'en attend aucun)", name)
	default:
		return field, invalid("champ inconnu : « %.40s » (champs admis : %s)", name, strings.Join(slices.Sorted(maps.Keys(f)), ", "))
	}
}

func fieldError(name string, field reflect.Value, err error) error {
	if errors.Is(err, pothier.ErrInvalid) {
		return invalid("champ « %s » : %v", name, err)
	}
	wanted := "un texte"
	switch field.Kind() {
	case reflect.Int:
		wanted = "un nombre entier"
	case reflect.Bool:
		wanted = "true ou false"
	case reflect.Slice:
		wanted = "une liste de textes"
	default:
	}
	return invalid("le champ « %s » attend %s", name, wanted)
}

func invalid(format string, args ...any) error { return fault.New(pothier.ErrInvalid, format, args...) }
