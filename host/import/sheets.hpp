// What the importers of sheets share.
#pragma once

#include "bake/sheets.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {

/// `origin` is the file that the image came from, whose options apply.
void add_sheet(Import& import, const SheetDraft& draft, const host::Picture& image,
               const std::filesystem::path& origin);

/// Reads the picture that a sheet describes, and warns if it has another size than was declared.
/// A sheet of a secondary format leaves the picture an asset of its own.
[[nodiscard]] host::Picture read_sheet_image(Import& import, const std::filesystem::path& file,
                                             std::optional<Size> declared);

/// As `add_sheet`, for one that takes the place of an Aseprite file of the same name, unless it is
/// of a secondary format.
void add_exported_sheet(Import& import, const SheetDraft& draft, const host::Picture& image,
                        const std::filesystem::path& origin);

/// An export can leave out frames that a tag still names; then the tag is cut to fit, with a
/// warning.
void add_animation(Import& import, SheetDraft& draft, SheetDraft::Animation animation);

/// The picture with the file's own name.
[[nodiscard]] std::optional<std::filesystem::path> find_image_beside(Import& import);
/// Likewise, or else the only picture of that name in the asset folder. Its absence is an error.
[[nodiscard]] std::filesystem::path image_beside(Import& import);

[[nodiscard]] Facts facts_of(const SheetDraft& draft);

/// An importer's `render`: the whole frame, with any trimmed edges put back.
[[nodiscard]] host::Picture draw_sheet_frame(Import& import, const Pack& pack, int frame);

/// "32 x 16"
[[nodiscard]] std::string size_text(Size size);

}  // namespace kohaku::bake
