// Saves in NVS, which the core opens before `setup`. The names are those that the port for ESP-IDF
// uses, so either finds the other's save.
#pragma once

#include <nvs.h>

#include <cinttypes>
#include <cstdio>
#include <kohaku/arduino/detail/any_chip.hpp>
#include <kohaku/arduino/detail/esp_status.hpp>
#include <kohaku/base/hash.hpp>
#include <kohaku/save/store.hpp>
#include <memory>
#include <new>

namespace kohaku::detail::ino {

class EspSaves final : public SaveStore {
 public:
  explicit EspSaves(std::string_view game) {
    static_cast<void>(
        std::snprintf(space_.data(), space_.size(), "kohaku%08" PRIx32, name_hash(game)));
  }

  Status read(std::optional<Bytes>& save) override {
    esp_err_t result = nvs_open(space_.data(), NVS_READWRITE, &handle_);
    if (result == ESP_OK) result = nvs_get_blob(handle_, "save", nullptr, &size_);
    if (result == ESP_ERR_NVS_NOT_FOUND) return {};
    if (result == ESP_OK) {
      loaded_.reset(new (std::nothrow) std::byte[size_]);
      result = loaded_ ? nvs_get_blob(handle_, "save", loaded_.get(), &size_) : ESP_ERR_NO_MEM;
    }
    if (result == ESP_OK) save = Bytes(loaded_.get(), size_);
    return status_of(result, "read the save");
  }

  Status write(Bytes save) override { return status_of(put("save", save), "write the save"); }

  Status set_aside(const Status& damage) override {
    warn(damage);
    return status_of(put("damaged", {loaded_.get(), size_}), "keep the damaged save");
  }

  void warn(const Status& trouble) override { print_line(trouble.message()); }

 private:
  [[nodiscard]] esp_err_t put(const char* key, Bytes bytes) const {
    const esp_err_t result = nvs_set_blob(handle_, key, bytes.data(), bytes.size());
    return result == ESP_OK ? nvs_commit(handle_) : result;
  }

  std::array<char, NVS_KEY_NAME_MAX_SIZE> space_{};
  nvs_handle_t handle_ = 0;
  std::unique_ptr<std::byte[]> loaded_;
  std::size_t size_ = 0;
};

}  // namespace kohaku::detail::ino
