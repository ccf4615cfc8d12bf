// The images of maps. Each is decoded and added to the import once, however many maps use it.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "import/importer.hpp"

namespace kohaku::bake::tiled {

struct BakedImage {
  std::string name;
  Handle<Image> handle;
  host::Picture picture;
};

class ImageStore {
 public:
  explicit ImageStore(Import& import) : import_(import) {}

  /// Pixels of the colour `key` become clear.
  [[nodiscard]] const BakedImage& of_file(const std::filesystem::path& file,
                                          std::optional<Color> key = {});
  /// Adds a picture that has no file of its own. It takes the image options of `origin`.
  [[nodiscard]] const BakedImage& add(const std::string& name, host::Picture picture,
                                      const std::filesystem::path& origin,
                                      std::optional<Color> key = {});
  /// Null if it has none of that name.
  [[nodiscard]] const BakedImage* find(const std::string& name) const;
  [[nodiscard]] std::size_t size() const { return images_.size(); }

 private:
  Import& import_;
  std::map<std::string, BakedImage> images_;
};

}  // namespace kohaku::bake::tiled
