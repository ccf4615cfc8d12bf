// A generator runs on the host during the build, and may use anything that C++ has.
#include <kohaku/bake/pack_writer.hpp>

void kohaku::bake::generate(PackWriter& pack) {
  host::Picture flag({32, 16});
  for (int y = 0; y < flag.height(); ++y) {
    for (int x = 0; x < flag.width(); ++x) {
      const Color stripe = (x / 4 + y / 4) % 2 == 0 ? Color::hex(0xF4EDE0) : Color::hex(0xD8432E);
      flag.at(x, y) = x < 8 && y < 8 ? Color::hex(0x2B4C7E) : stripe;
    }
  }
  pack.add_image("flag", flag);
}
