// A PO file becomes a `Catalog`. It never fails to bake, since a folder may hold another program's
// PO files. What is wrong is kept in the asset, for the check of a game that has phrases; see
// bake/translation_check.hpp.
#include <array>
#include <kohaku/host/failure.hpp>

#include "bake/raw.hpp"
#include "import/po/language_options.hpp"
#include "import/po/plural_rule.hpp"
#include "import/recipe_writer.hpp"

#include <kohaku/language/detail/phrase_record.hpp>

namespace kohaku::bake {
namespace {

struct Translation {
  std::string code{};
  LanguageOptions options{};
  PluralRule rule{};
  std::map<std::uint32_t, PoEntry> entries{};  ///< By their keys.
  std::string problem{};
};

void append_count(std::string& data, std::size_t count) {
  std::array<std::byte, 10> room{};
  ByteWriter out(room);
  out.varint(count);
  data += text_of(out.written());
}

std::string encoded(const Translation& translation, const std::string& file) {
  std::string rest;
  append_text(rest, translation.rule.program);
  append_text(rest, translation.options.name);
  rest += static_cast<char>(translation.rule.forms);
  rest += static_cast<char>(translation.options.is_unfinished);
  append_text(rest, file);
  append_text(rest, translation.problem);

  std::string data;
  append_raw(data,
             detail::CatalogHeader{static_cast<std::uint32_t>(translation.entries.size()),
                                   static_cast<std::uint32_t>(translation.options.swaps.size()),
                                   translation.options.font});
  for (const auto& [key, entry] : translation.entries) {
    append_raw(data, detail::CatalogEntry{key, static_cast<std::uint32_t>(rest.size())});
    const std::size_t forms = entry.is_translated() ? entry.forms.size() : 0;
    rest += static_cast<char>(forms);
    for (std::size_t i = 0; i < forms; ++i) append_text(rest, entry.forms[i]);
    append_count(rest, entry.line);
    append_count(rest, entry.max_length);
    append_count(rest, (entry.is_fuzzy ? unsigned{detail::entry_is_fuzzy} : 0U) |
                           (entry.plural ? unsigned{detail::entry_is_plural} : 0U));
  }
  append_raw(data, std::span<const detail::FontSwap>(translation.options.swaps));
  return data + rest;
}

Translation read_translation(Import& import) {
  const Source& source = import.source();
  Translation translation;
  if (const auto options = find_language_options(import, source))
    translation.options = read_language_options(import, import.read(*options));
  PoFile file = read_po(source);
  translation.code = language_code(file, source.path().lexically_relative(import.root()));
  if (translation.options.name.empty()) translation.options.name = own_name_of(translation.code);
  translation.rule = plural_rule_of(file);
  for (PoEntry& entry : file.entries) {
    if (entry.forms.size() > UINT8_MAX) throw PoMistake(entry.line, "it has over 255 forms");
    const std::uint32_t key = detail::phrase_key(entry.context, entry.singular);
    if (const auto other = translation.entries.find(key); other != translation.entries.end()) {
      throw PoMistake(entry.line, "this text has the same hash as that of line " +
                                      std::to_string(other->second.line) +
                                      "; give one of them another context");
    }
    translation.entries.emplace(key, std::move(entry));
  }
  return translation;
}

std::string placed_mistake(const std::string& file, const PoMistake& mistake) {
  return file + (mistake.line == 0 ? "" : ":" + std::to_string(mistake.line)) + ": " +
         mistake.what();
}

void bake_po(Import& import) {
  const std::string file = import.name() + import.source().path().extension().string();
  const std::string folder = (import.root() / "").string();
  Translation translation;
  try {
    translation = read_translation(import);
  } catch (const PoMistake& mistake) {
    translation.problem = placed_mistake(file, mistake);
  } catch (const host::Failure& failure) {
    // A pack must not depend on where the folder lies.
    translation.problem = failure.what();
    if (translation.problem.starts_with(folder)) translation.problem.erase(0, folder.size());
  }
  if (!translation.problem.empty()) {
    translation.code = file;
    import.warn("it gives no language, since " + translation.problem);
  }
  import.add(
      {translation.code,
       {detail::Catalog::tag, "kohaku::detail::Catalog", "kohaku/language/detail/catalog.hpp"},
       encoded(translation, file)});
}

Facts inspect_po(Import& import) {
  try {
    const PoFile file = read_po(import.source());
    const auto count = [&](auto is_counted) {
      return static_cast<std::size_t>(std::ranges::count_if(file.entries, is_counted));
    };
    return {{"kind", "translation"},
            {"language", file.field("Language")},
            {"plural_forms", int{plural_rule_of(file).forms}},
            {"texts", file.entries.size()},
            {"translated", count(&PoEntry::is_translated)},
            {"fuzzy", count(&PoEntry::is_fuzzy)}};
  } catch (const PoMistake& mistake) {
    throw host::Failure(placed_mistake(import.source().path().string(), mistake));
  }
}

Claim claim_po(const Source& file) { return claim_if(false, file, {".po"}); }
Claim claim_pot(const Source& file) { return claim_if(false, file, {".pot"}); }

const host::Registered<Importer> registered_po({"translation", claim_po, bake_po, inspect_po,
                                                nullptr, always_secondary});
const host::Registered<Importer> registered_pot({"translation template", claim_pot, nullptr,
                                                 inspect_po});

}  // namespace
}  // namespace kohaku::bake
