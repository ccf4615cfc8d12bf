#include <kohaku/host/failure.hpp>

#include "tool/exports.hpp"

namespace kohaku::tool {

void export_for_arduino(const Export& /*wanted*/) {
  throw host::UsageFailure("this kind of export is not available yet");
}

}  // namespace kohaku::tool
