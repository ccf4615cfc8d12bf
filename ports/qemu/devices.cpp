#include "devices.hpp"

#include <array>
#include <kohaku/port/detail/bus_log.hpp>

namespace kohaku::qemu {

void LoggingPanel::log_to(const char* name, Size size, ScrollAxis scrolls) {
  failed_ = !log_.open(name, File::Mode::write);
  std::array<std::byte, 8> header{};
  ByteWriter out(header);
  out.bytes(bytes_of(detail::bus_log_magic(scrolls)));
  for (const int side : {size.width, size.height}) out.u16(static_cast<std::uint16_t>(side));
  append(header);
}

void LoggingPanel::append(Bytes bytes) {
  failed_ = failed_ || !log_.write(size_, bytes) || bytes.size() > SIZE_MAX / 2 - size_;
  size_ += bytes.size();
}

// The count of a frame's entries stands before them, so its place is left open until the end.
void LoggingPanel::begin_frame() {
  frame_start_ = size_;
  size_ += sizeof entries_;
  entries_ = 0;
}

bool LoggingPanel::send(const Rect& window, Bytes pixels) {
  if (log_.is_open()) add_entry({window.x, window.y, window.width, window.height}, pixels);
  return true;
}

bool LoggingPanel::scroll(const Scroll& wanted) {
  if (log_.is_open()) add_entry({wanted.first, wanted.count, wanted.offset, 0}, {});
  return true;
}

void LoggingPanel::add_entry(const std::array<int, 4>& numbers, Bytes pixels) {
  meter_.leave_out([&] {
    std::array<std::byte, 8> header{};
    ByteWriter out(header);
    for (const int number : numbers) out.u16(static_cast<std::uint16_t>(number));
    append(header);
    append(pixels);
    ++entries_;
  });
}

void LoggingPanel::end_frame() {
  if (!log_.is_open()) return;
  meter_.leave_out([&] {
    std::array<std::byte, sizeof entries_> count{};
    ByteWriter(count).u32(entries_);
    failed_ = failed_ || !log_.write(frame_start_, count);
  });
}

}  // namespace kohaku::qemu
