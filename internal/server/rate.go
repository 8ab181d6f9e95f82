package server

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	maxClients = 10_000
	// minBurst lets the page load its parts, however low the rate.
	minBurst = 20
)

// clients keeps each client to a rate, in bounded memory.
type clients struct {
	rate, burst int

	mu      sync.Mutex
	buckets map[netip.Prefix]*rate.Limiter
	// crowd is shared by those who come when there is no room. Forgetting others to make
	// room would let a client with many addresses start afresh.
	crowd *rate.Limiter
	swept time.Time
}

func newClients(perSecond int) *clients {
	c := &clients{rate: perSecond, burst: max(2*perSecond, perSecond, minBurst), buckets: make(map[netip.Prefix]*rate.Limiter)}
	c.crowd = c.newBucket()
	return c
}

func (c *clients) newBucket() *rate.Limiter { return rate.NewLimiter(rate.Limit(c.rate), c.burst) }

func (c *clients) allow(remoteAddr string, now time.Time) bool {
	client := clientOf(remoteAddr)
	c.mu.Lock()
	defer c.mu.Unlock()
	bucket, known := c.buckets[client]
	if !known {
		bucket = c.crowd
		if c.makeRoom(now) {
			bucket = c.newBucket()
			c.buckets[client] = bucket
		}
	}
	return bucket.AllowN(now, 1)
}

// makeRoom forgets the clients whose bucket has filled up again, which loses nothing.
func (c *clients) makeRoom(now time.Time) bool {
	if len(c.buckets) >= maxClients && now.Sub(c.swept) >= time.Second {
		c.swept = now
		maps.DeleteFunc(c.buckets, func(_ netip.Prefix, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(c.burst) })
	}
	return len(c.buckets) < maxClients
}

// clientOf takes an IPv6 client to be its /64, all of which one subscriber gets. It trusts
// no forwarding header, since a client can write any.
func clientOf(remoteAddr string) netip.Prefix {
	peer, _ := netip.ParseAddrPort(remoteAddr) // those with no address count as one
	address := peer.Addr().Unmap().WithZone("")
	return netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked()
}
