#include <ledgehound/app/commands/new.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/schema.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

struct StarterFile {
    const char* path;
    const char* schema;
};
/// They are those of the manual's guide.
constexpr std::array starterFiles{StarterFile{"enemies/lancer.toml", "enemy"}, StarterFile{"rooms/yard.toml", "room"},
                                  StarterFile{"scenarios/lancer_crosses.toml", "scenario"}};

void copyStarterFiles(const fs::path& folder, Diagnostics& diagnostics) {
    for (const StarterFile& file : starterFiles)
        if (isPresent(folder / file.path))
            diagnostics.error({(folder / file.path).string()}, "this file is already there");
    for (const StarterFile& file : starterFiles) {
        if (diagnostics.failed()) return;
        if (const auto text = readText(builtInData().parent_path() / "docs" / "guide" / file.path, diagnostics))
            writeAtomically(folder / file.path, fmt::format("#:schema ../schemas/{}.json\n{}", file.schema, *text),
                            diagnostics);
    }
}

} // namespace

int runNew(const NewOptions& options) {
    Diagnostics diagnostics;
    if (!options.schemasOnly) copyStarterFiles(options.folder, diagnostics);
    for (const auto& [kind, schema] : fileSchemas())
        if (!diagnostics.failed()) writeAtomically(options.folder / "schemas" / (kind + ".json"), schema, diagnostics);
    if (report(diagnostics) != exitSuccess) return exitBadInput;
    if (!options.schemasOnly)
        fmt::print("Made an enemy, a room and a scenario in {}. In that folder, try:\n"
                   "  ledgehound play yard --data . --overlay\n"
                   "  ledgehound test scenarios --data .\n",
                   options.folder.string());
    return exitSuccess;
}

} // namespace ledgehound
