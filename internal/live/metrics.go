package live

import (
	"cmp"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/morris/internal/live/protocol"
)

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	writes   prometheus.Histogram
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, count func(*service) int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
			sv := s.service.Load()
			if sv == nil {
				return 0
			}
			sv.mu.Lock()
			defer sv.mu.Unlock()
			return float64(count(sv))
		})
	}
	gauge("morris_live_sockets", "Open connections.", func(sv *service) int { return len(sv.sockets) })
	gauge("morris_live_games", "Games that are open on this instance, or whose clock runs.", func(sv *service) int { return len(sv.games) })
	gauge("morris_live_rooms", "Rooms that are in use on this instance.", func(sv *service) int { return len(sv.rooms) })
	return &metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "morris_live_requests_total", Help: "Requests, by type and answer."}, []string{"type", "answer"}),
		writes: add.NewHistogram(prometheus.HistogramOpts{
			Name: "morris_live_write_seconds", Help: "The time to put a game on disk.", Buckets: prometheus.ExponentialBuckets(0.00025, 2, 14),
		}),
	}
}

func (m *metrics) count(ask protocol.RequestType, reason protocol.Reason) {
	m.requests.WithLabelValues(string(cmp.Or(ask, "unread")), string(cmp.Or(reason, "done"))).Inc()
}

// Metrics returns a handler that gives the server's figures to Prometheus. It is not for the public.
func (s *Server) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
}
