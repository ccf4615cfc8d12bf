// A `board::Runner`, with the memory and the devices that its board's description asks for.
#pragma once

#include <kohaku/board/runner.hpp>
#include <kohaku/board/serial_recorder.hpp>
#include <kohaku/esp/nvs_store.hpp>

#include "hardware.hpp"
#include "package.hpp"

namespace kohaku::esp::detail {

/// Tasks and drivers refer to it, so it must last as long as the program.
class Rig {
 public:
  struct Options {
    std::size_t memory_bytes = 0;
    bool sends_recording = false;
    Package* package = nullptr;  ///< For a panel without pins.
    /// `board::over_cable`, or null. A recording takes the line first.
    board::detail::Networking* (*network)(board::SerialLine&) = nullptr;
  };

  /// A lack of memory or of the package's panel fails the runner. Trouble with any other device is
  /// logged, and the game goes on without it.
  Rig(const Game& game, const board::Spec& spec, const Options& options);

  [[nodiscard]] board::Runner& runner() { return runner_; }

 private:
  class Sound final : public board::SoundOutput {
   public:
    explicit Sound(SoundDevice& device) : device_(device) {}
    Status open(std::uint32_t rate) override { return task_.open(device_, rate); }

   private:
    void play(std::span<const StereoSample> samples) override { task_.play(samples); }

    SoundDevice& device_;
    SoundTask task_;
  };

  std::span<std::byte> take_memory(std::size_t size);
  board::Devices open_devices(const board::Spec& spec, const Options& options);
  void open_package(const board::Spec& spec, Package& package, board::Devices& devices);
  void open_line(const board::SerialWiring& wiring, const Options& options,
                 board::Devices& devices);

  Status failure_;
  Hardware hardware_;
  NvsStore saves_;
  std::optional<Sound> sound_;
  std::optional<board::SerialRecorder> recorder_;
  std::array<std::byte, 2048> recorder_queue_{};
  /// Taken before the drivers are opened, whose small blocks would break up the large one.
  std::span<std::byte> memory_;
  board::Runner runner_;
};

}  // namespace kohaku::esp::detail
