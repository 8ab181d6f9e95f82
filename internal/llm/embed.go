package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"github.com/sashabaranov/go-openai"
)

// Embed returns one vector for each text, all of one length. Its errors are those of
// [Client.Complete].
func (c *Client) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	for failures := 1; ; failures++ {
		vectors, err := c.embedOnce(ctx, texts)
		if err == nil {
			return vectors, nil
		}
		if !c.waitToRetry(ctx, err, failures) {
			return nil, c.explain(ctx, err)
		}
	}
}

func (c *Client) embedOnce(ctx context.Context, texts []string) ([][]float32, error) {
	ctx, watch := watchForStall(ctx, c.config.FirstTokenTimeout, c.config.StallTimeout)
	defer watch.stop()
	response, err := c.unstreamed.CreateEmbeddings(ctx, openai.EmbeddingRequestStrings{Input: texts, Model: openai.EmbeddingModel(c.config.Model)})
	_, notJSON := errors.AsType[*json.SyntaxError](err)
	_, otherJSON := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err != nil && errors.Is(context.Cause(ctx), errStalled):
		return nil, errStalled
	case notJSON, otherJSON, err == nil && len(response.Data) != len(texts):
		return nil, errUnreadable
	case err != nil:
		return nil, err
	}
	// Stable, for the servers that give no index.
	slices.SortStableFunc(response.Data, func(a, b openai.Embedding) int { return cmp.Compare(a.Index, b.Index) })
	vectors := make([][]float32, len(texts))
	for i, item := range response.Data {
		if vectors[i] = item.Embedding; len(vectors[i]) == 0 || len(vectors[i]) != len(vectors[0]) {
			return nil, errUnreadable
		}
	}
	return vectors, nil
}

// doerFunc implements openai.HTTPDoer.
type doerFunc func(*http.Request) (*http.Response, error)

func (do doerFunc) Do(r *http.Request) (*http.Response, error) { return do(r) }
