// What the importers of sheets share.
#pragma once

#include "bake/sheets.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {

/// Warns if the file has declared another size for the image, or has frames beyond it.
void add_sheet(Import& import, const SheetDraft& draft, const host::Picture& image,
               std::optional<Size> declared = std::nullopt);

/// The PNG with the file's own name. Its absence is an error.
[[nodiscard]] std::filesystem::path image_beside(Import& import);

[[nodiscard]] Facts facts_of(const SheetDraft& draft);

/// An importer's `render`: the whole frame, with any trimmed edges put back.
[[nodiscard]] host::Picture draw_sheet_frame(Import& import, const Pack& pack, int frame);

/// "32 x 16"
[[nodiscard]] std::string size_text(Size size);

}  // namespace kohaku::bake
