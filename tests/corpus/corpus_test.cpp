// Runs real files from other projects through the `kohaku` tool. They are not part of the checkout:
// KOHAKU_CORPUS names a folder whose cases.jsonl has a line for each, with what to expect of it.
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <kohaku/base/hash.hpp>
#include <kohaku/host/picture.hpp>
#include <nlohmann/json.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

using nlohmann::json;
using testing::HasSubstr;
namespace fs = std::filesystem;

constexpr double tolerance = 2;

std::uint32_t crc_of(host::Picture picture) {
  std::ranges::replace_if(
      picture.pixels(), [](Color color) { return color.a == 0; }, Color::clear());
  return crc32(std::as_bytes(std::span(picture.pixels())));
}

bool are_near(Color a, Color b) {
  const auto near = [&](int x, int y) { return std::abs(x * a.a - y * b.a) <= tolerance * 255; };
  return near(a.r, b.r) && near(a.g, b.g) && near(a.b, b.b) && near(255, 255);
}

void expect_picture(const host::Picture& actual, const host::Picture& expected) {
  ASSERT_EQ(Rect::of(actual.size()), Rect::of(expected.size()));
  const auto [got, wanted] = std::ranges::mismatch(actual.pixels(), expected.pixels(), are_near);
  const auto index = got - actual.pixels().begin();
  EXPECT_TRUE(got == actual.pixels().end())
      << "at (" << index % actual.width() << ", " << index / actual.width() << "): " << *got
      << ", not " << *wanted;
}

void expect_facts(const fs::path& file, const json& expected) {
  const test::Outcome outcome = test::run({test::program("kohaku"), "inspect", file, "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const json facts = json::parse(outcome.out);
  for (const auto& [key, wanted] : expected.items()) {
    ASSERT_TRUE(facts.contains(key)) << key;
    if (key == "axes" || key == "actions") {
      EXPECT_THAT(facts[key].get<std::vector<std::string>>(),
                  testing::UnorderedElementsAreArray(wanted.get<std::vector<std::string>>()));
    } else {
      EXPECT_EQ(facts[key].dump(), wanted.dump()) << key;
    }
  }
}

void expect_rendering(const fs::path& corpus, const json& line) {
  const test::Folder folder;
  const test::Outcome outcome =
      test::run({test::program("kohaku"), "render", corpus / line["file"].get<std::string>(),
                 "--frame", std::to_string(line.value("frame", 0)), "-o", folder / "out.png"});
  // The corpus lists this blend mode as unsupported, and its picture of it shows a fault that
  // Aseprite had until 2025. So that file need only be drawn.
  const bool is_outdated = line.value("refused", "") == "saturation";
  if (line.contains("refused") && !is_outdated) {
    EXPECT_EQ(outcome.status, 1);
    // The file's name often has the word too.
    const std::string name = fs::path(line["file"].get<std::string>()).filename();
    EXPECT_THAT(outcome.err.substr(outcome.err.rfind(name) + name.size()),
                HasSubstr(line["refused"].get<std::string>()));
    return;
  }
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const host::Picture picture = host::load_png(folder / "out.png");
  if (line.contains("crc32")) {
    EXPECT_EQ(crc_of(picture), std::stoul(line["crc32"].get<std::string>(), nullptr, 16));
  }
  if (line.contains("picture")) {
    expect_picture(picture, host::load_png(corpus / line["picture"].get<std::string>()));
  }
}

/// Runs the cases whose file starts so, or with `others`, those that start with none of these.
void run_cases(std::initializer_list<std::string_view> starts, bool others = false) {
  const char* corpus = std::getenv("KOHAKU_CORPUS");  // NOLINT(concurrency-mt-unsafe)
  if (corpus == nullptr || *corpus == '\0') GTEST_SKIP() << "KOHAKU_CORPUS is not set";
  std::ifstream cases(fs::path(corpus) / "cases.jsonl");
  int count = 0;
  for (std::string text; std::getline(cases, text);) {
    const json line = json::parse(text);
    const std::string file = line["file"];
    if (std::ranges::any_of(starts, [&](auto start) { return file.starts_with(start); }) == others)
      continue;
    SCOPED_TRACE(file + ", frame " + std::to_string(line.value("frame", 0)));
    ++count;
    if (line.contains("inspect")) {
      expect_facts(fs::path(corpus) / file, line["inspect"]);
    } else {
      expect_rendering(corpus, line);
    }
  }
  EXPECT_GT(count, 0) << "no such cases in " << corpus;
}

TEST(Corpus, AsepriteFilesAndExportsAreRead) { run_cases({"aseprite"}); }
TEST(Corpus, BindingsAreRead) { run_cases({"ron-bindings"}); }
TEST(Corpus, MapsLookAsInTiled) { run_cases({"tiled"}); }
TEST(Corpus, ImagesSheetsAndAllOtherFilesAreRead) {
  run_cases({"aseprite", "ron-bindings", "tiled"}, true);
}

}  // namespace
}  // namespace kohaku
