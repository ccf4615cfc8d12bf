// A planner that no game can have: it is told exactly which pixels changed, has no limit on a
// window's size, and takes as long as it likes.
#pragma once

#include <kohaku/display/renderer.hpp>
#include <kohaku/host/picture.hpp>

namespace kohaku::test {

/// Starts from the changed cells of 4 x 4 pixels, and merges the two windows whose union saves most
/// until no union saves anything.
BusUse yardstick(const host::Picture& before, const host::Picture& after,
                 const PanelProfile& panel);

}  // namespace kohaku::test
