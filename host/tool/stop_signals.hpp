// For the commands that run until they are told to stop, and then end with status 0.
#pragma once

#include <csignal>
#include <initializer_list>

namespace kohaku::tool {

class StopSignals {
 public:
  StopSignals() {
    for (const int signal : {SIGINT, SIGTERM}) {
      static_cast<void>(std::signal(signal, [](int /*signal*/) { caught = 1; }));
    }
  }

  /// Whether Ctrl-C or SIGTERM has come.
  explicit operator bool() const { return caught != 0; }

 private:
  static inline volatile std::sig_atomic_t caught = 0;
};

}  // namespace kohaku::tool
