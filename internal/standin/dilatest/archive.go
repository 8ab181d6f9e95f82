package dilatest

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"
)

// StampLayout is the form of the stamp in an archive's name.
const StampLayout = "20060102-150405"

// An Archive is a full or daily archive of one base.
type Archive struct {
	// Base is LEGI when empty.
	Base  string
	Stamp string
	Daily bool
	// Deleted lists paths of files, with or without ".xml"; DeletedFolders, of texts.
	Deleted, DeletedFolders []string
	Files                   []File
}

// Full returns a full archive of LEGI. It ends with an eli tree, as the real one does.
func Full(stamp string, files ...File) Archive { return Archive{Stamp: stamp, Files: files} }

// Daily returns a daily archive of LEGI.
func Daily(stamp string, files ...File) Archive {
	return Archive{Stamp: stamp, Daily: true, Files: files}
}

// Of returns the same archive in another base, such as CASS.
func (a Archive) Of(base string) Archive {
	a.Base = base
	return a
}

func (a Archive) base() string { return cmp.Or(a.Base, "LEGI") }

// Name returns the name under which DILA would publish the archive.
func (a Archive) Name() string {
	if a.Daily {
		return a.base() + "_" + a.Stamp + ".tar.gz"
	}
	return "Freemium_" + strings.ToLower(a.base()) + "_global_" + a.Stamp + ".tar.gz"
}

// Bytes returns the archive as a tar.gz.
func (a Archive) Bytes(tb testing.TB) []byte {
	tb.Helper()
	var buffer bytes.Buffer
	if err := a.NewWriter(&buffer).Close(); err != nil {
		tb.Fatal(err)
	}
	return buffer.Bytes()
}

// Save writes the archive under its name in a temporary folder, and returns its path.
func (a Archive) Save(tb testing.TB) string {
	tb.Helper()
	name := filepath.Join(tb.TempDir(), a.Name())
	if err := os.WriteFile(name, a.Bytes(tb), 0o600); err != nil {
		tb.Fatal(err)
	}
	return name
}

// A Writer streams an archive. Close reports its first error.
type Writer struct {
	archive Archive
	stamp   time.Time
	gzip    *gzip.Writer
	buffer  *bufio.Writer
	tar     *tar.Writer
	folder  string // of the last member, with its slash
	err     error
}

// NewWriter starts the archive with its deletion lists and its files. More may be added.
func (a Archive) NewWriter(out io.Writer) *Writer {
	w := &Writer{archive: a, gzip: gzip.NewWriter(out)}
	w.buffer = bufio.NewWriterSize(w.gzip, 1<<16)
	w.tar = tar.NewWriter(w.buffer)
	w.stamp, w.err = time.Parse(StampLayout, a.Stamp)
	list := "liste_suppression_" + strings.ToLower(a.base())
	w.addList(list+".dat", a.Deleted, "\n")
	w.addList(list+"_dossier.dat", a.DeletedFolders, " D\n")
	w.Add(a.Files...)
	return w
}

func (w *Writer) addList(name string, paths []string, lineEnd string) {
	var body []byte
	for _, p := range paths {
		body = append(append(body, strings.TrimSuffix(p, ".xml")...), lineEnd...)
	}
	if body != nil {
		w.Add(File{Path: name, Body: body})
	}
}

// Add appends members, each after an entry for every folder that it enters.
func (w *Writer) Add(files ...File) {
	for _, f := range files {
		name := f.Path
		if w.archive.Daily {
			name = w.archive.Stamp + "/" + name
		}
		folder, _ := path.Split(name)
		for i := range len(folder) {
			if folder[i] == '/' && !strings.HasPrefix(w.folder, folder[:i+1]) {
				w.write(&tar.Header{Typeflag: tar.TypeDir, Name: folder[:i+1], Mode: 0o755}, nil)
			}
		}
		w.folder = folder
		header := &tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: 0o644, ModTime: f.ModTime, Size: int64(len(f.Body))}
		if f.Target != "" {
			header.Typeflag, header.Linkname = tar.TypeSymlink, f.Target
		}
		w.write(header, f.Body)
	}
}

func (w *Writer) write(header *tar.Header, body []byte) {
	if w.err != nil {
		return
	}
	header.Format = tar.FormatGNU
	if header.ModTime.IsZero() {
		header.ModTime = w.stamp
	}
	if w.err = w.tar.WriteHeader(header); w.err == nil {
		_, w.err = w.tar.Write(body)
	}
}

// Close ends the archive.
func (w *Writer) Close() error {
	if !w.archive.Daily && w.archive.base() == "LEGI" {
		w.Add(Statute("JORFTEXT000000000001", "00-1", "2000-01-01", "").ELI()...)
	}
	return errors.Join(w.err, w.tar.Close(), w.buffer.Flush(), w.gzip.Close())
}

// ELI returns the text's members in the eli tree: an empty file and a symbolic link.
func (t Text) ELI() []File {
	folder := "legi/global/eli/" + strings.ToLower(t.Nature) + "/" + strings.ReplaceAll(t.Signed, "-", "/") + "/" + cmp.Or(t.NOR, t.CID)
	target := "../../../../../../" + strings.TrimPrefix(t.Folder(), "legi/global/") + "/texte/version/" + t.id() + ".xml"
	return []File{{Path: folder + "/versions.xml"}, {Path: folder + "/" + t.id() + ".xml", Target: target}}
}
