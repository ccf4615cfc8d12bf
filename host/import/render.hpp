// Draws with the engine's own canvas, for an importer's `render`.
#pragma once

#include <functional>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/host/picture.hpp>

#include "import/importer.hpp"

namespace kohaku::bake {

/// What `draw` puts on a clear canvas of that size, a pixel to the unit, with its alpha. `draw` may
/// be called twice.
[[nodiscard]] host::Picture draw_picture(Size size, const Pack& pack,
                                         const std::function<void(Canvas&)>& draw);

/// Imports the file, writes and opens a pack, and draws from that.
[[nodiscard]] host::Picture render(Import& import, int frame);

/// Fails unless the file has that frame.
void check_frame(const Source& file, int frame, int count);

}  // namespace kohaku::bake
