// Counts the instructions that a frame would take on a device, leaving out the test's own work.
#pragma once

#include <cstdint>
#include <utility>

#include "machine.hpp"

namespace kohaku::qemu {

class Meter {
 public:
  void resume() {
    static_cast<void>(lap_instructions());
    running_ = true;
  }
  void pause() {
    running_ = false;
    count_ += lap_instructions();
  }
  /// Does some work of the test's in the middle of a frame.
  template <class Work>
  void leave_out(Work work) {
    pause();
    work();
    resume();
  }

  [[nodiscard]] bool running() const { return running_; }
  /// The count since the last call.
  [[nodiscard]] std::int64_t take() { return std::exchange(count_, 0); }

 private:
  std::int64_t count_ = 0;
  volatile bool running_ = false;  ///< An interrupt reads it.
};

}  // namespace kohaku::qemu
