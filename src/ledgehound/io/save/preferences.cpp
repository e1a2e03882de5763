#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/save/preferences.hpp>
#include <ledgehound/io/toml/read_table.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void copyAsWarnings(const Diagnostics& found, Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : found.all()) diagnostics.warn(diagnostic.source, diagnostic.cause);
}

} // namespace

void loadPreferences(const std::filesystem::path& file, const FieldTable& table, Diagnostics& diagnostics) {
    if (!pathExists(file)) return;
    std::map<std::string, FieldValue> before;
    forEachField(table, [&](const std::string& path, const Field& field) { before[path] = getFieldValue(field); });

    Diagnostics found;
    SourceMap origins;
    constexpr auto keysReadByCaller = names("format");
    if (const auto document = readVersionedTomlFile(file, found))
        TomlTableReader{"file", keysReadByCaller, origins, found}.read(table, *document);
    forEachField(table, [&](const std::string& path, const Field& field) {
        const auto fault = findRangeError(field);
        if (!fault || !before.contains(path)) return;
        found.warn(findSourceLocation(origins, "file." + path), fmt::format("{} {}", field.key, *fault));
        setFieldValue(field, before[path]);
    });
    copyAsWarnings(found, diagnostics);
}

void savePreferences(const std::filesystem::path& file, const FieldTable& table, Diagnostics& diagnostics) {
    Diagnostics found;
    writeAtomically(file, fmt::format("format = {}\n{}", fileFormatVersion, toToml(table)), found);
    copyAsWarnings(found, diagnostics);
}

} // namespace ledgehound
