#pragma once

#include <bench.h>
#include <freertos/FreeRTOS.h>

struct StreamBufferDef_t {
  std::size_t size;
  std::vector<char> bytes{};
};
using StreamBufferHandle_t = StreamBufferDef_t*;

inline StreamBufferHandle_t xStreamBufferCreate(std::size_t size, std::size_t /*trigger*/) {
  return new StreamBufferDef_t{size};
}
inline std::size_t xStreamBufferBytesAvailable(StreamBufferHandle_t stream) {
  return stream->bytes.size();
}
inline std::size_t xStreamBufferSpacesAvailable(StreamBufferHandle_t stream) {
  return stream->size - stream->bytes.size();
}
inline void xStreamBufferSend(StreamBufferHandle_t stream, const void* bytes, std::size_t count,
                              TickType_t wait) {
  bench::expect(wait == 0 && count <= xStreamBufferSpacesAvailable(stream), "sound never waits");
  const auto* first = static_cast<const char*>(bytes);
  stream->bytes.insert(stream->bytes.end(), first, first + count);
}
inline void xStreamBufferReceive(StreamBufferHandle_t stream, void* room, std::size_t count,
                                 TickType_t /*wait*/) {
  const auto end = stream->bytes.begin() + std::min(count, stream->bytes.size());
  std::copy(stream->bytes.begin(), end, static_cast<char*>(room));
  stream->bytes.erase(stream->bytes.begin(), end);
}
