// Amethyst's sprite sheets, in the forms of all its versions.
#include <algorithm>
#include <array>
#include <cmath>

#include "import/sheets.hpp"

namespace kohaku::bake {
namespace {

constexpr int largest = Image::largest_side;

/// The last version keys the sheet by the UUID of its type.
const Node& without_uuid(const Node& root) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the caller keeps the document
  return root.kind == Node::Kind::map && root.items.size() == 1 ? root.items.front() : root;
}

int coordinate(const Node& node) { return node.integer(0, largest); }
int length(const Node& node) { return node.integer(1, largest); }

Fixed offset(const Node& node) {
  if (std::abs(node.number()) > largest / 2.0) node.fail_expecting("an offset within 8192 pixels");
  return node.fixed();
}

SheetFrame read_sprite(Import& import, const Node& sprite) {
  import.warn_of_unknown_fields(
      sprite, {"x", "y", "width", "height", "offsets", "flip_horizontal", "flip_vertical"});
  const Rect source{coordinate(sprite.at("x")), coordinate(sprite.at("y")),
                    length(sprite.at("width")), length(sprite.at("height"))};
  SheetFrame frame = trimmed_frame(source, {}, source.size());
  frame.flip_x = sprite.flag("flip_horizontal", false);
  frame.flip_y = sprite.flag("flip_vertical", false);
  if (const Node* offsets = sprite.find("offsets")) {
    // They move the picture left and down, so the pivot goes right and up.
    frame.pivot += Vec2{offset(offsets->list(2)[0]), -offset(offsets->list(2)[1])};
  }
  return frame;
}

struct Grid {
  Point origin;
  Size cell;
  int columns = 0;
  int count = 0;
};

Grid read_grid(const Node& record, Size texture) {
  Grid grid{.columns = length(record.at("columns"))};
  if (const Node* position = record.find("position")) {
    grid.origin = {coordinate(position->list(2)[0]), coordinate(position->list(2)[1])};
  }
  const Size room{texture.width - grid.origin.x, texture.height - grid.origin.y};
  const Node* count = record.find("sprite_count");
  const Node* cell = record.find("cell_size");
  if (count != nullptr) grid.count = count->integer(1, Sheet::most_frames);
  if (cell != nullptr) grid.cell = {length(cell->list(2)[0]), length(cell->list(2)[1])};

  int rows = 1;
  if (const Node* given = record.find("rows")) {
    rows = length(*given);
  } else if (count != nullptr) {
    rows = (grid.count + grid.columns - 1) / grid.columns;
  } else if (cell != nullptr) {
    rows = room.height / grid.cell.height;
  }
  if (rows < 1) record.fail("the texture has no room for a row of " + size_text(grid.cell));
  if (count == nullptr) grid.count = grid.columns * rows;
  if (cell == nullptr) grid.cell = {room.width / grid.columns, room.height / rows};
  if (grid.cell.empty()) {
    record.fail("a grid of " + size_text({grid.columns, rows}) + " leaves its cells no pixels");
  }
  if (grid.count > Sheet::most_frames) {
    record.fail("the grid has " + std::to_string(grid.count) + " cells; the limit is 65535");
  }
  return grid;
}

std::vector<SheetFrame> frames_of_grid(Import& import, const Node& record, Size texture) {
  const Grid grid = read_grid(record, texture);
  std::vector<SheetFrame> frames;
  Rect covered;
  for (int index = 0; index < grid.count; ++index) {
    const Rect source =
        Rect::of(grid.cell).moved(grid.origin.x + index % grid.columns * grid.cell.width,
                                  grid.origin.y + index / grid.columns * grid.cell.height);
    frames.push_back(trimmed_frame(source, {}, grid.cell));
    covered = covered.joined(source);
  }
  if (!Rect::of(texture).contains(covered)) {
    import.warn(record, "the grid overflows: it needs " +
                            size_text({covered.right(), covered.bottom()}) +
                            ", and the texture is " + size_text(texture));
  }
  return frames;
}

struct AmethystSheet {
  SheetDraft draft;
  Size texture;
  const Node* image = nullptr;  ///< Kohaku's addition, for an image with another name.
};

AmethystSheet read_sheet(Import& import) {
  const Node& wrapper = without_uuid(import.source().ron());
  const Node& record = wrapper.unwrapped();
  const bool is_grid = wrapper.name == "Grid" || (!record.has("sprites") && record.has("columns"));
  const bool is_old = record.has("spritesheet_width") || record.has("spritesheet_height");
  const std::string prefix = is_old ? "spritesheet_" : "texture_";
  std::vector<std::string> known{prefix + "width", prefix + "height", "image"};
  if (is_grid) {
    known.insert(known.end(), {"columns", "rows", "sprite_count", "cell_size", "position"});
  } else {
    known.emplace_back("sprites");
  }
  import.warn_of_unknown_fields(record, known);

  AmethystSheet sheet{.texture = {length(record.at(known[0])), length(record.at(known[1]))},
                      .image = record.find("image")};
  if (is_grid) {
    sheet.draft.frames = frames_of_grid(import, record, sheet.texture);
  } else {
    for (const Node& sprite : record.at("sprites").list()) {
      sheet.draft.frames.push_back(read_sprite(import, sprite));
    }
  }
  return sheet;
}

Claim claim(const Source& file) {
  const Node* root = file.try_ron();
  if (root == nullptr) return Claim::none;
  const Node& record = without_uuid(*root).unwrapped();
  const std::array fields{"texture_width",      "texture_height", "spritesheet_width",
                          "spritesheet_height", "sprites",        "columns"};
  const auto count = std::ranges::count_if(fields, [&](auto field) { return record.has(field); });
  if (record.kind != Node::Kind::record || count == 0) return Claim::none;
  return count > 1 ? Claim::by_content : Claim::by_likeness;
}

void bake(Import& import) {
  const AmethystSheet sheet = read_sheet(import);
  const auto image = sheet.image != nullptr ? import.resolve(*sheet.image) : image_beside(import);
  add_exported_sheet(import, sheet.draft, read_sheet_image(import, image, sheet.texture), image);
}

Facts inspect(Import& import) { return facts_of(read_sheet(import).draft); }

const host::Registered<Importer> registered({"Amethyst sprite sheet", claim, bake, inspect,
                                             draw_sheet_frame});

}  // namespace
}  // namespace kohaku::bake
