// A tenth of a second of a square wave, at 500 Hz and half of full scale.
#include <kohaku/bake/sound.hpp>

void kohaku::bake::generate(PackWriter& pack) {
  std::vector<float> samples(1600);
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = i % 32 < 16 ? 0.5F : -0.5F;
  add_sound(pack, "beep", samples, {.rate = 16000});
}
