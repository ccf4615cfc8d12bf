#include <algorithm>
#include <atomic>
#include <exception>
#include <kohaku/host/failure.hpp>
#include <kohaku/host/thread_pool.hpp>
#include <system_error>

namespace kohaku::host {

/// One call of `run`. The caller works on it too, so it ends even if every helper is busy.
struct ThreadPool::Job {
  FunctionRef<void(std::size_t)> task;
  std::size_t count;
  std::atomic<std::size_t> taken = 0;
  std::atomic<std::size_t> taken_by_helpers = 0;
  int helpers = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure{};  ///< Written by the thread that set `failed`.

  // The two work towards each other, so that a task tends to find its data in the cache that had
  // it in the last frame.
  void work_as_caller() noexcept {
    for (std::size_t index = 0; count_up(taken) < count; ++index) attempt(index);
  }
  void work_as_helper() noexcept {
    while (count_up(taken) < count) attempt(count - 1 - count_up(taken_by_helpers));
  }

  void attempt(std::size_t index) noexcept {
    try {
      task(index);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }

  /// Relaxed, so that the counter hides no race between tasks from ThreadSanitizer.
  static std::size_t count_up(std::atomic<std::size_t>& counter) {
    return counter.fetch_add(1, std::memory_order_relaxed);
  }
};

ThreadPool::ThreadPool(int threads) {
  // So that no frame allocates: each thread can be inside a system and its `each_parallel`.
  open_jobs_.reserve(2 * static_cast<std::size_t>(std::max(threads, 1)));
  try {
    for (int i = 1; i < threads; ++i) helpers_.emplace_back([this] { serve(); });
  } catch (const std::system_error& error) {
    stop();
    throw Failure("cannot start " + std::to_string(threads) + " threads: " + error.what());
  }
}

void ThreadPool::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  job_opened_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void ThreadPool::run(std::size_t count, FunctionRef<void(std::size_t)> task) {
  Job job{task, count};
  std::unique_lock lock(mutex_);
  open_jobs_.push_back(&job);
  lock.unlock();
  for (std::size_t i = 1; i < std::min(count, helpers_.size() + 1); ++i) job_opened_.notify_one();
  job.work_as_caller();
  lock.lock();
  std::erase(open_jobs_, &job);
  helper_left_.wait(lock, [&] { return job.helpers == 0; });
  if (job.failure) std::rethrow_exception(job.failure);
}

void ThreadPool::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    job_opened_.wait(lock, [&] { return stopping_ || !open_jobs_.empty(); });
    if (stopping_) return;
    Job* job = open_jobs_.back();
    ++job->helpers;
    lock.unlock();
    job->work_as_helper();
    lock.lock();
    std::erase(open_jobs_, job);
    if (--job->helpers == 0) helper_left_.notify_all();
  }
}

}  // namespace kohaku::host
