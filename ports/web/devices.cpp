#include "devices.hpp"

#include "memory.hpp"

namespace kohaku::web {
namespace {

Status refused_unless(bool done, std::string_view what) {
  return done ? Status() : Status(Error::device_failed, "the browser refuses to ", what);
}

}  // namespace

PagePanel::PagePanel(std::size_t band_pixels)
    : rgba_(reinterpret_cast<std::uint32_t*>(claim_memory(band_pixels * sizeof *rgba_).data())) {}

bool PagePanel::send(const Rect& window, Bytes pixels) {
  const std::span rgba(rgba_, pixels.size() / sizeof *rgba_);
  const auto* xrgb = reinterpret_cast<const std::uint32_t*>(pixels.data());
  for (std::uint32_t& pixel : rgba) {
    const std::uint32_t color = *xrgb++;
    pixel = 0xFF000000U | (color & 0xFFU) << 16U | (color & 0xFF00U) | (color >> 16U & 0xFFU);
  }
  page::draw(window.x, window.y, window.width, window.height, rgba);
  return true;
}

bool BusPanel::send(const Rect& window, Bytes pixels) {
  page::draw(window.x, window.y, window.width, window.height, pixels);
  return true;
}

bool BusPanel::scroll(const Scroll& wanted) {
  page::scroll(wanted.first, wanted.count, wanted.offset);
  return true;
}

void PageSpeaker::play(std::span<const StereoSample> samples) {
  hash_samples(hasher_, samples);
  page::play(samples);
}

Status PageStore::read(std::optional<Bytes>& save) {
  const bool done = page::read_save();
  save = take_received();
  return refused_unless(done, "read the save");
}

Status PageStore::write(Bytes save) {
  return refused_unless(page::write_save(save), "store the save");
}

Status PageStore::set_aside(const Status& damage) {
  return refused_unless(page::set_save_aside(damage.message()), "set a damaged save aside");
}

void PageStore::warn(const Status& trouble) { page::warn(trouble.message()); }

}  // namespace kohaku::web
