//go:build unix

package acceptance

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/standin/dilatest/replica"
	"github.com/pothier/pothier/internal/testkit"
)

// keepSearching searches from other processes, one after another, until stop is
// called. What it looks for is in a statute of the sample, which no archive touches.
func keepSearching(t *testing.T, u user) (stop func()) {
	t.Helper()
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			cmd := u.command("search", "--json", "phares repeints")
			if err := cmd.Run(); err != nil || !strings.Contains(fmt.Sprint(cmd.Stdout), "89-461") {
				t.Errorf("a search during a sync: %v\n%s%s", err, cmd.Stdout, cmd.Stderr)
				return
			}
			select {
			case <-stopping:
				return
			case <-time.After(20 * time.Millisecond):
			}
		}
	}()
	return sync.OnceFunc(func() {
		close(stopping)
		<-stopped
	})
}

// A victim is a user whose syncs get killed.
type victim struct {
	user
	// states are the exports that the library may give, in order. It never goes back.
	states []string
	kills  int
}

// kill runs a sync, kills it once due says so unless it has ended, and checks the library.
func (v *victim) kill(due func(elapsed time.Duration) bool, args ...string) {
	v.tb.Helper()
	cmd, ended := v.command(args...), make(chan error, 1)
	testkit.Must(v.tb, cmd.Start())
	go func() { ended <- cmd.Wait() }()
	for start := time.Now(); len(ended) == 0 && !due(time.Since(start)); {
		time.Sleep(time.Millisecond)
	}
	_ = cmd.Process.Kill() // it may have ended
	if err := <-ended; cmd.ProcessState.ExitCode() == -1 {
		v.kills++
	} else if err != nil {
		v.tb.Fatalf("%q after %d kills: %v\n%s", args, v.kills, err, cmd.Stderr)
	}
	state := slices.Index(v.states, v.export())
	if state < 0 {
		v.tb.Fatalf("%q: after %d kills, the library is in no state that a whole sync gives", args, v.kills)
	}
	v.states = v.states[state:]
}

// killThroughout kills a sync in each of several stretches of its usual time, then lets it end.
func (v *victim) killThroughout(random *rand.Rand, usual time.Duration, want string, args ...string) {
	v.tb.Helper()
	const stretches = 6
	before := v.kills
	for i := range stretches {
		moment := time.Duration((float64(i) + random.Float64()) / stretches * float64(usual))
		v.kill(func(elapsed time.Duration) bool { return elapsed >= moment }, args...)
	}
	if v.kills == before {
		v.tb.Errorf("%q always ended before it was killed", args)
	}
	v.run(0, args...)
	if v.export() != want {
		v.tb.Fatalf("%q: after %d kills, the library differs from an undisturbed one", args, v.kills)
	}
}

func TestKillingASyncOfDILANeverDamagesTheLibrary(t *testing.T) {
	t.Parallel()
	base, err := replica.New(t.Context(), testkit.Sample(t), 1, 0.003)
	testkit.Must(t, err)
	written := func(write func(io.Writer) (replica.Census, error)) []byte {
		var archive bytes.Buffer
		_, err := write(&archive)
		testkit.Must(t, err)
		return archive.Bytes()
	}
	fullName, full := dilatest.Full(replica.FullStamp).Name(), written(base.WriteFull)
	firstName, first := dilatest.Daily(replica.DailyStamp).Name(), written(base.WriteDaily)
	second := dilatest.Daily("20261110-210000", roadCode(100, "2026-11-11", "douze")...)

	// An undisturbed user gives the states to expect, and the time that each sync takes.
	server := dilatest.Start(t)
	calm := dilaUser(t, server)
	states, stop := []string{calm.export()}, keepSearching(t, calm)
	defer stop()
	step := func(args ...string) time.Duration {
		start := time.Now()
		calm.run(0, args...)
		elapsed := time.Since(start)
		states = append(states, calm.export())
		return elapsed
	}
	server.Put("LEGI", fullName, full)
	fullTime := step("sync", "codes")
	server.Put("LEGI", firstName, first)
	dailyTime := step("sync")
	server.Add(second)
	dailyTime = max(dailyTime, step("sync")) * 3 / 2
	stop()
	testkit.Equal(t, len(slices.Compact(slices.Clone(states))), 4)

	server = dilatest.Start(t)
	server.Put("LEGI", fullName, full)
	v, random := victim{user: dilaUser(t, server), states: states[:2]}, rand.New(rand.NewPCG(1, 2))
	defer keepSearching(t, v.user)()
	served := func() (total int) {
		for _, r := range server.Requests(fullName) {
			total += int(r.Served)
		}
		return total
	}
	server.Break(dilatest.Fault{BytesPerSecond: len(full)})
	for range 3 {
		limit := served() + 1 + random.IntN(len(full)/4)
		v.kill(func(time.Duration) bool { return served() >= limit }, "sync", "codes")
	}
	server.Heal()
	v.killThroughout(random, fullTime, states[1], "sync", "codes")

	server.Put("LEGI", firstName, first)
	server.Add(second)
	v.states = states[1:]
	v.killThroughout(random, dailyTime, states[3], "sync")
	// An export reads the database alone; this reads the index.
	for _, args := range [][]string{{"search", "--json", "dirigeable"}, {"search", "--json", "--at", "2005-01-01", "bail"}} {
		testkit.Equal(t, v.run(0, args...).stdout, calm.run(0, args...).stdout)
	}
	t.Logf("%d kills", v.kills)
}
