#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/editing/rename_definition.hpp>
#include <ledgehound/io/editing/save_destination.hpp>
#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/toml_editor.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using namespace editing;

/// By the key, and by the table or list that holds it.
bool isReferenceKey(const KeyPath& path, TextMeaning what, const fs::path& file) {
    std::vector<std::string_view> keys{""};
    for (const KeyPathStep& step : path.steps)
        if (const auto* const key = std::get_if<std::string>(&step)) keys.emplace_back(*key);
    const std::string_view key = keys.back();
    const std::string_view table = keys[keys.size() - 2];
    if (what == TextMeaning::Tree) return key == "tree" || key == "subtree";
    if (key == "extends") return file.parent_path().filename() == "enemies";
    return std::ranges::count(names("enemy", "summons", "ally"), key) > 0 || table == "legend" ||
           (key == "id" && (table == "actor" || table == "crowd")) || (key == "boss" && table == "arena");
}

/// Nothing if the file names it nowhere.
std::optional<PlannedFileChange> planReferenceChanges(const fs::path& file, const DefinitionRename& rename,
                                                      Diagnostics& diagnostics) {
    Diagnostics unreadable;
    const auto bytes = readBytes(file, unreadable);
    const auto text = bytes ? EditableText::from(*bytes) : std::nullopt;
    if (!text || text->normalizedText().find(rename.oldId) == std::string_view::npos) return std::nullopt;
    if (lowercaseExtension(file) != ".toml" || file.parent_path().filename() == "scenarios" ||
        !parseToml(text->normalizedText(), {}, unreadable)) {
        diagnostics.warn({file.string()}, fmt::format("this may still name '{}'", rename.oldId));
        return std::nullopt;
    }
    TomlEditor editor{*text};
    const std::vector<TomlElement> elements =
        scanTomlLayout(replaceNoBreakSpaces(text->normalizedText(), std::string(noBreakSpace.size(), ' ')));
    const auto holdsOldId = [&](const TomlElement& element) { return editor.stringAt(element.path) == rename.oldId; };
    // An arena's boss may be an actor's name.
    const bool isActorName = std::ranges::any_of(elements, [&](const TomlElement& element) {
        return element.path.size() == 3 && element.path.steps.back() == KeyPathStep{"name"} &&
               element.path.steps.front() == KeyPathStep{"actor"} && holdsOldId(element);
    });
    for (const TomlElement& element : elements)
        if (isReferenceKey(element.path, rename.what, file) && holdsOldId(element) &&
            !(isActorName && element.path.steps.back() == KeyPathStep{"boss"}))
            editor.set(element.path, quoteTomlString(rename.newId));
    if (editor.text().bytes() == *bytes) return std::nullopt;
    return PlannedFileChange{file, bytes, editor.text().bytes()};
}

std::vector<PlannedFileChange> planAllReferenceChanges(const DefinitionRename& rename, const DataOptions& options,
                                                       Diagnostics& diagnostics) {
    std::vector<PlannedFileChange> changes;
    for (const fs::path& folder : options.allDataFolders()) {
        if (!canModifyFile(folder / "player.toml", options)) continue;
        std::vector files{folder / "player.toml"};
        for (const char* const kind : {"enemies", "props", "heroes", "trees", "rooms", "scenarios"})
            std::ranges::move(listFolder(folder / kind, diagnostics), std::back_inserter(files));
        for (const fs::path& file : files)
            if (auto change = planReferenceChanges(file, rename, diagnostics);
                change && checkStaysInDataFolders(file, options, diagnostics))
                changes.push_back(std::move(*change));
    }
    for (const fs::path& file : rename.openRoomFiles) {
        if (isInDataFolders(file, options) && canonicalPath(file).parent_path().filename() == "rooms") continue;
        if (auto change = planReferenceChanges(file, rename, diagnostics)) changes.push_back(std::move(*change));
    }
    return changes;
}

} // namespace

bool renameDefinitionFiles(const DefinitionRename& rename, const DataOptions& options, Diagnostics& diagnostics) {
    const std::string owner = fmt::format("{}{}", rename.what == TextMeaning::Tree ? treePathPrefix : "", rename.oldId);
    const std::vector<fs::path> files = loadDataWithUnsavedEdits(options, {}, diagnostics).definitionFiles[owner].files;
    const auto renamed = [&](const fs::path& file) { return file.parent_path() / (rename.newId + ".toml"); };
    if (files.empty()) diagnostics.error({owner}, "it has no file");
    for (const fs::path& file : files)
        if (isBuiltInDataPath(file))
            diagnostics.error({file.string()},
                              "this is built in, so it keeps its id; save a copy under the new one instead");
        else if (pathExists(renamed(file)))
            diagnostics.error({renamed(file).string()}, "this file is already there");
    if (diagnostics.failed()) return false;
    const std::vector<PlannedFileChange> changes = planAllReferenceChanges(rename, options, diagnostics);
    if (diagnostics.failed() || !writeFileChanges(changes, diagnostics)) return false;
    for (const fs::path& file : files) {
        std::error_code error;
        fs::rename(file, renamed(file), error);
        if (error)
            diagnostics.error({file.string()},
                              fmt::format("cannot rename this to {}.toml, which other files now name: {}", rename.newId,
                                          error.message()));
    }
    return !diagnostics.failed();
}

} // namespace ledgehound
