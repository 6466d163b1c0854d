//! Shares jobs among threads, and hands their results back in order.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::args::Threads;

/// How far each thread may run ahead of a slow job. This bounds the results held in memory.
const JOBS_AHEAD: usize = 16;

pub struct Pool {
    /// `None` where the calling thread does all the work.
    pool: Option<ThreadPool>,
}

impl Pool {
    /// Where the system refuses more threads, one does the work.
    pub fn new(Threads { threads }: Threads) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let count = threads.map_or_else(cores, usize::from);
        if count <= 1 {
            return Self { pool: None };
        }
        Self { pool: ThreadPoolBuilder::new().num_threads(count).build().ok() }
    }

    /// Gives `take` the result of each job in turn, until it fails.
    pub fn in_order<Job: Send, Done: Send, Stop>(
        &self,
        jobs: impl Iterator<Item = Job>,
        work: impl Fn(Job) -> Done + Sync,
        mut take: impl FnMut(Done) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (_, most_jobs) = jobs.size_hint();
        if let Some(pool) = &self.pool
            && most_jobs.is_none_or(|most| most > 1)
        {
            return share_in_order(pool, jobs, &work, take);
        }
        for job in jobs {
            take(work(job))?;
        }
        Ok(())
    }
}

/// [`Pool::in_order`], with the work done on the pool's threads.
fn share_in_order<Job: Send, Done: Send, Stop>(
    pool: &ThreadPool,
    jobs: impl Iterator<Item = Job>,
    work: &(impl Fn(Job) -> Done + Sync),
    mut take: impl FnMut(Done) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let stopped = &AtomicBool::new(false);
    let most_pending = JOBS_AHEAD * pool.current_num_threads();
    let mut jobs = jobs.fuse();
    pool.in_place_scope_fifo(|scope| {
        let mut pending = VecDeque::<Receiver<Done>>::new();
        loop {
            // Drawing a job may take a while, so a result that is ready goes first.
            let ready = pending.front().and_then(|receiver| receiver.try_recv().ok());
            if ready.is_none()
                && pending.len() < most_pending
                && let Some(job) = jobs.next()
            {
                let (sender, receiver) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| {
                    if !stopped.load(Ordering::Relaxed) {
                        _ = sender.send(work(job));
                    }
                });
                pending.push_back(receiver);
                continue;
            }
            let Some(oldest) = pending.pop_front() else { return Ok(()) };
            // Only a job that panicked sends nothing, and the scope passes its panic on.
            let Some(done) = ready.or_else(|| oldest.recv().ok()) else { return Ok(()) };
            if let Err(stop) = take(done) {
                stopped.store(true, Ordering::Relaxed);
                return Err(stop);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn jobs_run_together_and_come_back_in_order() {
        let meeting = Barrier::new(2);
        let mut results = Vec::new();
        // The first job ends only after the next nine have.
        let work = |job| {
            if job == 0 || job == 10 {
                meeting.wait();
            }
            job
        };
        let take = |done| {
            results.push(done);
            Ok::<_, ()>(())
        };
        Pool::new(Threads { threads: Some(2) }).in_order(0..100, work, take).unwrap();
        assert_eq!(results, (0..100).collect::<Vec<_>>());
    }

    #[test]
    fn endless_jobs_are_drawn_only_so_far_ahead() {
        let drawn = Cell::new(0);
        let jobs = (0..).inspect(|_| drawn.set(drawn.get() + 1));
        let take = |done| if done < 500 { Ok(()) } else { Err(done) };
        let pool = Pool::new(Threads { threads: Some(3) });
        assert_eq!(pool.in_order(jobs, |job| job, take), Err(500));
        assert!(drawn.get() <= 500 + 3 * JOBS_AHEAD);
    }
}
