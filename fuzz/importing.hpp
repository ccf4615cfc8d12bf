// Takes a fuzzer's input through an importer as the tool would. A `Failure` is a right answer.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <kohaku/host/failure.hpp>
#include <kohaku/pack/sheet.hpp>

#include "common/temporary_folder.hpp"
#include "import/render.hpp"

namespace kohaku::fuzz {

/// Larger pictures are allowed, but only make a fuzzer slow.
inline constexpr int largest_side = 256;

inline void play(const Sheet& sheet) {
  for (int index = 0; index < std::min(sheet.animation_count(), 8); ++index) {
    const SheetAnimation animation = sheet.animation(index);
    const Duration length = sheet.length(animation);
    for (const Duration time : {Duration(), length / 3, length - 1_ms, length}) {
      const int frame = sheet.frame_at(animation, time);
      if (frame < animation.first || frame > animation.last) __builtin_trap();
      static_cast<void>(sheet.find_slice(animation.name, frame));
    }
  }
}

/// Whatever bakes must make a pack that opens.
inline void bake_and_open(const bake::Importer& importer, bake::Import& import) {
  importer.bake(import);
  bake::PackWriter writer;
  for (const bake::Asset& asset : import.result().assets) writer.add(asset);
  const std::string bytes = writer.bytes();
  Pack pack;
  if (!pack.open(bytes_of(bytes))) __builtin_trap();
  const std::optional<Sheet> sheet = pack.find(Handle<Sheet>::named(import.name()));
  if (!sheet) return;
  play(*sheet);
  const Rect whole = sheet->frame(0).whole;
  if (whole.width <= largest_side && whole.height <= largest_side) {
    static_cast<void>(importer.render(import, pack, 0));
  }
}

/// A folder of its own with the one image that sheets find beside them.
struct Folder : host::TemporaryFolder {
  Folder() : TemporaryFolder("kohaku-fuzz-") {
    host::save_png(host::Picture({16, 16}, Color::white()), path() / "input.png");
  }
};

/// `may_bake` keeps out the inputs that name other files, or that would only be slow.
inline void import_input(const char* extension, const std::uint8_t* data, std::size_t size,
                         bool (*may_bake)(const bake::Source&, const bake::Importer&)) {
  static const Folder folder;
  const bake::Source source((folder.path() / "input").concat(extension), {data, data + size});
  try {
    const bake::Importer& importer = bake::importer_of(source);
    bake::Import import(source);
    if (importer.inspect != nullptr) static_cast<void>(importer.inspect(import).json());
    if (importer.bake != nullptr && may_bake(source, importer)) bake_and_open(importer, import);
  } catch (const host::Failure& failure) {
    if (*failure.what() == '\0') __builtin_trap();
  }
}

}  // namespace kohaku::fuzz
