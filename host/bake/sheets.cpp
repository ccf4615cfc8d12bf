#include "bake/sheets.hpp"

#include <kohaku/host/failure.hpp>
#include <kohaku/pack/pack.hpp>
#include <limits>
#include <map>
#include <utility>

#include "bake/raw.hpp"

namespace kohaku::bake {
namespace {

class SheetEncoder {
 public:
  explicit SheetEncoder(const std::string& file) : file_(file) {}

  std::string tables(const SheetDraft& draft) {
    if (draft.frames.empty()) throw host::Failure(file_ + ": the sheet has no frames");
    std::string records;
    for (const SheetFrame& frame : draft.frames) append_raw(records, stored(frame));
    for (const auto& animation : draft.animations) append_raw(records, stored(animation));
    for (const auto& key : draft.slice_keys) append_raw(records, stored(key));
    pad_to(names_, detail::pack_alignment);
    for (const std::string& name : draft.frame_names) append_raw(names_, name_hash(name));
    if (!draft.frame_names.empty()) append_raw(names_, detail::frame_names_mark);

    std::string data;
    append_raw(data, detail::SheetHeader{u16(draft.frames.size(), "the number of frames"),
                                         u16(draft.animations.size(), "the number of tags"),
                                         u16(draft.slice_keys.size(), "the number of slice keys"),
                                         static_cast<std::uint32_t>(names_.size())});
    return data + records + names_;
  }

 private:
  template <class Narrow>
  Narrow narrow(std::integral auto number, const char* what) const {
    using Range = std::numeric_limits<Narrow>;
    if (!std::in_range<Narrow>(number)) {
      throw host::Failure(file_ + ": " + what + " is " + std::to_string(number) +
                          "; the limit is " + std::to_string(Range::min()) + " to " +
                          std::to_string(Range::max()));
    }
    return static_cast<Narrow>(number);
  }
  std::uint16_t u16(std::integral auto number, const char* what) const {
    return narrow<std::uint16_t>(number, what);
  }
  [[nodiscard]] std::int16_t coordinate(int number) const {
    return narrow<std::int16_t>(number, "a coordinate");
  }

  [[nodiscard]] detail::StoredRect stored(const Rect& rect) const {
    return {coordinate(rect.x), coordinate(rect.y), coordinate(rect.width),
            coordinate(rect.height)};
  }

  detail::StoredName stored(const std::string& name) {
    const auto [known, is_new] = name_offsets_.try_emplace(name, names_.size());
    if (is_new) names_ += name;
    return {u16(known->second, "the length of all names"),
            u16(name.size(), "the length of a name")};
  }

  [[nodiscard]] detail::StoredFrame stored(const SheetFrame& frame) const {
    for (const Fixed part : {frame.pivot.x, frame.pivot.y}) {
      if (part < -Image::largest_side || part > Image::largest_side) {
        throw host::Failure(file_ + ": a frame's pivot is over the limit of 16384 pixels away");
      }
    }
    // To the canvas an empty source means the whole image, and one outside it means nothing.
    constexpr Rect outside{-1, -1, 1, 1};
    return {stored(frame.source.empty() ? outside : frame.source),
            stored(frame.whole),
            frame.pivot.x.raw(),
            frame.pivot.y.raw(),
            u16(frame.duration.milliseconds(), "a frame's duration in ms"),
            frame.flip_x,
            frame.flip_y};
  }

  detail::StoredAnimation stored(const SheetDraft::Animation& animation) {
    return {stored(animation.name), u16(animation.first, "a tag's first frame"),
            u16(animation.last, "a tag's last frame"),
            static_cast<std::uint16_t>(animation.direction),
            u16(animation.repeats, "a tag's repeat count")};
  }

  detail::StoredSliceKey stored(const SheetDraft::SliceKey& key) {
    const Point pivot = key.slice.pivot.value_or(Point());
    return {stored(key.name),
            stored(key.slice.bounds),
            stored(key.slice.center),
            coordinate(pivot.x),
            coordinate(pivot.y),
            key.slice.pivot.has_value(),
            u16(key.frame, "a slice's frame")};
  }

  const std::string& file_;
  std::string names_;
  std::map<std::string, std::size_t> name_offsets_;
};

}  // namespace

SheetFrame trimmed_frame(const Rect& source, Point place, Size whole, Duration duration) {
  return {
      .source = source,
      .pivot = {Fixed::ratio(whole.width, 2) - place.x, Fixed::ratio(whole.height, 2) - place.y},
      .whole = {-place.x, -place.y, whole.width, whole.height},
      .duration = duration > Duration() ? duration : usual_frame_duration};
}

std::vector<std::string_view> slice_names(Bytes sheet) {
  const auto& header = *reinterpret_cast<const detail::SheetHeader*>(sheet.data());
  sheet = sheet.subspan(sizeof header + header.frames * sizeof(detail::StoredFrame) +
                        header.animations * sizeof(detail::StoredAnimation));
  const std::span keys(reinterpret_cast<const detail::StoredSliceKey*>(sheet.data()),
                       header.slice_keys);
  std::vector<std::string_view> names;
  for (const detail::StoredSliceKey& key : keys) {
    names.push_back(text_of(sheet.subspan(keys.size_bytes() + key.name.offset, key.name.size)));
  }
  return names;
}

Asset sheet_asset(const std::string& name, const SheetDraft& draft,
                  const std::string& encoded_image, const std::string& file) {
  return {name,
          {Sheet::tag, "kohaku::Sheet", "kohaku/pack/sheet.hpp"},
          SheetEncoder(file).tables(draft) + encoded_image};
}

}  // namespace kohaku::bake
