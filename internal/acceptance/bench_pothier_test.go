//go:build linux

package acceptance

import (
	"io/fs"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/acceptance/yardstick"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// library is a home that the binary synced, and what that cost.
type library struct {
	home string
	cost
}

type cost struct {
	elapsed time.Duration
	peakMB  float64
}

// measure runs the binary, which is compiled before the clock starts.
func (u user) measure(args ...string) cost {
	u.tb.Helper()
	cmd := u.command(args...)
	start := time.Now()
	testkit.Must(u.tb, cmd.Start())
	finish(u.tb, cmd, 0)
	return cost{time.Since(start), float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6}
}

func syncLibrary(b *testing.B, source string) library {
	b.Helper()
	u := newUser(b)
	return library{u.home, u.measure("sync", source)}
}

func (l library) open(b *testing.B) *pothier.Assistant {
	b.Helper()
	assistant, err := pothier.Open(l.home)
	testkit.Must(b, err)
	b.Cleanup(func() { testkit.Must(b, assistant.Close()) })
	return assistant
}

// engine searches through the facade, which also reads the articles and chooses passages.
func (l library) engine(b *testing.B, name string) *engine {
	b.Helper()
	assistant := l.open(b)
	options := &pothier.SearchOptions{Limit: hitCount, At: testkit.Day(yardstick.Day)}
	return &engine{
		name:   name,
		build:  l.elapsed,
		diskMB: func() float64 { return folderMB(b, l.home) },
		search: func(query string) (found []law.Reference, err error) {
			result, err := assistant.Search(b.Context(), query, options)
			if err != nil {
				return nil, err
			}
			for _, hit := range result.Hits {
				found = append(found, hit.Reference)
			}
			return found, nil
		},
	}
}

func folderMB(b *testing.B, folder string) float64 {
	b.Helper()
	var size int64
	testkit.Must(b, filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		size += info.Size()
		return nil
	}))
	return float64(size) / 1e6
}
