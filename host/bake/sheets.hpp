// A sheet as importers put it together.
#pragma once

#include <kohaku/bake/pack_writer.hpp>
#include <kohaku/pack/sheet.hpp>
#include <string>
#include <vector>

namespace kohaku::bake {

inline constexpr Duration usual_frame_duration = 100_ms;

struct SheetDraft {
  struct Animation {
    std::string name;
    int first = 0;
    int last = 0;
    PlayDirection direction = PlayDirection::forward;
    int repeats = 0;
  };
  /// A slice from that frame on. Empty bounds hide it.
  struct SliceKey {
    std::string name;
    int frame = 0;
    SheetSlice slice;
  };

  std::vector<SheetFrame> frames;
  std::vector<Animation> animations;
  std::vector<SliceKey> slice_keys;
  std::vector<std::string> frame_names{};  ///< One for each frame, or none.
};

/// The frame that shows `source` at `place` within a whole frame of that size, with its pivot in
/// the middle of the whole.
[[nodiscard]] SheetFrame trimmed_frame(const Rect& source, Point place, Size whole,
                                       Duration duration = usual_frame_duration);

/// From the data of a `Sheet`, with a name for each key.
[[nodiscard]] std::vector<std::string_view> slice_names(Bytes sheet);

/// Throws if a number does not fit the pack's format. `file` starts the message.
[[nodiscard]] Asset sheet_asset(const std::string& name, const SheetDraft& draft,
                                const std::string& encoded_image, const std::string& file);

}  // namespace kohaku::bake
