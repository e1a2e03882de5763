#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/setting.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/io/tree_file.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto plainKeys = names("format");
constexpr auto enemyKeys = names("format", "extends");
constexpr auto reservedIds = names("game", "player");

class Loader {
public:
    Loader(const DataOptions& options, const Drafts& drafts, Origins& origins, Diagnostics& diagnostics)
        : drafts_(drafts), origins_(origins), diagnostics_(diagnostics) {
        for (const fs::path& folder : options.allFolders()) readFolder(folder);
        int number = 0;
        for (const std::string& text : options.settings) addSetting(text, {"--set", ++number});
    }

    Data load() {
        Data data;
        loadPlain("game", data.game);
        loadPlain("player", data.player);
        for (const auto& [id, documents] : documents_)
            if (isEnemy(id)) data.enemies.push_back(enemy(id));
        for (const auto& [owner, documents] : documents_)
            if (owner.starts_with(treePrefix)) data.trees.push_back(tree(owner));
        return data;
    }

    std::map<std::string, Lineage> lineages() {
        std::map<std::string, Lineage> all;
        for (const auto& [owner, documents] : documents_) {
            Lineage& lineage = all[owner];
            for (const Node& document : documentsInForce(owner)) lineage.files.emplace_back(document.source.file);
            lineage.parent = parents_[owner];
        }
        return all;
    }

private:
    bool isEnemy(const std::string& id) const { return documents_.contains(id) && !isReservedId(id); }

    std::vector<std::string_view> owners() const {
        std::vector<std::string_view> ids;
        for (const auto& [id, documents] : documents_) ids.emplace_back(id);
        return ids;
    }

    /// A file that cannot be read still gives its name, so that what refers to it is not reported too.
    void readFile(const fs::path& file, std::string_view prefix = {}) {
        std::vector<Node>& documents = documents_[std::string{prefix} + file.stem().string()];
        if (limits::refusesPipeOrDevice(file, {file.string()}, diagnostics_)) return;
        const auto draft = drafts_.empty() ? drafts_.end() : drafts_.find(resolved(file));
        auto document = draft == drafts_.end() ? readDocument(file, diagnostics_)
                                               : parseDocument(draft->second, file.string(), diagnostics_);
        if (document) documents.push_back(std::move(*document));
    }

    std::vector<fs::path> entriesIn(const fs::path& folder) {
        std::vector<fs::path> entries = entriesOf(folder, diagnostics_);
        for (const auto& [file, text] : drafts_)
            if (!isPresent(file) && file.parent_path() == resolved(folder)) entries.push_back(folder / file.filename());
        return entries;
    }

    void readFolder(const fs::path& folder) {
        if (!isFolder(folder)) return diagnostics_.error({folder.string()}, "there is no such data folder");

        for (const fs::path& file : entriesIn(folder))
            if (extensionOf(file) == ".toml" && std::ranges::count(reservedIds, file.stem().string()) > 0)
                readFile(file);
        for (const fs::path& file : filesIn(folder / "enemies"))
            if (const std::string id = file.stem().string(); isReservedId(id))
                diagnostics_.error({file.string()}, fmt::format("an enemy cannot be called '{}'", id));
            else
                readFile(file);
        for (const fs::path& file : filesIn(folder / "trees")) readFile(file, treePrefix);
    }

    std::vector<fs::path> filesIn(const fs::path& folder) {
        std::vector<fs::path> files = entriesIn(folder);
        std::erase_if(files, [](const fs::path& file) { return extensionOf(file) != ".toml"; });
        if (files.size() <= limits::kinds) return files;
        diagnostics_.error({folder.string()}, fmt::format("this folder has more than {} TOML files", limits::kinds));
        return {};
    }

    void addSetting(std::string_view text, const Source& source) {
        const auto setting = parseSetting(text, source, diagnostics_);
        if (!setting) return;
        // An id may have dots in it, so the longest that fits is the one meant.
        std::string_view owner;
        for (const std::string_view id : owners())
            if (setting->isFor(id)) owner = id;
        if (!owner.empty()) return settings_[std::string{owner}].push_back(*setting);
        const bool ofTree = setting->path.starts_with(treePrefix);
        const std::string first = setting->path.substr(0, setting->path.find('.', ofTree ? treePrefix.size() : 0));
        diagnostics_.error(source,
                           fmt::format("'{}' is not {}{}", first, ofTree ? "a tree" : "game, player or an enemy",
                                       didYouMean(first, owners())));
    }

    template <class Def>
    void layOver(Def& def, const std::string& owner, std::span<const Node> documents,
                 std::span<const std::string_view> ownKeys) {
        for (const Node& document : documents)
            layer(def, [&] { TableReader{owner, ownKeys, origins_, diagnostics_}.read(describe(def), document); });
        layer(def, [&] {
            for (const Setting& setting : settings_[owner]) setting.apply(owner, describe(def), origins_, diagnostics_);
        });
    }

    template <class Def, class Lay> void layer(Def& def, Lay lay) {
        if constexpr (std::is_same_v<Def, EnemyDef>) {
            // Whoever picks another shape, and names no sheet, wants to see that shape.
            const std::string sheet = def.id + ".look.sheet";
            const auto sheetOrigin = [&] { return origins_.contains(sheet) ? origins_.at(sheet) : Source{}; };
            const Silhouette shape = def.look.shape;
            const Source before = sheetOrigin();
            lay();
            if (def.look.shape != shape && sheetOrigin() == before) def.look.sheet.clear();
        } else {
            lay();
        }
    }

    template <class Def> void loadPlain(const std::string& owner, Def& def) {
        layOver(def, owner, documents_[owner], plainKeys);
    }

    TreeDef tree(const std::string& owner) {
        TreeDef def{.id = owner.substr(treePrefix.size())};
        for (const Node& document : documents_[owner]) readTree(def, document, origins_, diagnostics_);
        for (const Setting& setting : settings_[owner]) setting.apply(owner, describe(def), origins_, diagnostics_);
        return def;
    }

    /// Those that are known so far.
    std::size_t ancestorsOf(const std::string& id) const {
        const auto parent = parents_.find(id);
        return parent == parents_.end() ? 0 : ancestorsOf(parent->second) + 1;
    }

    /// Null, and reported, unless `extends` names an enemy that does not lead back here.
    const EnemyDef* parentNamed(const Node& extends) {
        const auto* const name = extends.as<Node::Text>();
        if (!name) {
            diagnostics_.error(extends.source, "extends must be an enemy's id, not " + extends.summary());
        } else if (!isEnemy(name->text)) {
            std::vector<std::string_view> ids = owners();
            std::erase_if(ids, [&](std::string_view id) { return !isEnemy(std::string{id}) || id == loading_.back(); });
            diagnostics_.error(extends.source,
                               fmt::format("extends names no enemy '{}'{}", name->text, didYouMean(name->text, ids)));
        } else if (const auto loop = std::ranges::find(loading_, name->text); loop != loading_.end()) {
            diagnostics_.error(extends.source, fmt::format("extends goes round in a cycle: {} -> {}",
                                                           fmt::join(loop, loading_.end(), " -> "), name->text));
        } else if (loading_.size() + ancestorsOf(name->text) > limits::ancestors) {
            diagnostics_.error(extends.source,
                               fmt::format("extends goes through more than {} enemies", limits::ancestors));
        } else {
            return &enemy(name->text);
        }
        return nullptr;
    }

    void inherit(EnemyDef& child, const EnemyDef& parent) {
        const std::string id = child.id;
        child = parent;
        child.id = id;
        parents_[id] = parent.id;
        const std::string prefix = parent.id + ".";
        Origins inherited;
        for (auto at = origins_.lower_bound(prefix); at != origins_.end() && at->first.starts_with(prefix); ++at)
            inherited[id + at->first.substr(parent.id.size())] = at->second;
        origins_.merge(inherited);
    }

    /// A file that extends another enemy starts from that, and not from its namesakes in earlier folders.
    std::span<const Node> documentsInForce(const std::string& id) {
        const std::span<const Node> documents = documents_[id];
        for (std::size_t index = documents.size(); index-- > 1;) {
            const Node* const extends = documents[index].find("extends");
            const auto* const name = extends ? extends->as<Node::Text>() : nullptr;
            if (extends && (!name || name->text != id)) return documents.subspan(index);
        }
        return documents;
    }

    const EnemyDef& enemy(const std::string& id) {
        if (const auto known = enemies_.find(id); known != enemies_.end()) return known->second;
        loading_.push_back(id);
        EnemyDef def{.id = id};
        const std::span<const Node> documents = documentsInForce(id);
        if (const Node* const extends = documents.empty() ? nullptr : documents.front().find("extends"))
            if (const EnemyDef* const parent = parentNamed(*extends)) inherit(def, *parent);
        layOver(def, id, documents, enemyKeys);
        loading_.pop_back();
        return enemies_[id] = std::move(def);
    }

    const Drafts& drafts_;
    Origins& origins_;
    Diagnostics& diagnostics_;
    /// By owner, in the order in which they are laid.
    std::map<std::string, std::vector<Node>> documents_;
    std::map<std::string, std::vector<Setting>> settings_;
    std::map<std::string, EnemyDef> enemies_;
    std::map<std::string, std::string> parents_;
    /// The chain of `extends` that is being followed.
    std::vector<std::string> loading_;
};

} // namespace

bool isReservedId(std::string_view id) { return std::ranges::count(reservedIds, id) > 0 || id.starts_with(treePrefix); }

std::vector<fs::path> DataOptions::allFolders() const {
    std::vector<fs::path> all{builtInData()};
    all.insert(all.end(), folders.begin(), folders.end());
    return all;
}

std::optional<Data> loadData(const DataOptions& options, Origins& origins, Diagnostics& diagnostics) {
    Diagnostics found;
    origins.clear();
    Data data = Loader{options, {}, origins, found}.load();
    for (Problem& problem : validate(data))
        found.add({problem.severity, originOf(origins, problem.path), std::move(problem.cause)});
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;
    return data;
}

std::optional<Data> loadData(const DataOptions& options, Diagnostics& diagnostics) {
    Origins origins;
    return loadData(options, origins, diagnostics);
}

DraftData loadDrafts(const DataOptions& options, const Drafts& drafts, Diagnostics& diagnostics) {
    Origins origins;
    Loader loader{options, drafts, origins, diagnostics};
    return {loader.load(), loader.lineages()};
}

} // namespace ledgehound
