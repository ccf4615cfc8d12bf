#pragma once

#include <kohaku/host/failure.hpp>
#include <kohaku/replay/stream.hpp>

#include "common/files.hpp"

namespace kohaku::desktop {

/// An output of a run. A failure is kept until `commit`, since an exception cannot pass through the
/// core, and the other outputs should still be completed.
class FileSink final : public ByteSink {
 public:
  /// What is flushed outlasts a crash.
  enum class Flush : std::uint8_t { at_the_end, always };

  explicit FileSink(const std::string& name, Flush flush = Flush::at_the_end)
      : file_(name, host::OutputFile::Throws::on_commit), flush_(flush) {}

  bool write(Bytes bytes) override {
    file_.write(text_of(bytes));
    if (flush_ == Flush::always) file_.flush();
    return failure().empty();
  }

  /// Puts the file in its place, unless writing it has failed, here or as `writer` says.
  void commit(const Status& writer = {}) {
    if (failure().empty()) host::require(writer);
    file_.commit();
  }

  [[nodiscard]] host::OutputFile& file() { return file_; }
  /// Empty while all is well.
  [[nodiscard]] const std::string& failure() const { return file_.failure(); }

 private:
  host::OutputFile file_;
  Flush flush_;
};

}  // namespace kohaku::desktop
