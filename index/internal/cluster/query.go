package cluster

import "github.com/pothier/pothier/index/internal/shard"

// query is the part of OpenSearch's query language that is used. One field is set.
type query struct {
	Bool    *boolean            `json:"bool,omitempty"`
	Best    *best               `json:"dis_max,omitempty"`
	Terms   map[string][]string `json:"terms,omitempty"`
	Range   map[string]bounds   `json:"range,omitempty"`
	Feature *feature            `json:"rank_feature,omitempty"`
}

type boolean struct {
	Filter  []query `json:"filter,omitempty"`
	Must    []query `json:"must,omitempty"`
	Should  []query `json:"should,omitempty"`
	AtLeast int     `json:"minimum_should_match,omitempty"`
	Boost   float32 `json:"boost,omitempty"`
}

type best struct {
	Queries []query `json:"queries"`
}

type bounds struct {
	AtMost *shard.Day `json:"lte,omitempty"`
	Above  *shard.Day `json:"gt,omitempty"`
}

// feature scores a token by its worth. A hit reports that score under Name.
type feature struct {
	Field  string   `json:"field"`
	Linear struct{} `json:"linear"`
	Name   string   `json:"_name,omitempty"`
}

func allOf(queries ...query) query {
	if len(queries) == 1 {
		return queries[0]
	}
	return query{Bool: &boolean{Filter: queries}}
}

func anyOf(queries ...query) query {
	if len(queries) == 1 {
		return queries[0]
	}
	return query{Bool: &boolean{Should: queries, AtLeast: 1}}
}

// keyed matches the documents that have any of some keys, and none if there is no key.
func keyed(keys ...string) query {
	const mostTerms = 50_000 // under index.max_terms_count
	if len(keys) > mostTerms {
		return anyOf(keyed(keys[:mostTerms]...), keyed(keys[mostTerms:]...))
	}
	return query{Terms: map[string][]string{"keys": append([]string{}, keys...)}}
}

func mapped[From, To any](values []From, convert func(From) To) []To {
	converted := make([]To, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}
