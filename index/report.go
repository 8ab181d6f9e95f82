package index

// Report says what an update did.
type Report struct {
	Texts     Tally `json:"texts"`
	Decisions Tally `json:"decisions"`
	// Archives counts those of DILA that were applied, and Unreadable the files that had
	// to be left out of them.
	Archives   int `json:"archives,omitempty"`
	Unreadable int `json:"unreadable,omitempty"`
	// Publication is set if the library was then published on a [Cluster].
	Publication *Publication `json:"publication,omitempty"`
	// Warnings, in French, name the copies set aside, and the texts that shrank or
	// whose history has gaps.
	Warnings []string `json:"warnings"`
}

// Tally counts the texts or the decisions that an update was given.
type Tally struct {
	Added     int `json:"added"`
	Replaced  int `json:"replaced"`
	Unchanged int `json:"unchanged"`
	// Older counts those left alone because the installed copy, or their withdrawal,
	// is more recent.
	Older     int `json:"older"`
	Withdrawn int `json:"withdrawn"`
}

// Changed reports whether the update changed the law in the library.
func (r Report) Changed() bool { return r.Texts.changes()+r.Decisions.changes() > 0 }

func (t Tally) changes() int { return t.Added + t.Replaced + t.Withdrawn }

// Add counts in the report of a later update.
func (r *Report) Add(later Report) {
	r.Texts.add(later.Texts)
	r.Decisions.add(later.Decisions)
	r.Archives, r.Unreadable = r.Archives+later.Archives, r.Unreadable+later.Unreadable
	r.Warnings = append(r.Warnings, later.Warnings...)
}

func (t *Tally) add(other Tally) {
	t.Added += other.Added
	t.Replaced += other.Replaced
	t.Unchanged += other.Unchanged
	t.Older += other.Older
	t.Withdrawn += other.Withdrawn
}
