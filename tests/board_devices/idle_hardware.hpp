// A chip with nothing on its pins, for the models of devices to build on.
#pragma once

#include <kohaku/board/hardware.hpp>

#include "support/support.hpp"

namespace kohaku::board {

struct IdleHardware : Hardware {
  virtual ~IdleHardware() = default;

  void make_input(Pin pin) override { ADD_FAILURE() << "made an input of pin " << pin; }
  void make_output(Pin pin, bool /*high*/) override { ADD_FAILURE() << "drove pin " << pin; }
  void write_pin(Pin pin, bool /*high*/) override { ADD_FAILURE() << "wrote pin " << pin; }
  bool read_pin(Pin /*pin*/) override { return true; }
  std::uint32_t microseconds() override { return now_us; }
  void pause(std::uint32_t microseconds) override { now_us += microseconds; }
  Status open_spi(const PanelWiring& /*wiring*/) override { return {}; }
  bool start_spi(Bytes /*bytes*/) override { return false; }
  bool finish_spi() override { return false; }
  std::uint64_t make_seed() override { return 1; }
  void log(std::string_view line) override { lines.emplace_back(line); }
  void restart() override {}

  std::uint32_t now_us = 0;
  std::vector<std::string> lines;
};

}  // namespace kohaku::board
