package shard

import (
	"encoding/binary"

	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// Day is a date as a number that orders like it, and 0 when unknown.
type Day uint32

// never starts and ends the versions that apply on no day.
const never Day = 9999_12_31

// DayOf returns the Day of a date.
func DayOf(d law.Date) Day {
	return Day(d.Year()*10000 + int(d.Month())*100 + d.Day()) //nolint:gosec // years have four digits
}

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
	entrySize = 40
)

func newEntry(d Document) Entry {
	e, from, to := make([]byte, 0, entrySize), DayOf(d.Period.From), DayOf(d.Period.To)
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

// From returns the start of a version.
func (e Entry) From() Day { return Day(binary.LittleEndian.Uint32(e[fromAt:])) }

// To returns the end of a version.
func (e Entry) To() Day { return Day(binary.LittleEndian.Uint32(e[toAt:])) }

// InForce is [law.Period.Contains].
func (e Entry) InForce(day Day) bool {
	return e.From() <= day && (e.To() == 0 || day < e.To())
}

func (e Entry) section() uint32 { return binary.LittleEndian.Uint32(e[sectionAt:]) }

func (e Entry) traits() rank.Traits { return rank.Traits(binary.LittleEndian.Uint64(e[traitsAt:])) }

func (e Entry) notions() (start, end int) {
	return int(binary.LittleEndian.Uint32(e[notionsAt:])), int(binary.LittleEndian.Uint32(e[notionsAt+4:]))
}

func (e Entry) setNotions(start, end int) {
	binary.LittleEndian.PutUint32(e[notionsAt:], uint32(start)) //nolint:gosec // a shard is small
	binary.LittleEndian.PutUint32(e[notionsAt+4:], uint32(end)) //nolint:gosec // likewise
}

func (e Entry) length() int { return int(binary.LittleEndian.Uint32(e[lengthAt:])) }
