package semantic

import "math"

// vector is a direction, in a quarter of the room that floats would take.
type vector struct {
	// values are signed bytes, and have a length of 1 once multiplied by scale.
	values []byte
	scale  float32
}

func quantize(values []float32) vector {
	largest := 0.0
	for _, value := range values {
		largest = max(largest, math.Abs(float64(value)))
	}
	v := vector{values: make([]byte, len(values))}
	if largest == 0 {
		return v
	}
	squares := 0.0
	for i, value := range values {
		rounded := math.Round(float64(value) / largest * math.MaxInt8)
		v.values[i] = byte(int8(rounded)) //nolint:gosec // two's complement
		squares += rounded * rounded
	}
	v.scale = float32(1 / math.Sqrt(squares))
	return v
}

// cosine compares two vectors of one dimension.
func (v vector) cosine(other vector) float64 {
	dot := 0
	theirs := other.values[:len(v.values)] // spares a bounds check in the loop
	for i, value := range v.values {
		dot += int(int8(value)) * int(int8(theirs[i])) //nolint:gosec // two's complement
	}
	return float64(dot) * float64(v.scale) * float64(other.scale)
}
