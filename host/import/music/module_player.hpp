// Has libxmp play a module, for the sake of what each of its voices does at each tick.
#pragma once

#include <memory>
#include <vector>

#include "import/music/module_header.hpp"
#include "import/music/settings.hpp"

struct xmp_module;

namespace kohaku::bake::music {

/// One voice at the start of a tick.
struct ModuleVoice {
  int sample = 0;
  std::uint32_t position = 0;
  double samples_a_second = 0;
  double gain = 0;   ///< The mean of the two sides.
  double doubt = 0;  ///< The share by which the gain may be wrong, since libxmp rounds it.
  std::uint8_t pan = units::center_pan;
  bool is_struck = false;  ///< A note of the pattern starts it now.
};

struct ModuleTick {
  double seconds = 0;
  int round = 0;  ///< How often the song has gone back.
  /// One for each channel, and then those on which notes ring on after their channel's next.
  std::vector<ModuleVoice> voices;
};

struct ModuleSample {
  std::vector<std::int16_t> samples;
  bool is_wide = false;
  std::optional<SampleLoop> loop{};
  std::optional<SampleLoop> sustain_loop{};
  bool plays_whole_first = false;  ///< Before it keeps to its loop.
};

class ModulePlayer {
 public:
  /// Fails if the file is damaged.
  explicit ModulePlayer(const Source& file);

  /// None once the song has stopped.
  [[nodiscard]] std::optional<ModuleTick> next_tick();
  /// It is empty if there is no such one.
  [[nodiscard]] ModuleSample sample(int index) const;

  [[nodiscard]] ModuleFormat format() const { return header_.format; }
  [[nodiscard]] std::size_t channels() const;
  [[nodiscard]] bool uses_filters() const;

  /// libxmp moves by whole samples of this rate, so its positions are only so exact.
  static constexpr int rate = 48000;

 private:
  struct Free {
    void operator()(char* context) const;
  };

  ModuleHeader header_;
  std::unique_ptr<char, Free> context_;
  xmp_module* module_ = nullptr;
  double full_gain_ = 0;
  int passed_over_ = 0;  ///< Ticks of patterns that the file lacks.
};

[[nodiscard]] Performance perform(ModulePlayer& player, const TuneSettings& settings,
                                  const Source& file);

}  // namespace kohaku::bake::music
