package document

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
)

const maxEngineMemory = 1 << 30

// pdfHeader allows for the few bytes that some programs put first.
var pdfHeader = lazy.Regexp(`(?m)^[\x{feff}\s\x00]*%PDF-\d`)

func isPDF(raw []byte) bool { return pdfHeader().Match(raw[:min(len(raw), 1024)]) }

func readPDF(ctx context.Context, raw []byte) (content, error) {
	pool, err := startEngine(ctx)
	if err != nil {
		return content{}, fmt.Errorf("le lecteur de PDF ne démarre pas : %w", err)
	}
	defer pool.Close()
	engine, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return content{}, fmt.Errorf("le lecteur de PDF ne démarre pas : %w", err)
	}
	defer engine.Close()
	pages, err := readPages(ctx, engine, raw)
	if err != nil {
		return content{}, err
	}
	found := content{format: "pdf"}
	if found.warnings, err = reportFlaws(pages); err != nil {
		return content{}, err
	}
	if end := bytes.TrimRight(raw, "\x00\r\n "); !bytes.Contains(end[max(len(end)-1024, 0):], []byte("%%EOF")) {
		found.warnings = append(found.warnings, "Le fichier semble tronqué : il peut manquer du texte.")
	}
	found.drafts, err = layOut(ctx, pages)
	return found, err
}

// compiledEngine keeps PDFium's machine code, which takes seconds to make, in the user's cache
// folder if there is one. Nothing of a document goes there.
var compiledEngine = sync.OnceValue(func() wazero.CompilationCache {
	if folder, err := os.UserCacheDir(); err == nil {
		if cache, err := wazero.NewCompilationCacheWithDir(filepath.Join(folder, "pothier")); err == nil {
			return cache
		}
	}
	return wazero.NewCompilationCache()
})

// starting keeps two readers from compiling the same code.
var starting = make(chan struct{}, 1)

// startEngine starts PDFium in a sandbox that sees no file, and that stops when ctx is done.
func startEngine(ctx context.Context) (pdfium.Pool, error) {
	select {
	case starting <- struct{}{}:
		defer func() { <-starting }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	const pageSize = 64 << 10
	sandbox := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithCloseOnContextDone(true).
		WithMemoryLimitPages(maxEngineMemory / pageSize)
	config := webassembly.Config{
		Context:  experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0)),
		MaxTotal: 1, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
		RuntimeConfig: sandbox.WithCompilationCache(compiledEngine()),
	}
	pool, err := webassembly.Init(config)
	if err != nil && ctx.Err() == nil { // a damaged cache or a full disk only costs time
		config.RuntimeConfig = sandbox
		return webassembly.Init(config)
	}
	return pool, err
}

func readPages(ctx context.Context, engine pdfium.Pdfium, raw []byte) ([]page, error) {
	file, err := engine.OpenDocument(&requests.OpenDocument{File: &raw})
	switch {
	case errors.Is(err, pdferrors.ErrPassword), errors.Is(err, pdferrors.ErrSecurity):
		return nil, invalid(causeEncrypted)
	case err != nil:
		return nil, invalid(causeDamaged)
	}
	count, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: file.Document})
	switch {
	case err != nil, count.PageCount <= 0:
		return nil, invalid(causeDamaged)
	case count.PageCount > maxPages:
		return nil, tooLarge("%s pages", french.Number(maxPages))
	}
	pages, size := make([]page, count.PageCount), 0
	for i := range pages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		source := pageSource{engine: engine, page: requests.PageByIndex{Document: file.Document, Index: i}}
		if pages[i], err = source.read(); err != nil {
			pages[i] = page{flaw: damaged}
		}
		if size += pages[i].signs; size > maxTextSize {
			return nil, tooLarge("%d Mo de texte", maxTextSize>>20)
		}
	}
	return pages, nil
}
