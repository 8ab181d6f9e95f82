package eval

import (
	"context"
	"fmt"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

// reciting is a model that always says the same.
type reciting string

func (r reciting) Complete(context.Context, agent.Request) (agent.Reply, error) {
	return agent.Reply{Text: string(r)}, nil
}

func unaided(t *testing.T, reply string) (*agent.Run, error) {
	t.Helper()
	return Unaided(reciting(reply), today, agent.Budget{})(t.Context(), "Qui répare ?")
}

func TestAQuotationFromMemoryIsCheckedWhereverItStands(t *testing.T) {
	for reply, want := range map[string]string{
		"C. civ., art. 1 : «a» ; C. civ., art. 2 : «b»":          "1[a] 2[b] ",
		"C. civ., art. 1 :\n> «a»\nC. civ., art. 2":              "1[a] 2[] ",
		"«a» (C. civ., art. 1)\n«b» (C. civ., art. 2)":           "1[a] 2[b] ",
		"C. civ., art. 1\nOn parle de «faute».\nC. civ., art. 2": "1[] 2[] ",
		"*Code civil*, article 1 : «a»":                          "1[a] ",
	} {
		run, err := unaided(t, reply)
		testkit.Must(t, err)
		var got string
		for _, c := range run.Citations {
			testkit.Equal(t, c.Code, "Code civil")
			got += fmt.Sprintf("%s%s ", c.Number, c.MoreQuotes)
		}
		testkit.Equal(t, got, want)
	}
}

func TestAnAbstentionFromMemoryAndNoReplyAtAll(t *testing.T) {
	for reply, want := range map[string]bool{"ABSTENTION car hors sujet": true, "Abstention\u00a0: hors sujet.": true, "Abstention fautive : elle engage.": false} {
		run, err := unaided(t, reply)
		testkit.Must(t, err)
		testkit.Equal(t, run.Abstained, want)
	}
	if _, err := unaided(t, " "); err == nil {
		t.Error("an empty reply was taken for an answer")
	}
}
