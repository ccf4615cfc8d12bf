// A sheet that Aseprite, TexturePacker or a like tool has exported: JSON, as a hash or an array,
// and a picture. Phaser's form lists several such pages under "textures". Options for hero.json
// stand in hero.json.ron:
//
//   (pivots: true)
#include <algorithm>
#include <charconv>
#include <cmath>

#include "bake/atlas.hpp"
#include "bake/images.hpp"
#include "import/file_kinds.hpp"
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

/// Phaser's form.
bool is_secondary(const Source& file) { return !file.json().has("frames"); }

/// `share` is of the whole frame's width and height, as `{"x": 0, "y": 1}` or `[0, 1]`. Nothing if
/// it is neither, or lies too far away.
std::optional<Vec2> pivot_at(const Node& share, const Rect& whole) {
  const auto along = [&](const char* field, std::size_t index, int start,
                         int size) -> std::optional<Fixed> {
    const bool is_pair = share.kind == Node::Kind::list && share.items.size() == 2;
    const Node* part = is_pair ? &share.items[index] : share.find(field);
    if (part == nullptr || part->kind != Node::Kind::number) return std::nullopt;
    const double place = start + part->value * size;
    if (!std::isfinite(place) || std::abs(place) > largest) return std::nullopt;
    return Fixed::from_raw(static_cast<std::int32_t>(std::lround(place * Fixed::raw_one)));
  };
  const std::optional<Fixed> x = along("x", 0, whole.x, whole.width);
  const std::optional<Fixed> y = along("y", 1, whole.y, whole.height);
  if (!x || !y) return std::nullopt;
  return Vec2{*x, *y};
}

/// The first release centred every frame of the forms that it read, and programs rely on that. So
/// their pivots are used only if the author asks.
class Pivots {
 public:
  explicit Pivots(Import& import)
      : import_(import),
        options_name_(import.source().path().filename().string() + ".ron"),
        are_used_(is_secondary(import.source())) {
    const auto file = import.find(options_name_, import.source());
    if (!file) return;
    const Node& options = import.read(*file).ron();
    import.warn_of_unknown_fields(options, {"pivots"});
    are_used_ = options.flag("pivots", are_used_);
    owes_hint_ = options.find("pivots") == nullptr;
  }

  void apply(const Node& node, SheetFrame& frame) {
    const Node* share = node.find("anchor");
    if (share == nullptr) share = node.find("pivot");
    if (share == nullptr || (!are_used_ && !owes_hint_)) return;
    const std::optional<Vec2> pivot = pivot_at(*share, frame.whole);
    if (!pivot) {
      import_.warn(*share,
                   "the frame is centred, since its pivot is not two numbers that lead to a point "
                   "within 16384 pixels");
    } else if (are_used_) {
      frame.pivot = *pivot;
    } else if (*pivot != frame.pivot) {
      import_.warn(*share, "the frames are centred; write (pivots: true) in " +
                               in_quotes(options_name_) +
                               " to use their pivots, or (pivots: false) to keep them so");
      owes_hint_ = false;
    }
  }

 private:
  Import& import_;
  std::string options_name_;
  bool are_used_;
  bool owes_hint_ = true;
};

/// The source of a rotated frame has the size that the frame has upright.
SheetFrame read_frame(Import& import, const Node& node) {
  import.warn_of_unknown_fields(node, {"filename", "frame", "rotated", "trimmed", "duration",
                                       "spriteSourceSize", "sourceSize", "pivot", "anchor"});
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

/// One picture, and the frames in it.
struct Page {
  const Node* frames;
  const Node* image;  ///< This and the size may be null.
  const Node* size;

  [[nodiscard]] const std::vector<Node>& list() const {
    return frames->kind == Node::Kind::map ? frames->items : frames->list();
  }
};

std::vector<Page> pages_of(const Source& file) {
  const Node& root = file.json();
  if (root.has("frames")) {
    return {{&root.at("frames"), find_meta(file, "image"), find_meta(file, "size")}};
  }
  std::vector<Page> pages;
  for (const Node& texture : root.at("textures").list()) {
    pages.push_back({&texture.at("frames"), texture.find("image"), texture.find("size")});
  }
  return pages;
}

bool is_rotated(const Node& frame) { return frame.flag("rotated", false); }

std::string name_of_frame(const Page& page, std::size_t index) {
  if (page.frames->kind == Node::Kind::map) return page.frames->keys[index].name;
  const Node* name = page.list()[index].find("filename");
  return name != nullptr ? name->name : "";
}

/// A pack holds only the hashes of the names.
void warn_of_like_names(Import& import, const SheetDraft& draft) {
  std::map<std::uint32_t, const std::string*> seen;
  for (const std::string& name : draft.frame_names) {
    const std::string& first = *seen.try_emplace(name_hash(name), &name).first->second;
    if (first == name) continue;
    import.warn("the frame " + in_quotes(name) + " cannot be found by its name, which has the " +
                "same hash as " + in_quotes(first) + "; rename one");
  }
}

SheetDraft read_draft(Import& import) {
  const Source& file = import.source();
  SheetDraft draft;
  Pivots pivots(import);
  for (const Page& page : pages_of(file)) {
    for (std::size_t index = 0; index < page.list().size(); ++index) {
      draft.frames.push_back(read_frame(import, page.list()[index]));
      pivots.apply(page.list()[index], draft.frames.back());
      draft.frame_names.push_back(name_of_frame(page, index));
    }
  }
  if (std::ranges::all_of(draft.frame_names, &std::string::empty)) draft.frame_names.clear();
  warn_of_like_names(import, draft);
  if (const Node* tags = find_meta(file, "frameTags")) {
    for (const Node& tag : tags->list()) add_animation(import, draft, read_tag(import, tag));
  }
  if (const Node* slices = find_meta(file, "slices")) read_slices(*slices, draft);
  return draft;
}

std::filesystem::path find_image(Import& import, const Page& page) {
  const Source& file = import.source();
  const Node* written = page.image;
  if (written == nullptr) return image_beside(import);
  // An absolute path may still lead into the project that this one was copied from.
  std::optional<std::filesystem::path> found;
  if (!written->text().starts_with('/')) found = import.find(written->text(), file);
  if (!found) found = import.find_by_tail(written->text(), file);
  // The picture of the file's own name cannot stand for one of several pages.
  if (!found && (file.json().has("frames") || file.json().at("textures").items.size() == 1))
    found = find_image_beside(import);
  return found ? *found : import.resolve(*written);
}

host::Picture read_image(Import& import, const Page& page, const std::filesystem::path& file) {
  return read_sheet_image(import, file,
                          page.size == nullptr ? std::nullopt : std::optional(size_of(*page.size)));
}

/// A rotated frame lies in its page turned clockwise by a quarter. What is beyond the page is
/// clear.
host::Picture upright(const host::Picture& page, const Rect& source, bool rotated) {
  host::Picture piece(source.size());
  for (int y = 0; y < source.height; ++y) {
    for (int x = 0; x < source.width; ++x) {
      const Point from = rotated ? Point{source.x + source.height - 1 - y, source.y + x}
                                 : Point{source.x + x, source.y + y};
      if (Rect::of(page.size()).contains(from)) piece.at(x, y) = page.at(from.x, from.y);
    }
  }
  return piece;
}

/// A sheet has one image with upright frames, so these are cut out and laid out anew.
host::Picture repack(Import& import, const std::vector<Page>& pages, SheetDraft& draft) {
  constexpr std::int64_t most_work = 4 * most_pixels;
  std::int64_t work = 0;
  const auto spend = [&](Size size) {
    work += Rect::of(size).area();
    if (Rect::of(size).area() > most_pixels || work > most_work) {
      import.source().fail("the frames are over the limit of 64 Mi pixels each or 256 Mi in all");
    }
  };
  for (const SheetFrame& frame : draft.frames) spend(frame.source.size());
  Atlas atlas(import.source().placed("the sheet of its frames"));
  std::vector<std::size_t> pieces;
  for (const Page& page : pages) {
    const host::Picture image = read_image(import, page, find_image(import, page));
    spend(image.size());
    for (const Node& frame : page.list()) {
      const Rect source = draft.frames[pieces.size()].source;
      pieces.push_back(
          atlas.add(upright(image, source, is_rotated(frame)), Rect::of(source.size())));
    }
  }
  Atlas::Layout layout = atlas.arrange();
  for (std::size_t i = 0; i < pieces.size(); ++i) draft.frames[i].source = layout.places[pieces[i]];
  return std::move(layout.picture);
}

/// The rectangle of the page's first frame, or null.
const Node* first_rectangle(const Node& page) {
  const Node* frames = page.find("frames");
  const Node* first = frames == nullptr || frames->items.empty() ? nullptr : &frames->items.front();
  const Node* rectangle = first == nullptr ? nullptr : first->find("frame");
  return rectangle != nullptr && rectangle->kind == Node::Kind::map ? rectangle : nullptr;
}

Claim claim(const Source& file) {
  // Looking for the word first spares parsing every large map.
  const bool may_be = file.bytes().size() <= largest_text && file.may_be_text() &&
                      file.text().find("\"frames\"") != std::string::npos;
  const Node* root = may_be ? file.try_json() : nullptr;
  if (root == nullptr) return Claim::none;
  const Node* meta = root->find("meta");
  const Node* textures = root->find("textures");
  const bool has_pages = !root->has("frames") && textures != nullptr && !textures->items.empty();
  if (const Node* rectangle = first_rectangle(has_pages ? textures->items.front() : *root)) {
    // Other tools have this layout too, with their own words for a size.
    return claim_if(rectangle->has("w") || rectangle->has("h"), file);
  }
  const bool has_own_meta = meta != nullptr && (meta->has("image") || meta->has("frameTags"));
  return claim_if(root->has("frames") && has_own_meta, file);
}

void add_atlas(Import& import) {
  SheetDraft draft = read_draft(import);
  const std::vector<Page> pages = pages_of(import.source());
  const std::filesystem::path origin = find_image(import, pages.front());
  const bool is_ready = pages.size() == 1 && std::ranges::none_of(pages[0].list(), is_rotated);
  const host::Picture image =
      is_ready ? read_image(import, pages[0], origin) : repack(import, pages, draft);
  add_exported_sheet(import, draft, image, origin);
}

void bake(Import& import) {
  try {
    add_atlas(import);
  } catch (const ForeignFile&) {
    throw;
  } catch (const host::Failure& failure) {
    if (!is_secondary(import.source())) throw;
    pass_over(import.source(), failure);
  }
}

Facts inspect(Import& import) { return facts_of(read_draft(import)); }

const host::Registered<Importer> registered({"JSON atlas", claim, bake, inspect, draw_sheet_frame,
                                             is_secondary});

}  // namespace
}  // namespace kohaku::bake::aseprite
