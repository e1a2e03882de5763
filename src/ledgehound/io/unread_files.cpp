#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/notes.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/io/unread_files.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto dataFolderParts = names("game.toml", "player.toml", "enemies", "trees", "rooms", "scenarios", "assets");
constexpr auto assetFolders = names("sprites", "scenery", "sounds");

bool isOneOf(std::span<const std::string_view> known, const fs::path& entry) {
    return std::ranges::count(known, entry.filename().string()) > 0;
}

template <class Def> bool hasKey(Def def, std::string_view key) {
    const Table table = describe(def);
    return std::ranges::count(table.fields, key, &Field::key) + std::ranges::count(table.tables, key, &Table::key) +
               std::ranges::count(table.lists, key, &List::key) >
           0;
}

/// Whether it is a TOML file that has the keys of an enemy, a tree, the player or the game.
bool holdsDefinition(const fs::path& file) {
    if (extensionOf(file) != ".toml" || limits::isPipeOrDevice(file)) return false;
    Diagnostics ignored;
    const auto document = readDocument(file, ignored);
    if (!document || document->find("grid") || document->find("room")) return false;
    return std::ranges::any_of(*document->as<Node::Members>(), [](const Member& member) {
        const std::string& key = member.key;
        return key == "extends" || key == "root" || hasKey(EnemyDef{}, key) || hasKey(PlayerDef{}, key) ||
               hasKey(GameDef{}, key);
    });
}

class UnreadFileSearch {
public:
    UnreadFileSearch(const DataOptions& options, Diagnostics& diagnostics) : diagnostics_(diagnostics) {
        for (const fs::path& folder : options.allFolders()) dataFolders_.insert(resolved(folder));
    }

    void searchDataFolder(const fs::path& folder, EmptyFolder empty) {
        const std::vector<fs::path> entries = entriesIn(folder);
        const auto isRead = [](const fs::path& entry) {
            return isOneOf(dataFolderParts, entry) && (!isFolder(entry) || !entriesIn(entry).empty());
        };
        if (std::ranges::none_of(entries, isRead)) {
            if (isOneOf(dataFolderParts, resolved(folder)))
                return diagnostics_.warn({folder.string()}, "nothing here is read; a data folder is the one above it");
            if (empty == EmptyFolder::Warn)
                diagnostics_.warn({folder.string()}, fmt::format("nothing here is read; a data folder holds {}",
                                                                 fmt::join(dataFolderParts, ", ")));
        }
        for (const fs::path& entry : entries)
            if (!isOneOf(dataFolderParts, entry) && !dataFolders_.contains(resolved(entry))) examineStray(entry);
        for (const char* const part : {"enemies", "trees"}) searchDefinitions(folder / part);
        for (const fs::path& entry : entriesIn(folder / "assets"))
            if (!isOneOf(assetFolders, entry) && !isNamedAsNote(entry))
                warn(entry, fmt::format("; assets/ holds the folders {}", fmt::join(assetFolders, ", ")));
    }

private:
    static std::vector<fs::path> entriesIn(const fs::path& folder) {
        Diagnostics toldByLoader;
        return entriesOf(folder, toldByLoader);
    }

    void examineStray(const fs::path& entry) {
        const std::string name = entry.filename().string();
        const std::string hint = didYouMean(name, dataFolderParts);
        const bool folder = isFolder(entry);
        if (!hint.empty() || (!folder && isOneOf(dataFolderParts, entry.stem())))
            warn(entry, hint.empty() ? "; rename it to " + entry.stem().string() : hint);
        else if (folder && isOneOf(assetFolders, entry))
            warn(entry, "; move it into assets/");
        else if (folder && std::ranges::any_of(entriesIn(entry / "enemies"), holdsDefinition))
            warn(entry, "; give it a --data of its own");
        else if (folder ? std::ranges::any_of(entriesIn(entry), holdsDefinition) : holdsDefinition(entry))
            warn(entry, "; enemies go in enemies/ and trees in trees/, beside game.toml and player.toml");
    }

    void searchDefinitions(const fs::path& folder) {
        for (const fs::path& entry : entriesIn(folder)) {
            const fs::path stem = entry.stem();
            if (isFolder(entry))
                warn(entry, "; move its files up into " + folder.filename().string() + "/");
            else if (extensionOf(entry) != ".toml" && !isNamedAsNote(entry))
                warn(entry, "; rename it to " + stem.string() + (extensionOf(stem) == ".toml" ? "" : ".toml"));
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

void warnOfUnreadFiles(const DataOptions& options, Diagnostics& diagnostics, EmptyFolder empty) {
    for (const fs::path& folder : options.folders)
        if (isFolder(folder)) UnreadFileSearch{options, diagnostics}.searchDataFolder(folder, empty);
}

} // namespace ledgehound
