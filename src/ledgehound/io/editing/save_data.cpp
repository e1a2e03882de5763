#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/value_override.hpp>
#include <ledgehound/io/editing/edit_definition.hpp>
#include <ledgehound/io/editing/edit_tree.hpp>
#include <ledgehound/io/editing/inheritance.hpp>
#include <ledgehound/io/editing/save_destination.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace editing {
namespace {

namespace fs = std::filesystem;

/// One pass removes an override, one removes or adds the item that it hid, and one sets the values. Lists lie within
/// lists, and tracks are removed one in each pass.
constexpr int maxEditPasses = 2 * maxTracks + 6;
constexpr std::size_t maxIdLength = 100;

/// On any system that the folder may be shared with.
bool isSafeFileName(std::string_view id) {
    const auto isUnsafe = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view{R"(/\:*?"<>|)"}.find(letter) != std::string_view::npos;
    };
    return !id.empty() && id.size() <= maxIdLength && !id.starts_with('.') && trimBlanks(id) == id &&
           std::ranges::none_of(id, isUnsafe);
}

/// Edits drafts of the files, one owner at a time, until they load as the goal. It leaves --set out of everything.
class DataSavePlanner {
public:
    DataSavePlanner(const DataOptions& options, Diagnostics& diagnostics)
        : options_{.folders = options.folders, .hero = options.hero}, diagnostics_(diagnostics) {
        reload();
        original_ = current_;
        goal_ = current_.data;
    }

    std::optional<std::vector<PlannedFileChange>> plan(std::span<const DataChange> edits, const Data& wanted) {
        addEditedItemsThatParentsGain(edits, wanted);
        for (const DataChange& edit : edits) applyEditToGoal(edit, wanted);
        // New enemies come last, as they may extend the others.
        for (const Data* const data : {&original_.data, &goal_})
            for (const TunableOwner owner : listTunableOwners(*data)) save(nameOf(owner, *data));
        if (diagnostics_.failed()) return std::nullopt;
        std::vector<PlannedFileChange> changes;
        for (const auto& [path, file] : files_)
            if (std::string after = file.editor.text().bytes(); after != file.before)
                changes.push_back({file.path, file.before, std::move(after)});
        return changes;
    }

    UnsavedFileTexts unsavedTexts() const {
        UnsavedFileTexts texts;
        for (const auto& [path, file] : files_) texts[path] = normalizeText(file.editor.text().bytes()).value_or("");
        return texts;
    }

private:
    struct OpenFile {
        fs::path path;
        std::optional<std::string> before;
        TomlEditor editor;
    };

    void reload() {
        Diagnostics found;
        current_ = loadDataWithUnsavedEdits(options_, unsavedTexts(), found);
        for (const Diagnostic& diagnostic : found.all())
            if (diagnostic.severity == Severity::Error) diagnostics_.add(diagnostic);
    }

    /// A child's edit may lie in an item that it only inherits once its parent has been saved.
    void addEditedItemsThatParentsGain(std::span<const DataChange> edits, const Data& wanted) {
        for (const DataChange& item : diffData(goal_, wanted))
            if (item.kind == DataChange::Kind::Added && !original_.definitionFiles[item.owner].parentEnemyId.empty() &&
                std::ranges::any_of(edits,
                                    [&](const DataChange& edit) { return edit.path.starts_with(item.path + '.'); }))
                applyDataChange(item, wanted, goal_);
    }

    void applyEditToGoal(const DataChange& edit, const Data& wanted) {
        if (edit.kind == DataChange::Kind::Removed && edit.path == edit.owner)
            diagnostics_.warn({edit.owner}, "saving deletes no file, so this stays until you delete its file");
        else if (!applyDataChange(edit, wanted, goal_))
            diagnostics_.error({edit.path}, "cannot save this: the files no longer have it");
    }

    std::optional<fs::path> chooseFileFor(const std::string& name, TunableOwner owner) {
        const std::vector<fs::path>& own = current_.definitionFiles[name].files;
        if (!own.empty() && canModifyFile(own.back(), options_)) return own.back();
        if (owner.role == TunableOwner::Role::Player && !options_.hero.empty())
            return pathInEditFolder(fs::path{"heroes"} / (options_.hero + ".toml"), options_, diagnostics_);
        const bool isProp = name.starts_with(propIdPrefix) && original_.data.findEnemy(name).valid();
        const bool isEnemy = owner.role == TunableOwner::Role::Enemy && !isProp;
        const bool isTree = owner.role == TunableOwner::Role::Tree;
        const std::string id = isTree ? goal_.trees[owner.tree].id : name.substr(isProp ? propIdPrefix.size() : 0);
        if (!isSafeFileName(id) || (isEnemy && isReservedEnemyId(id))) {
            diagnostics_.error({name}, fmt::format("{:?} cannot name a file of the data; choose another id", id));
            return std::nullopt;
        }
        const std::string_view folder = isProp ? "props" : isTree ? "trees" : "";
        return pathInEditFolder(fs::path{isEnemy ? "enemies" : folder} / (id + ".toml"), options_, diagnostics_);
    }

    /// Reports an error and returns null if there is nowhere to write.
    OpenFile* open(const std::string& name, TunableOwner owner) {
        const auto path = chooseFileFor(name, owner);
        if (!path || !checkStaysInDataFolders(*path, options_, diagnostics_)) return nullptr;
        const auto before = pathExists(*path) ? readBytes(*path, diagnostics_) : std::nullopt;
        if (before && !normalizeText(*before, path->string(), diagnostics_)) return nullptr;
        const auto text = EditableText::from(before.value_or(fmt::format("format = {}\n", fileFormatVersion)));
        if (!text || !parseToml(text->normalizedText(), path->string(), diagnostics_) || diagnostics_.failed())
            return nullptr;
        return &files_.try_emplace(canonicalPath(*path), OpenFile{*path, before, TomlEditor{*text}}).first->second;
    }

    void rebaseOnParent(const std::string& id) {
        const std::string parent = original_.definitionFiles[id].parentEnemyId;
        if (parent.empty()) return;
        save(parent);
        const auto in = [](const Data& data, const std::string& name) -> const EnemyDef& {
            return data.enemy(data.findEnemy(name));
        };
        if (diagnostics_.failed() || in(original_.data, parent) == in(current_.data, parent)) return;
        goal_.enemies[goal_.findEnemy(id).index()] =
            rebaseChildEnemy({in(original_.data, parent), in(current_.data, parent)},
                             {in(original_.data, id), in(goal_, id)}, in(current_.data, id));
    }

    std::optional<DataChange> findFirstUnsavedChange(const std::string& name) const {
        for (DataChange& change : diffData(current_.data, goal_))
            if (change.owner == name) return std::move(change);
        return std::nullopt;
    }

    void edit(TomlEditor& file, const std::string& name, TunableOwner owner) {
        const auto old = findTunableOwner(name, current_.data);
        if (owner.role == TunableOwner::Role::Tree)
            editTreeToml(file, old ? current_.data.trees[old->tree] : TreeDef{}, goal_.trees[owner.tree]);
        else if (old)
            editDefinitionToml(file, describe(*old, current_.data), describe(owner, goal_));
        else if (const EnemyDef* const bestParent = findBestParentEnemy(goal_.enemy(owner.kind), current_.data.enemies))
            file.set(KeyPath{} / "extends", quoteTomlString(bestParent->id));
    }

    void save(const std::string& name) {
        if (!saved_.insert(name).second || diagnostics_.failed()) return;
        rebaseOnParent(name);
        if (!findFirstUnsavedChange(name)) return;
        const TunableOwner owner = findTunableOwner(name, goal_).value();
        OpenFile* const file = open(name, owner);
        for (int pass = 0; file && pass < maxEditPasses && !diagnostics_.failed() && findFirstUnsavedChange(name);
             ++pass) {
            edit(file->editor, name, owner);
            reload();
        }
        if (const auto miss = findFirstUnsavedChange(name); miss && file)
            diagnostics_.error({file->path.string()}, fmt::format("cannot save {} in this file", miss->path));
    }

    DataOptions options_;
    Diagnostics& diagnostics_;
    /// By their resolved paths.
    std::map<fs::path, OpenFile> files_;
    DataWithUnsavedEdits original_;
    /// What the drafts load as.
    DataWithUnsavedEdits current_;
    Data goal_;
    std::set<std::string> saved_;
};

void warnAboutOverriddenEdits(std::span<const DataChange> edits, const DataOptions& options, Diagnostics& diagnostics) {
    int number = 0;
    for (const std::string& text : options.settings) {
        const auto setting = parseValueOverride(text, {"--set", ++number}, diagnostics);
        if (setting && std::ranges::count(edits, setting->path, &DataChange::path) > 0)
            diagnostics.warn(setting->source,
                             fmt::format("{} is saved, but this --set goes over it when it is loaded", setting->path));
    }
}

/// A --set that names something removed is an error of the command line, and does not stop the save.
void validateUnsavedTexts(const UnsavedFileTexts& unsavedTexts, const DataOptions& options, Diagnostics& diagnostics) {
    Diagnostics ofSettings;
    for (ValidationProblem& problem : validate(loadDataWithUnsavedEdits(options, unsavedTexts, ofSettings).data))
        if (problem.severity == Severity::Error) diagnostics.error({problem.path}, std::move(problem.cause));
    for (const Diagnostic& diagnostic : ofSettings.all())
        if (diagnostic.severity == Severity::Error)
            diagnostics.warn(diagnostic.source, "after this save: " + diagnostic.cause);
}

} // namespace
} // namespace editing

std::optional<std::vector<PlannedFileChange>>
planSaveFileChanges(const Data& loaded, const Data& wanted, const DataOptions& options, Diagnostics& diagnostics) {
    Diagnostics found;
    const std::vector<DataChange> edits = diffData(loaded, wanted);
    editing::DataSavePlanner planner{options, found};
    auto changes = planner.plan(edits, wanted);
    if (changes) {
        editing::validateUnsavedTexts(planner.unsavedTexts(), options, found);
        editing::warnAboutOverriddenEdits(edits, options, found);
    }
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;
    return changes;
}

} // namespace ledgehound
