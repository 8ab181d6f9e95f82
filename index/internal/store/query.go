package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"github.com/pothier/pothier/law"
)

// each yields a query's rows, as scan reads them.
func each[T any](ctx context.Context, r *Reader, scan func(*sql.Rows) (T, error), query string, args ...any) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var zero T
		if err := ctx.Err(); err != nil {
			yield(zero, err)
			return
		}
		// The driver would cancel by interrupting the connection, and so every other query on it.
		lasting := context.WithoutCancel(ctx)
		statement, err := r.prepared.take(lasting, r.conn, query)
		if err != nil {
			yield(zero, err)
			return
		}
		rows, err := statement.QueryContext(lasting, args...)
		if err != nil {
			yield(zero, errors.Join(err, statement.Close())) //nolint:sqlclosecheck // it is kept unless it fails
			return
		}
		defer r.prepared.keep(query, statement)
		defer rows.Close()
		for rows.Next() {
			if err := ctx.Err(); err != nil {
				yield(zero, err)
				return
			}
			if value, err := scan(rows); !yield(value, err) || err != nil {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(zero, err)
		}
	}
}

// all returns a query's rows, as scan reads them.
func all[T any](ctx context.Context, r *Reader, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	var values []T
	for value, err := range each(ctx, r, scan, query, args...) {
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// one returns the row of a query that always has one.
func one[T any](ctx context.Context, r *Reader, scan func(*sql.Rows) (T, error), query string, args ...any) (value T, err error) {
	for value, err := range each(ctx, r, scan, query, args...) {
		return value, err
	}
	return value, sql.ErrNoRows
}

// first returns the first row of a query, or the zero value.
func first[T any](ctx context.Context, r *Reader, scan func(*sql.Rows) (T, error), query string, args ...any) (T, error) {
	value, err := one(ctx, r, scan, query, args...)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return value, err
}

func scanDate(rows *sql.Rows) (day law.Date, err error) {
	err = rows.Scan(dateColumn{&day})
	return day, err
}

func scanOne[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// list is a query argument for json_each.
func list[T Row | string](values []T) string {
	if len(values) == 0 {
		return "[]"
	}
	encoded, _ := json.Marshal(values) // numbers and strings always encode
	return string(encoded)
}

// dateColumn scans a date.
type dateColumn struct{ *law.Date }

func (c dateColumn) Scan(value any) error {
	text, ok := value.(string)
	if !ok {
		return fmt.Errorf("date de type %T", value)
	}
	return c.UnmarshalText([]byte(text))
}

// jsonColumn scans JSON.
type jsonColumn[T any] struct{ into *T }

func (c jsonColumn[T]) Scan(value any) error {
	text, ok := value.(string)
	if !ok {
		return fmt.Errorf("JSON de type %T", value)
	}
	return json.Unmarshal([]byte(text), c.into)
}
