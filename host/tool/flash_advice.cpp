#include "tool/flash_advice.hpp"

#include <algorithm>
#include <kohaku/audio/mixer.hpp>
#include <kohaku/pack/sheet.hpp>
#include <kohaku/text/font.hpp>
#include <map>

#include "bake/images.hpp"
#include "bake/sounds.hpp"
#include "board/board_file.hpp"

namespace kohaku::tool {
namespace {

using std::to_string;

/// What a small game's code and its saves take of a board's flash.
constexpr std::size_t code_and_saves = std::size_t{256} << 10U;
constexpr std::size_t most_advised = 10;

/// Options, and how many bytes they take off an asset.
struct Saving {
  std::string options;
  std::size_t bytes;
};

/// Each goes further than the one before, from the least loss to the most.
std::vector<Saving> savings_of(const Sound& sound) {
  if (sound.format == SoundFormat::tune) return {};
  std::vector<Saving> savings;
  std::uint32_t rate = sound.rate;
  std::size_t channels = sound.channels;
  // The rate is always named, since a `format` alone would bring back the file's own.
  const auto offer = [&] {
    const std::size_t length = (std::size_t{sound.length} * rate + sound.rate / 2) / sound.rate;
    const std::size_t size = bake::sound_size(length, channels, SoundFormat::adpcm);
    const std::size_t saved = sound.data.size() - std::min(size, sound.data.size());
    if (saved <= (savings.empty() ? 0 : savings.back().bytes)) return;
    savings.push_back(
        {"format: Adpcm, rate: " + to_string(rate) + (channels == 1 ? ", mono: true" : ""), saved});
  };
  offer();
  channels = 1;
  offer();
  rate = std::min(rate, Mixer::rates.front());
  offer();
  return savings;
}

std::vector<Saving> savings_of(const Image& image) {
  host::Picture picture(image.size());
  auto pixel = picture.pixels().begin();
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) *pixel++ = image.at({x, y});
  }
  const std::size_t present = bake::encode_image_as(picture, image.format).size();
  std::vector<Saving> savings;
  const auto offer = [&](const char* text, const bake::ImageOptions& options) {
    const std::size_t saved =
        present - std::min(bake::encode_image(picture, options).size(), present);
    if (saved > (savings.empty() ? 0 : savings.back().bytes)) savings.push_back({text, saved});
  };
  offer("prefer: Size", {.prefer = bake::Prefer::size});
  offer("prefer: Size, format: Rgb565", {.prefer = bake::Prefer::size, .rgb565 = true});
  return savings;
}

std::vector<Saving> savings_of(const bake::Asset& asset) {
  const Bytes data = bytes_of(asset.data);
  if (asset.kind.tag == Sound::tag) return savings_of(Sound::read(data));
  if (asset.kind.tag == Image::tag) return savings_of(Image::read(data));
  if (asset.kind.tag == Sheet::tag) return savings_of(Sheet::read(data).image());
  return {};
}

std::string advice_for(const bake::Asset& asset) {
  const std::size_t cost = bake::flash_cost(asset);
  std::string text;
  for (const Saving& saving : savings_of(asset)) {
    text += "    (" + saving.options + ") gives about " + to_string(cost - saving.bytes) + "\n";
  }
  if (asset.kind.tag == Font::tag) text = "    a smaller size, or fewer sets and ranges\n";
  if (asset.kind.tag == Sound::tag &&
      Sound::read(bytes_of(asset.data)).format == SoundFormat::tune) {
    text = "    (bits: 8) halves a module's 16-bit samples\n";
  }
  if (text.empty()) text = "    no option makes it smaller\n";
  return "  " + asset.name + " takes " + to_string(cost) + "\n" + text;
}

/// A line for each size of flash that is too small. `largest_first` are the pack's assets.
std::string boards_too_small(const std::vector<const bake::Asset*>& largest_first,
                             std::size_t total) {
  std::map<std::size_t, std::string> boards;
  for (const std::string& name : bake::board_names()) {
    std::string& names = boards[bake::find_board(name).spec().flash_bytes];
    names += (names.empty() ? "" : ", ") + name;
  }
  std::string text;
  for (const auto& [flash, names] : boards) {
    const std::size_t room = flash - code_and_saves;
    if (total <= room) break;
    text += "  " + to_string(flash >> 20U) + " MiB (" + names + "): " + to_string(total - room) +
            " bytes too many";
    const auto alone = std::ranges::count_if(
        largest_first, [&](const bake::Asset* asset) { return bake::flash_cost(*asset) > room; });
    if (alone != 0) text += "; " + largest_first.front()->name;
    if (alone == 1) text += " alone is too large";
    if (alone > 1) text += " and " + to_string(alone - 1) + " more are each too large alone";
    text += "\n";
  }
  return text;
}

}  // namespace

std::string flash_advice(const bake::PackWriter& pack, std::size_t total) {
  std::vector<const bake::Asset*> assets = pack.assets();
  std::ranges::sort(assets, {}, [](const bake::Asset* asset) {
    return std::pair(SIZE_MAX - bake::flash_cost(*asset), std::string_view(asset->name));
  });
  const std::string boards = boards_too_small(assets, total);
  if (boards.empty()) return {};

  std::string text = "\nThe pack will not fit the flash of these boards, with " +
                     to_string(code_and_saves >> 10U) + " KiB left for code and saves:\n" + boards +
                     "\nOptions that help the largest assets, with their bytes:\n";
  // An asset of under a hundredth of the largest makes no difference.
  const std::size_t least = bake::flash_cost(*assets.front()) / 100;
  for (const bake::Asset* asset : std::span(assets).first(std::min(assets.size(), most_advised))) {
    if (bake::flash_cost(*asset) >= least) text += advice_for(*asset);
  }
  return text +
         "Options for theme.ogg go in theme.ogg.ron, and those for a whole folder in\n"
         "sounds.options.ron or images.options.ron.\n";
}

}  // namespace kohaku::tool
