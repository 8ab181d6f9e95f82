package server

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite openapi.json from the Go types")

func TestOpenAPIFollowsTheTypes(t *testing.T) {
	want, err := json.MarshalIndent(describeAPI(), "", "  ")
	testkit.Must(t, err)
	if *update {
		testkit.Must(t, os.WriteFile("openapi.json", append(want, '\n'), 0o644))
	} else if strings.ReplaceAll(openAPI, "\r", "") != string(want)+"\n" {
		t.Error("openapi.json is out of date: run go test ./internal/server -run FollowsTheTypes -update")
	}
}

func TestOpenAPIListsTheRoutes(t *testing.T) {
	document := contract(t)
	testkit.Must(t, document.Validate(t.Context()))
	described, served := make(map[string]bool), make(map[string]bool)
	for path, item := range document.Paths.Map() {
		for method, operation := range item.Operations() {
			described[method+" "+path] = operation.Security == nil
		}
	}
	for path, route := range New(nil, Config{}).routes {
		for _, method := range route.methods {
			served[method+" "+path] = route.class != probe
		}
	}
	testkit.Equal(t, described, served) // the values say whether the token is asked
}

const overview = `French law, with the JSON of the command line. Messages and answers are French. ` +
	`Replies may gain keys; a request with an unknown one is refused. ` +
	`A token is needed only if the server was given one. The server also speaks MCP, at /mcp.`

func describeAPI() *openapi3.T {
	d := describer{named: make(map[string]reflect.Type), T: &openapi3.T{
		OpenAPI:  "3.0.3",
		Info:     &openapi3.Info{Title: "Pothier", Version: "1", Description: overview},
		Security: openapi3.SecurityRequirements{{"token": {}}, {}},
		Components: &openapi3.Components{
			Schemas:         make(openapi3.Schemas),
			SecuritySchemes: openapi3.SecuritySchemes{"token": {Value: openapi3.NewSecurityScheme().WithType("http").WithScheme("bearer")}},
		},
	}}
	d.describeAsk()
	d.describeNote()
	d.describeVerify()
	describeLookup[searchRequest, pothier.SearchResult](d, "search", "Find articles or decisions by their words")
	describeLookup[articleRequest, pothier.Article](d, "article", "Read an article as it stood on a day")
	describeLookup[articleRequest, pothier.History](d, "history", "List the versions of an article")
	describeLookup[diffRequest, pothier.Diff](d, "diff", "Compare an article on two days")
	describeLookup[decisionRequest, pothier.Decision](d, "decision", "Read a decision")
	describeLookup[tocRequest, pothier.Outline](d, "toc", "Browse the outline of a text")
	describeLookup[citedByRequest, pothier.CitedBy](d, "cited-by", "List what cites an article")
	describeLookup[statusRequest, pothier.Status](d, "status", "Say what the library holds")
	d.add(http.MethodGet, "/metrics", "Give metrics to Prometheus", content(text(), "text/plain"))
	for _, probe := range []*openapi3.Operation{
		d.add(http.MethodGet, "/healthz", "Show that the process runs", content(schemaOf[health](d), jsonType)),
		d.add(http.MethodGet, "/readyz", "Fail if the library is empty or unreachable, or the server is stopping", content(schemaOf[health](d), jsonType)),
		d.add(http.MethodGet, "/openapi.json", "Give this document", content(anyObject(), jsonType)),
	} {
		probe.Security = openapi3.NewSecurityRequirements()
	}
	return d.T
}

type describer struct {
	*openapi3.T
	named map[string]reflect.Type
}

func (d describer) describeAsk() {
	reply := content(schemaOf[askResult](d), jsonType)
	maps.Copy(reply, content(text(), streamType))
	ask := d.add(http.MethodPost, "/v1/ask", "Answer a question", reply)
	ask.RequestBody = body(content(schemaOf[askRequest](d), jsonType))
	ask.Description = fmt.Sprintf("An abstention is no error. With `Accept: text/event-stream`, the reply is the events "+
		"`plan` (%s) and `step` (%s), then one `answer` (%s) or `error` (%s).", path.Base(schemaOf[planEvent](d).Ref),
		path.Base(schemaOf[stepEvent](d).Ref), path.Base(schemaOf[askResult](d).Ref), path.Base(schemaOf[problem](d).Ref))
}

func (d describer) describeNote() {
	reply := content(file(), noteTypes[pothier.NoteDOCX], "text/markdown", "text/html")
	note := d.add(http.MethodPost, "/v1/note", "Write a research note", reply)
	note.Description = "The body is the `run` of an answer, as /v1/ask gave it."
	note.Parameters, note.RequestBody = d.parameters(reflect.TypeFor[noteRequest]()), body(content(anyObject(), jsonType))
}

func (d describer) describeVerify() {
	verify := d.add(http.MethodPost, "/v1/verify", "Check the citations of a document", content(schemaOf[verifyResult](d), jsonType))
	verify.Description = "A faulty citation is no error: see its `status`. The format of a file is told by its content."
	verify.Parameters = slices.DeleteFunc(d.parameters(reflect.TypeFor[verifyRequest]()),
		func(p *openapi3.ParameterRef) bool { return p.Value.Name == "text" })
	form := openapi3.NewObjectSchema().WithPropertyRef("file", file()).WithRequired([]string{"file"})
	for _, p := range verify.Parameters {
		form.WithPropertyRef(p.Value.Name, p.Value.Schema)
	}
	forms := content(file(), "application/octet-stream")
	maps.Copy(forms, content(form.NewRef(), "multipart/form-data"))
	maps.Copy(forms, content(schemaOf[verifyRequest](d), jsonType))
	verify.RequestBody = body(forms)
}

func describeLookup[Request, Result any](d describer, name, summary string) {
	reply := content(schemaOf[Result](d), jsonType)
	get := d.add(http.MethodGet, "/v1/"+name, summary, reply)
	get.Parameters = d.parameters(reflect.TypeFor[Request]())
	post := d.add(http.MethodPost, "/v1/"+name, summary, reply)
	post.RequestBody = body(content(schemaOf[Request](d), jsonType))
	post.RequestBody.Value.Required = len(get.Parameters) > 0
}

func (d describer) add(method, route, summary string, reply openapi3.Content) *openapi3.Operation {
	failure := openapi3.NewResponse().WithDescription("A problem. Only the codes not_found and not_in_force say anything about the law.")
	operation := &openapi3.Operation{
		OperationID: strings.ToLower(method) + pascalCase(path.Base(route)),
		Summary:     summary,
		Responses: openapi3.NewResponses(
			openapi3.WithName("200", openapi3.NewResponse().WithDescription("Done.").WithContent(reply)),
			openapi3.WithName("default", failure.WithContent(content(schemaOf[problem](d), problemType))),
		),
	}
	d.AddOperation(route, method, operation)
	return operation
}

func content(schema *openapi3.SchemaRef, mediaTypes ...string) openapi3.Content {
	return openapi3.NewContentWithSchemaRef(schema, mediaTypes)
}

func body(forms openapi3.Content) *openapi3.RequestBodyRef {
	return &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithRequired(true).WithContent(forms)}
}

func text() *openapi3.SchemaRef { return openapi3.NewStringSchema().NewRef() }
func file() *openapi3.SchemaRef { return openapi3.NewStringSchema().WithFormat("binary").NewRef() }

func anyObject() *openapi3.SchemaRef {
	return openapi3.NewObjectSchema().WithAnyAdditionalProperties().NewRef()
}

func pascalCase(name string) (joined string) {
	for _, word := range regexp.MustCompile(`[[:alnum:]]+`).FindAllString(name, -1) {
		joined += strings.ToUpper(word[:1]) + word[1:]
	}
	return joined
}
