// An image cut into frames, with named animations and slices: an Amethyst sheet or an Aseprite
// file.
//
//   const Sheet hero = pack.get(assets::hero);
//   const SheetFrame frame = hero.frame(hero.frame_at(*hero.find_animation("run"), time_running));
//   canvas.image(hero.image(), position,
//                {.source = frame.source, .pivot = frame.pivot, .flips = {frame.flip_x,
//                frame.flip_y}});
//
// A sheet is a view into the pack. All its numbers are the image's pixels, with y down.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/math/vec2.hpp>
#include <kohaku/pack/image.hpp>
#include <optional>
#include <span>
#include <string_view>

namespace kohaku {

struct SheetFrame {
  Rect source;  ///< Its pixels in the image. Never empty.
  /// The point that stays at the sprite's position, from the top left of `source` as it is drawn:
  /// the middle of the whole frame, moved by the file's offsets. Trimming is allowed for.
  Vec2 pivot;
  /// The whole frame, before clear edges were trimmed off, from the top left of `source`.
  Rect whole;
  Duration duration;    ///< Never zero; 100 ms where the file gives none.
  bool flip_x = false;  ///< Draw it mirrored in place.
  bool flip_y = false;
};

enum class PlayDirection : std::uint8_t {
  forward,
  reverse,
  ping_pong,          ///< First to last and back. The frame at a turn shows once.
  ping_pong_reverse,  ///< Last to first and back.
};

/// A run of a sheet's frames: a tag in Aseprite. A game may also make its own.
struct SheetAnimation {
  std::string_view name{};
  int first = 0;
  int last = 0;  ///< Included.
  PlayDirection direction = PlayDirection::forward;
  /// How often it plays before it rests on its final frame; 0 for ever. Each way of a ping-pong
  /// counts as one.
  int repeats = 0;
};

/// A named box, from the top left of the whole frame.
struct SheetSlice {
  Rect bounds;
  Rect center;  ///< The stretching part of a nine-patch, within `bounds`; else empty.
  std::optional<Point> pivot;  ///< Within `bounds`.
};

namespace detail {

// In a pack: this header, the frames, the animations, the slice keys, the names, and then the
// image, at a multiple of 4.
struct SheetHeader {
  std::uint32_t frames;
  std::uint32_t animations;
  std::uint32_t slice_keys;
  std::uint32_t name_bytes;  ///< With their padding.
};

struct StoredRect {
  std::int16_t x;
  std::int16_t y;
  std::int16_t width;
  std::int16_t height;

  [[nodiscard]] constexpr Rect rect() const { return {x, y, width, height}; }
};

struct StoredName {
  std::uint16_t offset;
  std::uint16_t size;
};

struct StoredFrame {
  StoredRect source;
  StoredRect whole;
  std::int32_t pivot_x;  ///< A raw `Fixed`.
  std::int32_t pivot_y;
  std::uint16_t milliseconds;
  std::uint8_t flip_x;
  std::uint8_t flip_y;
};

struct StoredAnimation {
  StoredName name;
  std::uint16_t first;
  std::uint16_t last;
  std::uint16_t direction;
  std::uint16_t repeats;
};

/// If the frames have names, the sheet's names end with the `name_hash` of each and then this mark,
/// which no UTF-8 text holds.
inline constexpr std::uint32_t frame_names_mark = 0xFFFEFDFC;

/// A slice from one frame on, until a later key of that name.
struct StoredSliceKey {
  StoredName name;
  StoredRect bounds;
  StoredRect center;
  std::int16_t pivot_x;
  std::int16_t pivot_y;
  std::uint16_t has_pivot;
  std::uint16_t frame;
};

}  // namespace detail

class Sheet {
 public:
  static constexpr std::uint32_t tag = asset_tag("SHET");
  static constexpr int most_frames = 65535;

  [[nodiscard]] const Image& image() const { return image_; }

  /// At least 1.
  [[nodiscard]] int frame_count() const { return static_cast<int>(frames_.size()); }
  /// An index out of range gives the nearest frame, since a reloaded sheet may have fewer.
  [[nodiscard]] SheetFrame frame(int index) const;
  /// The index of the first frame that a JSON atlas calls so. A final ".png" may be left out. It
  /// looks at every frame, so keep the result for a large atlas.
  [[nodiscard]] std::optional<int> find_frame(std::string_view name) const;

  [[nodiscard]] int animation_count() const { return static_cast<int>(animations_.size()); }
  /// In the file's order. Panics if there is no such one.
  [[nodiscard]] SheetAnimation animation(int index) const;
  [[nodiscard]] std::optional<SheetAnimation> find_animation(std::string_view name) const {
    return find_animation(name_hash(name));
  }
  /// By the `name_hash` of its name, which a component can hold.
  [[nodiscard]] std::optional<SheetAnimation> find_animation(std::uint32_t hashed_name) const;

  /// The frame that shows when the animation has played for that long.
  [[nodiscard]] int frame_at(const SheetAnimation& animation, Duration elapsed) const;
  /// Until it rests; for an endless one, until it is back at its start.
  [[nodiscard]] Duration length(const SheetAnimation& animation) const;

  /// As it is in that frame; none if it is absent there.
  [[nodiscard]] std::optional<SheetSlice> find_slice(std::string_view name, int frame = 0) const;

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static Sheet read(Bytes data);

 private:
  class Playback;

  /// Fills in all but the image, and returns the image's data.
  Bytes read_tables(Bytes data);
  [[nodiscard]] std::string_view name_of(detail::StoredName name) const {
    return {names_.data() + name.offset, name.size};
  }

  Image image_;
  std::span<const detail::StoredFrame> frames_;
  std::span<const detail::StoredAnimation> animations_;
  std::span<const detail::StoredSliceKey> slice_keys_;
  std::span<const char> names_;
};

}  // namespace kohaku
