#include <algorithm>
#include <array>
#include <kohaku/language/detail/catalog.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

static_assert(sizeof(CatalogHeader) == 12 && sizeof(CatalogEntry) == 8 && sizeof(FontSwap) == 8,
              "These are a file format.");

/// Both sides of a condition are worked out, so a division by 0 must give something.
std::uint32_t combined(PluralOp op, std::uint32_t a, std::uint32_t b) {
  switch (op) {
    case PluralOp::either: return a != 0 || b != 0 ? 1 : 0;
    case PluralOp::both: return a != 0 && b != 0 ? 1 : 0;
    case PluralOp::equal: return a == b ? 1 : 0;
    case PluralOp::unequal: return a != b ? 1 : 0;
    case PluralOp::less: return a < b ? 1 : 0;
    case PluralOp::less_or_equal: return a <= b ? 1 : 0;
    case PluralOp::greater: return a > b ? 1 : 0;
    case PluralOp::greater_or_equal: return a >= b ? 1 : 0;
    case PluralOp::add: return a + b;
    case PluralOp::subtract: return a - b;
    case PluralOp::multiply: return a * b;
    case PluralOp::divide: return b == 0 ? 0 : a / b;
    default: return b == 0 ? 0 : a % b;
  }
}

}  // namespace

std::uint32_t plural_form(Bytes rule, std::uint32_t count) {
  // The stack is a ring, so that no rule can leave it.
  std::array<std::uint32_t, deepest_plural_stack> stack{};
  std::size_t depth = 0;
  const auto pop = [&] { return stack[--depth % stack.size()]; };
  for (ByteReader in(rule); !in.rest().empty();) {
    const auto op = static_cast<PluralOp>(in.u8());
    std::uint32_t value = count;
    if (op == PluralOp::number) {
      value = static_cast<std::uint32_t>(in.varint());
    } else if (op == PluralOp::negate) {
      value = pop() == 0 ? 1 : 0;
    } else if (op != PluralOp::count) {
      const std::uint32_t second = pop();
      const std::uint32_t first = pop();
      if (op == PluralOp::select) {
        value = pop() != 0 ? first : second;
      } else {
        value = combined(op, first, second);
      }
    }
    stack[depth++ % stack.size()] = value;
  }
  return pop();
}

CatalogFacts Catalog::facts() const {
  ByteReader in(rest);
  return {bytes_of(in.text()), in.text(), in.u8(), in.u8() != 0, in.text(), in.text()};
}

Bytes Catalog::find(std::uint32_t key) const {
  const auto found = std::ranges::lower_bound(entries, key, {}, &CatalogEntry::key);
  return found != entries.end() && found->key == key ? rest.subspan(found->offset) : Bytes();
}

std::uint32_t Catalog::font_for(std::uint32_t usual) const {
  for (const FontSwap& swap : swaps) {
    if (swap.from == usual) return swap.to;
  }
  return font != 0 ? font : usual;
}

bool Catalog::check(Bytes data) {
  if (data.size() < sizeof(CatalogHeader)) return false;
  const auto& header = *reinterpret_cast<const CatalogHeader*>(data.data());
  const std::size_t room = (data.size() - sizeof header) / sizeof(CatalogEntry);
  if (header.entry_count > room || header.swap_count > room - header.entry_count) return false;
  const Catalog catalog = read(data);
  return std::ranges::all_of(catalog.entries, [&](const CatalogEntry& entry) {
    return entry.offset <= catalog.rest.size();
  });
}

Catalog Catalog::read(Bytes data) {
  const auto* header = reinterpret_cast<const CatalogHeader*>(data.data());
  const auto* entries = reinterpret_cast<const CatalogEntry*>(header + 1);
  const auto* swaps = reinterpret_cast<const FontSwap*>(entries + header->entry_count);
  const auto* rest = reinterpret_cast<const std::byte*>(swaps + header->swap_count);
  return {{entries, header->entry_count},
          {swaps, header->swap_count},
          header->font,
          {rest, data.data() + data.size()}};
}

}  // namespace kohaku::detail
