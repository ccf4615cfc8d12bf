#include <kohaku/host/thread_pool.hpp>

#include "../feature.hpp"

namespace kohaku::desktop {
namespace {

constexpr int most_threads = 64;

class Threads final : public Feature {
 public:
  void add_flags(host::Flags& flags) override {
    flags.integer("--threads", threads_, 1, most_threads,
                  "Threads, the main one included; they change no result (default 1)");
  }

  void prepare(Run& run) override {
    if (threads_ > 1) run.executor = &pool_.emplace(threads_);
  }

 private:
  int threads_ = 1;
  std::optional<host::ThreadPool> pool_;
};

}  // namespace

std::unique_ptr<Feature> make_threads() { return std::make_unique<Threads>(); }

}  // namespace kohaku::desktop
