package store

import (
	"context"
	"database/sql"
	"sync"
)

// prepared holds the statements that are not running, by their text: parsing takes longer than
// most look-ups. A statement serves one query at a time. The zero value is ready.
type prepared struct {
	mu   sync.Mutex
	idle map[string][]*sql.Stmt
}

func (p *prepared) take(ctx context.Context, conn *sql.Conn, query string) (*sql.Stmt, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	idle := p.idle[query]
	if len(idle) == 0 {
		return conn.PrepareContext(ctx, query) //nolint:sqlclosecheck // by close
	}
	p.idle[query] = idle[1:]
	return idle[0], nil
}

func (p *prepared) keep(query string, statement *sql.Stmt) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.idle == nil {
		p.idle = make(map[string][]*sql.Stmt)
	}
	p.idle[query] = append(p.idle[query], statement)
}

func (p *prepared) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, statements := range p.idle {
		for _, statement := range statements {
			_ = statement.Close() // it only frees memory
		}
	}
	p.idle = nil
}
