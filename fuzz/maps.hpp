// What the fuzzers of maps, prefabs and data files share: whatever bakes must then also open, spawn
// and draw.
#pragma once

#include <cstdlib>
#include <kohaku/host/failure.hpp>

#include "../tests/prefab/thing.hpp"
#include "bake/trial.hpp"
#include "import/data_file.hpp"
#include "import/render.hpp"

namespace kohaku::fuzz {

inline void use_map(const Pack& pack, const Tilemap& map) {
  constexpr Size view{40, 24};
  const Vec2 corner = map.bounds().min;
  static_cast<void>(map.tile_at(corner));
  static_cast<void>(map.slide({corner, corner}, {50, 30}));
  static_cast<void>(bake::draw_picture(view, pack, [&](Canvas& canvas) {
    draw_map(canvas, map, Lens(Camera{.center = corner, .zoom = 1.25}, view), {.time = 150_ms});
  }));
}

/// An input may name the tilesets, images and templates of the tests, and nothing outside them.
inline int import_and_use(const std::uint8_t* data, std::size_t size, const char* name) {
  static_cast<void>(storage_of<test::Thing, Role::component>());
  const auto folder = std::filesystem::path(__FILE__).parent_path() / "../tests/tiled/maps";
  const bake::Source source(folder / name, {reinterpret_cast<const char*>(data), size});
  const std::string& text = source.text();
  for (std::size_t at = text.find('/'); at != std::string::npos; at = text.find('/', at + 1)) {
    if (at == 0 ||
        (text[at + 1] != '>' && std::string_view("\"'.").find(text[at - 1]) != std::string::npos))
      return -1;
  }

  bake::Import import(source);
  bake::PackWriter writer;
  try {
    const bake::Importer& importer = bake::importer_or_data(import);
    if (importer.inspect != nullptr) static_cast<void>(importer.inspect(import));
    if (importer.bake != nullptr) importer.bake(import);
    for (const bake::Asset& asset : import.result().assets) writer.add(asset);
  } catch (const host::Failure&) {
    return 0;
  }
  const std::string bytes = writer.bytes();
  Pack pack;
  if (!pack.open(bytes_of(bytes))) std::abort();
  static_cast<void>(bake::find_faults(pack));
  if (const auto map = pack.find(Handle<Tilemap>::named(import.name()))) use_map(pack, *map);
  return 0;
}

}  // namespace kohaku::fuzz
