// Package toolinput describes and decodes the input of a tool, from one Go type.
package toolinput

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/pothier/pothier/law"
)

// Schema returns the JSON Schema of a struct. It panics if In has no form in JSON.
func Schema[In any]() json.RawMessage {
	// The tools are made afresh for every run, and a server makes many runs.
	known, ok := schemas.Load(reflect.TypeFor[In]())
	if !ok {
		known, _ = schemas.LoadOrStore(reflect.TypeFor[In](), infer[In]())
	}
	return json.RawMessage(known.(string))
}

var schemas sync.Map

func infer[In any]() string {
	schema, err := jsonschema.For[In](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[law.Date](): {Type: "string", Description: "AAAA-MM-JJ"},
	}})
	if err != nil {
		panic(err)
	}
	encoded, err := json.Marshal(schema)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

// Decode refuses unknown fields. Its error names the tool, and matches [law.ErrInvalid].
func Decode[In any](tool string, input json.RawMessage) (in In, err error) {
	decoder := json.NewDecoder(bytes.NewReader(input))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&in); err != nil {
		return in, fmt.Errorf("%w : arguments de %s : %w", law.ErrInvalid, tool, err)
	}
	return in, nil
}

// Missing returns the first field that a schema requires and an object lacks, or "".
func Missing(schema, input json.RawMessage) string {
	var wanted struct{ Required []string }
	var given map[string]json.RawMessage
	if json.Unmarshal(schema, &wanted) != nil || json.Unmarshal(input, &given) != nil {
		return "" // not objects: decoding will say so
	}
	for _, name := range wanted.Required {
		if given[name] == nil {
			return name
		}
	}
	return ""
}
