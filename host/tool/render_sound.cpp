#include "tool/render_sound.hpp"

#include <algorithm>
#include <kohaku/audio/mixer.hpp>
#include <kohaku/testing.hpp>

#include "common/files.hpp"
#include "common/wav_header.hpp"

namespace kohaku::tool {
namespace {

/// Holds one step's samples.
class Microphone final : public Speaker {
 public:
  std::vector<StereoSample> heard;

 private:
  void play(std::span<const StereoSample> samples) override {
    heard.insert(heard.end(), samples.begin(), samples.end());
  }
};

bake::Asset baked_sound(bake::Import& import) {
  const bake::Importer& importer = bake::importer_of(import.source());
  if (importer.bake != nullptr) importer.bake(import);
  for (bake::Asset& asset : import.result().assets) {
    if (asset.kind.tag == Sound::tag) return std::move(asset);
  }
  import.source().fail(std::string("this kind of file (") + importer.name +
                       ") has no sound to play");
}

}  // namespace

bool wants_sound(const bake::Source& file, const std::filesystem::path& output) {
  const std::string extension = bake::Source(output, {}).extension();
  if (extension == ".wav" || extension == ".png") return extension == ".wav";
  const std::string_view kind = bake::importer_of(file).name;
  return kind == "sound" || kind == "tune" || kind == "module";
}

void render_sound(bake::Import& import, const std::filesystem::path& output) {
  bake::PackWriter writer;
  writer.add(baked_sound(import));
  const bake::Asset& asset = *writer.assets().front();
  const Sound sound = Sound::read(bytes_of(asset.data));
  const std::string pack = writer.bytes();
  bake::note(import.result().dependencies, import.source().path());
  bake::refuse_to_overwrite(import.result().dependencies, output);

  Microphone microphone;
  TestGame game({.name = "render", .build = audio, .pack = bytes_of(pack)},
                {.prepare = [&](Engine& engine) { engine.add(microphone); }});
  game.post(PlaySound{Handle<Sound>::named(asset.name)});
  const std::uint32_t rate = find_mixer(game.engine())->rate();
  std::uint64_t remaining = (std::uint64_t{sound.length} * rate + sound.rate - 1) / sound.rate;

  host::OutputFile file(output);
  file.write(host::wav_header(rate, remaining));
  while (remaining != 0) {
    microphone.heard.clear();
    game.step();
    const std::size_t count = std::min<std::uint64_t>(remaining, microphone.heard.size());
    file.write(text_of(std::as_bytes(std::span(microphone.heard).first(count))));
    remaining -= count;
  }
  file.commit();
}

}  // namespace kohaku::tool
