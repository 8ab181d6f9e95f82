package cli

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/mcpserver"
	"github.com/pothier/pothier/internal/server"
	"github.com/pothier/pothier/internal/web"
)

const (
	defaultAddr  = "127.0.0.1:8080"
	maxTokenSize = 4096
	// maxBodySize is in MiB. No document may be larger.
	maxBodySize = 200
)

// serving holds the flags of serve.
type serving struct {
	addr, tokenFile, certFile, keyFile string
	bodySize                           int
	access                             server.Access
	limits                             server.Limits
	ask                                pothier.AskOptions
}

func (a *app) serveCommand() *cobra.Command {
	var s serving
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Servir la page web, l'API HTTP et MCP",
		Long: `Sert la page web, l'API HTTP que décrit /openapi.json, et MCP à l'adresse /mcp.
Une synchronisation achevée est prise en compte sans redémarrage.

Sans option, seul cet ordinateur peut s'y connecter. Toute autre adresse demande un
jeton d'accès, donné par POTHIER_SERVE_TOKEN ou --token-file. Le journal, en JSON sur
la sortie d'erreur, ne contient jamais de question ni de document.`,
		Example: `  pothier serve
  pothier serve --addr :8443 --token-file jeton --allow-host droit.example.fr \
    --tls-cert cert.pem --tls-key cle.pem`,
		Args:              atMostArgs(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		PreRun:            func(*cobra.Command, []string) { a.noOutsideTools, a.forClients = true, true },
		RunE: a.withAgent(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
			return a.serve(ctx, assistant, &s)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&s.addr, "addr", "", "`ADRESSE` d'écoute (sinon "+defaultAddr+")")
	flags.StringVar(&s.tokenFile, "token-file", "", "`FICHIER` qui contient le jeton d'accès (sinon POTHIER_SERVE_TOKEN)")
	flags.StringArrayVar(&s.access.Hosts, "allow-host", nil, "répondre aussi à ce `NOM` d'hôte (option répétable)")
	flags.StringArrayVar(&s.access.Origins, "allow-origin", nil, "admettre les appels des pages de ce `SITE` (option répétable)")
	flags.StringVar(&s.certFile, "tls-cert", "", "servir en HTTPS, avec ce `FICHIER` de certificat")
	flags.StringVar(&s.keyFile, "tls-key", "", "`FICHIER` de la clé du certificat")
	flags.Var(countFlag{&s.bodySize}, "max-body", "taille maximale d'un envoi, en Mo (sinon 32)")
	flags.Var(countFlag{&s.limits.Rate}, "rate", "nombre maximal de demandes par seconde et par client (sinon 100)")
	flags.Var(countFlag{&s.limits.Runs}, "max-runs", "nombre maximal de questions et de contrôles simultanés (sinon 16)")
	flags.Var(durationFlag{&s.limits.Time}, "timeout", "durée maximale d'un envoi ou d'une consultation (sinon 1m)")
	flags.Var(durationFlag{&s.limits.Drain}, "drain", "à l'arrêt, durée laissée aux demandes en cours (sinon 25s)")
	a.addReachFlags(cmd)
	a.addModelFlags(cmd, &s.ask)
	return cmd
}

func (a *app) serve(ctx context.Context, assistant *pothier.Assistant, s *serving) error {
	s.ask.Reach = a.reach()
	if err := cmp.Or(s.complete(a.getenv), checkAskOptions(ctx, assistant, s.ask)); err != nil {
		return err
	}
	certificate, err := s.certificate()
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("l'adresse %s est déjà prise : choisissez-en une autre avec --addr", s.addr)
	} else if err != nil {
		return fmt.Errorf("impossible d'écouter sur %s : %w", s.addr, fault.System(err))
	}
	if isTerminal(a.stderr) {
		fmt.Fprintf(a.stderr, "Pothier répond sur %s (Ctrl-C pour l'arrêter).\n", urlOf(listener, certificate))
	}
	return server.New(assistant, server.Config{
		Page:   web.Handler(),
		MCP:    mcpserver.Handler(assistant, mcpserver.Options{Version: version(), Reach: a.reach()}),
		Logger: slog.New(slog.NewJSONHandler(a.stderr, nil)),
		Reach:  a.reach(), Budget: s.ask.Budget, Strategy: s.ask.Strategy,
		Access: s.access, Limits: s.limits,
	}).Serve(ctx, listener, certificate)
}

// checkAskOptions finds out at once what would make every question fail, such as a strategy
// with no model: Ask checks its options before it does any work.
func checkAskOptions(ctx context.Context, assistant *pothier.Assistant, options pothier.AskOptions) error {
	ctx, cancel := context.WithCancel(ctx)
	cancel()
	if _, err := assistant.Ask(ctx, "?", &options); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func urlOf(listener net.Listener, certificate *tls.Certificate) string {
	if certificate != nil {
		return "https://" + listener.Addr().String()
	}
	return "http://" + listener.Addr().String()
}

// complete reads the token, and refuses what is wrong or unsafe before anything listens.
func (s *serving) complete(getenv func(string) string) (err error) {
	s.addr = cmp.Or(s.addr, defaultAddr)
	if s.bodySize > maxBodySize {
		return usageError("--max-body ne peut pas dépasser %d Mo", maxBodySize)
	}
	s.limits.Body = int64(s.bodySize) << 20
	s.access.Token = strings.TrimSpace(getenv("POTHIER_SERVE_TOKEN"))
	if s.tokenFile != "" {
		if s.access.Token, err = readToken(s.tokenFile); err != nil {
			return fmt.Errorf("%s : %w", s.tokenFile, err)
		}
	}
	if host, _, _ := net.SplitHostPort(s.addr); host != "" {
		s.access.Hosts = append(s.access.Hosts, host)
	}
	return s.access.Check(s.addr)
}

func readToken(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fault.System(err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxTokenSize+1))
	if err != nil {
		return "", fault.System(err)
	}
	token := strings.TrimSpace(french.Decode(raw))
	if token == "" || len(raw) > maxTokenSize {
		return "", usageError("ce fichier doit contenir le jeton d'accès, et lui seul")
	}
	return token, nil
}

// certificate returns nil for plain HTTP.
func (s *serving) certificate() (*tls.Certificate, error) {
	if s.certFile == "" && s.keyFile == "" {
		return nil, nil
	}
	if s.certFile == "" || s.keyFile == "" {
		return nil, usageError("--tls-cert et --tls-key vont ensemble")
	}
	certificate, err := tls.LoadX509KeyPair(s.certFile, s.keyFile)
	if err != nil {
		return nil, fmt.Errorf("impossible de lire le certificat %s et sa clé %s : %w", s.certFile, s.keyFile, fault.System(err))
	}
	return &certificate, nil
}
