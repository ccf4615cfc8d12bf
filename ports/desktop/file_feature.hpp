#pragma once

#include "feature.hpp"
#include "file_sink.hpp"

namespace kohaku::desktop {

/// A feature that writes one file, if its flag is given. The file is opened before the run, so that
/// a wrong path costs no time.
class FileFeature : public Feature {
 public:
  using Turn = host::FileUses::Turn;

  FileFeature(const char* flag, const char* help, Turn turn = Turn::any)
      : flag_(flag), help_(help), turn_(turn) {}

  void add_flags(host::Flags& flags) override { flags.text(flag_, "FILE", name_, help_); }
  void name_files(Run& run) override { run.files.writes(flag_, name_, turn_); }
  void prepare(Run& run) override {
    if (name_.empty()) return;
    sink_ = std::make_unique<FileSink>(name_);
    run.outputs.push_back(&sink_->file());
  }
  void finish(Run& run) override {
    if (!wanted() || run.hands_over) return;
    write_end(run);
    sink_->commit();
  }

 protected:
  [[nodiscard]] bool wanted() const { return sink_ != nullptr; }
  [[nodiscard]] host::OutputFile& file() const { return sink_->file(); }
  [[nodiscard]] FileSink& sink() const { return *sink_; }
  virtual void write_end(Run& /*run*/) {}

 private:
  const char* flag_;
  const char* help_;
  Turn turn_;
  std::string name_;
  std::unique_ptr<FileSink> sink_;
};

}  // namespace kohaku::desktop
