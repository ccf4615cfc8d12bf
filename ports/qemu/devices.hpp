// The firmware's stand-ins for a panel, a speaker and a memory card.
#pragma once

#include <array>
#include <kohaku/audio/mixer.hpp>
#include <kohaku/display/panel.hpp>
#include <kohaku/replay/stream.hpp>

#include "meter.hpp"

namespace kohaku::qemu {

/// Writes what it is sent as a bus log, if it has been given a file.
class LoggingPanel final : public Panel {
 public:
  explicit constexpr LoggingPanel(Meter& meter) : meter_(meter) {}

  void log_to(const char* name, Size size, ScrollAxis scrolls);
  [[nodiscard]] bool log_failed() const { return failed_; }

  void begin_frame() override;
  bool send(const Rect& window, Bytes pixels) override;
  void end_frame() override;
  bool scroll(const Scroll& wanted) override;

 private:
  void append(Bytes bytes);
  void add_entry(const std::array<int, 4>& numbers, Bytes pixels);

  Meter& meter_;
  File log_;
  std::size_t size_ = 0;
  std::size_t frame_start_ = 0;
  std::uint32_t entries_ = 0;
  bool failed_ = false;
};

class HashingSpeaker final : public Speaker {
 public:
  explicit constexpr HashingSpeaker(Meter& meter) : meter_(meter) {}

  [[nodiscard]] std::uint64_t hash() const { return hasher_.value(); }

 private:
  void play(std::span<const StereoSample> samples) override {
    meter_.leave_out([&] { hash_samples(hasher_, samples); });
  }

  Meter& meter_;
  Hasher hasher_;
};

/// Appends to a file, or prints if that is not open.
struct Output final : ByteSink {
  bool write(Bytes bytes) override {
    if (!file.is_open()) print(text_of(bytes));
    return !file.is_open() || file.write(std::exchange(size, size + bytes.size()), bytes);
  }

  File file;
  std::size_t size = 0;
};

struct FileSource final : ByteSource {
  std::size_t read(std::size_t offset, std::span<std::byte> room) override {
    return file.read(offset, room);
  }

  File file;
};

}  // namespace kohaku::qemu
