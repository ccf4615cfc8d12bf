// Lets `kohaku inspect` describe a recording. It is no asset, so it is not baked.
#include <kohaku/replay/recording.hpp>

#include "common/json.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {
namespace {

Claim claim(const Source& file) {
  return claim_if(file.bytes().starts_with(detail::recording_magic), file, {".krec"});
}

Facts inspect(Import& import) {
  MemorySource source(bytes_of(import.source().bytes()));
  Recording recording;
  if (const Status status = recording.open(source); !status) {
    import.source().fail(std::string(status.message()));
  }
  const RecordingInfo& info = recording.info();
  if (!info.complete) import.warn("the recording was cut short; it plays to its last whole part");

  std::map<std::string, std::string_view> chosen;  // The last choice of a setting counts.
  for (const Choice& choice : recording.settings()) chosen[std::string(choice.name)] = choice.value;
  Facts settings;
  for (const auto& [name, value] : chosen) settings.add(name, value);

  const auto ticks = static_cast<double>((info.step * info.steps).ticks());
  return {{"kind", "recording"},
          {"game", info.game.view()},
          {"rules_version", info.rules_version},
          {"engine_rules", info.engine_rules},
          {"pack_checksum", host::hash_text(info.pack_checksum).substr(8)},
          {"seed", info.seed},
          {"settings", settings},
          {"save_bytes", info.save_bytes},
          {"steps", info.steps},
          {"seconds", ticks / Duration::ticks_per_second},
          {"inputs", info.inputs},
          {"hashes", info.hashes},
          {"complete", info.complete}};
}

const host::Registered<Importer> registered({"recording", claim, nullptr, inspect});

}  // namespace
}  // namespace kohaku::bake
