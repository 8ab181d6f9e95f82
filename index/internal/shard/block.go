package shard

import (
	"math/bits"

	"github.com/pothier/pothier/internal/rank"
)

// bleve's cost is by the posting. Neighbouring articles, and an article's versions above all,
// share most of their tokens, so a bleve document is a block of several of ours.
const (
	blockSize = 8
	worthBits = 6
)

// packed is a token's frequency in a block: a bit for each document that holds it, then
// their worths, so that it is short when few do.
type packed int

const _ packed = 1 << (blockSize + blockSize*worthBits) // which needs a 64-bit system

// with adds a document, which comes after those already there.
func (p packed) with(doc int, worth rank.Worth) packed {
	held := bits.OnesCount8(uint8(p)) //nolint:gosec // the low bits are meant
	return p | 1<<doc | packed(worth)<<(blockSize+held*worthBits)
}

// unpack appends the postings of a block that starts at a document.
func (p packed) unpack(list postings, first uint32) postings {
	worths := p >> blockSize
	for holders := uint8(p); holders != 0; holders &= holders - 1 { //nolint:gosec // likewise
		doc := uint32(bits.TrailingZeros8(holders)) //nolint:gosec // under 8
		list = append(list, posting{first + doc, rank.Worth(worths & (1<<worthBits - 1))})
		worths >>= worthBits
	}
	return list
}

// layout numbers the documents in bleve's order of the blocks, of which one may be short.
type layout struct {
	Documents, ShortBlock uint32
}

const layoutSize = 8

func (l layout) blocks() uint32 { return (l.Documents + blockSize - 1) / blockSize }

// first returns the number of a block's first document.
func (l layout) first(block uint32) uint32 {
	if block > l.ShortBlock {
		return block*blockSize - (l.blocks()*blockSize - l.Documents)
	}
	return block * blockSize
}
