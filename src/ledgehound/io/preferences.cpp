#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/preferences.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void warnOf(const Diagnostics& found, Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : found.all()) diagnostics.warn(diagnostic.source, diagnostic.cause);
}

} // namespace

void loadPreferences(const std::filesystem::path& file, const Table& table, Diagnostics& diagnostics) {
    if (!isPresent(file)) return;
    std::map<std::string, FieldValue> before;
    forEachField(table, [&](const std::string& path, const Field& field) { before[path] = valueOf(field); });

    Diagnostics found;
    Origins origins;
    constexpr auto ownKeys = names("format");
    if (const auto document = readDocument(file, found))
        TableReader{"file", ownKeys, origins, found}.read(table, *document);
    forEachField(table, [&](const std::string& path, const Field& field) {
        const auto fault = rangeFault(field);
        if (!fault || !before.contains(path)) return;
        found.warn(originOf(origins, "file." + path), fmt::format("{} {}", field.key, *fault));
        assign(field, before[path]);
    });
    warnOf(found, diagnostics);
}

void savePreferences(const std::filesystem::path& file, const Table& table, Diagnostics& diagnostics) {
    Diagnostics found;
    writeAtomically(file, fmt::format("format = {}\n{}", fileFormat, tomlOf(table)), found);
    warnOf(found, diagnostics);
}

} // namespace ledgehound
