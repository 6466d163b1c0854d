//! Runs the engine off the server's I/O threads, with a bound on the work and on the queue.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use crate::api::answers::GoOn;

/// How many requests may wait for a worker.
const QUEUE: usize = 64;

#[derive(Clone)]
pub struct Workers {
    /// A permit for each request that is waiting or running.
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
    /// How long a request may wait and run, together.
    patience: Duration,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    QueueFull,
    OutOfTime,
}

impl Workers {
    /// Leaves one core to the connections, where there are several.
    pub fn for_this_machine(patience: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::new((cores - 1).max(1), QUEUE, patience)
    }

    fn new(count: usize, queue: usize, patience: Duration) -> Self {
        let permits = |count| Arc::new(Semaphore::new(count));
        Self { admitted: permits(count + queue), running: permits(count), patience }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(GoOn) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let admitted = self.admitted.clone().try_acquire_owned().or(Err(Refusal::QueueFull))?;
        let deadline = Instant::now() + self.patience;
        let in_turn = async {
            let running = self.running.clone().acquire_owned().await.ok()?;
            let worker = tokio::task::spawn_blocking(move || {
                // The permits stay with the work, which can outlast its request by a step.
                let _permits = (admitted, running);
                let in_time = || Instant::now() < deadline;
                Some(work(&in_time)).filter(|_| in_time())
            });
            worker.await.ok()?
        };
        timeout_at(deadline, in_turn).await.ok().flatten().ok_or(Refusal::OutOfTime)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_and_then_recovers() {
        let workers = Workers::new(1, 1, Duration::from_secs(3600));
        let (release, held) = std::sync::mpsc::channel();
        let refused = async {
            let outcome = workers.run(|_| 3).await;
            release.send(1).unwrap();
            outcome
        };
        let first = workers.run(move |_| held.recv().unwrap());
        let outcomes = tokio::join!(biased; first, workers.run(|_| 2), refused);
        assert_eq!(outcomes, (Ok(1), Ok(2), Err(Refusal::QueueFull)));
        assert_eq!(workers.run(|_| 4).await, Ok(4));
    }

    #[tokio::test]
    async fn endless_work_is_stopped_and_frees_its_worker() {
        let workers = Workers::new(1, 0, Duration::from_millis(1));
        assert_eq!(workers.run(|go_on| while go_on() {}).await, Err(Refusal::OutOfTime));
        assert!(workers.running.acquire().await.is_ok());
    }
}
