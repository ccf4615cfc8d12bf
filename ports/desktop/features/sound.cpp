// Takes the mixer's samples to the sound device, to --wav and to the report's hash.
#include <fstream>

#include "../file_feature.hpp"
#include "../sdl_sound.hpp"
#include "common/wav_header.hpp"

namespace kohaku::desktop {
namespace {

class SoundOutput final : public FileFeature, public Speaker {
 public:
  SoundOutput() : FileFeature("--wav", "The run's sound") {}

  void prepare(Run& run) override {
    FileFeature::prepare(run);
    hasher_ = &run.sound;
    run.session.play_on(*this);
  }

  using Speaker::started;
  void started(Run& run) override {
    const Mixer* mixer = find_mixer(run.engine);
    if (mixer != nullptr) rate_ = mixer->rate();
    if (wanted()) sink().write(bytes_of(host::wav_header(rate_, expected_samples(run))));
    if (mixer == nullptr || run.options.headless) return;
    const auto& board = run.options.board;
    if (board && board->spec().sound.kind == board::Sound::Kind::none) return;
    try {
      device_.emplace(mixer->rate());
    } catch (const host::Failure& failure) {
      run.warn(std::string("playing without sound: ") + failure.what());
    }
  }

  void after_frame(Run& run, Duration /*now*/) override {
    if (wanted() && find_mixer(run.engine) == nullptr) write_silence(run);
    if (device_) device_->play(for_device_);
    for_device_.clear();
  }

  void finish(Run& run) override {
    device_.reset();
    FileFeature::finish(run);
  }

 private:
  void play(std::span<const StereoSample> samples) override {
    hash_samples(*hasher_, samples);
    if (device_) for_device_.insert(for_device_.end(), samples.begin(), samples.end());
    if (wanted()) write(samples);
  }

  void write(std::span<const StereoSample> samples) {
    if (sink().failure().empty()) sink().write(std::as_bytes(samples));
    written_ += samples.size();
  }

  /// Brings the file up to the length of the steps so far.
  void write_silence(Run& run) {
    static constexpr std::array<StereoSample, 256> silence{};
    const std::uint64_t due = samples_in(run, run.engine.counts().steps);
    while (written_ < due) {
      write(std::span(silence).first(std::min<std::uint64_t>(silence.size(), due - written_)));
    }
  }

  [[nodiscard]] std::uint64_t samples_in(Run& run, std::int64_t steps) const {
    return static_cast<std::uint64_t>(run.engine.app().pace().step * steps / (1_s / rate_));
  }

  /// A pipe's header cannot be put right afterwards, so it must not promise too few. Nor may it
  /// promise too many, and a replay may end before its time is up.
  [[nodiscard]] std::uint64_t expected_samples(Run& run) const {
    if (!run.options.headless || !run.options.seconds || !run.replayed_file.empty() ||
        !run.options.follow.empty()) {
      return UINT64_MAX;
    }
    return samples_in(run, *run.options.seconds / run.engine.app().pace().step);
  }

  void write_end(Run& run) override {
    write_silence(run);
    if (!sink().failure().empty()) return;
    if (written_ > host::most_wav_samples) {
      run.warn("the file of --wav is over 4 GiB, so its header cannot state its length");
    }
    if (file().temporary().empty()) return;
    file().flush();
    std::fstream header(file().temporary(), std::ios::in | std::ios::out | std::ios::binary);
    if (!(header << host::wav_header(rate_, written_) << std::flush)) {
      throw host::Failure("cannot write the header of " + file().temporary().string());
    }
  }

  Hasher* hasher_ = nullptr;
  std::optional<SoundDevice> device_;
  std::vector<StereoSample> for_device_;
  std::uint32_t rate_ = Mixer::rates.front();  ///< A game without sound gives silence at this.
  std::uint64_t written_ = 0;
};

}  // namespace

std::unique_ptr<Feature> make_sound() { return std::make_unique<SoundOutput>(); }

}  // namespace kohaku::desktop
