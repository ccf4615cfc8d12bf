// A koi is a picture bent along its spine, over two fins and a shadow.
#include "assets.hpp"
#include "scenery.hpp"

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

// Shadows are the dearest thing that a board draws, so they are slim, bend only once, and
// leave out the fins.
struct ShadowRib {
  std::size_t joint;
  Fixed half_width;
};
constexpr std::array<ShadowRib, 3> shadow_ribs{{{0, 8}, {2, 11}, {5, 5}}};
constexpr Fixed shadow_width = 0.88;
constexpr Vec2 shadow_way{0.6, 0.8};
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

/// `origin` is where the joints are measured from in the picture.
Rib rib_of(const Cut& cut, const Joint& joint, Vec2 origin) {
  const Vec2 reach = cut.across * joint.half_width;
  return {cut.center - reach, cut.center + reach,
          (origin + Vec2{joint.x, -joint.half_width}) * sheet::texels_per_unit,
          (origin + Vec2{joint.x, joint.half_width}) * sheet::texels_per_unit};
}

void draw_shadow(const Spine& spine, const Body& body, Canvas& canvas) {
  const Fixed own_height = lowest_height + height_per_variety * static_cast<int>(body.variety);
  const Vec2 offset = shadow_way * lerp(own_height, surface_height, body.rise);
  std::array<Rib, shadow_ribs.size()> ribs;
  for (std::size_t i = 0; i < ribs.size(); ++i) {
    const auto [joint, half_width] = shadow_ribs[i];
    ribs[i] =
        rib_of({spine[joint].center + offset, spine[joint].across * shadow_width},
               {joints[joint].x, half_width}, sheet::body_center + Vec2{0, sheet::shadow_blur});
  }
  canvas.strip(assets::shadow, ribs, {.smooth = is_enlarged(canvas)});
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
  const std::array ribs{
      rib_of({root, across}, sheet::fin[0], sheet::fin_root),
      rib_of({root + way * sheet::fin[1].x, across}, sheet::fin[1], sheet::fin_root)};
  canvas.strip(picture, ribs, {.smooth = is_enlarged(canvas)});
}

// Each shadow is drawn just beneath its fish, so it also falls on those that swim lower.
void draw_fish(View<Transform, Body> fish, const Settings& settings, const Sky& sky,
               FishColors& colors, Canvas& canvas) {
  draw_on(canvas, Layer::fish);
  constexpr Box in_reach = pond.grown(joints.front().x + 2 * surface_height);
  fish.each([&](Entity entity, const Transform& at, const Body& body) {
    if (!in_reach.contains(at.position)) return;
    const auto variety = static_cast<std::size_t>(body.variety);
    const Image picture =
        colors.palettes[variety].apply(canvas.pack().get(pictures[variety]), sky.light);
    const Spine spine = pose(at, body);
    canvas.key(entity);
    if (settings.look == Look::full) draw_shadow(spine, body, canvas);
    for (const int side : {-1, 1})
      draw_fin(picture, spine[shoulder], at.rotation, body, side, canvas);
    std::array<Rib, joints.size()> ribs;
    for (std::size_t i = 0; i < ribs.size(); ++i) {
      ribs[i] = rib_of(spine[i], joints[i], sheet::body_center);
    }
    canvas.strip(picture, ribs, {.smooth = is_enlarged(canvas)});
  });
}

}  // namespace

void show_fish(App& app) { app.on_frame("draw_fish", draw_fish); }

}  // namespace koi
