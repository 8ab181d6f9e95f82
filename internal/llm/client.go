// Package llm is the one adapter between [agent.Model] and the servers that speak
// OpenAI's protocol: OpenAI, Mistral, Albert, Scaleway, Ollama, llama.cpp and vLLM.
//
// It keeps no list of servers. It sends what most of them accept, reads in a refusal
// what this one does not, asks again without it, and remembers what worked.
package llm

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/sashabaranov/go-openai"

	"github.com/pothier/pothier/agent"
)

// Client is a model on a server. It is safe for concurrent use.
type Client struct {
	config    *Config // a pointer, so that %#v shows an address and not the key
	transport *transport
	api       *openai.Client
	// unstreamed is api for the replies that come whole.
	unstreamed *openai.Client
	known      atomic.Uint32 // the server's quirks
}

var _ agent.Model = (*Client)(nil)

// New returns a client, and sends nothing. Its error matches law.ErrInvalid.
func New(config Config) (*Client, error) {
	config = config.withDefaults()
	if err := config.validate(); err != nil {
		return nil, err
	}
	c := &Client{config: &config, transport: newTransport(config.HTTPClient)}
	api := openai.DefaultConfig(config.APIKey)
	api.BaseURL, api.HTTPClient = config.BaseURL, c.transport
	c.api = openai.NewClientWithConfig(api)
	api.HTTPClient = doerFunc(c.transport.send)
	c.unstreamed = openai.NewClientWithConfig(api)
	if IsOpenAI(config.BaseURL) {
		c.remember(needsCompletionTokens)
	}
	if config.TextTools {
		c.remember(refusesTools)
	}
	return c, nil
}

// String names the model and its host.
func (c *Client) String() string { return fmt.Sprint(c.config) }

// Complete returns the next turn of a conversation. Its error, in French, matches
// law.ErrInvalid if the settings or the request must change, and then perhaps
// [agent.ErrContextOverflow]; or else law.ErrUnavailable, and the error of ctx if it ended.
func (c *Client) Complete(ctx context.Context, r agent.Request) (agent.Reply, error) {
	server := quirks(c.known.Load())
	for failures := 0; ; {
		reply, err := c.attempt(ctx, r, server)
		if err == nil {
			c.remember(server) // only now, lest a misread refusal degrade every later call
			return reply, nil
		}
		if found := diagnose(err, server); found != 0 {
			server |= found // ends, since quirks are few and only ever added
			continue
		}
		failures++
		if !c.waitToRetry(ctx, err, failures) {
			return agent.Reply{}, c.explain(ctx, err)
		}
	}
}

func (c *Client) remember(q quirks) { c.known.Or(uint32(q)) }

// attempt sends one request, in the form that suits a server.
func (c *Client) attempt(ctx context.Context, r agent.Request, server quirks) (agent.Reply, error) {
	sent, err := adapt(r, server)
	if err != nil {
		return agent.Reply{}, err
	}
	ctx, watch := watchForStall(ctx, c.config.FirstTokenTimeout, c.config.StallTimeout)
	defer watch.stop()

	t := &turn{room: c.config.MaxReplyBytes, progress: watch.progress}
	if server.usesResponses() {
		err = c.streamResponse(ctx, sent, server, t)
	} else {
		err = c.streamChat(ctx, sent, server, t)
	}
	switch {
	case err != nil && errors.Is(context.Cause(ctx), errStalled):
		return agent.Reply{}, errStalled
	case err != nil:
		return agent.Reply{}, err
	case t.lostPartOf(sent):
		return agent.Reply{}, errPromptCut
	}
	return t.reply(r), nil
}
