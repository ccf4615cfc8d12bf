#include "import/tiled/layer_setting.hpp"

#include <cmath>

namespace kohaku::bake::tiled {

LayerSetting LayerSetting::within(const Element& layer, const PropertyList& properties,
                                  PropertyReader& reader, Import& import) const {
  constexpr double fastest = 1000;
  static_cast<void>(layer.one_of("mode", {"normal"}));
  // Before Tiled 0.15, an image layer had its place in x and y.
  const bool is_old_image = layer.name == "imagelayer" && layer.find("offsetx") == nullptr;

  LayerSetting own = *this;
  own.offset =
      offset +
      Place{pixels(layer, is_old_image ? "x" : "offsetx"),
            pixels(layer, is_old_image && layer.find("offsety") == nullptr ? "y" : "offsety")};
  own.parallax = {parallax.x * layer.number("parallaxx", -fastest, fastest, 1),
                  parallax.y * layer.number("parallaxy", -fastest, fastest, 1)};
  if (const Attribute* color = layer.find("tintcolor")) {
    if (color->value.starts_with('#')) {
      own.tint = tint * layer.color("tintcolor").value_or(Color::white());
    } else {
      import.warn(*layer.source, color->offset, "a tint without its '#' is left out, as in Tiled");
    }
  }
  own.opacity = opacity * layer.number("opacity", 0, 1, 1);
  own.visible = visible && layer.flag("visible", true);
  const std::optional<bool> own_solid = reader.flag(properties, "solid");
  own.solid = own_solid.value_or(solid);
  own.is_itself_solid = own_solid.value_or(false);
  own.one_way = says(properties, "one_way").value_or(one_way);
  own.ladder = says(properties, "ladder").value_or(ladder);
  own.keep = says(properties, "keep").value_or(keep);
  own.spawn = reader.flag(properties, "spawn").value_or(spawn);
  const Property* given = find_property(properties, "canvas_layer");
  if (given != nullptr && (given->origin != Property::Origin::its_class || given->value != "0")) {
    own.canvas_layer = given->element->integer("value", INT16_MIN, INT16_MAX, {});
  }
  return own;
}

Color LayerSetting::faded_tint(double more_opacity) const {
  return tint.with_alpha(static_cast<std::uint8_t>(std::lround(tint.a * opacity * more_opacity)));
}

}  // namespace kohaku::bake::tiled
