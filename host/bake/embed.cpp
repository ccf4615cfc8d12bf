#include "bake/embed.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <kohaku/audio/sound.hpp>
#include <kohaku/gfx/detail/painters.hpp>
#include <kohaku/host/failure.hpp>
#include <kohaku/pack/pack.hpp>
#include <kohaku/pack/sheet.hpp>
#include <kohaku/tilemap/tilemap.hpp>
#include <set>

#include "bake/handles.hpp"
#include "bake/images.hpp"

namespace kohaku::bake {
namespace {

/// Names the painters of the pack's images. A game with none may open a pack by itself, and so
/// keeps them all.
std::string painters_source(std::string_view bytes) {
  Pack pack;
  host::require(pack.open(bytes_of(bytes)));
  std::set<ImageFormat> forms;
  for (std::size_t i = 0; i < pack.size(); ++i) {
    if (pack[i].kind == Image::tag) forms.insert(Image::read(pack[i].data).format);
    if (pack[i].kind == Sheet::tag) forms.insert(Sheet::read(pack[i].data).image().format);
  }
  if (forms.empty()) return {};
  std::string text =
      "\n#include <kohaku/gfx/detail/painters.hpp>\n#ifndef KOHAKU_DETAIL_ALL_PAINTERS\n"
      "const kohaku::detail::PainterTable kohaku::detail::painters_of_pack{\n";
  for (std::size_t i = 0; i < detail::PainterTable().size(); ++i) {
    const auto form = static_cast<ImageFormat>(i);
    text += forms.contains(form) ? "    &" + std::string(format_name(form)) + "_painters,\n"
                                 : "    nullptr,\n";
  }
  return text + "};\n#endif\n";
}

/// Names the player of tunes, if the pack has one.
std::string tunes_source(std::string_view bytes) {
  Pack pack;
  host::require(pack.open(bytes_of(bytes)));
  for (std::size_t i = 0; i < pack.size(); ++i) {
    if (pack[i].kind != Sound::tag || !Sound::check(pack[i].data) ||
        Sound::read(pack[i].data).format != SoundFormat::tune) {
      continue;
    }
    return "\n#include <kohaku/audio/detail/tune_player.hpp>\n#if !KOHAKU_DETAIL_DESKTOP\n"
           "const kohaku::detail::TunePlayer* kohaku::detail::linked_tune_player() {\n"
           "  return &tune_player;\n}\n#endif\n";
  }
  return {};
}

}  // namespace

std::string escaped(std::string_view bytes) {
  std::string text;
  for (const char letter : bytes) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= ' ' && byte <= '~' && letter != '"' && letter != '\\' && letter != '?') {
      text += letter;
    } else {
      text += '\\';
      for (const unsigned shift : {6U, 3U, 0U})
        text += static_cast<char>('0' + (byte >> shift & 7U));
    }
  }
  return text;
}

std::string handles_header(const PackWriter& pack, const AssetKeys& secondary) {
  std::set<std::string> headers{"kohaku/pack/handle.hpp"};
  for (const Asset* asset : pack.assets()) headers.insert(asset->kind.header);
  std::string text = "// Generated from the game's assets.\n#pragma once\n\n";
  for (const std::string& header : headers) text += "#include <" + header + ">\n";
  text += "\nnamespace assets {\n";
  for (const auto& [word, asset] : handles_of(pack, secondary)) {
    text += "inline constexpr auto " + word + " = kohaku::Handle<" + asset->kind.type +
            ">::named(\"" + escaped(asset->name) + "\");\n";
  }
  return text + "}  // namespace assets\n";
}

std::string unneeded_code(const PackWriter& pack) {
  const auto has_recipes = [](const Asset* asset) {
    if (asset->kind.tag != Tilemap::tag) return false;
    if (!Tilemap::check(bytes_of(asset->data))) return true;
    const detail::MapHeader& map = Tilemap::read(bytes_of(asset->data)).records();
    return std::ranges::any_of(map[map.objects], [](const detail::ObjectRecord& object) {
      return object.recipe.count != 0;
    });
  };
  const auto is_map = [](const Asset* asset) { return asset->kind.tag == Tilemap::tag; };
  // A game that shows maps and bakes none brings a pack of its own.
  if (std::ranges::none_of(pack.assets(), is_map) ||
      std::ranges::any_of(pack.assets(), has_recipes))
    return {};
  // src/tilemap/object_recipes.hpp explains this.
  return "\n// No object of a map has a class or a property, so a board need not link the code for "
         "them.\n"
         "#if !KOHAKU_DETAIL_DESKTOP\nnamespace kohaku::detail {\nstruct ObjectRecipes;\n"
         "[[gnu::weak]] const ObjectRecipes* object_recipes() { return nullptr; }\n}\n#endif\n";
}

/// A compiler spends memory on each element of an array, so the pack is spelt as 32-bit words. Its
/// size is a multiple of 4, and every target is little-endian.
void write_embedding_source(std::string_view pack, const TextSink& write) {
  constexpr std::size_t bytes_a_line = 64;
  write(
      "// Generated from the game's assets.\n#include <kohaku/app/game.hpp>\n\n"
      "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n"
      "alignas(8) static const char32_t pack[] = U\"\"");
  for (std::size_t at = 0; at < pack.size(); at += bytes_a_line) {
    std::string line = "\nU\"";
    for (ByteReader in(bytes_of(pack.substr(at, bytes_a_line))); !in.rest().empty();) {
      std::array<char, 8> digits{};
      char* end = std::to_chars(digits.data(), digits.data() + digits.size(), in.u32(), 16).ptr;
      line.append("\\x").append(digits.data(), end);
    }
    write(line + '"');
  }
  write(
      ";\n\nkohaku::Bytes kohaku::detail::embedded_pack() {\n"
      "  return {reinterpret_cast<const std::byte*>(pack), sizeof pack - sizeof pack[0]};\n}\n" +
      painters_source(pack) + tunes_source(pack));
}

}  // namespace kohaku::bake
