#pragma once

#include <kohaku/host/failure.hpp>
#include <kohaku/replay/stream.hpp>

#include "common/files.hpp"

namespace kohaku::desktop {

/// An output file that the core can write to. An exception cannot pass through the core, so a
/// failure is kept until `commit`.
class FileSink final : public ByteSink {
 public:
  /// What is flushed outlasts a crash.
  enum class Flush : std::uint8_t { at_the_end, always };

  explicit FileSink(const std::string& name, Flush flush = Flush::at_the_end)
      : file_(name), flush_(flush) {}

  bool write(Bytes bytes) override {
    try {
      file_.write(text_of(bytes));
      if (flush_ == Flush::always) file_.flush();
    } catch (const host::Failure& failure) {
      failure_ = failure.what();
    }
    return failure_.empty();
  }

  /// Puts the file in its place, unless writing it has failed, here or as `writer` says.
  void commit(const Status& writer = {}) {
    if (!failure_.empty()) throw host::Failure(failure_);
    host::require(writer);
    file_.commit();
  }

  [[nodiscard]] host::OutputFile& file() { return file_; }
  /// Empty while all is well.
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  host::OutputFile file_;
  Flush flush_;
  std::string failure_;
};

}  // namespace kohaku::desktop
