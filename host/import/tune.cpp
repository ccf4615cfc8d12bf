// A tune or an effect that is written as text becomes a `Sound`:
//
//   instrument harp  wave=pluck decay=1s
//   channel  harp c5/8 e5 g5/4
#include "import/file_kinds.hpp"
#include "import/music/score.hpp"
#include "import/music/settings.hpp"

namespace kohaku::bake {
namespace {

Claim claim_tune(const Source& file) {
  // Its words could be those of any text, so only its name tells.
  return claim_if(file.extension() == ".tune", file);
}

music::Performance written_performance(Import& import) {
  if (!music::has_statement(import.source())) {
    throw ForeignFile(import.source().path(),
                      "it has no statement of a tune, such as: channel c5/8 e5 g5/4");
  }
  const music::TuneSettings settings(import);
  return music::perform(music::read_score(import.source()), settings.rate, !settings.mono);
}

void bake_tune(Import& import) {
  import.add(music::tune_asset(import.name(), written_performance(import), import.source()));
}

Facts inspect_tune(Import& import) {
  return music::facts_of("tune", written_performance(import), import.source());
}

const host::Registered<Importer> registered_tune({"tune", claim_tune, bake_tune, inspect_tune,
                                                  nullptr, always_secondary});

}  // namespace
}  // namespace kohaku::bake
