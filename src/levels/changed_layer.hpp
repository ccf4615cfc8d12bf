#pragma once

#include <kohaku/gfx/canvas.hpp>
#include <kohaku/tilemap/detail/changes.hpp>

namespace kohaku::detail {

/// The function of `MapChanges::draw`.
void draw_changed_layer(Canvas& canvas, const LayerShape& baked,
                        std::span<const TileChange> changes, std::uint32_t time_ms);

}  // namespace kohaku::detail
