// A WAV, Ogg, MP3, FLAC or AIFF file becomes a `Sound`. Options for rain.ogg stand in rain.ogg.ron,
// and those for a folder and the folders in it in sounds.options.ron:
//
//   (format: Adpcm, rate: 16000, mono: true, loop_start: 800, loop_end: 1600)
#include <algorithm>

#include "bake/sounds.hpp"
#include "import/file_kinds.hpp"
#include "import/sound/convert.hpp"
#include "import/sound/formats.hpp"
#include "import/sound/options.hpp"

namespace kohaku::bake {
namespace {

using sound::Loop;
using sound::Options;
using sound::Survey;

// What a sound can be changed to. The mixer has no use for more than the highest.
constexpr int lowest_rate = 1000;
constexpr int highest_rate = 48000;

// Without options, effects lose nothing, and music takes about the room of its Ogg or MP3 file.
constexpr double longest_pcm_seconds = 10;
constexpr double longest_full_rate_seconds = 30;

bool is_secondary(const Source& file) {
  const std::string_view bytes = file.bytes();
  const bool is_primary =
      sound::part(bytes, 8, 4) == "WAVE" || bytes.starts_with("OggS") || bytes.starts_with("fLaC");
  return claim_if(is_primary, file, {".wav", ".ogg", ".oga", ".flac"}) == Claim::none;
}

/// Surveys the file, and passes on what is amiss with it.
Survey survey(Import& import) {
  Survey found = sound::survey(import.source());
  if (found.length == 0) throw ForeignFile(import.source().path(), "the sound has no samples");
  if (found.remarks.cut) import.warn_of_cut();
  for (const std::string& warning : found.remarks.warnings) import.warn(warning);
  return found;
}

/// The loop that the file states, as far as it lies in the sound.
std::optional<Loop> loop_in_file(Import& import, const Survey& found) {
  if (!found.remarks.loop) return std::nullopt;
  const std::uint64_t start = found.remarks.loop->start;
  const std::uint64_t stated_end = found.remarks.loop->end.value_or(found.length);
  const std::uint64_t end = std::min<std::uint64_t>(stated_end, found.length);
  const std::string loop =
      "its loop from sample " + std::to_string(start) + " to " + std::to_string(stated_end);
  const std::string samples = "its " + std::to_string(found.length) + " samples";
  if (start >= end) {
    import.warn(loop + " holds none of " + samples + ", so the whole sound repeats");
    return std::nullopt;
  }
  // Editors disagree by one on where a loop ends.
  if (stated_end > end + 1) import.warn(loop + " runs past " + samples + ", so it ends with them");
  return Loop{start, end};
}

void choose_loop(Import& import, const Options& options, const Survey& found, SoundOptions& form) {
  if (const Node* wanted = options.find_own("loop"); wanted != nullptr && !wanted->boolean())
    return;
  const Node* start = options.find_own("loop_start");
  const Node* end = options.find_own("loop_end");
  const auto length = static_cast<int>(found.length);
  if (start != nullptr || end != nullptr) {
    const int first = start != nullptr ? start->integer(0, length - 1) : 0;
    form.loop_start = static_cast<std::uint32_t>(first);
    form.loop_end =
        static_cast<std::uint32_t>(end != nullptr ? end->integer(first + 1, length) : length);
  } else if (const std::optional<Loop> loop = loop_in_file(import, found)) {
    form.loop_start = static_cast<std::uint32_t>(loop->start);
    form.loop_end = static_cast<std::uint32_t>(loop->end.value_or(0));
  }
}

SoundOptions choose_form(const Options& options, const Survey& found) {
  SoundOptions form{std::min<std::uint32_t>(found.rate, highest_rate), found.channels > 1 ? 2 : 1};
  if (const Node* format = options.find("format")) {
    form.format = static_cast<SoundFormat>(format->one_of({"Pcm", "Adpcm"}));
  } else if (found.seconds() > longest_pcm_seconds) {
    form.format = SoundFormat::adpcm;
    if (!found.sides_differ) form.channels = 1;
    if (found.seconds() > longest_full_rate_seconds) {
      form.rate = std::min(found.rate, found.rate % 22050 == 0 ? 22050U : 24000U);
    }
  }
  if (const Node* rate = options.find("rate")) {
    form.rate = static_cast<std::uint32_t>(rate->integer(lowest_rate, highest_rate));
  }
  if (const Node* mono = options.find("mono"))
    form.channels = mono->boolean() || found.channels == 1 ? 1 : 2;
  return form;
}

Claim claim(const Source& file) {
  return claim_if(sound::is_sound(file.bytes()), file,
                  {".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".aif", ".aiff"});
}

void bake(Import& import) {
  const Options options(import, {"loop", "loop_start", "loop_end"});
  const Survey found = survey(import);
  SoundOptions form = choose_form(options, found);
  choose_loop(import, options, found, form);
  const sound::Converted converted = sound::convert(import.source(), found, form);
  import.add(sound_asset(import.name(), converted.samples, converted.options));
}

Facts inspect(Import& import) {
  const Survey found = survey(import);
  Facts facts{{"kind", "sound"},
              {"rate", found.rate},
              {"channels", found.channels},
              {"samples", found.length},
              {"seconds", found.seconds()}};
  if (const std::optional<Loop> loop = loop_in_file(import, found)) {
    facts.add("loop_start", loop->start);
    facts.add("loop_end", loop->end.value_or(0));
  }
  return facts;
}

const host::Registered<Importer> registered({"sound", claim, bake, inspect, nullptr, is_secondary});

}  // namespace
}  // namespace kohaku::bake
