// The one task is an endless loop of writes. It runs while a sample is due; a write that would wait
// then leaves it by an exception, and it is started again later.
#pragma once

#include <bench.h>
#include <freertos/FreeRTOS.h>

namespace bench {
struct Waiting {};
inline bool in_task = false;

inline void end_write() {
  expect(in_task, "only the sound's own task waits");
  if (!sample_is_due()) throw Waiting();
}
}  // namespace bench

inline BaseType_t xTaskCreate(void (*task)(void*), const char* /*name*/, std::uint32_t /*stack*/,
                              void* argument, UBaseType_t priority, void* /*handle*/) {
  bench::expect(priority > 1, "the task comes before Arduino's loop");
  bench::background.emplace_back([=] {
    bench::in_task = true;
    try {
      if (bench::sample_is_due()) task(argument);
    } catch (bench::Waiting) {
      bench::expect(bench::in_task, "the task was running");
    }
    bench::in_task = false;
  });
  return pdPASS;
}
inline void vTaskDelay(TickType_t /*ticks*/) { bench::expect(false, "no write of sound fails"); }
