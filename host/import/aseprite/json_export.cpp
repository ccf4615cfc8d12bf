// A sheet that Aseprite has exported: JSON, as a hash or an array, and a PNG.
#include <algorithm>
#include <charconv>

#include "import/sheets.hpp"

namespace kohaku::bake::aseprite {
namespace {

constexpr int largest = Image::largest_side;

int length(const Node& node) { return node.integer(0, largest); }
Point point_of(const Node& node) {
  return {node.at("x").integer(-largest, largest), node.at("y").integer(-largest, largest)};
}
Size size_of(const Node& node) { return {length(node.at("w")), length(node.at("h"))}; }
Rect rect_of(const Node& node) {
  const Point corner = point_of(node);
  return Rect::of(size_of(node)).moved(corner.x, corner.y);
}

SheetFrame read_frame(Import& import, const Node& node) {
  import.warn_of_unknown_fields(node, {"filename", "frame", "rotated", "trimmed", "duration",
                                       "spriteSourceSize", "sourceSize"});
  if (const Node* rotated = node.find("rotated"); rotated != nullptr && rotated->boolean()) {
    rotated->fail("rotated frames are not supported; export the sheet without rotation");
  }
  const Rect source = rect_of(node.at("frame"));
  const Node* kept = node.find("spriteSourceSize");
  const Node* whole = node.find("sourceSize");
  const Node* duration = node.find("duration");
  Point place;
  if (kept != nullptr) {
    // The frame's rectangle includes any inner padding, and this one does not.
    const Rect inner = rect_of(*kept);
    const int padding = std::max((source.width - inner.width) / 2, 0);
    const bool is_padded =
        source.size() == Size{inner.width + 2 * padding, inner.height + 2 * padding};
    place = is_padded ? Point{inner.x - padding, inner.y - padding} : Point{inner.x, inner.y};
  }
  return trimmed_frame(
      source, place, whole != nullptr ? size_of(*whole) : source.size(),
      Duration::from_milliseconds(duration != nullptr ? duration->integer(0, UINT16_MAX) : 0));
}

/// Aseprite writes it as text.
int repeats_of(const Node& node) {
  if (node.kind != Node::Kind::text) return node.integer(0, UINT16_MAX);
  std::uint16_t count = 0;
  const char* end = node.name.data() + node.name.size();
  const auto [stop, error] = std::from_chars(node.name.data(), end, count);
  if (stop != end || error != std::errc()) node.fail_expecting("a number from 0 to 65535");
  return count;
}

SheetDraft::Animation read_tag(Import& import, const Node& node) {
  import.warn_of_unknown_fields(
      node, {"name", "from", "to", "direction", "repeat", "color", "data", "properties"});
  SheetDraft::Animation tag{node.at("name").text(), node.at("from").integer(),
                            node.at("to").integer()};
  if (const Node* direction = node.find("direction")) {
    tag.direction = static_cast<PlayDirection>(
        direction->one_of({"forward", "reverse", "pingpong", "pingpong_reverse"}));
  }
  if (const Node* repeats = node.find("repeat")) tag.repeats = repeats_of(*repeats);
  return tag;
}

void read_slices(const Node& slices, SheetDraft& draft) {
  std::size_t name_bytes = 0;
  for (const Node& slice : slices.list()) {
    for (const Node& node : slice.at("keys").list()) {
      SheetDraft::SliceKey key{slice.at("name").text(),
                               node.at("frame").integer(0, UINT16_MAX),
                               {.bounds = rect_of(node.at("bounds"))}};
      if (const Node* center = node.find("center")) key.slice.center = rect_of(*center);
      if (const Node* pivot = node.find("pivot")) key.slice.pivot = point_of(*pivot);
      name_bytes += key.name.size();
      if (name_bytes > largest_text) node.fail("the slices are over the limit of 32 MiB");
      draft.slice_keys.push_back(std::move(key));
    }
  }
}

const Node* find_meta(const Source& file, std::string_view field) {
  const Node* meta = file.json().find("meta");
  return meta == nullptr ? nullptr : meta->fields().find(field);
}

SheetDraft read_draft(Import& import) {
  const Source& file = import.source();
  const Node& frames = file.json().at("frames");
  SheetDraft draft;
  for (const Node& frame : frames.kind == Node::Kind::map ? frames.items : frames.list()) {
    draft.frames.push_back(read_frame(import, frame));
  }
  if (const Node* tags = find_meta(file, "frameTags")) {
    for (const Node& tag : tags->list()) add_animation(import, draft, read_tag(import, tag));
  }
  if (const Node* slices = find_meta(file, "slices")) read_slices(*slices, draft);
  return draft;
}

std::filesystem::path find_image(Import& import) {
  const Source& file = import.source();
  const Node* written = find_meta(file, "image");
  if (written == nullptr) return image_beside(import);
  // An absolute path may still lead into the project that this one was copied from.
  std::optional<std::filesystem::path> found;
  if (!written->text().starts_with('/')) found = import.find(written->text(), file);
  if (!found) found = import.find_by_tail(written->text(), file);
  if (!found) found = import.beside(".png");
  return found ? *found : import.resolve(*written);
}

Claim claim(const Source& file) {
  // Looking for the word first spares parsing every large map.
  const bool may_be =
      file.bytes().size() <= largest_text && file.text().find("\"frames\"") != std::string::npos;
  const Node* root = may_be ? file.try_json() : nullptr;
  const Node* frames = root == nullptr ? nullptr : root->find("frames");
  if (frames == nullptr) return Claim::none;
  return claim_if(root->has("meta") || (!frames->items.empty() && frames->items[0].has("frame")),
                  file);
}

void bake(Import& import) {
  const SheetDraft draft = read_draft(import);
  const Node* size = find_meta(import.source(), "size");
  add_exported_sheet(import, draft, find_image(import),
                     size == nullptr ? std::nullopt : std::optional(size_of(*size)));
}

Facts inspect(Import& import) { return facts_of(read_draft(import)); }

const host::Registered<Importer> registered({"Aseprite JSON export", claim, bake, inspect,
                                             draw_sheet_frame});

}  // namespace
}  // namespace kohaku::bake::aseprite
