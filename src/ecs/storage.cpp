#include <kohaku/ecs/storage.hpp>

namespace kohaku::detail {
namespace {

constinit const Listing* head = nullptr;

}  // namespace

void Listing::add(const Storage& listed) {
  if (storage != nullptr) return;
  *this = {&listed, head};
  head = this;
}

const Listing* first_listing() { return head; }

}  // namespace kohaku::detail
