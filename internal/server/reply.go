package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"
)

const (
	jsonType    = "application/json"
	problemType = "application/problem+json"
	streamType  = "text/event-stream"

	// writeTime is how long a client may take to accept a reply, or one event.
	writeTime = time.Minute
)

// reply is a response under way, and what the log will say of it.
type reply struct {
	http.ResponseWriter
	status int
	size   int
	// code and cause are set if the request failed.
	code  code
	cause error
}

func (w *reply) WriteHeader(status int) {
	if w.status == 0 {
		w.status = status
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w *reply) Write(p []byte) (int, error) {
	if w.status == 0 {
		w.status = http.StatusOK
	}
	n, err := w.ResponseWriter.Write(p)
	w.size += n
	return n, err
}

// Flush serves the handlers that look for an [http.Flusher].
func (w *reply) Flush() { _ = http.NewResponseController(w.ResponseWriter).Flush() }

// Unwrap serves [http.ResponseController].
func (w *reply) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// deliver writes to a client that may have stopped reading. A failure needs no handling:
// it ends the request's context, and nobody is left to tell.
func (w *reply) deliver(p []byte) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeTime))
	_, _ = w.Write(p)
}

func (w *reply) send(status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	w.deliver(body)
}

func sendJSON[T any](w *reply, result T) error {
	body, err := encode(result)
	if err == nil {
		w.send(http.StatusOK, jsonType, body)
	}
	return err
}

// encode gives one line, with its newline.
func encode[T any](value T) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return line.Bytes(), err
}

// fail answers with the problem that an error stands for: as the last event, in a stream.
func (w *reply) fail(err error) {
	p := problemOf(err)
	w.code, w.cause = p.Code, err
	body, _ := encode(p) // strings and a number
	switch {
	case w.status == 0:
		p.setHeaders(w.Header())
		w.send(p.Status, problemType, body)
	case w.Header().Get("Content-Type") == streamType:
		w.deliver(frame("error", body))
	}
}

// survive, deferred, makes a problem of a panic. net/http would log its value, which may
// hold a user's text.
func (w *reply) survive() {
	value := recover()
	if value == nil {
		return
	}
	if err, ok := value.(error); ok && errors.Is(err, http.ErrAbortHandler) {
		panic(err)
	}
	w.fail(newPanicError(value))
}
