package cli

import (
	"errors"
	"net"
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/testkit"
)

// This stops short of the command, which would listen on those addresses if the check broke.
func TestServeWantsATokenBeyondLoopback(t *testing.T) {
	const token = "un-jeton-assez-long"
	none := func(string) string { return "" }
	for _, addr := range []string{":8080", "0.0.0.0:8080", "droit.example:8080"} {
		if err := (&serving{addr: addr}).complete(none); !errors.Is(err, pothier.ErrInvalid) {
			t.Errorf("%s with no token: got %v", addr, err)
		}
		testkit.Must(t, (&serving{addr: addr}).complete(func(string) string { return token }))
	}
	s := serving{tokenFile: filepath.Join(t.TempDir(), "jeton")}
	testkit.Must(t, os.WriteFile(s.tokenFile, []byte("\ufeff"+token+"\r\n"), 0o600))
	testkit.Must(t, s.complete(func(string) string { return "celui-de-l-environnement" }))
	testkit.Equal(t, s.access.Token, token)
	testkit.Equal(t, s.addr, "127.0.0.1:8080")
}

func TestServeRefusesBadSettingsBeforeListening(t *testing.T) {
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	defer taken.Close()
	empty := filepath.Join(t.TempDir(), "vide")
	testkit.Must(t, os.WriteFile(empty, nil, 0o600))
	serve := func(s *shell, wantStatus int, args ...string) string {
		return s.run(wantStatus, append([]string{"serve", "--addr", taken.Addr().String()}, args...)...).stderr
	}
	s := newShell(t)
	for says, args := range map[string][]string{
		"option inconnue : --token": {"--token", "un-jeton-assez-long"},
		"doit contenir le jeton":    {"--token-file", empty},
		"origine incorrecte":        {"--allow-origin", "*"},
		"vont ensemble":             {"--tls-cert", empty},
		"entier positif":            {"--rate", "0"},
		"200 Mo":                    {"--max-body", "201"},
		"demande un modèle":         {"--strategy", "react"},
		"PISTE":                     {"--remote"},
	} {
		testkit.Says(t, serve(s, exitUsage, args...), says)
	}
	testkit.Says(t, serve(newShell(t, "POTHIER_SERVE_TOKEN=secret"), exitUsage), "au moins 16", "!secret")
	testkit.Says(t, serve(s, exitFailed, "--token-file", empty+"x"), "introuvable")
	testkit.Says(t, serve(s, exitFailed, "--tls-cert", empty, "--tls-key", empty), "impossible de lire le certificat")
	testkit.Says(t, serve(s, exitFailed), taken.Addr().String())
}
