package store

import (
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// The options are constants, so neither constructor can fail.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithZeroFrames(true), zstd.WithAllLitEntropyCompression(true))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(1<<30))
		return d
	})
)

// Pack compresses a text.
func Pack(text []byte) []byte { return encoder().EncodeAll(text, nil) }

// Unpack undoes [Pack].
func Unpack(packed []byte) ([]byte, error) { return decoder().DecodeAll(packed, nil) }

// packedColumn scans a text that is compressed, unless it was stored in format 1.
type packedColumn struct{ into *[]byte }

func (c packedColumn) Scan(value any) (err error) {
	switch value := value.(type) {
	case string:
		*c.into = []byte(value)
	case []byte:
		if *c.into, err = Unpack(value); err != nil {
			return fmt.Errorf("%w (%w)", errDamaged, err)
		}
	default:
		return fmt.Errorf("texte de type %T", value)
	}
	return nil
}
