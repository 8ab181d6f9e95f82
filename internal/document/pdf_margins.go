package document

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/pothier/pothier/internal/lazy"
)

// marginLines is the most lines that a header or a footer is taken to have.
const marginLines = 6

var (
	digitRun   = lazy.Regexp(`\d+`)
	pageNumber = lazy.Regexp(`^(?i:page |p\. ?)?[-–—] ?(\d{1,4}) ?[-–—]$|^(?i:page |p\. ?)?(\d{1,4})(?: ?(?:/|sur|of) ?\d{1,4})?$`)
)

// marginKey is equal for two lines that repeat each other on different pages.
type marginKey struct {
	before, after string
	// shift is the difference between the page and the number that stood between before and after.
	shift  int
	height int
}

// takeMargins removes running headers, footers and page numbers from pages, and returns one of each.
func takeMargins(pages []page) []*pdfLine {
	counts := countMargins(pages)
	var margins []*pdfLine
	given := make(map[marginKey]bool)
	for i, p := range pages {
		taken := make(map[*pdfLine]bool)
		for _, edge := range edges(p.lines) {
			for _, l := range edge {
				key, repeated := repeatedKey(l, counts, len(pages))
				if !repeated && !isPageNumber(l) {
					break
				}
				if taken[l] = true; repeated && !given[key] && !pageNumber().MatchString(l.String()) {
					given[key], margins = true, append(margins, l)
				}
			}
		}
		pages[i].lines = slices.DeleteFunc(p.lines, func(l *pdfLine) bool { return taken[l] })
	}
	return margins
}

// countMargins returns on how many pages each outer line stands.
func countMargins(pages []page) map[marginKey]int {
	counts := make(map[marginKey]int)
	for _, p := range pages {
		seen := make(map[marginKey]bool)
		for _, l := range slices.Concat(edges(p.lines)...) {
			for _, key := range marginKeys(l) {
				if !seen[key] {
					seen[key] = true
					counts[key]++
				}
			}
		}
	}
	return counts
}

// edges returns the lines at the top and at the bottom of a page, outermost first. They stop
// at the last gap, since a margin is set apart from the body.
func edges(lines []*pdfLine) [][]*pdfLine {
	down := slices.SortedStableFunc(slices.Values(lines), func(a, b *pdfLine) int { return cmp.Compare(b.bottom, a.bottom) })
	up := slices.Clone(down)
	slices.Reverse(up)
	apart := func(from []*pdfLine) []*pdfLine {
		n := min(marginLines, len(from)-1)
		for n > 1 && math.Abs(from[n].bottom-from[n-1].bottom) < 1.5*from[n].height() && len(lines) > marginLines {
			n--
		}
		return from[:max(n, 0)]
	}
	return [][]*pdfLine{apart(down), apart(up)}
}

func marginKeys(l *pdfLine) []marginKey {
	text, height := l.String(), int(math.Round(l.bottom/6))
	if l.runs[0].raised { // a note, however often "Ibid." comes back
		return nil
	}
	keys := []marginKey{{before: text, height: height}}
	if divisionTitle().MatchString(text) {
		return keys
	}
	for _, at := range digitRun().FindAllStringIndex(text, 16) {
		if n, err := strconv.Atoi(text[at[0]:at[1]]); err == nil {
			keys = append(keys, marginKey{text[:at[0]], "#" + text[at[1]:], n - l.page, height})
		}
	}
	return keys
}

func repeatedKey(l *pdfLine, counts map[marginKey]int, pages int) (marginKey, bool) {
	for _, key := range marginKeys(l) {
		if n := counts[key]; n >= 5 || n >= 2 && n*3 >= pages {
			return key, true
		}
	}
	return marginKey{}, false
}

func isPageNumber(l *pdfLine) bool {
	match := pageNumber().FindStringSubmatch(l.String())
	return match != nil && match[1]+match[2] == strconv.Itoa(l.page)
}
