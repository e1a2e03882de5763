#include <ledgehound/app/cli/new_command.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/output_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/scenario/formats/json_schema.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

struct StarterFile {
    const char* path;
    const char* schema;
};
/// The same files as in the manual's guide.
constexpr std::array starterFiles{StarterFile{"enemies/lancer.toml", "enemy"}, StarterFile{"rooms/yard.toml", "room"},
                                  StarterFile{"scenarios/lancer_crosses.toml", "scenario"}};

void writeFileInFolder(const fs::path& folder, const fs::path& name, std::string_view text, Diagnostics& diagnostics) {
    if (!diagnostics.failed() && checkStaysInFolder(folder / name, folder, diagnostics))
        writeAtomically(folder / name, text, diagnostics);
}

void writeSchemas(const fs::path& folder, Diagnostics& diagnostics) {
    const auto nameOf = [](const std::string& kind) { return fs::path{"schemas"} / (kind + ".json"); };
    const auto schemas = generateJsonSchemas();
    for (const auto& [kind, schema] : schemas)
        if (checkStaysInFolder(folder / nameOf(kind), folder, diagnostics))
            checkCanOverwrite(folder / nameOf(kind), OutputFileKind::JsonSchema, diagnostics);
    for (const auto& [kind, schema] : schemas) writeFileInFolder(folder, nameOf(kind), schema, diagnostics);
}

void createStarterFolder(const fs::path& folder, Diagnostics& diagnostics) {
    for (const StarterFile& file : starterFiles)
        if (pathExists(folder / file.path))
            diagnostics.error({(folder / file.path).string()}, "this file is already there");
    if (diagnostics.failed()) return;
    for (const StarterFile& file : starterFiles)
        if (const auto text = readText(builtInDocsFolder() / "guide" / file.path, diagnostics))
            writeFileInFolder(folder, file.path, fmt::format("#:schema ../schemas/{}.json\n{}", file.schema, *text),
                              diagnostics);
    writeSchemas(folder, diagnostics);
    if (!diagnostics.failed()) return;
    // A partly written folder would block the next attempt.
    for (std::error_code ignored; const StarterFile& file : starterFiles) fs::remove(folder / file.path, ignored);
}

} // namespace

int runNewCommand(const NewCommandOptions& options) {
    const DeferInterruptsScope deferInterrupts;
    Diagnostics diagnostics;
    (options.schemasOnly ? writeSchemas : createStarterFolder)(options.folder, diagnostics);
    if (reportDiagnostics(diagnostics) != exitSuccess) return exitBadInput;
    if (!options.schemasOnly)
        printResult(fmt::format("Made an enemy, a room and a scenario in {}. In that folder, try:\n"
                                "  ledgehound play yard --data . --overlay\n"
                                "  ledgehound test scenarios --data .\n",
                                options.folder.string()));
    return exitSuccess;
}

} // namespace ledgehound
