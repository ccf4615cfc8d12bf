// What the replay firmware needs from the machine that it runs on. Each file of machines/ is one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <optional>
#include <span>

namespace kohaku::qemu {

/// The firmware's `main`, which the machine calls. It returns the exit status.
int run();
[[noreturn]] void exit(int status);

/// The block that the engine works in; its size is the game's BOARD_MEMORY.
[[nodiscard]] std::span<std::byte> engine_memory();

/// A file in the folder where the emulator was started.
class File {
 public:
  enum class Mode : std::uint8_t { read, write };

  /// False if it cannot be opened.
  bool open(const char* name, Mode mode);
  [[nodiscard]] bool is_open() const { return handle_ >= 0; }
  [[nodiscard]] std::size_t read(std::size_t offset, std::span<std::byte> room) const;
  [[nodiscard]] bool write(std::size_t offset, Bytes bytes) const;

 private:
  int handle_ = -1;
};

/// Writes to standard error.
void print(std::string_view text);

struct Footprint {
  std::size_t static_bytes = 0;  ///< Of RAM.
  std::size_t stack_bytes = 0;   ///< The most so far.
  std::size_t flash_bytes = 0;
};
/// Empty under an operating system, where nothing is measured.
[[nodiscard]] std::optional<Footprint> footprint();

/// How many instructions have run since the last call.
[[nodiscard]] std::uint32_t lap_instructions();

/// From now on `take_sample` is called, as an interrupt, about once in `sampling_interval`
/// instructions. It is a prime, so as not to fall in step with a loop.
void start_sampling();
void take_sample(std::uint32_t address);
inline constexpr std::uint32_t sampling_interval = 9973;

}  // namespace kohaku::qemu
