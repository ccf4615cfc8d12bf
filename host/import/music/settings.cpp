#include "import/music/settings.hpp"

#include "import/sound/options.hpp"

namespace kohaku::bake::music {

TuneSettings::TuneSettings(Import& import) {
  const sound::Options options(import, {});
  // A folder's rate may be meant for its samples, and lower than any that the mixer has.
  if (const Node* given = options.find("rate")) {
    rate = static_cast<std::uint32_t>(std::max(given->integer(1000, 48000), 16000));
  }
  if (const Node* given = options.find("mono")) mono = given->boolean();
  if (const Node* given = options.find("voices"))
    most_channels = given->integer(1, detail::TuneHeader::most_channels);
  if (const Node* given = options.find("bits")) {
    const int bits = given->integer();
    if (bits != 8 && bits != 16) given->fail("'bits' is 8 or 16");
    eight_bits = bits == 8;
  }
}

Facts facts_of(const char* kind, const Performance& performance, const Source& file) {
  const auto seconds = [&](std::uint32_t samples) {
    return static_cast<double>(samples) / performance.rate;
  };
  const std::uint32_t loop_end = performance.first.samples();
  return {{"kind", kind},
          {"rate", performance.rate},
          {"channels", performance.stereo ? 2 : 1},
          {"tune_channels", performance.first.channels.size()},
          {"waves", performance.waves.size()},
          {"samples", loop_end + performance.ending.samples()},
          {"seconds", seconds(loop_end + performance.ending.samples())},
          {"loop_start", performance.first.samples(performance.loop_tick)},
          {"loop_end", loop_end},
          {"bytes", tune_asset({}, performance, file).data.size()}};
}

}  // namespace kohaku::bake::music
