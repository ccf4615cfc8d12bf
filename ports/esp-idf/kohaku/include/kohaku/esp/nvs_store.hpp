// A game's save as one blob in NVS. The program calls `nvs_flash_init` first.
#pragma once

#include <kohaku/save/store.hpp>
#include <memory>

namespace kohaku::esp {

class NvsStore final : public SaveStore {
 public:
  explicit NvsStore(std::string_view game);

  Status read(std::optional<Bytes>& save) override;
  Status write(Bytes save) override;
  Status set_aside(const Status& damage) override;
  void warn(const Status& trouble) override;

 private:
  /// An NVS namespace has at most 15 characters, so it is made from the name's hash.
  std::array<char, 16> space_{};
  std::unique_ptr<std::byte[]> loaded_;
  std::size_t loaded_size_ = 0;
};

}  // namespace kohaku::esp
