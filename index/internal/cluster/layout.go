package cluster

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// formatVersion must rise with any change to this file, or to the store's types that it encodes.
const formatVersion = 1

// mappings is the fields of a [document]. Values are read from columns, which is several
// times faster than from the source, so that is not kept.
const mappings = `{
	"dynamic": "strict",
	"_source": {"enabled": false},
	"properties": {
		"keys": {"type": "keyword", "doc_values": false},
		"order": {"type": "keyword", "index": false},
		"entry": {"type": "binary", "doc_values": true},
		"record": {"type": "binary", "doc_values": true},
		"from": {"type": "long"}, "to": {"type": "long"},
		"nearest_from": {"type": "long"}, "nearest_to": {"type": "long"},
		"article": {"type": "rank_features"}, "decision": {"type": "rank_features"}
	}
}`

// document is anything that an index holds.
//
//	what        entry                          record
//	manifest    [manifest]
//	texts                                      some [namedText]
//	outline     its text's row                 some store.Placement
//	article     [candidateEntry]               store.Article
//	decision    [candidateEntry]               store.Decision
//	link        store.Citer
type document struct {
	id string
	// name tells the user which document was refused.
	name string
	// words goes in the field named after the kind.
	kind  law.Kind
	words map[string]rank.Worth

	Keys []string `json:"keys,omitempty"`
	// Order is that of listings, and is unique among the documents that one may hold.
	Order  string `json:"order,omitempty"`
	Entry  []byte `json:"entry,omitempty"`
	Record []byte `json:"record,omitempty"`

	// A start of 0 is a value, and only articles have one.
	From        *shard.Day `json:"from,omitempty"`
	To          int64      `json:"to,omitempty"`
	NearestFrom *shard.Day `json:"nearest_from,omitempty"`
	NearestTo   int64      `json:"nearest_to,omitempty"`
}

// The columns that a search may ask for.
var entries, records = []string{"entry"}, []string{"record"}

// endOf puts the end of a span that has none after any day.
func endOf(s shard.Span) int64 {
	if s.To == 0 {
		return math.MaxInt64
	}
	return int64(s.To)
}

const manifestID = "manifest"

// header is the part of a manifest that every format has.
type header struct {
	Format     int `json:"format"`
	Derivation int `json:"derivation"`
	Versions   int `json:"versions"`
	Decisions  int `json:"decisions"`
}

func (h header) newerThan(derivation int) bool {
	return h.Format > formatVersion || h.Derivation > derivation
}

// manifest describes a generation.
type manifest struct {
	header
	PublishedAt time.Time `json:"published_at"`
	// Digest is the same for two publications of one state of a library.
	Digest         string         `json:"digest"`
	LatestAsOf     law.Date       `json:"latest_as_of"`
	LatestDecision law.Date       `json:"latest_decision"`
	Sources        []string       `json:"sources"`
	Shares         []store.Share  `json:"shares"`
	Feeds          []store.Feed   `json:"feeds"`
	Mirrors        []store.Mirror `json:"mirrors"`
}

type namedText struct {
	store.Text
	Names []string
}

// A key finds documents of one sort, by the value that follows it.
const (
	anyTexts = "texts"

	outlineOfText    = "outline text "
	outlineHoldsKey  = "outline key "
	anyArticle       = "article"
	articleOfRow     = "article row "
	articleInText    = "article text "
	articleAtAddress = "article address "
	articleWithID    = "article id "

	anyDecision     = "decision"
	decisionOfRow   = "decision row "
	decisionWithID  = "decision id "
	decisionWithKey = "decision key "
	decisionOfDay   = "decision day "
	decisionCiting  = "decision citing "

	linkFromDecision = "link decision row "
)

func rowKey(key string, row store.Row) string { return key + strconv.FormatUint(uint64(row), 10) }

func rowKeys(key string, rows []store.Row) []string {
	return mapped(rows, func(row store.Row) string { return rowKey(key, row) })
}

func addressKey(text store.Row, number string) string {
	return rowKey(articleAtAddress, text) + " " + law.NumberKey(number)
}

// linkKey finds the links of one kind that name an article, if only as the start of a range.
func linkKey(kind, text, number string) string {
	return "link " + kind + " to " + law.NumberKey(number) + " " + text
}

// rangeKey finds those that name any range in a text.
func rangeKey(kind, text string) string { return "link " + kind + " range " + text }

// readingOrder is the Order of what stands at some place in a text.
func readingOrder(text store.Row, place int) string { return fmt.Sprintf("%08x%08x", text, place) }

// appendFeature appends a token as the name of a feature, which is safe in JSON and has no full stop.
func appendFeature(name []byte, token string) []byte {
	for _, c := range []byte(token) {
		if 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '_' {
			name = append(name, c)
		} else {
			name = fmt.Appendf(name, "%%%02x", c)
		}
	}
	return name
}

func featureField(kind law.Kind, token string) string {
	return string(appendFeature([]byte(kind+"."), token))
}

// candidateEntry is a shard's entry, two bytes that count the citations, then the notions.
func candidateEntry(d shard.Document, cited rank.Citations) []byte {
	cited = shard.Capped(cited)
	return append(append(shard.NewEntry(d), byte(cited.ByArticles), byte(cited.ByDecisions)), d.Notions...) //nolint:gosec // capped
}

func candidateOf(entry []byte, day shard.Day) (*rank.Candidate, error) {
	if len(entry) < shard.EntrySize+2 {
		return nil, damaged(fmt.Errorf("entrée de %d octets", len(entry)))
	}
	rest := entry[shard.EntrySize:]
	return new(shard.Entry(entry).Candidate(day, rank.Notions(rest[2:]), rank.Citations{ByArticles: int(rest[0]), ByDecisions: int(rest[1])})), nil
}

func recordOf[T any](value T) []byte { return store.Pack(encode(value)) }

func fromRecord[T any](h hit) (value T, err error) {
	encoded, err := store.Unpack(h.record())
	if err == nil {
		err = json.Unmarshal(encoded, &value)
	}
	return value, damaged(err)
}

func fromEntry[T any](h hit) (value T, err error) {
	err = json.Unmarshal(h.entry(), &value)
	return value, damaged(err)
}

// binary is a column's value, which comes in base 64 with or without its padding.
type binary []byte

func (b *binary) UnmarshalText(text []byte) (err error) {
	*b, err = base64.RawStdEncoding.AppendDecode(nil, bytes.TrimRight(text, "="))
	return err
}
