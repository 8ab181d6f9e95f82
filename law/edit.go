package law

// Edit is a stretch of a comparison between two wordings.
type Edit struct {
	Op   Op     `json:"op"`
	Text string `json:"text"`
}

// Op says what became of a stretch of text.
type Op string

// The operations of a comparison.
const (
	Kept     Op = "kept"
	Deleted  Op = "deleted"
	Inserted Op = "inserted"
)
