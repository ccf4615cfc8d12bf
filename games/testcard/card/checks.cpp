// The rows of the card. Each says what it should look like, and names the field that makes it so.
#include <span>

#include "card.hpp"

namespace testcard {
namespace {

struct Patch {
  std::string_view name;
  Color color;
  Color ink;
};

constexpr std::array greys{Patch{"black", Color::black(), Color::white()},
                           Patch{"white", Color::white(), Color::black()}};
constexpr std::array primaries{Patch{"R", Color::hex(0xFF0000), Color::white()},
                               Patch{"G", Color::hex(0x00FF00), Color::black()},
                               Patch{"B", Color::hex(0x0000FF), Color::white()}};

void draw_patches(const Sheet& sheet, const Rect& row, std::span<const Patch> patches) {
  Rect place{row.x, row.y, row.width / static_cast<int>(patches.size()), row.height - 1};
  for (const Patch& patch : patches) {
    sheet.fill(place, patch.color);
    // The space after the last letter may overhang, or "white" would be written smaller.
    sheet.write(patch.name,
                {place.x - sheet.zoom(), place.y, place.width + 2 * sheet.zoom(), place.height},
                patch.ink);
    place.x += place.width;
  }
}

void draw_checks(Canvas& canvas) {
  const Sheet sheet(canvas);
  int next = 0;
  const auto sample_for = [&](std::string_view field) {
    const Sheet::Row row = sheet.check_row(next++);
    sheet.write(field, row.field, amber, Anchor::right);
    return row.sample;
  };
  // In the order in which to correct them: an inverted panel spoils the colours too.
  sheet.write("↑ up ↑", sample_for("rotate"), Color::white());
  sheet.write("reads →", sample_for("mirror"), Color::white());
  draw_patches(sheet, sample_for("inverted"), greys);
  draw_patches(sheet, sample_for("bgr"), primaries);
  sheet.write("4 edges", sample_for("offset"), Color::white());
}

}  // namespace

void checks(App& app) { app.on_frame("draw_checks", draw_checks); }

}  // namespace testcard
