// A `.world` file of Tiled becomes a `WorldMap`. Its maps remain assets of their own.
#include "import/tiled/world.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <kohaku/host/failure.hpp>
#include <kohaku/tilemap/world_map.hpp>
#include <memory>

#include "bake/raw.hpp"
#include "bake/utf8.hpp"
#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {

namespace fs = std::filesystem;

namespace {

/// A pattern of file names with two groups, in the dialect that Tiled takes.
class NamePattern {
 public:
  explicit NamePattern(const std::string& text) {
    // The limit keeps a pattern that backtracks from stalling the bake.
    const std::string limited = "(*LIMIT_MATCH=100000)" + text;
    int error = 0;
    PCRE2_SIZE where = 0;
    code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(limited.data()), limited.size(), 0,
                              &error, &where, nullptr));
  }

  [[nodiscard]] bool is_usable() const {
    std::uint32_t groups = 0;
    return code_ && pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &groups) == 0 &&
           groups == 2;
  }

  /// The numbers in the two groups, if the name matches.
  [[nodiscard]] std::optional<std::array<double, 2>> numbers_in(std::string_view name) const {
    if (pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(name.data()), name.size(), 0, 0,
                    match_.get(), nullptr) != 3) {
      return std::nullopt;
    }
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(match_.get());
    const auto number = [&](PCRE2_SIZE from, PCRE2_SIZE to) {
      return from < to ? parse_number(name.substr(from, to - from)).value_or(0) : 0;
    };
    return std::array{number(ends[2], ends[3]), number(ends[4], ends[5])};
  }

 private:
  std::unique_ptr<pcre2_code, void (*)(pcre2_code*)> code_{nullptr, pcre2_code_free};
  std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match_{
      pcre2_match_data_create(3, nullptr), pcre2_match_data_free};
};

bool may_be_map(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  return extension == ".tmx" || extension == ".tmj" || extension == ".json" || extension == ".xml";
}

int pixels_of(const Node& owner, std::string_view field, int fallback) {
  const Node* given = owner.find(field);
  return given != nullptr ? given->integer(-WorldMap::farthest, WorldMap::farthest) : fallback;
}

/// Older worlds leave a map's size to the map.
Size size_of_map(Import& import, const fs::path& file) {
  const Element map = read_document(import, import.consult(file), "map");
  const auto side = [&](const char* cells, const char* cell) {
    return map.integer(cells, 0, INT16_MAX, 0) * map.integer(cell, 0, INT16_MAX, 0);
  };
  return {side("width", "tilewidth"), side("height", "tileheight")};
}

void add_listed(Import& import, const Node& entry, std::vector<MapPlace>& places) {
  const Node& written = entry.at("fileName");
  const std::optional<fs::path> file = import.find(written.text(), import.source());
  if (!file || import.name_of(*file).starts_with("../")) {
    import.warn(written, "the map " + in_quotes(written.text()) +
                             " is left out of the world, since it is not in the asset folder");
    return;
  }
  Size size{pixels_of(entry, "width", 0), pixels_of(entry, "height", 0)};
  if (size.empty()) size = size_of_map(import, *file);
  places.push_back({import.name_of(*file),
                    {pixels_of(entry, "x", 0), pixels_of(entry, "y", 0), size.width, size.height}});
}

/// The two numbers in a file's name say where its map lies.
void add_matching(Import& import, const Node& pattern, std::vector<MapPlace>& places) {
  const Node& written = pattern.at("regexp");
  const NamePattern names(written.text());
  if (!names.is_usable()) {
    import.warn(written, "this is left out, since it is no regular expression with two groups");
    return;
  }
  const Point step{pixels_of(pattern, "multiplierX", 1), pixels_of(pattern, "multiplierY", 1)};
  const auto place = [&](double number, int multiplier, std::string_view offset) {
    const double pixel = number * multiplier + pixels_of(pattern, offset, 0);
    if (std::abs(pixel) > WorldMap::farthest) written.fail("this puts a map too far away");
    return static_cast<int>(pixel);
  };
  const fs::path folder = fs::absolute(import.source().path()).parent_path();
  note(import.result().dependencies, folder);
  std::set<std::string> placed;  // A map and its export are one map.
  for (const fs::path& file : import.files_in(folder)) {
    const auto numbers = names.numbers_in(file.filename().string());
    if (!numbers || !may_be_map(file) || !placed.insert(import.name_of(file)).second) continue;
    const auto [x, y] = *numbers;
    places.push_back({import.name_of(file),
                      {place(x, step.x, "offsetX"), place(y, step.y, "offsetY"),
                       pixels_of(pattern, "mapWidth", std::abs(step.x)),
                       pixels_of(pattern, "mapHeight", std::abs(step.y))}});
  }
}

const std::vector<Node>& items_of(const Source& world, std::string_view field) {
  static const std::vector<Node> none;
  const Node* list = world.json().fields().find(field);
  return list != nullptr ? list->list() : none;
}

Claim claim(const Source& file) {
  // Other programs have files of this extension too, which are not JSON.
  const auto has = [&](const char* word) { return file.text().find(word) != std::string::npos; };
  return claim_if(file.extension() == ".world" && (has("\"maps\"") || has("\"patterns\"")), file);
}

void bake(Import& import) {
  std::vector<MapPlace> places;
  for (const Node& entry : items_of(import.source(), "maps")) add_listed(import, entry, places);
  for (const Node& pattern : items_of(import.source(), "patterns")) {
    add_matching(import, pattern, places);
  }
  import.add(world_asset(import.name(), places));
}

Facts inspect(Import& import) {
  std::vector<Facts> maps;
  for (const Node& entry : items_of(import.source(), "maps")) {
    maps.push_back({{"file", entry.at("fileName").text()},
                    {"at", std::vector{pixels_of(entry, "x", 0), pixels_of(entry, "y", 0)}}});
  }
  std::vector<std::string> patterns;
  for (const Node& pattern : items_of(import.source(), "patterns")) {
    patterns.push_back(pattern.at("regexp").text());
  }
  return {{"kind", "world"}, {"maps", maps}, {"patterns", patterns}};
}

const host::Registered<Importer> registered({"Tiled world", claim, bake, inspect, nullptr,
                                             always_secondary});

}  // namespace

Asset world_asset(std::string name, const std::vector<MapPlace>& places) {
  std::string data;
  for (const MapPlace& place : places) {
    append_raw(data, PlacedMap{Handle<Tilemap>::named(place.map), place.area});
  }
  if (!WorldMap::check(bytes_of(data))) {
    throw host::Failure("a map of the world " + in_quotes(name) + " lies beyond the limit of " +
                        std::to_string(WorldMap::farthest) + " pixels");
  }
  return {std::move(name),
          {WorldMap::tag, "kohaku::WorldMap", "kohaku/tilemap/world_map.hpp"},
          std::move(data)};
}

}  // namespace kohaku::bake::tiled
