// An .aseprite or .ase file becomes a `Sheet` of its flattened frames.
#include "bake/atlas.hpp"
#include "import/aseprite/compose.hpp"
#include "import/sheets.hpp"

namespace kohaku::bake::aseprite {
namespace {

/// Each frame has the whole sprite as its source.
SheetDraft draft_of(Import& import, const Document& document) {
  SheetDraft draft{.slice_keys = document.slice_keys};
  for (const Frame& frame : document.frames) {
    draft.frames.push_back(
        trimmed_frame(Rect::of(document.size), {}, document.size, frame.duration));
  }
  for (const SheetDraft::Animation& tag : document.tags) add_animation(import, draft, tag);
  return draft;
}

Claim claim(const Source& file) {
  return claim_if(has_magic_number(file), file, {".aseprite", ".ase"});
}

void bake(Import& import) {
  const Source& file = import.source();
  const Document document = read_document(file);
  if (document.frames.empty()) file.fail("the sprite has no frames");
  if (!document.has_square_pixels) import.warn("its pixel ratio is not 1:1, but is drawn so");
  SheetDraft draft = draft_of(import, document);

  Composer composer(file, document);
  Atlas atlas(file.placed("the sheet of its frames"));
  std::vector<std::pair<std::size_t, Point>> pieces;
  for (const Frame& frame : document.frames) {
    const Patch patch = composer.compose(frame);
    const Rect kept = visible_bounds(patch.picture);
    pieces.emplace_back(atlas.add(patch.picture, kept),
                        Point{patch.area.x + kept.x, patch.area.y + kept.y});
  }
  const Atlas::Layout layout = atlas.arrange();
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const auto& [piece, place] = pieces[index];
    SheetFrame& frame = draft.frames[index];
    frame = trimmed_frame(layout.places[piece], place, document.size, frame.duration);
  }
  add_sheet(import, draft, layout.picture, file.path());
}

Facts inspect(Import& import) {
  const Document document = read_document(import.source());
  Facts facts = facts_of(draft_of(import, document));
  std::vector<Facts> layers;
  for (const Layer& layer : document.layers) {
    layers.push_back({{"name", layer.name}, {"visible", layer.visible}});
  }
  facts.add("size", std::vector{document.size.width, document.size.height});
  facts.add("layers", layers);
  return facts;
}

const host::Registered<Importer> registered({"Aseprite file", claim, bake, inspect,
                                             draw_sheet_frame});

}  // namespace
}  // namespace kohaku::bake::aseprite
