// Writes one small song in each of the four formats of module.
#pragma once

#include <cmath>
#include <map>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

namespace kohaku::test {

/// Each is its number in a MOD and an XM.
enum class Effect : std::uint8_t {
  none = 0,
  slide_up = 1,
  vibrato = 4,
  offset = 9,
  fade = 10,
  jump = 11,
  speed = 15
};

struct ModuleCell {
  int sample = 0;  ///< From 1; 0 for no note.
  int note = 0;    ///< Semitones above the sample's own pitch.
  Effect effect = Effect::none;
  int amount = 0;
};

/// Four channels. Its first sample is one cycle of 32 that loops, and its second dies away.
struct Song {
  static constexpr int rows = 64;
  static constexpr int channels = 4;
  static constexpr std::size_t cycle = 32;

  int patterns = 1;
  /// By the row of the whole song, and the channel.
  std::map<std::pair<int, int>, ModuleCell> cells{};
  /// In an IT, a note of the second sample then rings on under the next of its channel.
  bool notes_ring_on = false;

  [[nodiscard]] ModuleCell at(int pattern, int row, int channel) const {
    const auto found = cells.find({pattern * rows + row, channel});
    return found != cells.end() ? found->second : ModuleCell();
  }

  static std::string sample(int index) {
    std::string bytes(index == 0 ? cycle : 6000, '\0');
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      const double level = index == 0 ? 100 : 120 * std::exp(i / -1500.0);
      bytes[i] = static_cast<char>(std::lround(level * std::sin(2 * std::numbers::pi * i / cycle)));
    }
    return bytes;
  }
};

/// Little-endian, and the file grows as needed.
inline void poke(std::string& file, std::size_t at, std::size_t size, std::size_t value) {
  file.resize(std::max(file.size(), at + size));
  for (std::size_t i = 0; i < size; ++i) file[at + i] = static_cast<char>(value >> (8 * i));
}

inline void poke(std::string& file, std::size_t at, std::string_view text) {
  file.resize(std::max(file.size(), at + text.size()));
  file.replace(at, text.size(), text);
}

inline void push(std::string& file, std::initializer_list<int> bytes) {
  for (const int byte : bytes) file += static_cast<char>(byte);
}

/// As Scream Tracker and Impulse Tracker number it.
inline int letter_of(Effect effect) {
  static const std::map<Effect, char> letters{
      {Effect::none, '@'}, {Effect::slide_up, 'F'}, {Effect::vibrato, 'H'}, {Effect::offset, 'O'},
      {Effect::fade, 'D'}, {Effect::jump, 'B'},     {Effect::speed, 'A'}};
  return letters.at(effect) - '@';
}

inline std::string mod_file(const Song& song) {
  std::string file;
  for (int i = 0; i < 2; ++i) {
    const int words = static_cast<int>(Song::sample(i).size() / 2);
    file.resize(42 + i * 30);
    push(file, {words >> 8, words, 0, 64, 0, 0, 0, i == 0 ? words : 1});
  }
  poke(file, 950, 2, song.patterns + 0x7F00);
  for (int i = 0; i < song.patterns; ++i) poke(file, 952 + i, 1, i);
  poke(file, 1080, "M.K.");
  for (int i = 0; i < song.patterns * Song::rows * Song::channels; ++i) {
    const ModuleCell cell = song.at(0, i / Song::channels, i % Song::channels);
    const int period = cell.sample == 0 ? 0 : std::lround(428 / std::exp2(cell.note / 12.0));
    push(file,
         {period >> 8, period, cell.sample << 4 | static_cast<int>(cell.effect), cell.amount});
  }
  return file + Song::sample(0) + Song::sample(1);
}

inline std::string xm_file(const Song& song) {
  std::string file = "Extended Module: " + std::string(20, ' ') +
                     "\x1A"
                     "FastTracker v2.00   ";
  push(file, {4, 1, 20, 1, 0, 0, song.patterns, 0, 0, 0, Song::channels, 0, song.patterns, 0,
              2, 0, 1,  0, 6, 0, 125,           0});
  for (int i = 0; i < 256; ++i) push(file, {i < song.patterns ? i : 0});
  for (int pattern = 0; pattern < song.patterns; ++pattern) {
    push(file, {9, 0, 0, 0, 0, Song::rows, 0, 0, 5});
    for (int i = 0; i < Song::rows * Song::channels; ++i) {
      const ModuleCell cell = song.at(pattern, i / Song::channels, i % Song::channels);
      push(file, {cell.sample == 0 ? 0 : 49 + cell.note, cell.sample, 0,
                  static_cast<int>(cell.effect), cell.amount});
    }
  }
  for (int i = 0; i < 2; ++i) {
    const std::size_t at = file.size();
    const std::string sample = Song::sample(i);
    poke(file, at, 4, 263);
    poke(file, at + 27, 2, 1);
    poke(file, at + 29, 4, 40);
    poke(file, at + 263, 4, sample.size());
    poke(file, at + 271, 4, i == 0 ? sample.size() : 0);
    push(file, {64, 0, i == 0 ? 1 : 0, i == 0 ? 128 : 40, 0, 0});
    file += std::string(22, ' ');
    for (char last = 0; const char value : sample) push(file, {value - std::exchange(last, value)});
  }
  return file;
}

inline std::string s3m_file(const Song& song) {
  std::string file(28, '\0');
  push(file, {0x1A, 16, 0, 0, song.patterns, 0, 2, 0, song.patterns, 0, 0, 0, 0x20, 0x13, 2, 0});
  file += "SCRM";
  push(file, {64, 6, 125, 0xB0});
  for (int i = 0; i < 32; ++i) poke(file, 64 + i, 1, i < Song::channels ? i / 2 + i % 2 * 8 : 255);
  for (int i = 0; i < song.patterns; ++i) push(file, {i});
  const std::size_t table = file.size();
  file.resize(table + 2 * (2 + song.patterns));
  const auto paragraph = [&] {
    file.resize((file.size() + 15) / 16 * 16);
    return file.size() / 16;
  };
  for (int i = 0; i < 2; ++i) {
    const std::size_t at = paragraph() * 16;
    const std::string sample = Song::sample(i);
    poke(file, table + 2 * i, 2, at / 16);
    poke(file, at, 1, 1);
    poke(file, at + 14, 2, at / 16 + 5);
    poke(file, at + 16, 4, sample.size());
    poke(file, at + 24, 4, sample.size());
    push(file, {64, 0, 0, i == 0 ? 1 : 0, 8363 & 255, 8363 >> 8});
    poke(file, at + 76, "SCRS");
    for (const char value : sample) push(file, {value + 128});
  }
  for (int pattern = 0; pattern < song.patterns; ++pattern) {
    poke(file, table + 2 * (2 + pattern), 2, paragraph());
    poke(file, file.size(), 2, 2 + Song::rows * (Song::channels * 5 + 1));
    for (int i = 0; i < Song::rows * Song::channels; ++i) {
      const ModuleCell cell = song.at(pattern, i / Song::channels, i % Song::channels);
      const int note = cell.sample == 0 ? 255 : (48 + cell.note) / 12 * 16 + (48 + cell.note) % 12;
      push(file,
           {0xA0 + i % Song::channels, note, cell.sample, letter_of(cell.effect), cell.amount});
      if ((i + 1) % Song::channels == 0) push(file, {0});
    }
  }
  return file;
}

/// Its first sample has its loop as a sustain loop.
inline std::string it_file(const Song& song) {
  std::string file = "IMPM" + std::string(28, '\0');
  push(file, {song.patterns, 0,  2, 0,   2,  0, song.patterns, 0, 0x14, 2, 0x14, 2, 13, 0, 0, 0,
              128,           48, 6, 125, 128});
  for (int i = 0; i < 64; ++i) poke(file, 64 + i, 1, i < Song::channels ? 16 + i % 2 * 32 : 160);
  file += std::string(64, 64);
  for (int i = 0; i < song.patterns; ++i) push(file, {i});
  std::size_t entry = file.size();
  file.resize(entry + 4 * (4 + song.patterns));
  const auto begin_part = [&] {
    poke(file, std::exchange(entry, entry + 4), 4, file.size());
    return file.size();
  };
  for (int i = 0; i < 2; ++i) {
    const std::size_t at = begin_part();
    poke(file, at, "IMPI");
    poke(file, at + 17, 1, song.notes_ring_on ? i : 0);
    poke(file, at + 24, 2, 0xA080);
    for (int key = 0; key < 120; ++key) poke(file, at + 64 + key * 2, 2, key + (i + 1) * 256);
    file.resize(at + 554);
  }
  for (int i = 0; i < 2; ++i) {
    const std::size_t at = begin_part();
    const std::string sample = Song::sample(i);
    poke(file, at, "IMPS");
    poke(file, at + 17, 3, i == 0 ? 0x402140 : 0x400140);
    poke(file, at + 46, 1, 1);
    poke(file, at + 48, 4, sample.size());
    poke(file, at + 60, 4, 8363);
    poke(file, at + 68, 4, sample.size());
    poke(file, at + 72, 4, at + 80);
    poke(file, at + 80, sample);
  }
  for (int pattern = 0; pattern < song.patterns; ++pattern) {
    const std::size_t at = begin_part();
    push(file, {0, 0, Song::rows, 0, 0, 0, 0, 0});
    for (int i = 0; i < Song::rows * Song::channels; ++i) {
      const ModuleCell cell = song.at(pattern, i / Song::channels, i % Song::channels);
      push(file, {0x81 + i % Song::channels, cell.sample == 0 ? 8 : 11});
      if (cell.sample != 0) push(file, {60 + cell.note, cell.sample});
      push(file, {letter_of(cell.effect), cell.amount});
      if ((i + 1) % Song::channels == 0) push(file, {0});
    }
    poke(file, at, 2, file.size() - at - 8);
  }
  return file;
}

}  // namespace kohaku::test
