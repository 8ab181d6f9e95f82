package server

import (
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/pothier/pothier/agent"
)

// metrics take their labels from closed lists, never from a request.
type metrics struct {
	serve             handler
	inFlight, runs    prometheus.Gauge
	requests, answers *prometheus.CounterVec
	tokens            *prometheus.CounterVec
	durations         *prometheus.HistogramVec
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	return &metrics{
		serve:    mount(promhttp.HandlerFor(registry, promhttp.HandlerOpts{})),
		inFlight: with.NewGauge(prometheus.GaugeOpts{Name: "pothier_http_requests_in_flight", Help: "Requests under way."}),
		runs:     with.NewGauge(prometheus.GaugeOpts{Name: "pothier_runs_in_flight", Help: "Questions, checks, notes and MCP calls under way."}),
		requests: counter("pothier_http_requests_total", "Requests answered.", "route", "status", "code"),
		answers:  counter("pothier_answers_total", "Questions answered.", "outcome"),
		tokens:   counter("pothier_model_tokens_total", "Tokens that models read and wrote.", "direction"),
		durations: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "pothier_http_request_duration_seconds", Help: "Time to answer a request.",
			Buckets: []float64{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30, 120, 600},
		}, []string{"route"}),
	}
}

func (m *metrics) countRequest(route string, status int, failure code, elapsed time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status), string(failure)).Inc()
	m.durations.WithLabelValues(route).Observe(elapsed.Seconds())
}

func (m *metrics) countAnswer(answer agent.Answer) {
	outcome := "answered"
	if answer.Partial {
		outcome = "partial"
	} else if answer.Abstained {
		outcome = "abstained"
	}
	m.answers.WithLabelValues(outcome).Inc()
	m.tokens.WithLabelValues("input").Add(float64(answer.Usage.InputTokens))
	m.tokens.WithLabelValues("output").Add(float64(answer.Usage.OutputTokens))
}
