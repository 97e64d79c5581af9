//! The metrics. Hosts' dashboards depend on their names, types and buckets.

use std::time::Duration;

use prometheus::{
    Histogram, IntCounter, IntGauge, IntGaugeVec, Registry, TextEncoder, register_histogram_with_registry,
    register_int_counter_with_registry, register_int_gauge_vec_with_registry, register_int_gauge_with_registry,
};

const BUCKET_SECONDS: [f64; 8] = [0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.0, 3.0];

pub struct Counters {
    registry: Registry,
    interactions: IntCounter,
    answer_seconds: Histogram,
    deferred: IntCounter,
    failed: IntCounter,
    undelivered: IntCounter,
    queued_jobs: IntGauge,
    backlog: IntGauge,
    gateway_up: IntGauge,
    shard_up: IntGaugeVec,
}

impl Counters {
    pub fn answered(&self, took: Duration, deferred: bool, failed: bool) {
        self.interactions.inc();
        self.answer_seconds.observe(took.as_secs_f64());
        self.deferred.inc_by(deferred.into());
        self.failed.inc_by(failed.into());
    }

    pub fn undelivered(&self) {
        self.undelivered.inc();
    }

    /// Every metric in Prometheus's text format, with the gauges at the given values.
    pub(super) fn encode(
        &self,
        queued_jobs: usize,
        backlog: usize,
        shards_up: &[(u32, bool)],
    ) -> prometheus::Result<String> {
        self.queued_jobs.set(queued_jobs as i64);
        self.backlog.set(backlog as i64);
        self.gateway_up.set(shards_up.iter().all(|&(_, is_up)| is_up).into());
        // A shard may have gone to another process.
        self.shard_up.reset();
        for &(shard, is_up) in shards_up {
            self.shard_up.get_metric_with_label_values(&[shard.to_string()])?.set(is_up.into());
        }
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }

    fn register() -> prometheus::Result<Counters> {
        let registry = Registry::new();
        let counter = |name: &str, help: &str| register_int_counter_with_registry!(name, help, registry);
        let gauge = |name: &str, help: &str| register_int_gauge_with_registry!(name, help, registry);
        Ok(Counters {
            interactions: counter("parlor_interactions_total", "Interactions answered.")?,
            answer_seconds: register_histogram_with_registry!(
                "parlor_answer_seconds",
                "From an interaction's arrival until Discord has its answer.",
                BUCKET_SECONDS.to_vec(),
                registry
            )?,
            deferred: counter("parlor_deferred_total", "Answers that had to be deferred.")?,
            failed: counter("parlor_failed_total", "Interactions answered with busy or an apology.")?,
            undelivered: counter("parlor_undelivered_total", "Answers, redraws and pings that Discord did not take.")?,
            queued_jobs: gauge("parlor_queued_jobs", "Jobs waiting for the database.")?,
            gateway_up: gauge("parlor_gateway_up", "Whether every shard's heartbeats are being acknowledged.")?,
            backlog: gauge("parlor_outbox_backlog", "Games and other things with a message waiting to be sent.")?,
            shard_up: register_int_gauge_vec_with_registry!(
                "parlor_shard_up",
                "Whether the shard's heartbeats are being acknowledged.",
                &["shard"],
                registry
            )?,
            registry,
        })
    }
}

impl Default for Counters {
    fn default() -> Counters {
        Counters::register().expect("the metrics' names are valid and distinct")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_types_and_buckets_are_the_released_ones() {
        let counters = Counters::default();
        counters.answered(Duration::from_millis(250), false, true);
        counters.answered(Duration::from_millis(2500), true, true);
        counters.answered(Duration::from_secs(4), false, false);
        (0..4).for_each(|_| counters.undelivered());
        let text = counters.encode(7, 5, &[(0, true)]).unwrap();
        let lines: Vec<_> = text.lines().filter(|line| !line.starts_with("# HELP")).collect();
        let expected = r#"# TYPE parlor_answer_seconds histogram
parlor_answer_seconds_bucket{le="0.005"} 0
parlor_answer_seconds_bucket{le="0.01"} 0
parlor_answer_seconds_bucket{le="0.025"} 0
parlor_answer_seconds_bucket{le="0.1"} 0
parlor_answer_seconds_bucket{le="0.25"} 1
parlor_answer_seconds_bucket{le="1"} 1
parlor_answer_seconds_bucket{le="2"} 1
parlor_answer_seconds_bucket{le="3"} 2
parlor_answer_seconds_bucket{le="+Inf"} 3
parlor_answer_seconds_sum 6.75
parlor_answer_seconds_count 3
# TYPE parlor_deferred_total counter
parlor_deferred_total 1
# TYPE parlor_failed_total counter
parlor_failed_total 2
# TYPE parlor_gateway_up gauge
parlor_gateway_up 1
# TYPE parlor_interactions_total counter
parlor_interactions_total 3
# TYPE parlor_outbox_backlog gauge
parlor_outbox_backlog 5
# TYPE parlor_queued_jobs gauge
parlor_queued_jobs 7
# TYPE parlor_shard_up gauge
parlor_shard_up{shard="0"} 1
# TYPE parlor_undelivered_total counter
parlor_undelivered_total 4"#;
        assert_eq!(lines.join("\n"), expected);
    }
}
