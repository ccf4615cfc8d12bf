#pragma once

#include "common/files.hpp"
#include "feature.hpp"

namespace kohaku::desktop {

/// A feature that writes one file, if its flag is given. The file is opened before the run, so that
/// a wrong path costs no time.
class FileFeature : public Feature {
 public:
  FileFeature(const char* flag, const char* help) : flag_(flag), help_(help) {}

  void add_flags(host::Flags& flags) override { flags.text(flag_, "FILE", name_, help_); }
  void prepare(Run& /*run*/) override {
    if (!name_.empty()) file_ = std::make_unique<host::OutputFile>(name_);
  }
  void finish(Run& run) override {
    if (!wanted()) return;
    write_end(run);
    file_->commit();
  }

 protected:
  [[nodiscard]] bool wanted() const { return file_ != nullptr; }
  [[nodiscard]] host::OutputFile& file() const { return *file_; }
  virtual void write_end(Run& /*run*/) {}

 private:
  const char* flag_;
  const char* help_;
  std::string name_;
  std::unique_ptr<host::OutputFile> file_;
};

}  // namespace kohaku::desktop
