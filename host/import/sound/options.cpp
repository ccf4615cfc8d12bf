#include "import/sound/options.hpp"

#include <algorithm>

namespace kohaku::bake::sound {

Options::Options(Import& import, const std::vector<std::string>& own_fields) {
  using Path = std::filesystem::path;
  const auto read = [&](const Path& file, const std::vector<std::string>& known) {
    const auto found = import.find(file.filename().string(), Source(file, {}));
    const Node* fields = found ? &import.read(*found).ron() : nullptr;
    if (fields == nullptr) return fields;
    import.warn_of_unknown_fields(*fields, known);
    files_.insert(files_.begin(), fields);
    return fields;
  };
  std::vector<std::string> known{"format", "rate", "mono", "bits", "voices"};
  Path folder = import.root();
  read(folder / "sounds.options.ron", known);
  for (const Path& inner : Path(import.name()).parent_path()) {
    folder /= inner;
    read(folder / "sounds.options.ron", known);
  }
  known.insert(known.end(), own_fields.begin(), own_fields.end());
  own_ = read(Path(import.source().path()).concat(".ron"), known);
}

const Node* Options::find(std::string_view field) const {
  const auto file = std::ranges::find_if(
      files_, [&](const Node* fields) { return fields->find(field) != nullptr; });
  return file != files_.end() ? (*file)->find(field) : nullptr;
}

}  // namespace kohaku::bake::sound
