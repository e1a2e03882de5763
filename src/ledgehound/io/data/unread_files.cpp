#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/data/unread_files.hpp>
#include <ledgehound/io/fs/documentation_files.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto dataFolderEntryNames =
    names("game.toml", "player.toml", "heroes", "enemies", "props", "trees", "rooms", "scenarios", "assets");
constexpr auto assetFolders = names("sprites", "scenery", "sounds");

bool hasFileNameIn(std::span<const std::string_view> known, const fs::path& entry) {
    return std::ranges::count(known, entry.filename().string()) > 0;
}

template <class Def> bool hasKey(Def def, std::string_view key) {
    const FieldTable table = describe(def);
    return std::ranges::count(table.fields, key, &Field::key) +
               std::ranges::count(table.tables, key, &FieldTable::key) +
               std::ranges::count(table.lists, key, &FieldTableList::key) >
           0;
}

/// Whether it is a TOML file that has the keys of an enemy, a tree, the player or the game.
bool isDefinitionFile(const fs::path& file) {
    if (lowercaseExtension(file) != ".toml" || limits::isPipeOrDevice(file)) return false;
    Diagnostics ignored;
    const auto document = readVersionedTomlFile(file, ignored);
    if (!document || document->find("grid") || document->find("room")) return false;
    return std::ranges::any_of(*document->as<TomlNode::Members>(), [](const TomlMember& member) {
        const std::string& key = member.key;
        return key == "extends" || key == "root" || hasKey(EnemyDef{}, key) || hasKey(PlayerDef{}, key) ||
               hasKey(GameDef{}, key);
    });
}

class UnreadFileSearch {
public:
    UnreadFileSearch(const DataOptions& options, Diagnostics& diagnostics) : diagnostics_(diagnostics) {
        for (const fs::path& folder : options.allDataFolders()) dataFolders_.insert(canonicalPath(folder));
    }

    void searchDataFolder(const fs::path& folder, EmptyFolderPolicy empty) {
        const std::vector<fs::path> entries = listFolderSilently(folder);
        const auto isRead = [](const fs::path& entry) {
            return hasFileNameIn(dataFolderEntryNames, entry) &&
                   (!isFolder(entry) || !listFolderSilently(entry).empty());
        };
        if (std::ranges::none_of(entries, isRead)) {
            if (hasFileNameIn(dataFolderEntryNames, canonicalPath(folder)))
                return diagnostics_.warn({folder.string()}, "nothing here is read; a data folder is the one above it");
            if (empty == EmptyFolderPolicy::Warn)
                diagnostics_.warn({folder.string()}, fmt::format("nothing here is read; a data folder holds {}",
                                                                 fmt::join(dataFolderEntryNames, ", ")));
        }
        for (const fs::path& entry : entries)
            if (!hasFileNameIn(dataFolderEntryNames, entry) && !dataFolders_.contains(canonicalPath(entry)))
                checkUnexpectedEntry(entry);
        for (const char* const part : {"heroes", "enemies", "props", "trees"}) searchDefinitions(folder / part);
        for (const fs::path& entry : listFolderSilently(folder / "assets"))
            if (!hasFileNameIn(assetFolders, entry) && !hasDocumentationName(entry))
                warn(entry, fmt::format("; assets/ holds the folders {}", fmt::join(assetFolders, ", ")));
    }

private:
    static std::vector<fs::path> listFolderSilently(const fs::path& folder) {
        Diagnostics toldByLoader;
        return listFolder(folder, toldByLoader);
    }

    void checkUnexpectedEntry(const fs::path& entry) {
        const std::string name = entry.filename().string();
        const std::string hint = didYouMean(name, dataFolderEntryNames);
        const bool folder = isFolder(entry);
        if (!hint.empty() || (!folder && hasFileNameIn(dataFolderEntryNames, entry.stem())))
            warn(entry, hint.empty() ? "; rename it to " + entry.stem().string() : hint);
        else if (folder && hasFileNameIn(assetFolders, entry))
            warn(entry, "; move it into assets/");
        else if (folder && std::ranges::any_of(listFolderSilently(entry / "enemies"), isDefinitionFile))
            warn(entry, "; give it a --data of its own");
        else if (folder ? std::ranges::any_of(listFolderSilently(entry), isDefinitionFile) : isDefinitionFile(entry))
            warn(entry, "; enemies go in enemies/ and trees in trees/, beside game.toml and player.toml");
    }

    void searchDefinitions(const fs::path& folder) {
        for (const fs::path& entry : listFolderSilently(folder)) {
            const fs::path stem = entry.stem();
            if (isFolder(entry))
                warn(entry, "; move its files up into " + folder.filename().string() + "/");
            else if (lowercaseExtension(entry) != ".toml" && !hasDocumentationName(entry))
                warn(entry, "; rename it to " + stem.string() + (lowercaseExtension(stem) == ".toml" ? "" : ".toml"));
        }
    }

    void warn(const fs::path& entry, std::string_view advice) {
        diagnostics_.warn({entry.string()},
                          fmt::format("this {} is not read{}", isFolder(entry) ? "folder" : "file", advice));
    }

    Diagnostics& diagnostics_;
    std::set<fs::path> dataFolders_;
};

} // namespace

void warnAboutUnreadFiles(const DataOptions& options, Diagnostics& diagnostics, EmptyFolderPolicy empty) {
    for (const fs::path& folder : options.folders)
        if (isFolder(folder)) UnreadFileSearch{options, diagnostics}.searchDataFolder(folder, empty);
}

} // namespace ledgehound
