// Where a recording or a trace goes, and where it comes from: a file, a serial line, flash or plain
// memory.
//
//   static std::array<std::byte, 16384> room;
//   MemorySink sink(room);                 // later: MemorySource source(sink.written());
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <kohaku/base/bytes.hpp>
#include <span>

namespace kohaku {

class ByteSink {
 public:
  /// False on failure. Of a recording it takes one whole part, and should keep it safe from a
  /// crash.
  virtual bool write(Bytes bytes) = 0;

 protected:
  ~ByteSink() = default;
};

class ByteSource {
 public:
  /// Fills `room` from `offset` on, and returns the count, which is short only at the end.
  virtual std::size_t read(std::size_t offset, std::span<std::byte> room) = 0;

 protected:
  ~ByteSource() = default;
};

/// Refuses what does not fit whole, so what it holds always plays.
class MemorySink final : public ByteSink {
 public:
  explicit MemorySink(std::span<std::byte> room) : room_(room) {}

  bool write(Bytes bytes) override;
  [[nodiscard]] Bytes written() const { return room_.first(size_); }

 private:
  std::span<std::byte> room_;
  std::size_t size_ = 0;
};

class MemorySource final : public ByteSource {
 public:
  MemorySource() = default;
  explicit MemorySource(Bytes bytes) : bytes_(bytes) {}

  std::size_t read(std::size_t offset, std::span<std::byte> room) override;

 private:
  Bytes bytes_;
};

}  // namespace kohaku
