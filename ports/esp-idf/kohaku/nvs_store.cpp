#include <cinttypes>
#include <cstdio>
#include <kohaku/base/hash.hpp>
#include <kohaku/esp/nvs_store.hpp>
#include <new>

#include "check.hpp"
#include "nvs.h"

namespace kohaku::esp {
namespace {

constexpr const char* save_key = "save";
constexpr const char* damaged_key = "damaged";

template <class Use>
esp_err_t with_nvs(const char* space, nvs_open_mode_t mode, Use use) {
  nvs_handle_t handle = 0;
  esp_err_t result = nvs_open(space, mode, &handle);
  if (result != ESP_OK) return result;
  result = use(handle);
  nvs_close(handle);
  return result;
}

esp_err_t put(const char* space, const char* key, Bytes bytes) {
  return with_nvs(space, NVS_READWRITE, [&](nvs_handle_t handle) {
    const esp_err_t result = nvs_set_blob(handle, key, bytes.data(), bytes.size());
    return result == ESP_OK ? nvs_commit(handle) : result;
  });
}

}  // namespace

NvsStore::NvsStore(std::string_view game) {
  static_cast<void>(
      std::snprintf(space_.data(), space_.size(), "kohaku%08" PRIx32, name_hash(game)));
}

Status NvsStore::read(std::optional<Bytes>& save) {
  const esp_err_t result = with_nvs(space_.data(), NVS_READONLY, [&](nvs_handle_t handle) {
    const esp_err_t found = nvs_get_blob(handle, save_key, nullptr, &loaded_size_);
    if (found != ESP_OK) return found;
    loaded_.reset(new (std::nothrow) std::byte[loaded_size_]);
    return loaded_ ? nvs_get_blob(handle, save_key, loaded_.get(), &loaded_size_) : ESP_ERR_NO_MEM;
  });
  if (result == ESP_OK) save = Bytes(loaded_.get(), loaded_size_);
  return check(result == ESP_ERR_NVS_NOT_FOUND ? ESP_OK : result, "read the save");
}

Status NvsStore::write(Bytes save) {
  const esp_err_t result = put(space_.data(), save_key, save);
  Status status = check(result, "write the save");
  if (result == ESP_ERR_NVS_NOT_ENOUGH_SPACE) {
    status.append("; the NVS partition is full, and `idf.py erase-flash` would empty it");
  }
  return status;
}

Status NvsStore::set_aside(const Status& damage) {
  warn(damage);
  return check(put(space_.data(), damaged_key, {loaded_.get(), loaded_size_}),
               "keep the damaged save");
}

void NvsStore::warn(const Status& trouble) { log(trouble); }

}  // namespace kohaku::esp
