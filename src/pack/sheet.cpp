#include <algorithm>
#include <cstring>
#include <kohaku/base/status.hpp>
#include <kohaku/pack/sheet.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::SheetHeader;
using detail::StoredAnimation;
using detail::StoredFrame;
using detail::StoredSliceKey;

namespace {

template <class T>
std::span<const T> take(Bytes& data, std::uint32_t count) {
  const std::span taken(reinterpret_cast<const T*>(data.data()), count);
  data = data.subspan(taken.size_bytes());
  return taken;
}

/// Far enough inside the range of a Fixed for a sprite to be moved and scaled.
bool is_near(std::int32_t raw) {
  constexpr std::int32_t farthest = Image::largest_side * Fixed::raw_one;
  return raw >= -farthest && raw <= farthest;
}

}  // namespace

/// An animation as passes over its frames. The later passes of a ping-pong leave out the frame on
/// which they turned.
class Sheet::Playback {
 public:
  Playback(const Sheet& sheet, const SheetAnimation& animation)
      : frames_(sheet.frames_),
        first_(std::clamp(animation.first, 0, sheet.frame_count() - 1)),
        last_(std::clamp(animation.last, first_, sheet.frame_count() - 1)),
        backwards_(animation.direction == PlayDirection::reverse ||
                   animation.direction == PlayDirection::ping_pong_reverse),
        turns_(animation.direction >= PlayDirection::ping_pong && first_ != last_) {
    for (int frame = first_; frame <= last_; ++frame) sum_ += shown_for(frame);
  }

  /// In milliseconds, as are all times here.
  [[nodiscard]] std::int64_t time_of_passes(std::int64_t count) const {
    if (!turns_) return sum_ * count;
    return sum_ * count - count / 2 * shown_for(end_of(0)) - (count - 1) / 2 * shown_for(end_of(1));
  }
  [[nodiscard]] std::int64_t cycle() const {
    return turns_ ? 2 * sum_ - shown_for(first_) - shown_for(last_) : sum_;
  }
  [[nodiscard]] int end_of(int pass) const {
    return backwards_ != (turns_ && pass % 2 == 1) ? first_ : last_;
  }

  [[nodiscard]] int frame_at(std::int64_t time) const {
    int frame = backwards_ ? last_ : first_;
    int way = backwards_ ? -1 : 1;
    for (time %= cycle(); time >= shown_for(frame); frame += way) {
      time -= shown_for(frame);
      if (frame == end_of(0)) way = -way;
    }
    return frame;
  }

 private:
  [[nodiscard]] std::int64_t shown_for(int frame) const {
    return frames_[static_cast<std::size_t>(frame)].milliseconds;
  }

  std::span<const StoredFrame> frames_;
  int first_;
  int last_;
  bool backwards_;
  bool turns_;
  std::int64_t sum_ = 0;
};

SheetFrame Sheet::frame(int index) const {
  const StoredFrame& stored =
      frames_[static_cast<std::size_t>(std::clamp(index, 0, frame_count() - 1))];
  return {.source = stored.source.rect(),
          .pivot = {Fixed::from_raw(stored.pivot_x), Fixed::from_raw(stored.pivot_y)},
          .whole = stored.whole.rect(),
          .duration = Duration::from_milliseconds(stored.milliseconds),
          .flip_x = stored.flip_x != 0,
          .flip_y = stored.flip_y != 0};
}

std::optional<int> Sheet::find_frame(std::string_view name) const {
  const std::size_t size = (frames_.size() + 1) * sizeof(std::uint32_t);
  if (names_.size() < size) return std::nullopt;
  Bytes stored = std::as_bytes(names_.last(size));
  const std::span hashes = take<std::uint32_t>(stored, static_cast<std::uint32_t>(frames_.size()));
  if (take<std::uint32_t>(stored, 1).front() != detail::frame_names_mark) return std::nullopt;
  const std::uint32_t plain = name_hash(name);
  for (const std::uint32_t hash : {plain, detail::hash_onward(plain, ".png")}) {
    const auto found = std::ranges::find(hashes, hash);
    if (found != hashes.end()) return static_cast<int>(found - hashes.begin());
  }
  return std::nullopt;
}

SheetAnimation Sheet::animation(int index) const {
  if (index < 0 || index >= animation_count()) {
    panic(Status(Error::out_of_range, "the sheet has ", animation_count(),
                 " animations, and none with the index ", index));
  }
  const StoredAnimation& stored = animations_[static_cast<std::size_t>(index)];
  return {name_of(stored.name), stored.first, stored.last,
          static_cast<PlayDirection>(stored.direction), stored.repeats};
}

std::optional<SheetAnimation> Sheet::find_animation(std::uint32_t hashed_name) const {
  for (int index = 0; index < animation_count(); ++index) {
    if (const SheetAnimation found = animation(index); name_hash(found.name) == hashed_name) {
      return found;
    }
  }
  return std::nullopt;
}

int Sheet::frame_at(const SheetAnimation& animation, Duration elapsed) const {
  const Playback playback(*this, animation);
  const std::int64_t time = std::max<std::int64_t>(elapsed.milliseconds(), 0);
  if (animation.repeats > 0 && time >= playback.time_of_passes(animation.repeats)) {
    return playback.end_of(animation.repeats - 1);
  }
  return playback.frame_at(time);
}

Duration Sheet::length(const SheetAnimation& animation) const {
  constexpr std::int64_t longest = INT64_MAX / Duration::ticks_per_millisecond;
  const Playback playback(*this, animation);
  return Duration::from_milliseconds(std::min(
      animation.repeats > 0 ? playback.time_of_passes(animation.repeats) : playback.cycle(),
      longest));
}

std::optional<SheetSlice> Sheet::find_slice(std::string_view name, int frame) const {
  const StoredSliceKey* latest = nullptr;
  for (const StoredSliceKey& key : slice_keys_) {
    if (key.frame <= frame && name_of(key.name) == name &&
        (latest == nullptr || key.frame > latest->frame)) {
      latest = &key;
    }
  }
  if (latest == nullptr || latest->bounds.rect().empty()) return std::nullopt;
  SheetSlice slice{latest->bounds.rect(), latest->center.rect(), std::nullopt};
  if (latest->has_pivot != 0) slice.pivot = Point{latest->pivot_x, latest->pivot_y};
  return slice;
}

Bytes Sheet::read_tables(Bytes data) {
  const SheetHeader& header = take<SheetHeader>(data, 1).front();
  frames_ = take<StoredFrame>(data, header.frames);
  animations_ = take<StoredAnimation>(data, header.animations);
  slice_keys_ = take<StoredSliceKey>(data, header.slice_keys);
  names_ = take<char>(data, header.name_bytes);
  return data;
}

Sheet Sheet::read(Bytes data) {
  Sheet sheet;
  sheet.image_ = Image::read(sheet.read_tables(data));
  return sheet;
}

bool Sheet::check(Bytes data) {
  SheetHeader header{};
  if (data.size() < sizeof header) return false;
  std::memcpy(&header, data.data(), sizeof header);
  const std::uint64_t tables = sizeof header + std::uint64_t{header.frames} * sizeof(StoredFrame) +
                               std::uint64_t{header.animations} * sizeof(StoredAnimation) +
                               std::uint64_t{header.slice_keys} * sizeof(StoredSliceKey) +
                               header.name_bytes;
  if (tables > data.size() || tables % 4 != 0 || header.frames == 0 ||
      header.frames > most_frames) {
    return false;
  }
  Sheet sheet;
  const auto is_name = [&](detail::StoredName name) {
    return std::uint32_t{name.offset} + name.size <= header.name_bytes;
  };
  return Image::check(sheet.read_tables(data)) &&
         std::ranges::all_of(sheet.frames_,
                             [](const StoredFrame& frame) {
                               return !frame.source.rect().empty() && frame.milliseconds != 0 &&
                                      is_near(frame.pivot_x) && is_near(frame.pivot_y);
                             }) &&
         std::ranges::all_of(sheet.animations_,
                             [&](const StoredAnimation& stored) {
                               return is_name(stored.name) && stored.first <= stored.last &&
                                      stored.last < header.frames &&
                                      stored.direction <=
                                          static_cast<int>(PlayDirection::ping_pong_reverse);
                             }) &&
         std::ranges::all_of(sheet.slice_keys_, is_name, &StoredSliceKey::name);
}

}  // namespace kohaku
