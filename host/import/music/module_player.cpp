#include "import/music/module_player.hpp"

#include <xmp.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <span>
#include <utility>

namespace kohaku::bake::music {
namespace {

/// Many a good module lacks the last few bytes of its last sample.
constexpr std::size_t most_missing_bytes = 16;
constexpr int most_passed_over = 100'000;
/// libxmp reports a volume in 64 steps, and in twice as many if it plays at twice the volume.
constexpr int volume_percent = 200;
constexpr double full_volume = 128;
/// The period, in 4096ths, at which a sample plays at its tracker's base rate.
constexpr double base_period = 428 * 4096;
constexpr double amiga_base_rate = 8287.14;
constexpr double pc_base_rate = 8363;

template <class Item>
std::span<Item> items_of(Item* first, int count) {
  return first == nullptr ? std::span<Item>()
                          : std::span(first, static_cast<std::size_t>(std::max(count, 0)));
}

/// As OpenMPT has it: what a channel at full volume gives, in the middle, on each side.
double full_gain_of(const ModuleHeader& header, int channels) {
  const int volume = header.format == ModuleFormat::mod
                         ? std::clamp(256 / std::max(channels, 1), 32, 128)
                         : header.mixing_volume;
  constexpr std::array mod_plug_divisors{96,  96,  96,  112, 128, 136, 144, 152,
                                         160, 164, 168, 172, 176, 180, 184, 188};
  const double plain = volume / 256.0;
  switch (header.mixing) {
    case Mixing::mod_plug:
      return plain * 64 /
             mod_plug_divisors[static_cast<std::size_t>(std::clamp(channels, 1, 31) / 2)];
    case Mixing::doubled: return plain * 2;
    default: return plain;
  }
}

std::optional<SampleLoop> within(SampleLoop loop, std::size_t length) {
  loop.end = std::min(loop.end, static_cast<std::uint32_t>(length));
  return loop.start < loop.end ? std::optional(loop) : std::nullopt;
}

}  // namespace

void ModulePlayer::Free::operator()(char* context) const {
  // It also ends the player and releases the module.
  xmp_free_context(context);
}

ModulePlayer::ModulePlayer(const Source& file)
    : header_(read_module_header(file.bytes())), context_(xmp_create_context()) {
  const std::string& bytes = file.bytes();
  if (header_.size > bytes.size() + most_missing_bytes) {
    file.fail("the module is cut short or damaged: it has " + std::to_string(bytes.size()) +
              " bytes, and its header asks for at least " + std::to_string(header_.size));
  }
  if (context_ == nullptr) throw std::bad_alloc();
  xmp_context context = context_.get();
  // The random waveform of a vibrato comes from the C library's generator.
  std::srand(1);  // NOLINT(cert-msc*,concurrency-mt-unsafe,bugprone-random-generator-seed)
  // A MOD's channels lie halfway to the sides, as in OpenMPT.
  if (header_.format == ModuleFormat::mod) xmp_set_player(context, XMP_PLAYER_DEFPAN, 50);
  const int loaded = xmp_load_module_from_memory(context, bytes.data(), std::ssize(bytes));
  if (loaded == -XMP_ERROR_FORMAT)
    file.fail("this is no MOD, XM, S3M or IT module, or its header is damaged");
  if (loaded != 0) file.fail("the module is damaged: its patterns or instruments cannot be read");
  xmp_module_info info{};
  xmp_get_module_info(context, &info);
  module_ = info.mod;
  for (std::size_t i = 0; i < header_.pans.size(); ++i) module_->xxc[i].pan = header_.pans[i];
  if (xmp_start_player(context, rate, 0) != 0)
    file.fail("the module is damaged: it has nothing to play");
  xmp_set_player(context, XMP_PLAYER_MIX, 100);
  xmp_set_player(context, XMP_PLAYER_VOLUME, volume_percent);
  xmp_set_player(context, XMP_PLAYER_SMIX_VOLUME, volume_percent);
  // Its samples are not used, so they may as well be cheap.
  xmp_set_player(context, XMP_PLAYER_INTERP, XMP_INTERP_NEAREST);

  // Newer versions seed their own generator from the clock, and a bake must not vary.
  for (const xmp_instrument& instrument : items_of(module_->xxi, module_->ins)) {
    for (xmp_subinstrument& part : items_of(instrument.sub, instrument.nsm)) part.rvv = 0;
  }
  full_gain_ = full_gain_of(header_, module_->chn);
}

std::size_t ModulePlayer::channels() const { return static_cast<std::size_t>(module_->chn); }

bool ModulePlayer::uses_filters() const {
  constexpr int open_cutoff = 0xFF;
  const auto is_filtered = [](const xmp_instrument& instrument) {
    constexpr int sweeps = XMP_ENVELOPE_ON | XMP_ENVELOPE_FLT;
    return (instrument.fei.flg & sweeps) == sweeps ||
           std::ranges::any_of(items_of(instrument.sub, instrument.nsm),
                               [](const xmp_subinstrument& part) {
                                 return part.ifc >= 0x80 && part.ifc < open_cutoff;
                               });
  };
  return header_.format == ModuleFormat::it &&
         std::ranges::any_of(items_of(module_->xxi, module_->ins), is_filtered);
}

std::optional<ModuleTick> ModulePlayer::next_tick() {
  xmp_frame_info frame{};
  do {
    if (xmp_play_frame(context_.get()) != 0) return std::nullopt;
    xmp_get_frame_info(context_.get(), &frame);
  } while (frame.pattern >= header_.patterns && frame.loop_count < 2 &&
           ++passed_over_ < most_passed_over);
  // libxmp reports as many voices as the module has channels. The voices on which notes ring on lie
  // behind those, so for a moment the module has more channels, and no patterns to look them up in.
  xmp_frame_info all{};
  const int voices = std::clamp(frame.virt_channels, module_->chn, XMP_MAX_CHANNELS);
  const int channels = std::exchange(module_->chn, voices);
  const int patterns = std::exchange(module_->pat, 0);
  xmp_get_frame_info(context_.get(), &all);
  module_->chn = channels;
  module_->pat = patterns;

  ModuleTick tick{frame.frame_time / 1e6, frame.loop_count, {}};
  const double base_rate = header_.format == ModuleFormat::mod ? amiga_base_rate : pc_base_rate;
  const bool is_rounded = header_.format == ModuleFormat::it || header_.format == ModuleFormat::xm;
  for (int i = 0; i < voices; ++i) {
    const xmp_channel_info& voice = all.channel_info[i];
    // The volume was rounded down, which shows where several factors make it small.
    const double volume =
        voice.volume + (voice.volume != 0 && header_.format == ModuleFormat::it ? 0.5 : 0);
    double right = voice.pan / 256.0;
    double gain = voice.period == 0 ? 0 : full_gain_ * volume / full_volume;
    if (header_.mixing == Mixing::fast_tracker) {
      const double sum = std::sqrt(right) + std::sqrt(1 - right);
      gain *= sum;
      right = std::sqrt(right) / sum;
    }
    tick.voices.push_back({
        .sample = voice.sample,
        .position = voice.position,
        .samples_a_second = base_rate * base_period / std::max(voice.period, 1U),
        .gain = gain,
        .doubt = is_rounded && volume > 0 ? 0.6 / volume : 0,
        .pan = static_cast<std::uint8_t>(std::min(std::lround(right * 256), 255L)),
        .is_struck =
            frame.frame == 0 && frame.channel_info[i].event.note != 0 && voice.position == 0,
    });
  }
  return tick;
}

ModuleSample ModulePlayer::sample(int index) const {
  if (index >= module_->smp || module_->xxs[index].data == nullptr || module_->xxs[index].len <= 0)
    return {};
  const xmp_sample& source = module_->xxs[index];
  const auto has = [&](int flag) { return (source.flg & flag) != 0; };
  if (has(XMP_SAMPLE_SYNTH)) return {};
  // Versions from 4.6.1 have this flag for stereo samples, of which the left side is taken.
  constexpr int stereo = 1 << 7;
  const std::size_t stride = has(stereo) ? 2 : 1;

  ModuleSample sample{.samples = std::vector<std::int16_t>(static_cast<std::size_t>(source.len)),
                      .is_wide = has(XMP_SAMPLE_16BIT),
                      .plays_whole_first = has(XMP_SAMPLE_LOOP_FULL)};
  for (std::size_t i = 0; i < sample.samples.size(); ++i) {
    if (sample.is_wide) {
      std::memcpy(&sample.samples[i], source.data + i * stride * 2, 2);
    } else {
      sample.samples[i] = static_cast<std::int16_t>(source.data[i * stride] << 8U);
    }
  }
  if (has(XMP_SAMPLE_LOOP)) {
    sample.loop = within({static_cast<std::uint32_t>(source.lps),
                          static_cast<std::uint32_t>(source.lpe), has(XMP_SAMPLE_LOOP_BIDIR)},
                         sample.samples.size());
  }
  if (const auto held = header_.sustain_loops.find(index); held != header_.sustain_loops.end()) {
    sample.sustain_loop = within(held->second, sample.samples.size());
  }
  return sample;
}

}  // namespace kohaku::bake::music
