#pragma once

#include <kohaku/base/status.hpp>

#include "esp_err.h"
#include "esp_log.h"

namespace kohaku::esp {

inline Status check(esp_err_t result, std::string_view doing) {
  if (result == ESP_OK) return {};
  return Status(Error::device_failed, "cannot ", doing, ": ", esp_err_to_name(result));
}

inline void log_line(std::string_view line) {
  ESP_LOGE("kohaku", "%.*s", static_cast<int>(line.size()), line.data());
}

inline void log(const Status& trouble) { log_line(trouble.message()); }

}  // namespace kohaku::esp
