package semantic

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func numbered(count int) (articles []law.Article) {
	for i := range count {
		articles = append(articles, law.Article{TextID: "T", Number: strconv.Itoa(i), Text: fmt.Sprint("Règle ", i)})
	}
	return articles
}

func TestOnlyNewWordingsAreSent(t *testing.T) {
	t.Parallel()
	home, model, articles := t.TempDir(), new(spy).model(), numbered(4)
	articles[3].Text = articles[2].Text
	testkit.Equal(t, add(t, New(home, model), articles), 3)
	testkit.Equal(t, add(t, New(home, model), articles), 0)

	articles[0].Number, articles[1].Text = "0 bis", "Règle réécrite"
	testkit.Equal(t, add(t, New(home, model), articles), 1)
	wantLen(t, New(home, model), 6)

	model.PassagePrefix = "passage: "
	wantLen(t, New(home, model), 0)
}

func TestAFailureLosesNothing(t *testing.T) {
	t.Parallel()
	model := &spy{failFrom: batchSize}
	x, articles := New(t.TempDir(), model.model()), numbered(batchSize+5)
	if _, err := x.Add(t.Context(), articles, func(int, int) {}); !errors.Is(err, law.ErrUnavailable) {
		t.Fatalf("got %v, want the model's error", err)
	}
	model.failFrom = 0
	testkit.Equal(t, add(t, x, articles), 5)
}

func TestAFileCutAnywhereIsReadThenMended(t *testing.T) {
	t.Parallel()
	home, model, articles := t.TempDir(), new(spy).model(), numbered(2)
	path := New(home, model).path
	add(t, New(home, model), articles)
	whole, err := os.ReadFile(path)
	testkit.Must(t, err)
	recordSize := (len(whole) - headerSize) / 2
	for size := range whole {
		testkit.Must(t, os.WriteFile(path, whole[:size], 0o600))
		x, kept := New(home, model), max(size-headerSize, 0)/recordSize
		wantLen(t, x, kept)
		testkit.Equal(t, add(t, x, articles), 2-kept)
		mended, err := os.ReadFile(path)
		testkit.Must(t, err)
		testkit.Equal(t, mended, whole)
	}
}

func TestFormat(t *testing.T) {
	t.Parallel()
	file := appendRecord(appendHeader(nil, 2), entry{key{"T", "1", digestOf("a")}, quantize([]float32{-1, 0})})
	testkit.Equal(t, fmt.Sprintf("%x", file), "504f54484945525601000000020000001900000092c6b877ca978112ca1bbdcafac231b39a23dc4d0402013c8100540031")

	damaged, err := decode(bytes.Replace(file, []byte("T\x001"), []byte("T\x002"), 1))
	testkit.Must(t, err)
	testkit.Equal(t, len(damaged.entries), 0)
	for content, want := range map[string]error{magic + "\x02\x00\x00\x00\x02\x00\x00\x00": errNewer, "un tout autre fichier": errForeign} {
		if _, err := decode([]byte(content)); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", content, err, want)
		}
	}
}

func TestReadersGoOnBesideTheOneWriter(t *testing.T) {
	t.Parallel()
	home, model := t.TempDir(), new(spy).model()
	other := New(home, model)
	sent, err := New(home, model).Add(t.Context(), numbered(2*batchSize), func(done, _ int) {
		wantLen(t, other, done)
		if _, err := other.Add(t.Context(), nil, nil); !errors.Is(err, index.ErrBusy) {
			t.Errorf("a second writer got %v", err)
		}
	})
	testkit.Must(t, err)
	wantLen(t, other, sent)
}

func TestQuantizingKeepsTheCosine(t *testing.T) {
	t.Parallel()
	v := quantize([]float32{3, -4})
	for other, want := range map[[2]float32]float64{{30, -40}: 1, {4, 3}: 0, {0, 0.01}: -0.8, {0, 0}: 0} {
		if got := v.cosine(quantize(other[:])); !(math.Abs(got-want) < 0.01) {
			t.Errorf("with %v: got %v, want %v", other, got, want)
		}
	}
}
