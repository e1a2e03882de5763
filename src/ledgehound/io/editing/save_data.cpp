#include <ledgehound/defs/changes.hpp>
#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/editing/destination.hpp>
#include <ledgehound/io/editing/edit_layer.hpp>
#include <ledgehound/io/editing/edit_tree.hpp>
#include <ledgehound/io/editing/kinship.hpp>
#include <ledgehound/io/setting.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace editing {
namespace {

namespace fs = std::filesystem;

/// An override is cut, what it hid is removed or added, and then its values are set.
constexpr int mostPasses = 3;
constexpr std::size_t longestId = 100;

/// On any system that the folder may be shared with.
bool isSafeFileName(std::string_view id) {
    const auto isUnsafe = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view{R"(/\:*?"<>|)"}.find(letter) != std::string_view::npos;
    };
    return !id.empty() && id.size() <= longestId && !id.starts_with('.') && trimmed(id) == id &&
           std::ranges::none_of(id, isUnsafe);
}

/// Edits drafts of the files, one owner at a time, until they load as the goal. It leaves --set out of everything.
class Planner {
public:
    Planner(const DataOptions& options, Diagnostics& diagnostics)
        : options_{.folders = options.folders}, diagnostics_(diagnostics) {
        reload();
        original_ = now_;
        goal_ = now_.data;
    }

    std::optional<std::vector<FileChange>> plan(std::span<const DataChange> edits, const Data& wanted) {
        for (const DataChange& edit : edits) aimAt(edit, wanted);
        // New enemies come last, as they may extend the others.
        for (const Data* const data : {&original_.data, &goal_})
            for (const Owner owner : ownersOf(*data)) save(nameOf(owner, *data));
        if (diagnostics_.failed()) return std::nullopt;
        std::vector<FileChange> changes;
        for (const auto& [path, file] : files_)
            if (std::string after = file.editor.text().bytes(); after != file.before)
                changes.push_back({file.path, file.before, std::move(after)});
        return changes;
    }

    Drafts drafts() const {
        Drafts texts;
        for (const auto& [path, file] : files_) texts[path] = cleanText(file.editor.text().bytes()).value_or("");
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
        now_ = loadDrafts(options_, drafts(), found);
        for (const Diagnostic& diagnostic : found.all())
            if (diagnostic.severity == Severity::Error) diagnostics_.add(diagnostic);
    }

    void aimAt(const DataChange& edit, const Data& wanted) {
        if (edit.kind == DataChange::Kind::Removed && edit.path == edit.owner)
            diagnostics_.warn({edit.owner}, "saving deletes no file, so this stays until you delete its file");
        else if (!carry(edit, wanted, goal_))
            diagnostics_.error({edit.path}, "cannot save this: the files no longer have it");
    }

    std::optional<fs::path> fileFor(const std::string& name, Owner owner) {
        const std::vector<fs::path>& own = now_.lineages[name].files;
        if (!own.empty() && mayChange(own.back(), options_)) return own.back();
        const bool isEnemy = owner.role == Owner::Role::Enemy;
        const bool isTree = owner.role == Owner::Role::Tree;
        const std::string id = isTree ? goal_.trees[owner.tree].id : name;
        if (!isSafeFileName(id) || (isEnemy && isReservedId(id))) {
            diagnostics_.error({name}, fmt::format("{:?} cannot name a file of the data; choose another id", id));
            return std::nullopt;
        }
        return inEditFolder(fs::path{isEnemy  ? "enemies"
                                     : isTree ? "trees"
                                              : ""} /
                                (id + ".toml"),
                            options_, diagnostics_);
    }

    /// Null, and reported, if there is nowhere to write.
    OpenFile* open(const std::string& name, Owner owner) {
        const auto path = fileFor(name, owner);
        if (!path || !staysInData(*path, options_, diagnostics_)) return nullptr;
        const auto before = isPresent(*path) ? readBytes(*path, diagnostics_) : std::nullopt;
        if (before && !cleanText(*before, path->string(), diagnostics_)) return nullptr;
        const auto text = EditedText::from(before.value_or(fmt::format("format = {}\n", fileFormat)));
        if (!text || !parseToml(text->clean(), path->string(), diagnostics_) || diagnostics_.failed()) return nullptr;
        return &files_.try_emplace(resolved(*path), OpenFile{*path, before, TomlEditor{*text}}).first->second;
    }

    void followParent(const std::string& id) {
        const std::string parent = original_.lineages[id].parent;
        if (parent.empty()) return;
        save(parent);
        const auto in = [](const Data& data, const std::string& name) -> const EnemyDef& {
            return data.enemy(data.findEnemy(name));
        };
        if (diagnostics_.failed() || in(original_.data, parent) == in(now_.data, parent)) return;
        goal_.enemies[goal_.findEnemy(id).index()] = heirOf({in(original_.data, parent), in(now_.data, parent)},
                                                            {in(original_.data, id), in(goal_, id)}, in(now_.data, id));
    }

    std::optional<DataChange> firstMiss(const std::string& name) const {
        for (DataChange& change : changesBetween(now_.data, goal_))
            if (change.owner == name) return std::move(change);
        return std::nullopt;
    }

    void edit(TomlEditor& file, const std::string& name, Owner owner) {
        const auto old = ownerNamed(name, now_.data);
        if (owner.role == Owner::Role::Tree)
            editTree(file, old ? now_.data.trees[old->tree] : TreeDef{}, goal_.trees[owner.tree]);
        else if (old)
            editLayer(file, describe(*old, now_.data), describe(owner, goal_));
        else if (const EnemyDef* const kin = nearestKin(goal_.enemy(owner.kind), now_.data.enemies))
            file.set(KeyPath{} / "extends", tomlString(kin->id));
    }

    void save(const std::string& name) {
        if (!saved_.insert(name).second || diagnostics_.failed()) return;
        followParent(name);
        if (!firstMiss(name)) return;
        const Owner owner = ownerNamed(name, goal_).value();
        OpenFile* const file = open(name, owner);
        for (int pass = 0; file && pass < mostPasses && !diagnostics_.failed() && firstMiss(name); ++pass) {
            edit(file->editor, name, owner);
            reload();
        }
        if (const auto miss = firstMiss(name); miss && file)
            diagnostics_.error({file->path.string()}, fmt::format("cannot save {} in this file", miss->path));
    }

    DataOptions options_;
    Diagnostics& diagnostics_;
    /// By their resolved paths.
    std::map<fs::path, OpenFile> files_;
    DraftData original_;
    /// What the drafts load as.
    DraftData now_;
    Data goal_;
    std::set<std::string> saved_;
};

void warnOfSettings(std::span<const DataChange> edits, const DataOptions& options, Diagnostics& diagnostics) {
    int number = 0;
    for (const std::string& text : options.settings) {
        const auto setting = parseSetting(text, {"--set", ++number}, diagnostics);
        if (setting && std::ranges::count(edits, setting->path, &DataChange::path) > 0)
            diagnostics.warn(setting->source,
                             fmt::format("{} is saved, but this --set goes over it when it is loaded", setting->path));
    }
}

/// A --set that names what has been removed is the command line's to mend, and does not stop the save.
void checkDrafts(const Drafts& drafts, const DataOptions& options, Diagnostics& diagnostics) {
    Diagnostics ofSettings;
    for (Problem& problem : validate(loadDrafts(options, drafts, ofSettings).data))
        if (problem.severity == Severity::Error) diagnostics.error({problem.path}, std::move(problem.cause));
    for (const Diagnostic& diagnostic : ofSettings.all())
        if (diagnostic.severity == Severity::Error)
            diagnostics.warn(diagnostic.source, "after this save: " + diagnostic.cause);
}

} // namespace
} // namespace editing

std::optional<std::vector<FileChange>> planSave(const Data& loaded, const Data& wanted, const DataOptions& options,
                                                Diagnostics& diagnostics) {
    Diagnostics found;
    const std::vector<DataChange> edits = changesBetween(loaded, wanted);
    editing::Planner planner{options, found};
    auto changes = planner.plan(edits, wanted);
    if (changes) {
        editing::checkDrafts(planner.drafts(), options, found);
        editing::warnOfSettings(edits, options, found);
    }
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;
    return changes;
}

} // namespace ledgehound
