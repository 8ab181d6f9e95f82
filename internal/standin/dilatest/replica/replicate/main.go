// Command replicate writes a replica of DILA's LEGI archives in a folder, and
// prints what each holds. It is a process of its own so that its memory does not
// count in that of the syncs that a benchmark starts.
//
//	replicate [-scale 0.01] [-seed 1] CORPUS FOLDER
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/standin/dilatest/replica"
)

func main() {
	scale, seed := flag.Float64("scale", 1, "share of the real size"), flag.Uint64("seed", 1, "seed of the generator")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: replicate [-scale 0.01] [-seed 1] CORPUS FOLDER")
	}
	base, err := replica.New(context.Background(), flag.Arg(0), *seed, *scale)
	if err != nil {
		log.Fatal(err)
	}
	full, daily := dilatest.Full(replica.FullStamp).Name(), dilatest.Daily(replica.DailyStamp).Name()
	// The full archive comes last, so that its presence vouches for the others.
	for _, archive := range []struct {
		folder, name string
		write        func(io.Writer) (replica.Census, error)
	}{
		{replica.HistoryFolder, daily, base.WriteDaily},
		{replica.PresentFolder, full, base.WritePresent},
		{replica.HistoryFolder, full, base.WriteFull},
	} {
		census, err := save(filepath.Join(flag.Arg(1), archive.folder, archive.name), archive.write)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s/%s: %+v\n", archive.folder, archive.name, census)
	}
}

// save gives a file its name only once it is whole.
func save(path string, write func(io.Writer) (replica.Census, error)) (replica.Census, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return replica.Census{}, err
	}
	file, err := os.Create(path + ".part")
	if err != nil {
		return replica.Census{}, err
	}
	buffer := bufio.NewWriterSize(file, 1<<20)
	census, err := write(buffer)
	if err := errors.Join(err, buffer.Flush(), file.Close()); err != nil {
		return census, err
	}
	return census, os.Rename(file.Name(), path)
}
