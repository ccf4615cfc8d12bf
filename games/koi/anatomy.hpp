// The shape of a koi, on which the painter and the game agree. Places run from the body's centre,
// with x towards the head.
#pragma once

#include <array>
#include <cstdint>
#include <kohaku/reflect/reflect.hpp>

namespace koi {

/// From the deepest swimmer to the highest.
enum class Variety : std::uint8_t { chagoi, asagi, utsuri, showa, ogon, tancho, sanke, kohaku };
KOHAKU_REFLECT(Variety, chagoi, asagi, utsuri, showa, ogon, tancho, sanke, kohaku);
inline constexpr int variety_count = 8;

inline constexpr kohaku::Fixed mouth_reach = 40;

/// A place at which the body bends. The picture is cut to these widths, since every pixel between
/// them is drawn and sent.
struct Joint {
  kohaku::Fixed x;
  kohaku::Fixed half_width;
};
inline constexpr std::array<Joint, 8> joints{
    {{42.3, 3.2}, {31, 8.8}, {12, 9.6}, {-3, 7.6}, {-14, 5.1}, {-24, 3}, {-34, 7.4}, {-43, 9.1}}};

/// A koi's picture has the body, tail to the left, and then one pectoral fin, root to the left.
namespace sheet {

/// Finer than a panel's pixels, so that taking the nearest texel looks smooth.
inline constexpr int texels_per_unit = 2;
inline constexpr int colors = 80;
inline constexpr kohaku::Size size{104, 20};
inline constexpr kohaku::Vec2 body_center{44, 10};
inline constexpr kohaku::Vec2 fin_root{88, 10};
/// Its first two units always lie under the body.
inline constexpr std::array<Joint, 2> fin{{{2, 2.8}, {14.8, 6.4}}};

}  // namespace sheet
}  // namespace koi
