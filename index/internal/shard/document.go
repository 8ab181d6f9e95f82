package shard

import (
	"hash/crc32"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// Document is an analysed document with its place in the store.
type Document struct {
	rank.Document
	Row, Text, Section uint32
	Period             law.Period
}

// OfArticle analyses a version of an article.
func OfArticle(z *rank.Analyzer, a store.Article) Document {
	d := Document{Document: z.Article(a.Article), Row: a.Row, Text: a.TextRow, Period: a.Period}
	if len(a.Path) > 0 {
		d.Section = a.SectionRow
	}
	return d
}

// OfDecision analyses a decision.
func OfDecision(z *rank.Analyzer, d store.Decision) Document {
	chamber := crc32.ChecksumIEEE([]byte(d.Jurisdiction + " " + d.Chamber))
	return Document{Document: z.Decision(d.Decision), Row: d.Row, Text: chamber}
}
