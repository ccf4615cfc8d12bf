// A port's devices, in memory.
#pragma once

#include <kohaku/replay/stream.hpp>
#include <kohaku/save/store.hpp>
#include <string>

namespace kohaku::test {

struct Tape final : ByteSink {
  bool write(Bytes more) override {
    bytes += text_of(more);
    return true;
  }
  std::string bytes;
};

struct Store final : SaveStore {
  Status read(std::optional<Bytes>& save) override {
    if (!bytes.empty()) save = bytes_of(bytes);
    return {};
  }
  Status write(Bytes save) override {
    bytes = text_of(save);
    return {};
  }
  Status set_aside(const Status& /*damage*/) override { return {}; }
  void warn(const Status& /*trouble*/) override {}
  std::string bytes;
};

}  // namespace kohaku::test
