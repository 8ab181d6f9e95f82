package shard

import (
	"encoding/binary"

	"github.com/pothier/pothier/internal/rank"
)

// Entry is what a search needs to know of a document besides its words, packed
// so that a search can go through all of them without decoding or allocating.
type Entry []byte

// The layout of an Entry, in little-endian order.
const (
	rowAt     = 0
	textAt    = 4
	sectionAt = 8
	fromAt    = 12
	toAt      = 16
	traitsAt  = 20
	notionsAt = 28 // where they start and end, counted from the end of the entries
	lengthAt  = 36
)

// EntrySize is the length of an Entry.
const EntrySize = 40

// NewEntry returns the entry of a document.
func NewEntry(d Document) Entry {
	e, from, to := make([]byte, 0, EntrySize), DayOf(d.Period.From), DayOf(d.Period.To)
	if d.Period.FromUnfixed || to != 0 && to <= from {
		from, to = never, never
	}
	for _, n := range []uint32{d.Row, d.Text, d.Section, uint32(from), uint32(to)} {
		e = binary.LittleEndian.AppendUint32(e, n)
	}
	e = binary.LittleEndian.AppendUint64(e, uint64(d.Traits))
	e = append(e, make([]byte, lengthAt-notionsAt)...)
	return binary.LittleEndian.AppendUint32(e, uint32(d.Length(rank.Body))) //nolint:gosec // a document is bounded
}

// Row returns the document's row in the store.
func (e Entry) Row() uint32 { return binary.LittleEndian.Uint32(e[rowAt:]) }

// Text returns the row of an article's code or statute.
func (e Entry) Text() uint32 { return binary.LittleEndian.Uint32(e[textAt:]) }

// Span returns the days of a version.
func (e Entry) Span() Span {
	return Span{Day(binary.LittleEndian.Uint32(e[fromAt:])), Day(binary.LittleEndian.Uint32(e[toAt:]))}
}

// Candidate returns the document as a search for a day hands it over, less its score.
func (e Entry) Candidate(day Day, notions rank.Notions, cited rank.Citations) rank.Candidate {
	return rank.Candidate{
		Key: int64(e.Row()), Text: int64(e.Text()), Section: int64(binary.LittleEndian.Uint32(e[sectionAt:])),
		Length: int(binary.LittleEndian.Uint32(e[lengthAt:])), Traits: rank.Traits(binary.LittleEndian.Uint64(e[traitsAt:])),
		Dated: e.Span().From != 0 && e.Span().Contains(day), Notions: notions, Cited: cited,
	}
}

func (e Entry) notions() (start, end int) {
	return int(binary.LittleEndian.Uint32(e[notionsAt:])), int(binary.LittleEndian.Uint32(e[notionsAt+4:]))
}

func (e Entry) setNotions(start, end int) {
	binary.LittleEndian.PutUint32(e[notionsAt:], uint32(start)) //nolint:gosec // a shard is small
	binary.LittleEndian.PutUint32(e[notionsAt+4:], uint32(end)) //nolint:gosec // likewise
}
