// A file of the game's assets that fills in a reflected struct. In assets/jump.data.ron:
//
//   (speed: 310, gravity: 900, grace: 0.1)
//
//   struct Jump { Fixed speed; Fixed gravity; Duration grace; };
//   KOHAKU_REFLECT(Jump, speed, gravity, grace);
//
//   insert_data<Jump, assets::jump>(app);   // in `build`; systems then take const Jump&
//
// The handle is a template argument so that the build can check the file against the type.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>
#include <string_view>

namespace kohaku {

/// In a pack: the file's name, then its value as a node of a recipe.
struct DataFile {
  static constexpr std::uint32_t tag = asset_tag("KDAT");

  std::string_view file;
  std::string_view stored;

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static DataFile read(Bytes data);
};

namespace detail {

struct Mistake;

/// A link in the list of the files that this program reads, and as what.
struct DataUse {
  const Type* type = nullptr;
  Handle<DataFile> file{};
  const Storage* resource = nullptr;  ///< Null until the game has inserted it as one.
  const DataUse* next = nullptr;

  /// Does nothing the second time.
  void add(const Type& its_type, Handle<DataFile> its_file);
};

[[nodiscard]] const DataUse* first_data_use();

template <class T, Handle<DataFile> File>
inline constinit DataUse data_use;

/// Runs before `main`.
template <class T, Handle<DataFile> File>
[[gnu::constructor]] void list_data_use() {
  data_use<T, File>.add(type_of<T>(), File);
}

/// Sets the fields that the file names. False, with the mistake filled in, if it does not suit the
/// type.
bool fill_from(const Pack& pack, Handle<DataFile> file, const Type& type, void* value,
               Mistake& mistake);
/// Likewise, with the mistake as an error.
Status read_data(const Pack& pack, Handle<DataFile> file, const Type& type, void* value);

}  // namespace detail

/// Inserts the resource, and returns its value. A field that the file leaves out keeps its default,
/// and one that is edited while the game runs with `--assets` changes at once.
template <class T, Handle<DataFile> File>
T insert_data(App& app) {
  static_cast<void>(&detail::list_data_use<T, File>);
  detail::data_use<T, File>.resource = &storage_of<T, Role::resource>();
  T value{};
  app.fail(detail::read_data(app.pack(), File, type_of<T>(), &value));
  app.insert_resource(value);
  return value;
}

/// For a value that need not stay in memory, or one of several of its type. Each call reads names
/// and numbers from text, so it is too slow for every step.
template <class T, Handle<DataFile> File>
[[nodiscard]] T read_data(const Pack& pack) {
  static_cast<void>(&detail::list_data_use<T, File>);
  T value{};
  if (const Status status = detail::read_data(pack, File, type_of<T>(), &value); !status)
    panic(status);
  return value;
}

}  // namespace kohaku
