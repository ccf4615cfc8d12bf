// A tracker's MOD, XM, S3M or IT file becomes a `Sound`: its samples, and what its channels do.
#include "import/music/module_player.hpp"
#include "import/music/settings.hpp"

namespace kohaku::bake {
namespace {

Claim claim_module(const Source& file) {
  // Texts have these extensions too, as in go.mod and credits.it.
  if (file.bytes().find('\0') == std::string::npos) return Claim::none;
  const bool is_signed = music::module_format(file.bytes()).has_value();
  const Claim named = claim_if(false, file, {".mod", ".xm", ".s3m", ".it"});
  // Four letters in mid-file may be chance, so another kind's signature goes first.
  if (is_signed) return named == Claim::none ? Claim::by_likeness : Claim::by_content;
  return file.may_be_text() ? Claim::none : named;
}

music::Performance module_performance(Import& import) {
  const music::TuneSettings settings(import);
  music::ModulePlayer player(import.source());
  if (player.uses_filters()) {
    import.warn(
        "its instruments have filters, which are left out, so they sound brighter; apply them to "
        "the samples in the tracker");
  }
  return music::perform(player, settings, import.source());
}

void bake_module(Import& import) {
  import.add(music::tune_asset(import.name(), module_performance(import), import.source()));
}

Facts inspect_module(Import& import) {
  return music::facts_of("module", module_performance(import), import.source());
}

const host::Registered<Importer> registered_module({"module", claim_module, bake_module,
                                                    inspect_module, nullptr, always_secondary});

}  // namespace
}  // namespace kohaku::bake
