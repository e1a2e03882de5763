#include <ledgehound/editor/documents/change_text.hpp>
#include <ledgehound/editor/enemy_patterns.hpp>
#include <ledgehound/editor/references.hpp>
#include <ledgehound/editor/tree/tree_edits.hpp>
#include <ledgehound/io/editing/rename_definition.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/platform.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/overlay/dialogs/file_prompts.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <cstdlib>
#include <memory>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr std::array<int, 2> newRoomSize{40, 16};
constexpr Range newRoomSideRange{6, 512};
constexpr std::string_view phaseItemPrefix = "phase.";

Prompt::Refusal findFirstError(const Diagnostics& diagnostics) {
    const auto error = std::ranges::find(diagnostics.all(), Severity::Error, &Diagnostic::severity);
    return error == diagnostics.all().end() ? std::nullopt : std::optional{formatShortDiagnostic(*error)};
}

/// The `tree` of an enemy's phase or, with no phase's id, of its brain. Null if it names a tree.
std::string* findEmptyTreeKey(Data& data, const std::string& enemyId, const std::string& phaseId) {
    const ArchetypeId kind = data.findEnemy(enemyId);
    if (!kind.valid()) return nullptr;
    EnemyDef& enemy = data.enemies[kind.index()];
    const auto phase = std::ranges::find(enemy.boss.phases, phaseId, &PhaseDef::id);
    std::string& key = phase == enemy.boss.phases.end() ? enemy.brain.treeName : phase->treeName;
    return key.empty() ? &key : nullptr;
}

/// As a shell would read it: ~ is the home folder.
fs::path parseTypedPath(const std::string& text) {
    const auto home = platform::homeFolder();
    if (!home || (text != "~" && !text.starts_with("~/"))) return text;
    return text == "~" ? *home : *home / text.substr(2);
}

struct PatternChoice {
    EnemyPatterns patterns;
    std::optional<std::size_t> chosen;
    /// It follows the pattern until the user types another.
    std::string suggestedId;

    const EnemyPatterns::Pattern& pattern() const { return patterns.patterns[chosen.value_or(0)]; }

    bool draw(const EditorContext& context, std::string& id) {
        std::size_t wanted = chosen.value_or(0);
        drawUiText("It starts as", ui_colors::dim);
        ImGui::BeginChild("patterns", {0, std::min(em(26), ImGui::GetIO().DisplaySize.y - em(16))}, true);
        for (std::size_t index = 0; index < patterns.patterns.size(); ++index)
            if (drawListRow(patterns.patterns[index].id, index == chosen, ui_colors::text,
                            ImGuiSelectableFlags_DontClosePopups))
                wanted = index;
        ImGui::EndChild();
        const bool changes = std::exchange(chosen, wanted) != wanted;
        ImGui::BeginChild("description", {0, em(5.5F)});
        drawUiTextWrapped(pattern().description);
        ImGui::EndChild();
        if (!changes) return false;

        context.preview.reset();
        if (const auto demo = patterns.recordDemo(pattern().id))
            context.preview.emplace(StagePreview::Subject::Pattern, pattern().id + " against the novice bot", *demo);
        if (id == suggestedId)
            id = suggestedId = makeUnusedName("my_" + pattern().id, [&](const std::string& name) {
                return context.session.draft().findEnemy(name).valid();
            });
        return true;
    }
};

enum class BrowsedEntries : std::uint8_t { Folders, FoldersAndFiles };

/// Lists the folder that a typed path is in. A click puts an entry into the path.
struct FolderBrowser {
    BrowsedEntries shown = BrowsedEntries::Folders;
    std::optional<std::string> listedPath;
    fs::path folder;
    std::vector<std::pair<std::string, fs::path>> entries;

    void list(const std::string& path) {
        listedPath = path;
        std::error_code error;
        folder = canonicalPath(parseTypedPath(path));
        if (!fs::is_directory(folder, error)) folder = folder.parent_path();
        entries = {{"..", canonicalPath(folder / "..")}};
        Diagnostics ignored;
        for (const fs::path& entry : listFolder(folder, ignored))
            if (const std::string name = entry.filename().string(); fs::is_directory(entry, error))
                entries.emplace_back(name + '/', entry);
            else if (shown == BrowsedEntries::FoldersAndFiles)
                entries.emplace_back(name, entry);
    }

    bool operator()(std::string& path) {
        if (listedPath != path) list(path);
        bool picked = false;
        ImGui::BeginChild("entries", {0, em(12)}, true);
        for (const auto& [name, entry] : entries)
            if (drawListRow(name, entry == path, ui_colors::text, ImGuiSelectableFlags_DontClosePopups)) {
                path = entry.string();
                picked = true;
            }
        ImGui::EndChild();
        return picked;
    }
};

} // namespace

Prompt makeNewEnemyPrompt(const EditorContext& context) {
    const auto choice =
        std::make_shared<PatternChoice>(PatternChoice{EnemyPatterns::load(context.session.committedContent().data())});
    return {.title = "A new enemy called",
            .action = "Create",
            .accept = [=](const std::string& id) -> Prompt::Refusal {
                if (auto error = context.documentSync->validateEnemyId(id)) return error;
                choice->patterns.addEnemy(context.session, choice->pattern().id, id);
                context.finishEdit(fmt::format("new enemy {} from {}", id, choice->pattern().id));
                context.selectEnemy(id);
                return std::nullopt;
            },
            .drawMore = [=](std::string& id) { return choice->draw(context, id); },
            .isBesideStage = true};
}

Prompt makeNewTreePrompt(const EditorContext& context) {
    const std::string enemyId = context.selectedEnemyId();
    const std::string item = context.selection.selectedItem;
    Data& data = context.session.draft();
    const std::string phaseId = item.starts_with(phaseItemPrefix) ? item.substr(phaseItemPrefix.size()) : "";
    const std::string user = phaseId.empty() ? enemyId : fmt::format("the phase {} of {}", phaseId, enemyId);
    const std::string stem = enemyId.empty()   ? "my_tree"
                             : phaseId.empty() ? enemyId
                                               : fmt::format("{}_{}", enemyId, phaseId);
    return {.title = findEmptyTreeKey(data, enemyId, phaseId) ? fmt::format("A new tree for {}, called", user)
                                                              : "A new tree called",
            .action = "Create",
            .text = makeUnusedName(stem, [&](const std::string& id) { return data.findTree(id) != nullptr; }),
            .accept = [=](const std::string& id) -> Prompt::Refusal {
                if (auto error = context.documentSync->validateTreeId(id)) return error;
                Data& draft = context.session.draft();
                draft.trees.insert(std::ranges::upper_bound(draft.trees, id, {}, &TreeDef::id), makeStarterTree(id));
                if (std::string* const key = findEmptyTreeKey(draft, enemyId, phaseId)) *key = id;
                context.finishEdit("new tree " + id);
                context.selectTree(id);
                return std::nullopt;
            }};
}

Prompt makeNewRoomPrompt(const EditorContext& context, OpenPathFunction openRoom) {
    const auto size = std::make_shared<std::array<int, 2>>(newRoomSize);
    return {.title = "A new room called",
            .action = "Create",
            .text = makeUnusedName(
                "my_room", [&](const std::string& id) { return context.documentSync->validateRoomId(id).has_value(); }),
            .accept = [context, size, openRoom = std::move(openRoom)](const std::string& id) -> Prompt::Refusal {
                if (!context.documentSync->hasSaveFolder())
                    return "First open a folder of your own, with File > Open folder.";
                if (auto error = context.documentSync->validateRoomId(id)) return error;
                Diagnostics diagnostics;
                if (const auto file = context.documentSync->createRoom(id, (*size)[0], (*size)[1], diagnostics))
                    openRoom(*file);
                return findFirstError(diagnostics);
            },
            .drawMore =
                [size](std::string&) {
                    ImGui::SetNextItemWidth(em(10));
                    ImGui::DragInt2("tiles wide and high", size->data(), 0.2F, static_cast<int>(newRoomSideRange.min),
                                    static_cast<int>(newRoomSideRange.max), "%d", ImGuiSliderFlags_AlwaysClamp);
                    return false;
                }};
}

Prompt makeOpenRoomPrompt(const EditorContext& context, OpenPathFunction openRoom) {
    return {.title = "Open a room, or a Tiled or LDtk level",
            .action = "Open",
            .text = canonicalPath(context.documentSync->rooms().front().paths().roomFile).string(),
            .accept = [context, openRoom = std::move(openRoom)](const std::string& typed) -> Prompt::Refusal {
                const fs::path file = parseTypedPath(typed);
                Diagnostics diagnostics;
                if (loadRoom(file, {context.documentSync->data().options()}, diagnostics)) openRoom(file);
                return findFirstError(diagnostics);
            },
            .drawMore = FolderBrowser{BrowsedEntries::FoldersAndFiles}};
}

Prompt makeOpenFolderPrompt(const EditorContext& context, OpenPathFunction openFolder) {
    const std::vector<fs::path>& folders = context.documentSync->data().options().folders;
    return {.title = "Work in a folder of your own. If it does not exist, it is made.",
            .action = "Open",
            .text = canonicalPath(folders.empty() ? "." : folders.back()).string(),
            .accept = [context, openFolder = std::move(openFolder)](const std::string& typed) -> Prompt::Refusal {
                const fs::path folder = parseTypedPath(typed);
                if (context.documentSync->unsavedCount() > 0) return "First save or revert the unsaved edits.";
                std::error_code error;
                fs::create_directories(folder, error);
                if (error) return fmt::format("cannot make that folder: {}", error.message());
                Diagnostics diagnostics;
                if (loadData({{folder}}, diagnostics)) openFolder(folder);
                return findFirstError(diagnostics);
            },
            .drawMore = FolderBrowser{}};
}

Prompt makeRenamePrompt(const EditorContext& context, TextMeaning what, const std::string& oldId) {
    return {.title = fmt::format("Rename the {} {} to", what == TextMeaning::Tree ? "tree" : "enemy", oldId),
            .action = "Rename",
            .text = oldId,
            .accept = [=](const std::string& id) -> Prompt::Refusal {
                if (id == oldId) return std::nullopt;
                Diagnostics diagnostics;
                if (!context.documentSync->rename({what, oldId, id}, diagnostics)) return findFirstError(diagnostics);
                logDiagnosticsAsWarnings(diagnostics);
                what == TextMeaning::Tree ? context.selectTree(id) : context.selectEnemy(id);
                return std::nullopt;
            },
            .drawMore =
                [](std::string&) {
                    drawUiTextWrapped("This saves your edits, renames the file and rewrites what names it. The undo "
                                      "history then starts anew.",
                                      ui_colors::dim);
                    return false;
                }};
}

} // namespace ledgehound
