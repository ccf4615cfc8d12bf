#include <cstring>
#include <kohaku/base/bytes.hpp>

namespace kohaku {

void ByteWriter::little_endian(std::uint64_t value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i, ++size_, value >>= 8U) {
    if (size_ < buffer_.size()) buffer_[size_] = static_cast<std::byte>(value);
  }
}

void ByteWriter::varint(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) u8(static_cast<std::uint8_t>(value | 0x80U));
  u8(static_cast<std::uint8_t>(value));
}

void ByteWriter::signed_varint(std::int64_t value) {
  const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;
  varint(value < 0 ? ~doubled : doubled);
}

void ByteWriter::bytes(Bytes bytes) {
  const std::size_t start = size_;
  size_ += bytes.size();
  if (ok() && !bytes.empty()) std::memcpy(&buffer_[start], bytes.data(), bytes.size());
}

void ByteWriter::text(std::string_view text) {
  varint(text.size());
  bytes(bytes_of(text));
}

void ByteReader::fail() {
  ok_ = false;
  rest_ = {};
}

Bytes ByteReader::bytes(std::uint64_t size) {
  if (size > rest_.size()) {
    fail();
    return {};
  }
  const Bytes taken = rest_.first(static_cast<std::size_t>(size));
  rest_ = rest_.subspan(taken.size());
  return taken;
}

std::uint64_t ByteReader::little_endian(std::size_t size) {
  const Bytes taken = bytes(size);
  std::uint64_t value = 0;
  for (std::size_t i = taken.size(); i > 0; --i) {
    value = value << 8U | static_cast<std::uint8_t>(taken[i - 1]);
  }
  return value;
}

std::uint64_t ByteReader::varint() {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = u8();
    value |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return ok_ ? value : 0;
  }
  fail();
  return 0;
}

std::int64_t ByteReader::signed_varint() {
  const std::uint64_t folded = varint();
  return static_cast<std::int64_t>((folded & 1U) != 0 ? ~(folded >> 1U) : folded >> 1U);
}

}  // namespace kohaku
