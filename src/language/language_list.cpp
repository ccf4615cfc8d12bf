// The languages that a game has. A pack is sorted by hashes, so their order is worked out here.
#include <kohaku/language/language.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

/// Each language but the source.
void each_translation(const Pack& pack, std::string_view source,
                      FunctionRef<void(std::string_view code)> visit) {
  for (std::size_t i = 0; i < pack.size(); ++i) {
    const Pack::Entry entry = pack[i];
    if (entry.kind == detail::Catalog::tag && entry.name != source) visit(entry.name);
  }
}

int index_of_code(const Pack& pack, std::string_view source, std::string_view code) {
  if (code == source) return 0;
  int index = 1;
  each_translation(pack, source, [&](std::string_view other) { index += other < code ? 1 : 0; });
  return index;
}

}  // namespace

LanguageName Words::language() const {
  return catalog_.rest.empty() ? setup_->source : LanguageName{code_, catalog_.facts().name};
}

LanguageName Words::language(int index) const {
  const std::string_view source = setup_->source.code;
  std::string_view found = source;
  each_translation(*pack_, source, [&](std::string_view code) {
    if (index_of_code(*pack_, source, code) == index) found = code;
  });
  if (index != 0 && found == source) {
    panic(Status(Error::out_of_range, "there is no language ", index, "; the game has ",
                 language_count()));
  }
  return Words(*pack_, *setup_, found).language();
}

int Words::language_count() const {
  int count = 1;
  each_translation(*pack_, setup_->source.code, [&](std::string_view /*code*/) { ++count; });
  return count;
}

int Words::language_index() const { return index_of_code(*pack_, setup_->source.code, code_); }

}  // namespace kohaku
