package acceptance

import (
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/pothier/pothier/internal/testkit"
)

func TestTheOfficialClientStartsTheBinaryAndCallsItsTools(t *testing.T) {
	u := newUser(t)
	u.run(0, "sync", testkit.Sample(t))
	cmd := u.command("mcp")
	cmd.Stdout = nil
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: cmd}, nil)
	testkit.Must(t, err)

	listed, err := session.ListTools(t.Context(), nil)
	testkit.Must(t, err)
	var names string
	for _, tool := range listed.Tools {
		names += " " + tool.Name
	}
	testkit.Says(t, names, " ask", " verify", " search_articles", " read_decision", "!ask_user")

	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{
		Name: "read_article", Arguments: map[string]string{"citation": "art. 9200 C. civ.", "at": "2009-05-12"},
	})
	testkit.Must(t, err)
	testkit.Says(t, result.Content[0].(*mcp.TextContent).Text, "quatre pour cent", `"to":"2010-01-01"`)

	testkit.Must(t, session.Close())
	testkit.Equal(t, cmd.ProcessState.ExitCode(), 0)
}
