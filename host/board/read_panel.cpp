#include <algorithm>
#include <cmath>
#include <kohaku/drivers/controllers.hpp>

#include "board/parts.hpp"

namespace kohaku::bake {
namespace {

constexpr int longest_side = 1024;

DcsController preset_of(const Node& name) {
  std::vector<std::string> names;
  for (const controllers::Named& known : controllers::all) names.emplace_back(known.name);
  return *controllers::all[choice_of(name, names)].controller;
}

Size size_of(const Node& node) {
  return {node.list(2)[0].integer(1, longest_side), node.list(2)[1].integer(1, longest_side)};
}

DcsCommand command_of(const Node& line) {
  const std::vector<Node>& parts = line.list();
  if (parts.empty() || parts.size() > 3) {
    line.fail_expecting("(command, [bytes]) or (command, [bytes], milliseconds)");
  }
  const auto byte_of = [](const Node& node) {
    return static_cast<std::uint8_t>(node.integer(0, UINT8_MAX));
  };
  std::vector<std::uint8_t> data;
  if (parts.size() > 1) std::ranges::transform(parts[1].list(), std::back_inserter(data), byte_of);
  if (data.size() > DcsCommand::most_bytes) {
    line.fail("a command takes up to " + std::to_string(DcsCommand::most_bytes) + " bytes");
  }
  return {byte_of(parts[0]), data, 1_ms * (parts.size() > 2 ? parts[2].integer(0, 5000) : 0)};
}

void adjust(const Fields& panel, DcsController& controller) {
  const DcsController preset = controller;
  if (const Node* size = panel.find("size")) controller.profile.size = size_of(*size);
  if (const Node* size = panel.find("memory")) controller.memory = size_of(*size);
  if (const Node* offset = panel.find("offset")) {
    controller.offset = {offset->list(2)[0].integer(0, longest_side),
                         offset->list(2)[1].integer(0, longest_side)};
  }
  for (const auto& [field, flag] : {std::pair{"sideways", &controller.sideways},
                                    {"mirror_x", &controller.mirror_x},
                                    {"mirror_y", &controller.mirror_y},
                                    {"bgr", &controller.bgr},
                                    {"inverted", &controller.inverted},
                                    {"three_byte_pixels", &controller.three_byte_pixels}}) {
    if (const Node* value = panel.find(field)) *flag = value->boolean();
  }
  // Another size of memory means another chip than the preset's, which may not scroll.
  const Node* scrolls = panel.find("scrolls");
  controller = controller.scrolling(scrolls != nullptr ? scrolls->boolean()
                                                       : preset.can_scroll() &&
                                                             controller.memory == preset.memory);
}

void check_fit(const Fields& panel, const DcsController& controller) {
  if (controller.fits_memory()) return;
  const auto text = [](int a, const char* between, int b) {
    return std::to_string(a) + between + std::to_string(b);
  };
  const Size size = controller.profile.size;
  const Size memory = controller.memory;
  panel.node().fail("a picture of " + text(size.width, " x ", size.height) + " at (" +
                    text(controller.offset.x, ", ", controller.offset.y) +
                    ") does not fit the controller's memory of " +
                    (controller.sideways ? text(memory.height, " x ", memory.width)
                                         : text(memory.width, " x ", memory.height)) +
                    "; size and offset count before 'rotate'");
}

}  // namespace

Mounting mounting_of(const Fields& panel) {
  Mounting mounting;
  if (const Node* degrees = panel.find("rotate")) {
    if (degrees->integer() % 90 != 0) degrees->fail_expecting("0, 90, 180 or 270");
    mounting.rotation = static_cast<Rotation>((degrees->integer() / 90 % 4 + 4) % 4);
  }
  if (const Node* mirror = panel.find("mirror")) mounting.mirrored = mirror->boolean();
  return mounting;
}

void read_panel(const Fields& panel, Wiring& wiring, BoardFile::Contents& board) {
  board::PanelWiring& wired = board.spec.panel;
  if (const Node* package = panel.find("package")) {
    panel.allow({"package"});
    static_cast<void>(choice_of(*package, {"mosaico"}));
    board.package = "mosaico";
    board.unturned.profile = wired.controller.profile = panels::mosaico;
    return;
  }
  panel.allow({"controller", "size",      "offset",
               "rotate",     "mirror",    "bgr",
               "inverted",   "megahertz", "spi_mode",
               "start_up",   "sck",       "mosi",
               "cs",         "dc",        "reset",
               "backlight",  "memory",    "sideways",
               "mirror_x",   "mirror_y",  "three_byte_pixels",
               "scrolls"});
  // What was written for one controller may harm another.
  const Fields glass = panel.down_to("controller");
  DcsController controller = preset_of(panel.at("controller"));
  board.start_up.assign(controller.start_up.begin(), controller.start_up.end());
  if (const Node* lines = glass.find("start_up")) {
    std::ranges::transform(lines->list(), std::back_inserter(board.start_up), command_of);
  }
  controller.start_up = board.start_up;
  adjust(glass, controller);
  check_fit(panel, controller);
  // With no CS to frame its bytes, a controller takes a clock that rests low for a first bit.
  if (panel.find("cs") == nullptr) controller.spi_mode = 3;
  if (const Node* mode = panel.find("spi_mode")) {
    controller.spi_mode = static_cast<std::uint8_t>(mode->integer(0, 3));
  }

  if (const Node* rate = panel.find("megahertz")) {
    if (!(rate->number() >= 1 && rate->number() <= 150)) rate->fail_expecting("1 to 150");
    wired.hertz = static_cast<std::uint32_t>(std::lround(rate->number() * 1e6));
  }
  // The profile counts two bytes a pixel.
  controller.profile.bytes_per_second = wired.hertz / (controller.three_byte_pixels ? 12 : 8);
  board.unturned = controller;
  board.mounting = mounting_of(panel);
  wired.controller = controller.turned(board.mounting);

  const std::string owner = "the panel";
  std::tie(wired.sck, wired.mosi) =
      wiring.pair(panel, owner, {"sck", PinUse::sck}, {"mosi", PinUse::mosi});
  wired.dc = wiring.required(panel, owner, "dc", PinUse::output);
  wired.cs = wiring.optional(panel, owner, "cs", PinUse::output);
  wired.reset = wiring.optional(panel, owner, "reset", PinUse::output);
  wired.backlight = wiring.optional(panel, owner, "backlight", PinUse::output);
}

}  // namespace kohaku::bake
