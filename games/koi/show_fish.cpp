// A koi is a picture bent along its spine, over two fins and a shadow.
#include "assets.hpp"
#include "scenery.hpp"
#include "shadow.hpp"

namespace koi {
namespace {

constexpr std::array<Handle<Image>, variety_count> pictures{
    assets::chagoi, assets::asagi,  assets::utsuri, assets::showa,
    assets::ogon,   assets::tancho, assets::sanke,  assets::kohaku};

constexpr Fixed full_speed = 110;
constexpr Fixed resting_stroke = 0.6;
constexpr Fixed cruising_stroke = 0.8;  ///< Added to that at full speed.

/// How one bone, from a joint to the next, leans from the heading.
struct Bone {
  Angle at_full_bend;
  Angle at_full_stroke;
  Angle lag;  ///< Behind the head, which makes the beat travel down the body.
};
constexpr std::array<Bone, joints.size() - 1> bones{{{14_deg, 3_deg, 0_deg},
                                                     {5_deg, 3_deg, 20_deg},
                                                     {-16_deg, 3_deg, 100_deg},
                                                     {-37_deg, 9_deg, 160_deg},
                                                     {-56_deg, 17_deg, 200_deg},
                                                     {-73_deg, 27_deg, 240_deg},
                                                     {-86_deg, 34_deg, 290_deg}}};

constexpr std::size_t shoulder = 2;    ///< The joint that carries the fins.
constexpr Vec2 fin_socket{10.5, 6.3};  ///< From the shoulder.
constexpr Angle fin_spread = 122_deg;
constexpr Angle fin_fold = 26_deg;
constexpr Angle fin_stroke = 15_deg;
constexpr Angle fin_brake = 16_deg;

// Shadows are dear on a board, so they are slim, bend only at the shoulder, and leave out the fins.
constexpr std::size_t tail_root = 5;
constexpr Fixed shadow_half_width = 8.6;
/// Of an oval that lies within the opaque part of the body, and how much less at full bend.
constexpr Fixed trunk_half_width = 7.6;
constexpr Fixed trunk_bent_loss = 1.4;
constexpr Vec2 shadow_way{0.6, 0.8};
constexpr Fixed overcast_slant = 0.7;  ///< Under clouds the light comes more from above.
constexpr Fixed lowest_height = 7;
constexpr Fixed height_per_variety = 0.7;
constexpr Fixed surface_height = 15;

struct FishColors {
  static constexpr ServiceInfo service{"FishColors"};
  std::array<GradedPalette<sheet::colors>, variety_count> palettes;
};

/// A joint in the view.
struct Cut {
  Vec2 center;
  Vec2 across;  ///< Of length 1, to the fish's right.
};
using Spine = std::array<Cut, joints.size()>;

Fixed haste_of(const Body& body) { return min(body.speed / full_speed, 1); }

Spine pose(const Transform& at, const Body& body) {
  const Fixed stroke =
      (resting_stroke + cruising_stroke * haste_of(body)) * (1 - abs(body.bend) / 2);
  std::array<Vec2, bones.size()> ways;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    const Fixed beat = stroke * sin(body.tail_phase - bones[i].lag);
    ways[i] =
        direction(at.rotation + bones[i].at_full_bend * body.bend + bones[i].at_full_stroke * beat);
  }
  Spine spine;
  for (std::size_t i = 0; i < spine.size(); ++i) {
    const Vec2 before = ways[i == 0 ? 0 : i - 1];
    if (i > 0) spine[i].center = spine[i - 1].center + before * (joints[i].x - joints[i - 1].x);
    spine[i].across = perpendicular(before + ways[i == ways.size() ? i - 1 : i]) / 2;
  }
  // The drawn mouth is put on the one that eats.
  const Vec2 mouth = ways[0] * (mouth_reach - joints[0].x);
  const Vec2 shift = mouth_of(at) - mouth;
  for (Cut& cut : spine) cut.center += shift;
  return spine;
}

/// A joint's width, and where its two ends are in the picture.
struct Slice {
  Fixed half_width;
  Vec2 left;
  Vec2 right;
};

/// `origin` is where the joints are measured from in the picture.
template <std::size_t Count>
constexpr std::array<Slice, Count> slices_of(const std::array<Joint, Count>& all, Vec2 origin) {
  std::array<Slice, Count> slices;
  for (std::size_t i = 0; i < Count; ++i) {
    const auto [x, half_width] = all[i];
    slices[i] = {half_width, (origin + Vec2{x, -half_width}) * sheet::texels_per_unit,
                 (origin + Vec2{x, half_width}) * sheet::texels_per_unit};
  }
  return slices;
}
constexpr auto body_slices = slices_of(joints, sheet::body_center);
constexpr auto fin_slices = slices_of(sheet::fin, sheet::fin_root);

Rib rib_of(const Cut& cut, const Slice& slice) {
  const Vec2 reach = cut.across * slice.half_width;
  return {cut.center - reach, cut.center + reach, slice.left, slice.right};
}

void cast_shadow(const Spine& spine, const Body& body, const Sky& sky, Canvas& canvas) {
  const Fixed own_height = lowest_height + height_per_variety * static_cast<int>(body.variety);
  const Fixed slant = lerp(1, overcast_slant, sky.cover());
  const Vec2 offset = shadow_way * (lerp(own_height, surface_height, body.rise) * slant);
  const auto [middle, across] = spine[shoulder];
  const Vec2 before = spine[shoulder - 1].center;
  const Vec2 behind = spine[shoulder + 1].center;
  const Fixed bend = abs(body.bend);
  draw_shadow(
      canvas,
      {.front = {middle + offset, across * shadow_half_width, spine.front().center - middle},
       .tail = spine[tail_root].center - middle,
       .hidden = {middle + (before + behind - middle * 2) / 8 + (before - behind) / 24,
                  across * (trunk_half_width - trunk_bent_loss * bend),
                  (before - behind) * (0.75 - bend / 8)}});
}

/// Fins scull at rest, fold at speed, and open on the inside of a turn.
void draw_fin(const Image& picture, const Cut& cut, Angle heading, const Body& body, int side,
              Canvas& canvas) {
  const Fixed haste = haste_of(body);
  const Fixed scull = sin(body.fin_phase + 35_deg * side) * (1 - haste * 0.7);
  const Angle sweep =
      fin_spread + fin_fold * haste + fin_stroke * scull - fin_brake * (body.bend * side);
  const Vec2 way = direction(heading + sweep * side);
  const Vec2 root =
      cut.center - perpendicular(cut.across) * fin_socket.x + cut.across * (fin_socket.y * side);
  const Vec2 across = perpendicular(way) * side;
  const std::array ribs{rib_of({root + way * sheet::fin[0].x, across}, fin_slices[0]),
                        rib_of({root + way * sheet::fin[1].x, across}, fin_slices[1])};
  canvas.strip(picture, ribs, {.smooth = is_enlarged(canvas)});
}

// Each shadow is drawn just beneath its fish, so it also falls on those that swim lower.
void draw_fish(View<Transform, Body> fish, const Settings& settings, const Sky& sky,
               FishColors& colors, Canvas& canvas) {
  draw_on(canvas, Layer::fish);
  constexpr Box in_reach = pond.grown(joints.front().x + 2 * surface_height);
  fish.each([&](Entity entity, const Transform& at, const Body& body) __attribute__((noinline)) {
    if (!in_reach.contains(at.position)) return;
    const auto variety = static_cast<std::size_t>(body.variety);
    const Image picture =
        colors.palettes[variety].apply(canvas.pack().get(pictures[variety]), sky.light);
    const Spine spine = pose(at, body);
    canvas.key(entity);
    if (settings.look == Look::full) cast_shadow(spine, body, sky, canvas);
    for (const int side : {-1, 1})
      draw_fin(picture, spine[shoulder], at.rotation, body, side, canvas);
    std::array<Rib, joints.size()> ribs;
    for (std::size_t i = 0; i < ribs.size(); ++i) {
      ribs[i] = rib_of(spine[i], body_slices[i]);
    }
    canvas.strip(picture, ribs, {.smooth = is_enlarged(canvas)});
  });
}

}  // namespace

void show_fish(App& app) { app.on_frame("draw_fish", draw_fish); }

}  // namespace koi
