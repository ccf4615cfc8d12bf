#include "import/font/options.hpp"

#include <algorithm>
#include <array>
#include <kohaku/text/font.hpp>

#include "bake/utf8.hpp"
#include "import/po/folder_texts.hpp"

namespace kohaku::bake {
namespace {

constexpr std::size_t most_fonts = 256;

/// It takes in the ranges that it overlaps, so that they all stay apart.
void add_range(FontOptions& options, char32_t first, char32_t last) {
  auto& ranges = options.if_present;
  for (auto met = ranges.lower_bound(first); met != ranges.end() && met->second <= last;
       met = ranges.erase(met)) {
    first = std::min(first, met->second);
    last = std::max(last, met->first);
  }
  ranges.emplace(last, first);
}

void add_set(FontOptions& options, CharacterSet set) {
  add_range(options, U' ', U'~');
  if (set == CharacterSet::latin1) add_range(options, U'\u00A0', U'ÿ');
  if (set == CharacterSet::all) options.everything = true;
  if (set != CharacterSet::common) return;
  for (const detail::Glyph& glyph : Font::built_in().glyphs.subspan(1)) {
    add_range(options, glyph.character, glyph.character);
  }
}

void add_text(FontOptions& options, std::string_view text) {
  while (!text.empty()) {
    const char32_t character = detail::take_character(text);
    if (character >= U' ') options.needed.insert(character);
  }
}

/// `wanted` is true, false or a list of codes; null is as true. What a font lacks is no warning
/// here, since another font may have it.
void add_translations(Import& import, FontOptions& options, const std::vector<LanguageText>& texts,
                      const Node* wanted) {
  std::set<std::string> codes;
  for (const LanguageText& text : texts) codes.insert(text.code);
  if (wanted != nullptr && wanted->kind == Node::Kind::boolean) {
    if (!wanted->boolean()) return;
  } else if (wanted != nullptr) {
    const std::set<std::string> present = std::exchange(codes, {""});
    for (const Node& code : wanted->list()) {
      codes.insert(code.text());
      if (!present.empty() && !present.contains(code.text()))
        import.warn(code, "no PO file of the folder is for " + in_quotes(code.text()));
    }
  }
  for (const LanguageText& text : texts) {
    if (!codes.contains(text.code)) continue;
    for (std::string_view rest = text.text; !rest.empty();) {
      const char32_t character = detail::take_character(rest);
      if (character >= U' ') options.translated.insert(character);
    }
  }
}

const std::vector<Node>& items_at(const Node& record, std::string_view field) {
  static const std::vector<Node> none;
  const Node* list = record.find(field);
  return list == nullptr ? none : list->list();
}

FontOptions read_record(Import& import, const Node& record, const FontOptions& defaults,
                        const std::vector<LanguageText>& texts) {
  import.warn_of_unknown_fields(
      record, {"name", "size", "face", "smooth", "kerning", "autohint", "sets", "ranges",
               "characters", "text_files", "translations"});
  FontOptions options = record.find("sets") == nullptr ? defaults : FontOptions{defaults.name};
  options.size = record.find("size");
  if (const Node* name = record.find("name")) options.name += '_' + name->text();
  if (const Node* face = record.find("face")) options.face = face->integer(0, UINT16_MAX);
  if (const Node* smooth = record.find("smooth")) options.smooth = smooth->boolean();
  if (const Node* kerning = record.find("kerning")) options.kerning = kerning->boolean();
  options.autohint = record.flag("autohint", false);

  for (const Node& set : items_at(record, "sets")) {
    add_set(options, static_cast<CharacterSet>(set.one_of({"Ascii", "Latin1", "Common", "All"})));
  }
  for (const Node& range : items_at(record, "ranges")) {
    const int first = range.list(2)[0].integer(' ', last_character);
    add_range(options, static_cast<char32_t>(first),
              static_cast<char32_t>(range.items[1].integer(first, last_character)));
  }
  if (const Node* characters = record.find("characters")) add_text(options, characters->text());
  for (const Node& file : items_at(record, "text_files")) {
    add_text(options, import.consult(import.resolve(file)).text());
  }
  const Node* translations = record.find("translations");
  const bool has_own_choice =
      std::ranges::any_of(std::array{"sets", "ranges", "characters", "text_files"},
                          [&](const char* field) { return record.find(field) != nullptr; });
  if (translations != nullptr || !has_own_choice)
    add_translations(import, options, texts, translations);
  return options;
}

}  // namespace

std::vector<FontOptions> read_font_options(Import& import, const std::string& name,
                                           CharacterSet set) {
  FontOptions defaults{name};
  add_set(defaults, set);
  const Source& font = import.source();
  const auto file = import.find(font.path().filename().string() + ".ron", font);
  const std::vector<LanguageText> texts = texts_of_folder(import);
  if (!file) {
    add_translations(import, defaults, texts, nullptr);
    return {defaults};
  }
  const Node& root = import.read(*file).ron();
  if (root.kind != Node::Kind::list) return {read_record(import, root, defaults, texts)};

  if (root.items.size() > most_fonts) root.fail("the list is over the limit of 256 fonts");
  std::vector<FontOptions> all;
  std::set<std::string> names;
  for (const Node& record : root.items) {
    all.push_back(read_record(import, record, defaults, texts));
    if (!names.insert(all.back().name).second) record.fail("give each font a 'name' of its own");
  }
  if (all.empty()) root.fail_expecting("at least one font, as [(name: \"small\", size: 12)]");
  return all;
}

}  // namespace kohaku::bake
