// kohaku pack DIR -o FILE
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <kohaku/audio/sound.hpp>
#include <kohaku/pack/sheet.hpp>
#include <memory>
#include <optional>

#include "bake/form_costs.hpp"
#include "bake/handles.hpp"
#include "bake/images.hpp"
#include "bake/sounds.hpp"
#include "common/file_uses.hpp"
#include "common/files.hpp"
#include "import/folder.hpp"
#include "tool/command.hpp"
#include "tool/flash_advice.hpp"

namespace kohaku::tool {
namespace {

struct Options {
  std::string folder;
  std::string output;
  bool all_warnings = false;
};

/// The image that the asset is or holds.
std::optional<Image> image_of(const bake::Asset& asset) {
  if (asset.kind.tag == Image::tag) return Image::read(bytes_of(asset.data));
  if (asset.kind.tag == Sheet::tag) return Sheet::read(bytes_of(asset.data)).image();
  return std::nullopt;
}

/// As "indexed4" or "adpcm 22k stereo".
std::string form_text(const bake::Asset& asset) {
  if (const std::optional<Image> image = image_of(asset)) return bake::format_name(image->format);
  if (asset.kind.tag != Sound::tag) return {};
  const Sound sound = Sound::read(bytes_of(asset.data));
  return bake::format_name(sound.format) + std::string(" ") + std::to_string(sound.rate / 1000) +
         (sound.channels == 1 ? "k mono" : "k stereo");
}

std::string cost_text(const Image& image) {
  const auto tenths = [](int cost) {
    return std::to_string(cost / 10) + "." + std::to_string(cost % 10);
  };
  const bake::DrawCost cost = bake::draw_cost(image);
  return tenths(cost.sprite) + " / " + tenths(cost.mirrored) + " / " + tenths(cost.tile);
}

void print_row(const std::string& bytes, const std::string& kind, const std::string& form,
               const std::string& cost, const std::string& rest) {
  std::cout << std::right << std::setw(10) << bytes << "  " << std::left << std::setw(14) << kind
            << std::setw(17) << form << std::setw(21) << cost << rest << '\n';
}

/// The largest first, as those are the ones to shrink.
void print_costs(const bake::PackWriter& pack, std::size_t total,
                 const bake::AssetKeys& secondary) {
  std::vector<bake::NamedHandle> handles = bake::handles_of(pack, secondary);
  std::ranges::sort(handles, {}, [](const bake::NamedHandle& handle) {
    return std::pair(SIZE_MAX - bake::flash_cost(*handle.asset), handle.identifier);
  });
  print_row("bytes", "kind", "form", "cost", "name (handle)");
  bool has_images = false;
  for (const auto& [identifier, asset] : handles) {
    const std::optional<Image> image = image_of(*asset);
    has_images = has_images || image.has_value();
    print_row(std::to_string(bake::flash_cost(*asset)), bake::kind_word(asset->kind),
              form_text(*asset), image ? cost_text(*image) : "",
              asset->name + " (assets::" + identifier + ")");
  }
  print_row(std::to_string(total), "total", "", "",
            std::to_string(handles.size()) + (handles.size() == 1 ? " asset" : " assets"));
  if (has_images) {
    std::cout << "The cost is in RV32 instructions a pixel, as a sprite / mirrored / as tiles.\n";
  }
}

void pack(const Options& options) {
  bake::FolderBaker baker(options.folder,
                          options.all_warnings ? bake::Repeats::shown : bake::Repeats::summed_up);
  const bake::PackWriter baked = bake::bake_or_fail(baker);
  const std::string bytes = baked.bytes();
  if (!std::filesystem::is_regular_file(options.output) ||
      !host::InputFile(options.output).block().starts_with("KPAK")) {
    bake::refuse_to_overwrite(baker.dependencies(), options.output);
  }
  host::make_way_for(options.output);
  host::write_file(options.output, bytes);
  print_costs(baked, bytes.size(), baker.secondary_assets());
  std::cout << flash_advice(baked, bytes.size());
}

std::function<void()> define(host::Flags& flags) {
  const auto options = std::make_shared<Options>();
  flags.required("folder", "DIR", options->folder, "The asset folder");
  flags.required("-o,--output", "FILE", options->output, "The pack to write");
  flags.toggle("--all-warnings", options->all_warnings, "Do not sum up warnings of one kind");
  return [options] { pack(*options); };
}

const host::Registered<Command> registered(
    {"pack", "Bake an asset folder, and list what each asset costs in flash and to draw", define});

}  // namespace
}  // namespace kohaku::tool
