// Flattens the visible layers of a document's frames.
#pragma once

#include <kohaku/host/picture.hpp>

#include "import/aseprite/document.hpp"

namespace kohaku::bake::aseprite {

/// A part of the sprite, outside which all is clear.
struct Patch {
  Rect area;
  host::Picture picture;

  explicit Patch(const Rect& covered) : area(covered), picture(covered.size()) {}
  [[nodiscard]] Color& at(int x, int y) { return picture.at(x - area.x, y - area.y); }
};

class Composer {
 public:
  /// Throws, before any work is done, if the document uses what is not supported or is too much
  /// work.
  Composer(const Source& file, const Document& document);

  [[nodiscard]] Patch compose(const Frame& frame);

 private:
  /// The layers with something to draw in a frame, in order, by the group that they are drawn into.
  using Plan = std::map<std::size_t, std::vector<std::size_t>>;

  [[nodiscard]] Plan plan(const Frame& frame) const;
  [[nodiscard]] Rect area_of(const Frame& frame, std::size_t layer) const;
  [[nodiscard]] Rect area_of(const Frame& frame) const;
  [[nodiscard]] const Tileset& tileset_of(const Layer& layer) const;
  [[nodiscard]] std::string unpack(const Block& block) const;
  [[nodiscard]] Color color_at(std::string_view pixels, std::size_t index, const Frame& frame,
                               const Layer& layer) const;

  [[nodiscard]] Patch draw_group(const Frame& frame, const Plan& plan, std::size_t group);
  void draw_cel(Patch& patch, const Frame& frame, std::size_t index);

  const Source& file_;
  const Document& document_;
  std::map<const Tileset*, std::string> tile_pixels_;
};

/// At the sprite's whole size.
[[nodiscard]] host::Picture first_frame(const Source& file);

}  // namespace kohaku::bake::aseprite
