#include "import/music/performance.hpp"

#include <algorithm>
#include <cmath>
#include <kohaku/audio/sound.hpp>
#include <numeric>

#include "bake/raw.hpp"
#include "import/music/commands.hpp"

namespace kohaku::bake::music {
namespace {

using detail::TuneHeader;
using detail::TuneOp;
using detail::TuneWave;

/// A place in a command has 24 bits.
constexpr std::size_t most_command_bytes = 1U << 24U;

/// A channel plays `first`, and then either `ending`, or `again` for ever.
void write_channel(const Performance& performance, std::size_t channel, CommandWriter& writer) {
  const auto write = [&](const Passage& passage) {
    writer.write(commands_for(passage.channels[channel], passage.tick_lengths, performance.stereo));
  };
  write(performance.first);
  const std::size_t fork = writer.write_alone(command(TuneOp::repeat));
  if (!performance.ending.tick_lengths.empty()) write(performance.ending);
  writer.write_alone(command(TuneOp::stop));
  const Command repeat = command(TuneOp::repeat, writer.place() % most_command_bytes);
  writer.amend(fork, repeat);
  write(performance.again);
  writer.write_alone(repeat);
}

/// `place` is where `data` starts in the tune.
TuneWave append_wave(const Wave& wave, std::size_t place, std::string& data) {
  if (wave.kind == WaveKind::noise) return {0, 0, 1, wave.kind, 0, 0};
  std::vector<std::int16_t> samples = wave.samples;
  if (!wave.loop_start) {
    // A wave that ended away from zero would click.
    for (int last = samples.back(); last != 0;)
      samples.push_back(static_cast<std::int16_t>(last = last * 3 / 4));
    samples.push_back(0);
  }
  const auto end = static_cast<std::uint32_t>(samples.size());
  const TuneWave record{static_cast<std::uint32_t>(place + data.size()),
                        wave.loop_start.value_or(end - 1),
                        end,
                        wave.kind,
                        wave.breath,
                        static_cast<std::uint16_t>(wave.loop_start ? 0 : 1)};
  samples.push_back(samples[record.loop_start]);
  if (wave.kind == WaveKind::bytes) {
    for (const int sample : samples) data += static_cast<char>(std::min((sample + 128) >> 8, 127));
  } else {
    append_raw(data, std::span<const std::int16_t>(samples));
  }
  pad_to(data, 2);
  return record;
}

std::string tune_data(const Performance& performance, const Source& file) {
  const std::size_t channels = performance.first.channels.size();
  std::string tables;
  append_raw(tables, TuneHeader{static_cast<std::uint16_t>(channels),
                                static_cast<std::uint16_t>(performance.waves.size())});
  const std::size_t tables_size =
      tables.size() + channels * 4 + performance.waves.size() * sizeof(TuneWave);
  CommandWriter writer(tables_size);
  for (std::size_t channel = 0; channel < channels; ++channel) {
    append_raw(tables, writer.place());
    write_channel(performance, channel, writer);
  }
  if (writer.place() >= most_command_bytes)
    file.fail("its notes take over 16 MiB, which is the limit");
  std::string rest = writer.bytes();
  pad_to(rest, 2);
  for (const Wave& wave : performance.waves)
    append_raw(tables, append_wave(wave, tables_size, rest));
  pad_to(rest, 4);
  return tables + rest;
}

}  // namespace

std::uint32_t Passage::samples(std::size_t ticks) const {
  const auto counted = std::span(tick_lengths).first(std::min(ticks, tick_lengths.size()));
  return static_cast<std::uint32_t>(
      std::accumulate(counted.begin(), counted.end(), std::uint64_t{128}) / 256);
}

std::int16_t Performance::index_of(Wave wave) {
  const auto index = std::ranges::find(waves, wave) - waves.begin();
  if (index == std::ssize(waves)) waves.push_back(std::move(wave));
  return static_cast<std::int16_t>(index);
}

std::int16_t level_of(double gain) {
  if (gain <= 0) return 0;
  const double level = units::unit_level + std::log2(gain) * units::level_octave;
  return static_cast<std::int16_t>(std::lround(std::clamp<double>(level, 0, units::highest_level)));
}

std::int16_t pitch_of(double step) {
  const double pitch = units::unit_pitch + std::log2(step) * units::pitch_octave;
  return static_cast<std::int16_t>(std::lround(std::clamp<double>(pitch, 0, units::highest_pitch)));
}

Asset tune_asset(const std::string& name, const Performance& performance, const Source& file) {
  if (performance.waves.size() > TuneHeader::most_waves) {
    file.fail("it needs over " + std::to_string(TuneHeader::most_waves) +
              " waves, which is the limit");
  }
  const detail::SoundLoopPoints loop{
      performance.first.samples(performance.loop_tick), performance.first.samples(), {}};
  const std::uint32_t length = loop.end + performance.ending.samples();
  const std::uint16_t loop_size = loop.end - loop.start < length ? sizeof loop : 0;

  Asset asset{name, {Sound::tag, "kohaku::Sound", "kohaku/audio/sound.hpp"}, ""};
  append_raw(asset.data, detail::SoundHeader{performance.rate, length,
                                             static_cast<std::uint8_t>(performance.stereo ? 2 : 1),
                                             SoundFormat::tune, loop_size});
  if (loop_size != 0) append_raw(asset.data, loop);
  asset.data += tune_data(performance, file);
  return asset;
}

}  // namespace kohaku::bake::music
