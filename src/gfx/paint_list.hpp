#pragma once

#include <kohaku/gfx/draw_list.hpp>

namespace kohaku::detail {

class ShapeIndex;

/// `DrawList::paint`, which also takes a surface of `swapped_rgb565`. The index may be null.
void paint_list(const DrawList& list, const ShapeIndex* index, const Surface& surface,
                Color background);

}  // namespace kohaku::detail
