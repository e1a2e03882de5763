#include <ledgehound/app/commands/new.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/output_file.hpp>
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

void writeWithin(const fs::path& folder, const fs::path& name, std::string_view text, Diagnostics& diagnostics) {
    if (!diagnostics.failed() && mayWriteWithin(folder / name, folder, diagnostics))
        writeAtomically(folder / name, text, diagnostics);
}

void writeSchemas(const fs::path& folder, Diagnostics& diagnostics) {
    const auto nameOf = [](const std::string& kind) { return fs::path{"schemas"} / (kind + ".json"); };
    const auto schemas = fileSchemas();
    for (const auto& [kind, schema] : schemas)
        if (mayWriteWithin(folder / nameOf(kind), folder, diagnostics))
            mayReplace(folder / nameOf(kind), OutputKind::JsonSchema, diagnostics);
    for (const auto& [kind, schema] : schemas) writeWithin(folder, nameOf(kind), schema, diagnostics);
}

void startFolder(const fs::path& folder, Diagnostics& diagnostics) {
    for (const StarterFile& file : starterFiles)
        if (isPresent(folder / file.path))
            diagnostics.error({(folder / file.path).string()}, "this file is already there");
    if (diagnostics.failed()) return;
    for (const StarterFile& file : starterFiles)
        if (const auto text = readText(builtInDocs() / "guide" / file.path, diagnostics))
            writeWithin(folder, file.path, fmt::format("#:schema ../schemas/{}.json\n{}", file.schema, *text),
                        diagnostics);
    writeSchemas(folder, diagnostics);
    if (!diagnostics.failed()) return;
    // Half a start would stand in the way of the next try.
    for (std::error_code ignored; const StarterFile& file : starterFiles) fs::remove(folder / file.path, ignored);
}

} // namespace

int runNew(const NewOptions& options) {
    const InterruptsPutOff putOff;
    Diagnostics diagnostics;
    (options.schemasOnly ? writeSchemas : startFolder)(options.folder, diagnostics);
    if (reportAll(diagnostics) != exitSuccess) return exitBadInput;
    if (!options.schemasOnly)
        printResult(fmt::format("Made an enemy, a room and a scenario in {}. In that folder, try:\n"
                                "  ledgehound play yard --data . --overlay\n"
                                "  ledgehound test scenarios --data .\n",
                                options.folder.string()));
    return exitSuccess;
}

} // namespace ledgehound
