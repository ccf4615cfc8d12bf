// A panel's bus, made of a chip's SPI and the pins of a board.
#pragma once

#include <kohaku/board/hardware.hpp>
#include <kohaku/drivers/dcs_panel.hpp>

namespace kohaku::board::detail {

class WiredBus final : public DcsBus {
 public:
  WiredBus(Hardware& hardware, const PanelWiring& wiring) : hardware_(hardware), wiring_(wiring) {}

  Status open();

  bool send(std::uint8_t command, Bytes data) override;
  bool wait() override;
  void sleep(Duration time) override;
  void hold_in_reset(bool held) override { write_if_wired(wiring_.reset, !held); }
  void switch_backlight(bool lit) override { write_if_wired(wiring_.backlight, lit); }

 private:
  void write_if_wired(Pin pin, bool high);

  Hardware& hardware_;
  const PanelWiring& wiring_;
  bool sending_ = false;
};

}  // namespace kohaku::board::detail
