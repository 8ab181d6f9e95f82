package server

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pothier/pothier/internal/testkit"
)

// raw sends some bytes and no more, and returns what the server says before it hangs up.
func (s *running) raw(sent string) string {
	s.t.Helper()
	conn, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
	testkit.Must(s.t, err)
	defer conn.Close()
	testkit.Must(s.t, conn.SetDeadline(time.Now().Add(30*time.Second)))
	_, err = io.WriteString(conn, sent)
	testkit.Must(s.t, err)
	received, err := io.ReadAll(conn)
	testkit.Must(s.t, err)
	return string(received)
}

func announcing(route string, size int) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n", route, size)
}

func TestALargeBodyIsRefusedUnread(t *testing.T) {
	s := start(t, sample(t), Config{MCP: blank})
	for route, limit := range map[string]string{"/v1/verify": "32 Mo", "/mcp": "32 Mo", "/v1/note": "8 Mo", "/v1/ask": "256 ko", "/v1/search": "256 ko"} {
		testkit.Says(t, s.raw(announcing(route, 32<<20+1)), "HTTP/1.1 413", `"too_large"`, limit)
	}
}

func TestABodyOfUnknownLengthIsCutOff(t *testing.T) {
	s := start(t, sample(t), Config{MCP: blank, Limits: Limits{Body: 1 << 10}})
	for _, c := range []struct{ route, contentType string }{
		{"/v1/verify", asFile}, {"/v1/verify", asForm}, {"/v1/verify", "Content-Type: " + jsonType},
		{"/v1/note", "Content-Type: " + jsonType}, {"/v1/ask", "Content-Type: " + jsonType}, {"/mcp", "Content-Type: " + jsonType},
	} {
		r := s.request(t.Context(), "POST "+c.route, part(`name="file"`, strings.Repeat("a", 2<<10))+formsEnd, c.contentType)
		r.ContentLength = -1
		s.send(r).fails(413, codeTooLarge, "1 ko")
	}
	s.ok("POST /v1/verify", strings.Repeat("a ", 1<<9), asFile)
}

func TestSlowClientsAreDropped(t *testing.T) {
	s := start(t, sample(t), Config{Limits: Limits{Time: 300 * time.Millisecond, Runs: 1}})
	testkit.Says(t, s.raw("GET /healthz HTTP/1.1\r\nHost: localhost\r\n"), "!200")
	for range 2 { // the first gave its place back
		testkit.Says(t, s.raw(announcing("/v1/verify", 100)+"Vu l'article"), "HTTP/1.1 408", `"too_slow"`)
	}
}

func TestARunMayOutlastTheTimeGivenToSendIt(t *testing.T) {
	const sending = 300 * time.Millisecond
	model := newHeldModel()
	s := start(t, sample(t, withModel(model)), Config{Limits: Limits{Time: sending}})
	go func() { <-model.called; time.Sleep(2 * sending); close(model.freed) }()
	s.ok("POST /v1/ask", askQuestion)
}

func TestALookupHasALimitedTime(t *testing.T) {
	s := start(t, sample(t), Config{Limits: Limits{Time: 300 * time.Millisecond}})
	for range cap(s.lookups) {
		s.lookups <- struct{}{}
	}
	s.do("GET /v1/status", "").fails(504, codeTimeout)
}

func TestRunsBeyondTheLimitAreRefused(t *testing.T) {
	model := newHeldModel()
	s := start(t, sample(t, withModel(model)), Config{MCP: blank, Limits: Limits{Runs: 1}})
	var first sync.WaitGroup
	first.Go(func() { s.ok("POST /v1/ask", askQuestion) })
	<-model.called
	for _, route := range []string{"/v1/ask", "/v1/verify", "/v1/note", "/mcp"} {
		testkit.Equal(t, s.do("POST "+route, "{}").fails(429, codeBusy).header.Get("Retry-After"), "1")
	}
	s.ok("GET /v1/search?query=bail", "")
	testkit.Says(t, s.ok("GET /metrics", "").body, "pothier_runs_in_flight 1")
	close(model.freed)
	first.Wait()
	s.ok("POST /v1/ask", askQuestion)
}

func TestASlowLookupGivesUpItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		place, start := make(slots, 1), time.Now()
		var slow sync.WaitGroup
		slow.Go(func() {
			_, _ = inTurn(t.Context(), place, func() (int, error) { time.Sleep(time.Hour); return 0, nil })
		})
		synctest.Wait()
		waited, err := inTurn(context.WithoutCancel(t.Context()), place, func() (time.Duration, error) { return time.Since(start), nil })
		testkit.Must(t, err)
		testkit.Equal(t, waited, longestTurn)
		slow.Wait()
		testkit.Equal(t, len(place), 0)
	})
}

func TestTheRateAlsoBoundsGuessesAtTheToken(t *testing.T) {
	s := start(t, sample(t), Config{Page: blank, Access: Access{Token: token}, Limits: Limits{Rate: 1}})
	for guesses := 0; ; guesses++ {
		got := s.do("GET /v1/status", "", fmt.Sprint("X-Forwarded-For: 192.0.2.", guesses%250))
		if got.status != http.StatusUnauthorized || guesses > 1000 {
			testkit.Equal(t, got.fails(429, codeRateLimited).header.Get("Retry-After"), "1")
			testkit.Equal(t, guesses >= minBurst, true)
			break
		}
	}
	s.ok("GET /healthz", "")
	s.do("GET /", "").is(http.StatusOK)
}

// passing counts the calls that a client is allowed at one instant.
func passing(c *clients, remoteAddr string, now time.Time) (count int) {
	for c.allow(remoteAddr, now) {
		count++
	}
	return count
}

func TestEachClientHasItsOwnRate(t *testing.T) {
	c, now := newClients(100), time.Now()
	testkit.Equal(t, passing(c, "192.0.2.1:1", now), 200)
	testkit.Equal(t, passing(c, "[::ffff:192.0.2.1]:2", now), 0)
	testkit.Equal(t, passing(c, "192.0.2.2:1", now), 200)
	testkit.Equal(t, passing(c, "192.0.2.1:1", now.Add(time.Second)), 100)
	testkit.Equal(t, passing(c, "[2001:db8::1]:1", now), 200)
	testkit.Equal(t, passing(c, "[2001:db8::2]:1", now), 0)
	testkit.Equal(t, passing(c, "[2001:db8:0:1::1]:1", now), 200)
}

func TestClientsAreRememberedInBoundedMemory(t *testing.T) {
	c, now := newClients(100), time.Now()
	passing(c, "192.0.2.1:1", now)
	for i := range 2 * maxClients {
		c.allow(fmt.Sprintf("[2001:db8:%x::1]:1", i), now)
	}
	testkit.Equal(t, len(c.buckets), maxClients)
	testkit.Equal(t, passing(c, "192.0.2.1:1", now), 0)
	testkit.Equal(t, passing(c, "192.0.2.2:1", now.Add(time.Minute)), 200)
	testkit.Equal(t, len(c.buckets), 1)
}
