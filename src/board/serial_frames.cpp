#include <algorithm>
#include <bit>
#include <kohaku/base/hash.hpp>
#include <kohaku/board/detail/serial_frames.hpp>
#include <utility>

namespace kohaku::board::detail {
namespace {

constexpr std::byte opening_mark{0xFD};
constexpr std::byte closing_mark{0xFE};
/// Between the marks each byte is 10xxxxxx, as those inside a UTF-8 character are.
constexpr unsigned six_bits_tag = 0x80;
constexpr unsigned six_bits_mask = 0x3F;
constexpr std::size_t head_size = 3;
constexpr std::size_t crc_size = 4;
static_assert(head_size + crc_size == Frame::wrapping);

}  // namespace

Bytes encode(const Frame& frame, std::span<std::byte, Frame::longest_on_line> room) {
  const Bytes contents =
      frame.contents.first(std::min(frame.contents.size(), Frame::longest_contents));
  std::array<std::byte, head_size> head{};
  ByteWriter head_writer(head);
  head_writer.u8(static_cast<std::uint8_t>(frame.kind));
  head_writer.u16(frame.number);
  std::array<std::byte, crc_size> crc{};
  ByteWriter(crc).u32(crc32(contents, crc32(head)));

  std::size_t size = 0;
  unsigned bits = 0;
  unsigned count = 0;
  room[size++] = opening_mark;
  for (const Bytes piece : {Bytes(head), contents, Bytes(crc)}) {
    for (const std::byte byte : piece) {
      bits |= std::to_integer<unsigned>(byte) << count;
      for (count += 8; count >= 6; count -= 6, bits >>= 6U) {
        room[size++] = static_cast<std::byte>(six_bits_tag | (bits & six_bits_mask));
      }
    }
  }
  if (count != 0) room[size++] = static_cast<std::byte>(six_bits_tag | bits);
  room[size++] = closing_mark;
  return room.first(size);
}

FrameReader::Found FrameReader::take(std::byte byte) {
  const auto value = std::to_integer<std::uint8_t>(byte);
  // In UTF-8, one leading 1 goes on with a character, and two to four begin one of that length.
  const auto leading_ones = static_cast<std::size_t>(std::countl_one(value));
  if (leading_ones == 1) {
    if (character_lacks_ == 0) return take_six_bits(value & six_bits_mask);
    character_[character_size_++] = byte;
    return --character_lacks_ == 0 ? Found::character : Found::nothing;
  }

  character_lacks_ = 0;
  if (leading_ones <= character_.size()) {
    character_[0] = byte;
    character_size_ = 1;
    if (leading_ones == 0) return Found::character;
    character_lacks_ = leading_ones - 1;
    return Found::nothing;
  }
  if (byte == closing_mark) return end_frame();
  if (byte != opening_mark) return Found::noise;
  size_ = spare_bits_ = spare_count_ = 0;
  return std::exchange(in_frame_, true) ? Found::noise : Found::nothing;
}

FrameReader::Found FrameReader::take_six_bits(unsigned bits) {
  if (!in_frame_) return Found::noise;
  spare_bits_ |= bits << spare_count_;
  spare_count_ += 6;
  if (spare_count_ < 8) return Found::nothing;
  if (size_ == bytes_.size()) {
    in_frame_ = false;
    return Found::noise;
  }
  bytes_[size_++] = static_cast<std::byte>(spare_bits_ & 0xFFU);
  spare_bits_ >>= 8U;
  spare_count_ -= 8;
  return Found::nothing;
}

FrameReader::Found FrameReader::end_frame() {
  if (!std::exchange(in_frame_, false) || size_ < Frame::wrapping) return Found::noise;
  const Bytes checked = std::span(bytes_).first(size_ - crc_size);
  if (ByteReader(std::span(bytes_).subspan(checked.size())).u32() != crc32(checked)) {
    return Found::noise;
  }
  ByteReader in(checked);
  frame_.kind = static_cast<FrameKind>(in.u8());
  frame_.number = in.u16();
  frame_.contents = in.rest();
  return Found::frame;
}

}  // namespace kohaku::board::detail
