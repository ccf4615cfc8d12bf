// For a file whose code runs at the start, on an error, or for a few instructions in a frame. On a
// board, all that follows this header is compiled for size, whichever build system gives the flags.
//
// Include it last. The inline functions of other headers then stay as fast as they are elsewhere.
#pragma once

#include <kohaku/base/detail/running.hpp>

#if !KOHAKU_DETAIL_DESKTOP && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && \
    !defined(__clang__)
#pragma GCC optimize("Os")
#endif
