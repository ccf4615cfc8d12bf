// Each value is a file in the current folder, so that it is still there in the next run.
#pragma once

#include <bench.h>
#include <esp_err.h>

#include <string>

using nvs_handle_t = std::uint32_t;
enum nvs_open_mode_t { NVS_READONLY, NVS_READWRITE };
#define NVS_KEY_NAME_MAX_SIZE 16
#define ESP_ERR_NVS_NOT_FOUND 0x1102

namespace bench {
inline std::string nvs_space;
inline std::FILE* open_value(nvs_handle_t handle, const char* key, const char* mode) {
  expect(handle == 1, "NVS is open for writing");
  return std::fopen((nvs_space + "." + key).c_str(), mode);
}
}  // namespace bench

inline esp_err_t nvs_open(const char* space, nvs_open_mode_t mode, nvs_handle_t* handle) {
  bench::nvs_space = space;
  *handle = mode;
  return bench::nvs_space.size() < NVS_KEY_NAME_MAX_SIZE ? ESP_OK : ESP_ERR_INVALID_ARG;
}
inline esp_err_t nvs_get_blob(nvs_handle_t handle, const char* key, void* room, std::size_t* size) {
  std::FILE* file = bench::open_value(handle, key, "rb");
  if (file == nullptr) return ESP_ERR_NVS_NOT_FOUND;
  std::array<char, 4096> unused{};
  *size = room != nullptr ? std::fread(room, 1, *size, file)
                          : std::fread(unused.data(), 1, unused.size(), file);
  return std::fclose(file);
}
inline esp_err_t nvs_set_blob(nvs_handle_t handle, const char* key, const void* bytes,
                              std::size_t size) {
  std::FILE* file = bench::open_value(handle, key, "wb");
  if (file == nullptr) return ESP_ERR_NO_MEM;
  std::fwrite(bytes, 1, size, file);
  return std::fclose(file);
}
inline esp_err_t nvs_commit(nvs_handle_t /*handle*/) { return ESP_OK; }
