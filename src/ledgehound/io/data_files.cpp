#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/data/value_override.hpp>
#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/toml/read_table.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto commonFileKeys = names("format");
constexpr auto enemyFileKeys = names("format", "extends");
constexpr auto reservedIds = names("game", "player");

/// What a prop's id has before the name of its file.
std::string_view prefixOf(std::string_view id) { return id.starts_with(propIdPrefix) ? propIdPrefix : ""; }

class DataLoader {
public:
    DataLoader(const DataOptions& options, const UnsavedFileTexts& unsavedTexts, SourceMap& origins,
               Diagnostics& diagnostics)
        : unsavedTexts_(unsavedTexts), origins_(origins), diagnostics_(diagnostics) {
        for (const fs::path& folder : options.allDataFolders()) readFolder(folder);
        if (!options.hero.empty()) readHero(options);
        int number = 0;
        for (const std::string& text : options.settings) addOverride(text, {"--set", ++number});
    }

    Data load() {
        Data data;
        loadWithoutInheritance("game", data.game);
        loadWithoutInheritance("player", data.player);
        for (const auto& [id, documents] : documents_)
            if (isEnemy(id)) data.enemies.push_back(loadEnemy(id));
        for (const auto& [owner, documents] : documents_)
            if (owner.starts_with(treePathPrefix)) data.trees.push_back(loadTree(owner));
        return data;
    }

    std::map<std::string, DefinitionSourceFiles> definitionFiles() {
        std::map<std::string, DefinitionSourceFiles> all;
        for (const auto& [owner, documents] : documents_) {
            DefinitionSourceFiles& lineage = all[owner];
            for (const TomlNode& document : effectiveDocuments(owner)) lineage.files.emplace_back(document.source.file);
            lineage.parentEnemyId = parents_[owner];
        }
        return all;
    }

private:
    /// Or a prop.
    bool isEnemy(const std::string& id) const {
        return documents_.contains(id) && (id.starts_with(propIdPrefix) || !isReservedEnemyId(id));
    }

    std::vector<std::string_view> owners() const {
        std::vector<std::string_view> ids;
        for (const auto& [id, documents] : documents_) ids.emplace_back(id);
        return ids;
    }

    /// A file that cannot be read still gives its name, so that what refers to it is not reported too.
    void readFile(const fs::path& file, std::string_view prefix = {}) {
        readFileOf(std::string{prefix} + file.stem().string(), file);
    }

    void readHero(const DataOptions& options) {
        bool found = false;
        for (const fs::path& folder : options.allDataFolders())
            for (const fs::path& file : listTomlFiles(folder / "heroes"))
                if (file.stem() == options.hero) {
                    readFileOf("player", file);
                    found = true;
                }
        if (found) return;
        const std::vector<std::string> heroes = listHeroes(options);
        const std::string hint = didYouMean(options.hero, std::vector<std::string_view>{heroes.begin(), heroes.end()});
        diagnostics_.error({"--hero"},
                           fmt::format("unknown hero '{}'{}", options.hero,
                                       hint.empty() ? fmt::format("; there are {}", fmt::join(heroes, ", ")) : hint));
    }

    void readFileOf(const std::string& owner, const fs::path& file) {
        std::vector<TomlNode>& documents = documents_[owner];
        if (limits::reportIfPipeOrDevice(file, {file.string()}, diagnostics_)) return;
        const auto draft = unsavedTexts_.empty() ? unsavedTexts_.end() : unsavedTexts_.find(canonicalPath(file));
        auto document = draft == unsavedTexts_.end() ? readVersionedTomlFile(file, diagnostics_)
                                                     : parseVersionedToml(draft->second, file.string(), diagnostics_);
        if (document) documents.push_back(std::move(*document));
    }

    std::vector<fs::path> listFolderWithUnsaved(const fs::path& folder) {
        std::vector<fs::path> entries = listFolder(folder, diagnostics_);
        for (const auto& [file, text] : unsavedTexts_)
            if (!pathExists(file) && file.parent_path() == canonicalPath(folder))
                entries.push_back(folder / file.filename());
        return entries;
    }

    void readFolder(const fs::path& folder) {
        if (!isFolder(folder)) return diagnostics_.error({folder.string()}, "there is no such data folder");

        for (const fs::path& file : listFolderWithUnsaved(folder))
            if (lowercaseExtension(file) == ".toml" && std::ranges::count(reservedIds, file.stem().string()) > 0)
                readFile(file);
        for (const fs::path& file : listTomlFiles(folder / "enemies"))
            if (const std::string id = file.stem().string(); isReservedEnemyId(id))
                diagnostics_.error({file.string()}, fmt::format("an enemy cannot be called '{}'", id));
            else
                readFile(file);
        for (const fs::path& file : listTomlFiles(folder / "trees")) readFile(file, treePathPrefix);
        for (const fs::path& file : listTomlFiles(folder / "props")) readFile(file, propIdPrefix);
    }

    std::vector<fs::path> listTomlFiles(const fs::path& folder) {
        std::vector<fs::path> files = listFolderWithUnsaved(folder);
        std::erase_if(files, [](const fs::path& file) { return lowercaseExtension(file) != ".toml"; });
        if (files.size() <= limits::maxDefinitions) return files;
        diagnostics_.error({folder.string()},
                           fmt::format("this folder has more than {} TOML files", limits::maxDefinitions));
        return {};
    }

    void addOverride(std::string_view text, const SourceLocation& source) {
        const auto setting = parseValueOverride(text, source, diagnostics_);
        if (!setting) return;
        // An id may have dots in it, so the longest that fits is the one meant.
        std::string_view owner;
        for (const std::string_view id : owners())
            if (setting->appliesToOwner(id)) owner = id;
        if (!owner.empty()) return overrides_[std::string{owner}].push_back(*setting);
        const std::string& path = setting->path;
        const std::string_view prefix = path.starts_with(treePathPrefix) ? treePathPrefix
                                        : path.starts_with(propIdPrefix) ? propIdPrefix
                                                                         : "";
        const std::string first = path.substr(0, path.find('.', prefix.size()));
        const std::string_view wanted = prefix.empty()             ? "game, player or an enemy"
                                        : prefix == treePathPrefix ? "a tree"
                                                                   : "a prop";
        diagnostics_.error(source, fmt::format("'{}' is not {}{}", first, wanted, didYouMean(first, owners())));
    }

    template <class Def>
    void applyFilesAndOverrides(Def& def, const std::string& owner, std::span<const TomlNode> documents,
                                std::span<const std::string_view> keysReadByCaller) {
        for (const TomlNode& document : documents)
            applyLayer(def, [&] {
                TomlTableReader{owner, keysReadByCaller, origins_, diagnostics_, true}.read(describe(def), document);
            });
        applyLayer(def, [&] {
            for (const ValueOverride& setting : overrides_[owner])
                setting.apply(owner, describe(def), origins_, diagnostics_);
        });
        if (overrides_[owner].empty()) return;
        forEachField(describe(def), [&](const std::string& key, const Field& field) {
            for (const ValueOverride& setting : overrides_[owner])
                if (!field.info.applies && setting.path == owner + '.' + key)
                    diagnostics_.warn(setting.source, describeUselessKey(setting.path));
        });
    }

    template <class Def, class Apply> void applyLayer(Def& def, Apply applyChanges) {
        if constexpr (std::is_same_v<Def, EnemyDef>) {
            // A file that sets another shape and names no sheet means that shape to be drawn.
            const std::string sheet = def.id + ".look.sheet";
            const auto sheetOrigin = [&] { return origins_.contains(sheet) ? origins_.at(sheet) : SourceLocation{}; };
            const PlaceholderShape shape = def.look.shape;
            const SourceLocation before = sheetOrigin();
            applyChanges();
            if (def.look.shape != shape && sheetOrigin() == before) def.look.sheet.clear();
        } else {
            applyChanges();
        }
    }

    template <class Def> void loadWithoutInheritance(const std::string& owner, Def& def) {
        applyFilesAndOverrides(def, owner, documents_[owner], commonFileKeys);
    }

    TreeDef loadTree(const std::string& owner) {
        TreeDef def{.id = owner.substr(treePathPrefix.size())};
        for (const TomlNode& document : documents_[owner]) readTree(def, document, origins_, diagnostics_);
        for (const ValueOverride& setting : overrides_[owner])
            setting.apply(owner, describe(def), origins_, diagnostics_);
        return def;
    }

    /// Those that are known so far.
    std::size_t countAncestors(const std::string& id) const {
        const auto parent = parents_.find(id);
        return parent == parents_.end() ? 0 : countAncestors(parent->second) + 1;
    }

    /// Reports an error and returns null unless `extends` names an enemy that does not lead back here.
    const EnemyDef* resolveParent(const TomlNode& extends) {
        const auto* const name = extends.as<TomlNode::Text>();
        const std::string_view prefix = prefixOf(loadingChain_.back());
        const std::string id = name ? std::string{prefix} + name->text : "";
        if (!name) {
            diagnostics_.error(extends.source, "extends must be an enemy's id, not " + extends.describeForError());
        } else if (!isEnemy(id) || prefixOf(id) != prefix) {
            std::vector<std::string_view> ids;
            for (const std::string_view other : owners())
                if (isEnemy(std::string{other}) && prefixOf(other) == prefix && other != loadingChain_.back())
                    ids.push_back(other.substr(prefix.size()));
            diagnostics_.error(extends.source,
                               fmt::format("extends names no {} '{}'{}", prefix.empty() ? "enemy" : "prop", name->text,
                                           didYouMean(name->text, ids)));
        } else if (const auto loop = std::ranges::find(loadingChain_, id); loop != loadingChain_.end()) {
            diagnostics_.error(extends.source, fmt::format("extends goes round in a cycle: {} -> {}",
                                                           fmt::join(loop, loadingChain_.end(), " -> "), id));
        } else if (loadingChain_.size() + countAncestors(id) > limits::maxInheritanceDepth) {
            diagnostics_.error(extends.source,
                               fmt::format("extends goes through more than {} enemies", limits::maxInheritanceDepth));
        } else {
            return &loadEnemy(id);
        }
        return nullptr;
    }

    void inherit(EnemyDef& child, const EnemyDef& parent) {
        const std::string id = child.id;
        child = parent;
        child.id = id;
        parents_[id] = parent.id;
        const std::string prefix = parent.id + ".";
        SourceMap inherited;
        for (auto at = origins_.lower_bound(prefix); at != origins_.end() && at->first.starts_with(prefix); ++at)
            inherited[id + at->first.substr(parent.id.size())] = at->second;
        origins_.merge(inherited);
    }

    /// A file that extends another enemy starts from that enemy, not from same-named files in earlier folders.
    std::span<const TomlNode> effectiveDocuments(const std::string& id) {
        const std::span<const TomlNode> documents = documents_[id];
        for (std::size_t index = documents.size(); index-- > 1;) {
            const TomlNode* const extends = documents[index].find("extends");
            const auto* const name = extends ? extends->as<TomlNode::Text>() : nullptr;
            if (extends && (!name || name->text != id.substr(prefixOf(id).size()))) return documents.subspan(index);
        }
        return documents;
    }

    const EnemyDef& loadEnemy(const std::string& id) {
        if (const auto known = enemies_.find(id); known != enemies_.end()) return known->second;
        loadingChain_.push_back(id);
        EnemyDef def{.id = id};
        const std::span<const TomlNode> documents = effectiveDocuments(id);
        if (const TomlNode* const extends = documents.empty() ? nullptr : documents.front().find("extends"))
            if (const EnemyDef* const parent = resolveParent(*extends)) inherit(def, *parent);
        applyFilesAndOverrides(def, id, documents, enemyFileKeys);
        loadingChain_.pop_back();
        return enemies_[id] = std::move(def);
    }

    const UnsavedFileTexts& unsavedTexts_;
    SourceMap& origins_;
    Diagnostics& diagnostics_;
    /// By owner, in the order in which they are applied.
    std::map<std::string, std::vector<TomlNode>> documents_;
    std::map<std::string, std::vector<ValueOverride>> overrides_;
    std::map<std::string, EnemyDef> enemies_;
    std::map<std::string, std::string> parents_;
    /// The chain of `extends` that is being followed.
    std::vector<std::string> loadingChain_;
};

} // namespace

bool isReservedEnemyId(std::string_view id) {
    return std::ranges::count(reservedIds, id) > 0 || id.starts_with(treePathPrefix) || id.starts_with(propIdPrefix);
}

std::vector<std::string> listHeroes(const DataOptions& options) {
    std::set<std::string> heroes;
    Diagnostics ignored;
    for (const fs::path& folder : options.allDataFolders())
        for (const fs::path& file : listFolder(folder / "heroes", ignored))
            if (lowercaseExtension(file) == ".toml") heroes.insert(file.stem().string());
    return {heroes.begin(), heroes.end()};
}

std::vector<fs::path> DataOptions::allDataFolders() const {
    std::vector<fs::path> all{baseFolder.empty() ? builtInDataFolder() : baseFolder};
    all.insert(all.end(), folders.begin(), folders.end());
    return all;
}

std::optional<Data> loadData(const DataOptions& options, SourceMap& origins, Diagnostics& diagnostics) {
    Diagnostics found;
    origins.clear();
    Data data = DataLoader{options, {}, origins, found}.load();
    for (ValidationProblem& problem : validate(data))
        found.add({problem.severity, findSourceLocation(origins, problem.path), std::move(problem.cause)});
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;
    return data;
}

std::optional<Data> loadData(const DataOptions& options, Diagnostics& diagnostics) {
    SourceMap origins;
    return loadData(options, origins, diagnostics);
}

DataWithUnsavedEdits loadDataWithUnsavedEdits(const DataOptions& options, const UnsavedFileTexts& unsavedTexts,
                                              Diagnostics& diagnostics) {
    SourceMap origins;
    DataLoader loader{options, unsavedTexts, origins, diagnostics};
    return {loader.load(), loader.definitionFiles()};
}

} // namespace ledgehound
