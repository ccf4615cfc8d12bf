// Amethyst's display files become a `Display`.
#include <algorithm>
#include <kohaku/display/display.hpp>

#include "bake/images.hpp"
#include "bake/raw.hpp"
#include "common/suggest.hpp"
#include "import/image_options.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {
namespace {

std::vector<std::string> known_fields() {
  return {"title",         "dimensions", "min_dimensions", "max_dimensions",
          "fullscreen",    "resizable",  "decorations",    "maximized",
          "always_on_top", "visibility", "icon",           "loaded_icon",
          "transparent",   "multitouch", "vsync",          "multisampling"};
}

Size size_at(const Node& record, std::string_view field) {
  const Node* size = record.find(field);
  if (size == nullptr) return {};
  return {size->list(2)[0].integer(1, Image::largest_side),
          size->list(2)[1].integer(1, Image::largest_side)};
}

/// Its title points into the source.
Display read_display(Import& import) {
  const Node& record = import.source().ron().unwrapped();
  import.warn_of_unknown_fields(record, known_fields());
  Display display{.window = size_at(record, "dimensions")};
  if (const Node* title = record.find("title")) display.title = title->text();

  WindowStyle& style = display.window_style;
  style.smallest = size_at(record, "min_dimensions");
  style.largest = size_at(record, "max_dimensions");
  if (const Node* fullscreen = record.find("fullscreen")) {
    // A tuple names a monitor, which need not exist on the player's machine.
    style.fullscreen = fullscreen->kind == Node::Kind::tuple || fullscreen->boolean();
  }
  for (const auto& [field, flag] : {std::pair{"resizable", &style.resizable},
                                    {"decorations", &style.decorated},
                                    {"maximized", &style.maximized},
                                    {"always_on_top", &style.always_on_top},
                                    {"visibility", &style.visible},
                                    {"vsync", &style.vsync}}) {
    *flag = record.flag(field, *flag);
  }
  return display;
}

/// Amethyst takes the path from the game's folder, wherever that is, so any tail of it will do.
Handle<Image> add_icon(Import& import) {
  const Node* icon = import.source().ron().unwrapped().find("icon");
  if (icon == nullptr) return {};
  std::optional<std::filesystem::path> file = import.find_by_tail(icon->text(), import.source());
  for (const char* up : {"", "../", "../../"}) {
    if (!file) file = import.find(up + icon->text(), import.source());
  }
  if (!file || !import.consult(*file).bytes().starts_with("\x89PNG")) {
    import.warn(*icon,
                "the window has no icon, since there is no PNG at " + in_quotes(icon->text()));
    return {};
  }
  const host::Picture picture = import.read_picture(*file);
  import.add(image_asset(import.name_of(*file), picture, image_options(import, *file)));
  return Handle<Image>::named(import.name_of(*file));
}

detail::StoredSize stored(Size size) {
  return {static_cast<std::uint16_t>(size.width), static_cast<std::uint16_t>(size.height)};
}

/// One at least, and half if misspelt ones count: a game's own file may well have a title.
bool has_display_fields(const Node& record) {
  const std::vector<std::string> known = known_fields();
  if (record.keys.size() > 2 * known.size() ||
      std::ranges::none_of(known, [&](const std::string& field) { return record.has(field); })) {
    return false;
  }
  const auto near = std::ranges::count_if(
      record.keys, [&](const Node& key) { return !host::did_you_mean(key.name, known).empty(); });
  return 2 * near >= std::ssize(record.keys);
}

Claim claim(const Source& file) {
  const Node* root = file.try_ron();
  if (root == nullptr) return Claim::none;
  const Node& record = root->unwrapped();
  if (root->name == "DisplayConfig") return Claim::by_content;
  // Every field is optional.
  if (record.kind == Node::Kind::tuple && record.items.empty()) return Claim::by_extension;
  return record.kind == Node::Kind::record && has_display_fields(record) ? Claim::by_likeness
                                                                         : Claim::none;
}

void bake(Import& import) {
  const Display display = read_display(import);
  const WindowStyle& style = display.window_style;
  Asset asset{import.name(), {Display::tag, "kohaku::Display", "kohaku/display/display.hpp"}, {}};
  append_raw(
      asset.data,
      detail::StoredDisplay{stored(display.window), stored(style.smallest), stored(style.largest),
                            add_icon(import).id, style.fullscreen, style.resizable, style.decorated,
                            style.maximized, style.always_on_top, style.visible, style.vsync});
  asset.data += display.title;
  import.add(std::move(asset));
}

Fact fact_of(Size size) {
  return size.empty() ? Fact(nullptr) : Fact(std::vector{size.width, size.height});
}

Facts inspect(Import& import) {
  const Display display = read_display(import);
  const WindowStyle& style = display.window_style;
  const bool has_title = import.source().ron().unwrapped().find("title") != nullptr;
  return {{"kind", "display"},
          {"title", has_title ? Fact(display.title) : Fact(nullptr)},
          {"size", fact_of(display.window)},
          {"smallest", fact_of(style.smallest)},
          {"largest", fact_of(style.largest)},
          {"fullscreen", style.fullscreen},
          {"resizable", style.resizable},
          {"decorated", style.decorated},
          {"maximized", style.maximized},
          {"always_on_top", style.always_on_top},
          {"visible", style.visible},
          {"vsync", style.vsync}};
}

const host::Registered<Importer> registered({"display file", claim, bake, inspect});

}  // namespace
}  // namespace kohaku::bake
