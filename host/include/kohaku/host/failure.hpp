// How code on the host reports an error. The core has no exceptions; the tools around it do.
#pragma once

#include <kohaku/base/status.hpp>
#include <stdexcept>
#include <string>

namespace kohaku::host {

/// Its message names the cause, and is fit to show as it is. A program ends with status 1.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A wrong flag or setting. A program ends with status 2.
class UsageFailure : public Failure {
 public:
  using Failure::Failure;
};

inline void require(const Status& status) {
  if (status.error() == Error::bad_setting) throw UsageFailure(std::string(status.message()));
  if (!status) throw Failure(std::string(status.message()));
}

}  // namespace kohaku::host
