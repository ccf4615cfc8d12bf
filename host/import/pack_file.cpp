// A pack can be inspected, but is not baked again.
#include <kohaku/audio/detail/tune_format.hpp>
#include <kohaku/audio/sound.hpp>

#include "bake/sounds.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {
namespace {

Claim claim(const Source& file) {
  return claim_if(file.bytes().starts_with("KPAK"), file, {".pack"});
}

void add_sound_facts(const Sound& sound, Facts& facts) {
  facts.add("format", format_name(sound.format));
  facts.add("rate", sound.rate);
  facts.add("channels", sound.channels);
  facts.add("samples", sound.length);
  if (sound.format == SoundFormat::tune)
    facts.add("tune_channels", detail::TuneHeader::of(sound.data).channels);
  if (!sound.has_loop) return;
  facts.add("loop_start", sound.loop_start());
  facts.add("loop_end", sound.loop_end());
}

Facts inspect(Import& import) {
  const Source& file = import.source();
  if (file.bytes().empty()) file.fail("the pack is cut: the file is empty");
  Pack pack;
  if (const Status status = pack.open(bytes_of(file.bytes())); !status) {
    file.fail(std::string(status.message()));
  }
  ByteReader header(bytes_of(file.bytes()).subspan(offsetof(detail::PackHeader, version)));
  std::vector<Facts> assets;
  for (std::size_t index = 0; index < pack.size(); ++index) {
    const Pack::Entry entry = pack[index];
    assets.push_back({{"name", entry.name},
                      {"tag", text_of(std::as_bytes(std::span(&entry.kind, 1)))},
                      {"bytes", entry.data.size()}});
    if (entry.kind == Sound::tag && Sound::check(entry.data)) {
      add_sound_facts(Sound::read(entry.data), assets.back());
    }
  }
  return {{"kind", "pack"},
          {"version", header.u32()},
          {"bytes", file.bytes().size()},
          {"assets", assets}};
}

const host::Registered<Importer> registered({.name = "pack", .claim = claim, .inspect = inspect});

}  // namespace
}  // namespace kohaku::bake
