// What arduino-esp32's Arduino.h adds, for the first ESP32.
#pragma once

#include <freertos/task.h>
#include <soc/soc_caps.h>

#define SERIAL_8N1 0x800001C

std::size_t getArduinoLoopTaskStackSize();
#define SET_LOOP_TASK_STACK_SIZE(bytes) \
  std::size_t getArduinoLoopTaskStackSize() { return static_cast<std::size_t>(bytes); }

inline struct HardwareSerial final : Stream {
  void begin(unsigned long rate, std::uint32_t /*format*/, std::int8_t /*rx*/, std::int8_t tx) {
    baud = rate;
    tx_pin = tx;
  }
  std::int8_t tx_pin = -1;
} Serial1;
