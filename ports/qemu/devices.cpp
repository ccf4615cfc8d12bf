#include "devices.hpp"

#include <array>

namespace kohaku::qemu {

void LoggingPanel::log_to(const char* name, Size size) {
  failed_ = !log_.open(name, File::Mode::write);
  std::array<std::byte, 8> header{};
  ByteWriter out(header);
  out.bytes(bytes_of("KBUS"));
  for (const int side : {size.width, size.height}) out.u16(static_cast<std::uint16_t>(side));
  append(header);
}

void LoggingPanel::append(Bytes bytes) {
  failed_ = failed_ || !log_.write(size_, bytes) || bytes.size() > SIZE_MAX / 2 - size_;
  size_ += bytes.size();
}

// The count of a frame's windows stands before them, so its place is left open until the end.
void LoggingPanel::begin_frame() {
  frame_start_ = size_;
  size_ += sizeof windows_;
  windows_ = 0;
}

bool LoggingPanel::send(const Rect& window, Bytes pixels) {
  if (!log_.is_open()) return true;
  meter_.leave_out([&] {
    std::array<std::byte, 8> header{};
    ByteWriter out(header);
    for (const int number : {window.x, window.y, window.width, window.height}) {
      out.u16(static_cast<std::uint16_t>(number));
    }
    append(header);
    append(pixels);
    ++windows_;
  });
  return true;
}

void LoggingPanel::end_frame() {
  if (!log_.is_open()) return;
  meter_.leave_out([&] {
    std::array<std::byte, sizeof windows_> count{};
    ByteWriter(count).u32(windows_);
    failed_ = failed_ || !log_.write(frame_start_, count);
  });
}

}  // namespace kohaku::qemu
