// A tracker's MOD, XM, S3M or IT file becomes a `Sound`: its samples, and what its channels do.
#include "import/file_kinds.hpp"
#include "import/music/module_player.hpp"
#include "import/music/settings.hpp"

namespace kohaku::bake {
namespace {

bool is_named_as_module(const Source& file) {
  return claim_if(false, file, {".mod", ".xm", ".s3m", ".it"}) != Claim::none;
}

/// The signature of a MOD or an S3M is four letters in mid-file, which alone may be chance.
bool is_surely_module(const Source& file) {
  const std::optional<music::ModuleFormat> format = music::module_format(file.bytes());
  return format == music::ModuleFormat::xm || format == music::ModuleFormat::it ||
         (format && is_named_as_module(file));
}

Claim claim_module(const Source& file) {
  // Texts have these extensions too, as in go.mod and credits.it.
  if (file.bytes().find('\0') == std::string::npos) return Claim::none;
  const bool is_named = is_named_as_module(file);
  if (is_surely_module(file)) return is_named ? Claim::by_content : Claim::by_likeness;
  if (!music::module_format(file.bytes()))
    return is_named && !file.may_be_text() ? Claim::by_extension : Claim::none;
  for (const Importer& other : host::Registered<Importer>::all()) {
    if (other.claim != claim_module && other.claim(file) != Claim::none) return Claim::none;
  }
  return Claim::by_likeness;
}

music::Performance module_performance(Import& import) {
  const music::TuneSettings settings(import);
  try {
    music::ModulePlayer player(import.source());
    if (player.uses_filters()) {
      import.warn(
          "its instruments have filters, which are left out, so they sound brighter; apply them to "
          "the samples in the tracker");
    }
    return music::perform(player, settings, import.source());
  } catch (const host::Failure& failure) {
    // Compilers write .mod files too.
    if (!is_surely_module(import.source())) pass_over(import.source(), failure);
    throw;
  }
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
