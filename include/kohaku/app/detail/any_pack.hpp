#pragma once

namespace kohaku::detail {

/// A board's program links only the code that its baked pack needs. To name this function links the
/// rest, and to call it switches to the painters of every form of image.
void expect_any_pack();

}  // namespace kohaku::detail
