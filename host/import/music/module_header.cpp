// The numbers here are the places of fields in the four formats.
#include "import/music/module_header.hpp"

#include <algorithm>
#include <array>

namespace kohaku::bake::music {
namespace {

using Place = std::uint64_t;

/// Reads zeros beyond the end, and notes how far the file should reach.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : bytes_(bytes) {}

  /// Little-endian.
  Place at(Place place, Place size) {
    reaches(place + size);
    Place value = 0;
    for (Place i = size; i-- > 0;) {
      value = value << 8U |
              (place + i < bytes_.size() ? static_cast<std::uint8_t>(bytes_[place + i]) : 0U);
    }
    return value;
  }
  [[nodiscard]] std::string_view text(Place place, Place size) const {
    return place <= bytes_.size() ? bytes_.substr(place, size) : "";
  }
  void reaches(Place end) { end_ = std::max(end_, end); }
  [[nodiscard]] Place end() const { return end_; }
  [[nodiscard]] bool is_cut() const { return end_ > bytes_.size(); }

 private:
  std::string_view bytes_;
  Place end_ = 0;
};

/// 0 if it is no signature of a MOD.
Place channels_of_mod(std::string_view mark) {
  constexpr std::array<std::string_view, 5> of_four{"M.K.", "M!K!", "M&K!", "N.T.", "FLT4"};
  const auto digit = [&](std::size_t i) {
    return mark[i] >= '0' && mark[i] <= '9' ? mark[i] - '0' : -100;
  };
  if (mark.size() != 4) return 0;
  if (std::ranges::count(of_four, mark) != 0) return 4;
  if (mark.ends_with("CHN")) return static_cast<Place>(std::max(digit(0), 0));
  return mark.ends_with("CH") ? static_cast<Place>(std::max(digit(0) * 10 + digit(1), 0)) : 0;
}

void read_mod(Fields& file) {
  const Place channels = channels_of_mod(file.text(1080, 4));
  if (channels == 0) return;
  // Some trackers leave junk after the song's last order, so only the song's patterns are certain.
  Place patterns = 0;
  for (Place i = 0; i < std::min<Place>(file.at(950, 1), 128); ++i)
    patterns = std::max(patterns, file.at(952 + i, 1) + 1);
  Place end = 1084 + patterns * channels * 256;
  for (Place i = 0; i < 31; ++i) {
    const Place words = file.at(42 + i * 30, 1) << 8U | file.at(43 + i * 30, 1);
    if (file.text(end, 5) == "ADPCM") return;
    if (words > 1) end += words * 2;
  }
  file.reaches(end);
}

/// OpenMPT adds its own settings at the end of an XM or IT file.
void read_open_mpt_settings(std::string_view bytes, ModuleHeader& header) {
  constexpr std::array mixings{Mixing::mod_plug, Mixing::mod_plug, Mixing::mod_plug,
                               Mixing::doubled,  Mixing::plain,    Mixing::fast_tracker};
  const std::size_t block = bytes.rfind("STPM");
  if (block == std::string_view::npos) return;
  Fields file(bytes);
  for (Place at = block + 4; at + 7 <= bytes.size(); at += 6 + file.at(at + 4, 2)) {
    const Place value = file.at(at + 6, std::min<Place>(file.at(at + 4, 2), 2));
    if (file.text(at, 4) == ".APS")
      header.mixing_volume = static_cast<int>(std::min<Place>(value, 256));
    if (file.text(at, 4) == ".MMP" && value < mixings.size()) header.mixing = mixings[value];
  }
}

void read_xm(Fields& file, ModuleHeader& header) {
  constexpr Place usual_version = 0x104;
  constexpr Place adpcm_mark = 0xAD;
  const auto has_zero = [&](Place place, Place size) {
    return file.text(place, size).find('\0') != std::string_view::npos;
  };
  // Many trackers give Fast Tracker's name, but it alone pads its texts with spaces.
  const bool names_fast_tracker = file.text(38, 17) == "FastTracker v2.00";
  if (names_fast_tracker && !has_zero(17, 20)) header.mixing = Mixing::fast_tracker;
  if (file.text(38, 18) == "FastTracker v 2.00") header.mixing = Mixing::mod_plug;
  header.patterns = static_cast<int>(file.at(70, 2));
  if (file.at(58, 2) != usual_version) return;
  bool pads_with_zeros = false;
  bool has_name_lengths = false;
  Place at = 60 + file.at(60, 4);
  for (Place left = file.at(70, 2); left > 0 && !file.is_cut(); --left)
    at += file.at(at, 4) + file.at(at + 7, 2);
  for (Place left = file.at(72, 2); left > 0 && !file.is_cut(); --left) {
    const Place samples = file.at(at + 27, 2);
    const Place headers = at + file.at(at, 4);
    at = headers + samples * 40;
    for (Place sample = headers; sample < headers + samples * 40 && !file.is_cut(); sample += 40) {
      const Place size = file.at(sample, 4);
      const Place mark = file.at(sample + 17, 1);
      at += mark == adpcm_mark ? 16 + (size + 1) / 2 : size;
      pads_with_zeros = pads_with_zeros || has_zero(sample + 18, 22);
      has_name_lengths = has_name_lengths || (mark != 0 && mark != adpcm_mark);
    }
    if (samples != 0) file.reaches(at);
  }
  if (names_fast_tracker && pads_with_zeros && !has_name_lengths) header.mixing = Mixing::mod_plug;
}

void read_s3m(Fields& file, ModuleHeader& header) {
  const Place master = file.at(51, 1);
  const Place volume = master % 128 == 0 ? 48 : std::max<Place>(master % 128, 16);
  // Scream Tracker plays a mono song more softly.
  header.mixing_volume = static_cast<int>(master >= 128 ? volume : volume * 8 / 11);
  const Place instruments = 96 + file.at(32, 2);
  const Place patterns = instruments + file.at(34, 2) * 2;
  constexpr Place has_pans = 0xFC;
  for (Place channel = 0; channel < 32; ++channel) {
    const Place given =
        file.at(53, 1) == has_pans ? file.at(patterns + file.at(36, 2) * 2 + channel, 1) : 0;
    const Place side = (file.at(64 + channel, 1) & 8U) != 0 ? 0xCC : 0x33;
    const Place usual = master >= 128 ? side : 128;
    header.pans.push_back(static_cast<int>((given & 0x20U) != 0 ? given % 16 * 17 : usual));
  }
  for (Place entry = instruments; entry < patterns && !file.is_cut(); entry += 2) {
    const Place at = file.at(entry, 2) * 16;
    if (file.at(at, 1) != 1 || file.at(at + 16, 4) == 0 || file.at(at + 30, 1) != 0) continue;
    const Place data = (file.at(at + 13, 1) << 16U | file.at(at + 14, 2)) * 16;
    file.reaches(data + file.at(at + 16, 4) * ((file.at(at + 31, 1) & 4U) != 0 ? 2 : 1));
  }
  for (Place i = 0; i < file.at(36, 2) && !file.is_cut(); ++i) {
    if (const Place at = file.at(patterns + i * 2, 2) * 16; at != 0)
      file.reaches(at + file.at(at, 2));
  }
}

void read_it_sample(Fields& file, Place at, int index, ModuleHeader& header) {
  const Place flags = file.at(at + 18, 1);
  const auto has = [&](Place flag) { return (flags & flag) != 0; };
  constexpr Place present = 1;
  constexpr Place wide = 2;
  constexpr Place compressed = 8;
  constexpr Place sustained = 32;
  constexpr Place sustain_turns = 128;
  const Place size = file.at(at + 48, 4) * (has(wide) ? 2 : 1);
  if (!has(present) || size == 0) return;
  Place data = file.at(at + 72, 4);
  if (has(compressed)) {
    for (Place done = 0; done < size && !file.is_cut(); done += 0x8000)
      data += 2 + file.at(data, 2);
  } else if (constexpr Place adpcm_mark = 0xFF; file.at(at + 46, 1) != adpcm_mark) {
    data += size;
  }
  file.reaches(data);
  if (has(sustained)) {
    header.sustain_loops[index] = {static_cast<std::uint32_t>(file.at(at + 64, 4)),
                                   static_cast<std::uint32_t>(file.at(at + 68, 4)),
                                   has(sustain_turns)};
  }
}

void read_it(Fields& file, ModuleHeader& header) {
  header.mixing_volume = static_cast<int>(std::min<Place>(file.at(49, 1), 128));
  const Place versions = file.at(40, 4);
  if ((versions == 0x0200'0217 || versions == 0x0202'0214) && file.at(60, 4) == 0)
    header.mixing = Mixing::mod_plug;
  const Place samples = 192 + file.at(32, 2) + file.at(34, 2) * 4;
  const Place patterns = samples + file.at(36, 2) * 4;
  for (Place i = 0; i < file.at(36, 2) && !file.is_cut(); ++i) {
    read_it_sample(file, file.at(samples + i * 4, 4), static_cast<int>(i), header);
  }
  for (Place i = 0; i < file.at(38, 2) && !file.is_cut(); ++i) {
    if (const Place at = file.at(patterns + i * 4, 4); at != 0)
      file.reaches(at + 8 + file.at(at, 2));
  }
}

}  // namespace

std::optional<ModuleFormat> module_format(std::string_view bytes) {
  const Fields file(bytes);
  if (bytes.starts_with("Extended Module: ")) return ModuleFormat::xm;
  if (bytes.starts_with("IMPM")) return ModuleFormat::it;
  if (file.text(44, 4) == "SCRM") return ModuleFormat::s3m;
  if (channels_of_mod(file.text(1080, 4)) != 0) return ModuleFormat::mod;
  return std::nullopt;
}

ModuleHeader read_module_header(std::string_view bytes) {
  ModuleHeader header{.format = module_format(bytes).value_or(ModuleFormat::mod)};
  Fields file(bytes);
  switch (header.format) {
    case ModuleFormat::mod: read_mod(file); break;
    case ModuleFormat::xm: read_xm(file, header); break;
    case ModuleFormat::s3m: read_s3m(file, header); break;
    case ModuleFormat::it: read_it(file, header); break;
  }
  if (header.format == ModuleFormat::xm || header.format == ModuleFormat::it)
    read_open_mpt_settings(bytes, header);
  header.size = file.end();
  return header;
}

}  // namespace kohaku::bake::music
