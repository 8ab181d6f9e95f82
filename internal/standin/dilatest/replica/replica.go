// Package replica generates archives with the shape and size of DILA's LEGI,
// from a corpus of real wording.
//
// The corpus's code articles in force keep their text, number and wording. All
// the rest is made up, to match the counts measured on the real archives of 2025
// and 2026. Links name versions that exist, but are not mirrored at their other end.
package replica

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/pothier/pothier/internal/standin/dilatest"
)

// The stamps of the full archives, and of the daily that follows them.
const (
	FullStamp  = "20261108-140000"
	DailyStamp = "20261109-210000"
)

// The folders in which the replicate command puts the full archive with its
// daily, and the archive without history, which has the same name.
const (
	HistoryFolder = "history"
	PresentFolder = "present"
)

// A Replica is the plan of a whole base. It holds no generated wording: each
// article is written from the seed whenever an archive needs it.
type Replica struct {
	seed     uint64
	scale    float64
	source   *source
	days     calendar
	codes    []*text
	others   []*text // uncodified
	citable  []*text // codes, each as often as its size warrants
	slots    int
	sections int
}

// New plans a base from a corpus, which is anything that a sync reads. A scale
// of 1 is the real size, given the reference corpus.
func New(ctx context.Context, corpus string, seed uint64, scale float64) (*Replica, error) {
	if scale <= 0 || scale > 1 {
		return nil, errors.New("the scale must be above 0 and at most 1")
	}
	r := &Replica{seed: seed, scale: scale, days: newCalendar()}
	var err error
	if r.source, err = readSource(ctx, corpus); err != nil {
		return nil, err
	}
	r.planCodes()
	r.planOthers()
	return r, nil
}

// Each use of chance has its own stream, so that one can be replayed without the others.
type stream uint64

const (
	planStream stream = iota
	dateStream
	wordStream
	linkStream
	dailyStream
)

func (r *Replica) random(s stream, n int) *rand.Rand {
	return rand.New(rand.NewPCG(r.seed<<8|uint64(s), uint64(n)*0x9e3779b97f4a7c15)) //nolint:gosec // it must be repeatable
}

// WriteFull writes the full archive, in the real order: the texts no longer in
// force, the others, then the eli tree.
func (r *Replica) WriteFull(out io.Writer) (Census, error) {
	texts := slices.Concat(r.codes, r.others)
	return write(out, dilatest.Full(FullStamp), func(p *packer) {
		for _, t := range texts {
			if t.NonVigueur {
				r.packFolder(p, t, r.articles(t, t.chains))
			} else {
				r.packStaleCopies(p, t)
			}
		}
		for _, t := range texts {
			if !t.NonVigueur {
				r.packFolder(p, t, r.articles(t, t.chains))
			}
		}
		for _, t := range r.others {
			if t.Signed >= "2014" { // ELI covers recent texts
				p.add(t.Text, t.ELI()...)
			}
		}
	})
}

// WritePresent writes a full archive of the same codes with only their versions
// in force: what a library would hold without history.
func (r *Replica) WritePresent(out io.Writer) (Census, error) {
	return write(out, dilatest.Full(FullStamp), func(p *packer) {
		for _, t := range r.codes {
			articles := slices.DeleteFunc(r.articles(t, t.chains), func(a dilatest.Article) bool { return !inForce(a) })
			for i := range articles {
				articles[i].Chain = nil
			}
			if !t.NonVigueur {
				r.packFolder(p, t, articles)
			}
		}
	})
}

// packFolder adds a text's folder. As on a disk, articles come by id, which
// parts the versions of one article.
func (r *Replica) packFolder(p *packer, t *text, articles []dilatest.Article) {
	top, sections := t.Outline(articles)
	p.addArticles(t.Text, articles)
	p.addSections(t.Text, sections)
	p.addText(r.prefaced(t), top)
}

// packStaleCopies adds the articles of a text in force that the other tree also
// holds, in an older state.
func (r *Replica) packStaleCopies(p *packer, t *text) {
	stale := time.Date(2019, time.March, 1, 0, 0, 0, 0, time.UTC)
	for _, a := range r.articles(t, t.inBothTrees()) {
		a.Links = a.Links[:len(a.Links)/2]
		p.add(t.Text, t.InNonVigueur().Article(a).At(stale))
		p.census.InBothTrees++
	}
}

// write runs fill while another goroutine compresses what it adds.
func write(out io.Writer, archive dilatest.Archive, fill func(*packer)) (Census, error) {
	p := &packer{batches: make(chan []dilatest.File, 16), census: Census{States: map[string]int{}}}
	go func() {
		defer close(p.batches)
		fill(p)
		p.batches <- p.batch
	}()
	w := archive.NewWriter(out)
	for batch := range p.batches {
		w.Add(batch...)
	}
	return p.census, w.Close()
}
