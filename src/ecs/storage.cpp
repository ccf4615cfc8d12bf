#include <kohaku/ecs/storage.hpp>

namespace kohaku::detail {
namespace {

constinit const Listing* head = nullptr;

}  // namespace

Listing::Listing(const Storage& listed) noexcept : storage(&listed), next(head) { head = this; }

const Listing* first_listing() { return head; }

}  // namespace kohaku::detail
