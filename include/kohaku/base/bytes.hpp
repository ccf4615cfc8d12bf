// Reading and writing binary data, the same on every target: little-endian, and never out of
// bounds.
//
// A reader or writer that runs out stays failed, so one check at the end covers every call.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace kohaku {

using Bytes = std::span<const std::byte>;

[[nodiscard]] inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::byte*>(text.data()), text.size()};
}

[[nodiscard]] inline std::string_view text_of(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

class ByteWriter {
 public:
  explicit ByteWriter(std::span<std::byte> buffer) : buffer_(buffer) {}

  void u8(std::uint8_t value) { little_endian(value, 1); }
  void u16(std::uint16_t value) { little_endian(value, 2); }
  void u32(std::uint32_t value) { little_endian(value, 4); }
  void u64(std::uint64_t value) { little_endian(value, 8); }
  /// Seven bits a byte, lowest first (LEB128).
  void varint(std::uint64_t value);
  /// A varint of 0, -1, 1, -2, ... as 0, 1, 2, 3, ...
  void signed_varint(std::int64_t value);
  void bytes(Bytes bytes);
  /// The length as a varint, then the bytes.
  void text(std::string_view text);

  [[nodiscard]] bool ok() const { return size_ <= buffer_.size(); }
  /// All that was asked for, even what did not fit: write to an empty buffer to measure.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Bytes written() const { return ok() ? buffer_.first(size_) : Bytes(); }

 private:
  void little_endian(std::uint64_t value, std::size_t size);

  std::span<std::byte> buffer_;
  std::size_t size_ = 0;
};

/// Past the end it gives zeros and empty spans.
class ByteReader {
 public:
  explicit ByteReader(Bytes bytes) : rest_(bytes) {}

  std::uint8_t u8() { return static_cast<std::uint8_t>(little_endian(1)); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(little_endian(2)); }
  std::uint32_t u32() { return static_cast<std::uint32_t>(little_endian(4)); }
  std::uint64_t u64() { return little_endian(8); }
  std::uint64_t varint();
  std::int64_t signed_varint();
  Bytes bytes(std::uint64_t size);
  std::string_view text() { return text_of(bytes(varint())); }

  /// For the caller who finds that what was read makes no sense.
  void fail();

  [[nodiscard]] bool ok() const { return ok_; }
  [[nodiscard]] Bytes rest() const { return rest_; }

 private:
  std::uint64_t little_endian(std::size_t size);

  Bytes rest_;
  bool ok_ = true;
};

}  // namespace kohaku
