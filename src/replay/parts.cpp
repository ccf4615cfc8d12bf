#include <algorithm>
#include <kohaku/base/hash.hpp>
#include <kohaku/replay/detail/parts.hpp>
#include <utility>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

constexpr std::size_t opening_size = recording_magic.size() + sizeof recording_version;
/// A part's size and its complement, which tells a damaged size from a part that was cut.
constexpr std::size_t head_size = 4;
constexpr std::size_t crc_size = 4;
constexpr std::size_t longest_varint = 10;

/// The little-endian number of up to eight bytes at `offset`; false if the source ends first.
bool read_number(ByteSource& source, std::size_t offset, std::size_t size, std::uint64_t& number) {
  std::array<std::byte, sizeof number> bytes{};
  const bool whole = source.read(offset, std::span(bytes).first(size)) == size;
  number = ByteReader(bytes).u64();
  return whole;
}

/// Goes on from `crc` over `size` bytes; false if the source ends first.
bool add_to_crc(ByteSource& source, std::size_t offset, std::size_t size, std::uint32_t& crc) {
  std::array<std::byte, 64> buffer{};
  for (std::size_t done = 0; done < size; done += buffer.size()) {
    const auto piece = std::span(buffer).first(std::min(buffer.size(), size - done));
    if (source.read(offset + done, piece) != piece.size()) return false;
    crc = crc32(piece, crc);
  }
  return true;
}

/// Whether the rest is as a disk leaves what a power cut kept it from writing, or as erased flash.
bool is_blank_from(ByteSource& source, std::size_t offset) {
  std::array<std::byte, 64> buffer{};
  while (const std::size_t count = source.read(offset, buffer)) {
    for (const std::byte byte : std::span(buffer).first(count)) {
      if (byte != std::byte{0} && byte != std::byte{0xFF}) return false;
    }
    offset += count;
  }
  return true;
}

Status check_opening(Bytes opening) {
  ByteReader in(opening);
  const bool is_recording = text_of(in.bytes(recording_magic.size())) == recording_magic;
  const std::uint16_t version = in.u16();
  if (opening.empty()) return Status(Error::bad_recording, "the recording is empty");
  if (!is_recording || version == 0) return Status(Error::bad_recording, "this is not a recording");
  if (version > recording_version) {
    return Status(Error::newer_format, "the recording has format ", version,
                  ", and this Kohaku reads up to ", recording_version);
  }
  return {};
}

}  // namespace

Bytes contents_of_part(Bytes part) {
  static_assert(opening_size <= head_size + crc_size);
  if (part.size() <= head_size + crc_size) return {};
  return part.subspan(head_size, part.size() - head_size - crc_size);
}

void PartWriter::bytes(Bytes bytes) {
  for (const std::byte byte : bytes) {
    if (head_size + size_ + crc_size == part_.size()) flush();
    part_[head_size + size_++] = byte;
  }
}

void PartWriter::varint(std::uint64_t number) {
  std::array<std::byte, longest_varint> room{};
  ByteWriter out(room);
  out.varint(number);
  bytes(out.written());
}

void PartWriter::text(std::string_view text) {
  varint(text.size());
  bytes(bytes_of(text));
}

void PartWriter::flush() {
  if (!std::exchange(begun_, true)) {
    std::array<std::byte, opening_size> opening{};
    ByteWriter out(opening);
    out.bytes(bytes_of(recording_magic));
    out.u16(recording_version);
    crc_ = crc32(opening);
    ok_ = sink_->write(opening);
  }
  if (size_ == 0) return;
  const std::span<std::byte> part = std::span(part_).first(head_size + size_ + crc_size);
  ByteWriter head(part);
  head.u16(static_cast<std::uint16_t>(size_));
  head.u16(static_cast<std::uint16_t>(~size_));
  crc_ = crc32(part.subspan(head_size, size_), crc_);
  ByteWriter(part.last(crc_size)).u32(crc_);
  ok_ = ok_ && sink_->write(part);
  size_ = 0;
}

// It runs once, so a board's flash matters more than its speed.
[[gnu::cold]] Status PartReader::open(ByteSource& source) {
  *this = {};
  std::array<std::byte, opening_size> room{};
  const Bytes opening = std::span(room).first(source.read(0, room));
  if (Status status = check_opening(opening); !status) return status;

  std::uint32_t crc = crc32(opening);
  std::size_t offset = opening_size;
  std::size_t total = 0;
  for (std::uint64_t stored = 0; read_number(source, offset, head_size, stored);) {
    const auto size = static_cast<std::uint16_t>(stored);
    // A part has two checks: its size's complement, and then its checksum.
    std::size_t check = offset + sizeof size;
    std::uint32_t wrong_bits = static_cast<std::uint16_t>(stored >> 16U ^ ~stored);
    if (wrong_bits == 0 && size != 0) {
      check = offset + head_size + size;
      if (!add_to_crc(source, offset + head_size, size, crc) ||
          !read_number(source, check, crc_size, stored)) {
        break;
      }
      wrong_bits = static_cast<std::uint32_t>(stored) ^ crc;
      if (wrong_bits == 0) {
        offset = check + crc_size;
        total += size;
        continue;
      }
    }
    // It is a cut, and no damage, if nothing was written from the first wrong byte on.
    for (; wrong_bits != 0 && (wrong_bits & 0xFFU) == 0; wrong_bits >>= 8U) ++check;
    if (is_blank_from(source, check)) break;
    return Status(Error::bad_recording, "the recording is damaged in the part at byte ", offset);
  }
  source_ = &source;
  offset_ = opening_size - crc_size;  // As if at the end of a part before the first.
  left_in_stream_ = total;
  is_cut_ = !is_blank_from(source, offset);
  return {};
}

void PartReader::take(std::uint64_t count, std::byte* room) {
  ok_ = ok_ && count <= left_in_stream_;
  while (ok_ && count > 0) {
    if (left_in_part_ == 0) {
      std::uint64_t size = 0;
      ok_ = read_number(*source_, offset_ + crc_size, 2, size) && size != 0;
      offset_ += crc_size + head_size;
      left_in_part_ = static_cast<std::size_t>(size);
    }
    const std::size_t piece = std::min(static_cast<std::size_t>(count), left_in_part_);
    if (room != nullptr) {
      ok_ = ok_ && source_->read(offset_, {room, piece}) == piece;
      room += piece;
    }
    offset_ += piece;
    left_in_part_ -= piece;
    left_in_stream_ -= piece;
    count -= piece;
  }
}

std::uint64_t PartReader::varint() {
  std::array<std::byte, longest_varint> room{};
  for (std::byte& byte : room) {
    take(1, &byte);
    if (byte < std::byte{0x80}) break;
  }
  const std::uint64_t number = ByteReader(room).varint();
  return ok_ ? number : 0;
}

}  // namespace kohaku::detail
