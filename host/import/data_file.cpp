// NAME.data.ron or NAME.data.json becomes a `DataFile`. Whether it suits the game's type is checked
// once the game is linked; see bake/trial.hpp.
#include "import/data_file.hpp"

#include <kohaku/data/data.hpp>
#include <kohaku/host/failure.hpp>

#include "bake/utf8.hpp"
#include "import/recipe_writer.hpp"

namespace kohaku::bake {
namespace {

constexpr std::string_view infix = ".data";

const Node& root_of(const Source& file) {
  return file.extension() == ".json" ? file.json() : file.ron().unwrapped();
}

/// A claim by content or likeness wins, since a sheet or a map may have had such a name all along.
Claim claim(const Source& file) {
  const bool is_named_so = lower_case(file.path().stem().extension().string()) == infix;
  return is_named_so ? claim_if(false, file, {".ron", ".json"}) : Claim::none;
}

void bake(Import& import) {
  RecipeWriter writer(import);
  const Node& root = root_of(import.source());
  std::string data;
  append_text(data, writer.file_name(import.source()));
  data += writer.value(root, {}, root);
  std::string name = import.name();
  name.resize(name.size() - infix.size());
  import.add({std::move(name),
              {DataFile::tag, "kohaku::DataFile", "kohaku/data/data.hpp"},
              std::move(data)});
}

Facts inspect(Import& import) {
  bake(import);  // What a bake would refuse is refused here too.
  std::vector<std::string> fields;
  for (const Node& key : root_of(import.source()).keys) fields.push_back(key.text());
  return {{"kind", "data"}, {"fields", fields}};
}

const Importer importer{"data file", claim, bake, inspect, nullptr, always_secondary};
const host::Registered<Importer> registered(importer);

bool bakes_cleanly(const Import& import, const Importer& as) {
  Import trial(import.source(), import.root());
  try {
    as.bake(trial);
  } catch (const host::Failure&) {
    return false;
  }
  return !trial.result().has_foreign_fields;
}

}  // namespace

const Importer& importer_or_data(const Import& import) {
  const Source& file = import.source();
  const Importer& claimant = importer_of(file);
  const bool is_in_doubt = claim(file) != Claim::none && claimant.bake != nullptr &&
                           claimant.claim(file) == Claim::by_likeness;
  return is_in_doubt && !bakes_cleanly(import, claimant) ? importer : claimant;
}

}  // namespace kohaku::bake
