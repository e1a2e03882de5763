#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/data/room_limits.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/replay/content_versions.hpp>
#include <ledgehound/io/replay/read_helpers.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/toml/read_field.hpp>
#include <ledgehound/io/toml/read_table.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledgehound::replay {
namespace {

constexpr auto contentPartKeys = names("game", "player", "room", "enemy", "tree");
constexpr auto nonPartKeys = names("enemies", "trees", "set", "paint");
/// Measuring a terrain reads all of it, so that is done only after this much paint.
constexpr std::size_t cellsBetweenLimitChecks = 1000;

/// Applies one content version's table over the content version before.
struct ContentDeltaReader {
    const TomlNode& table;
    const TomlNode* settings;
    SourceMap& origins;
    std::size_t& cellsSinceLimitCheck;
    Diagnostics& diagnostics;

    template <class Def> void readFullDefinition(Def& def, const TomlNode& node, const std::string& owner) const {
        Def fresh;
        if constexpr (requires { def.id; }) fresh.id = def.id;
        if constexpr (std::is_same_v<Def, TreeDef>)
            readTree(fresh, node, origins, diagnostics);
        else if constexpr (std::is_same_v<Def, RoomDef>)
            fresh = readTomlRoom(node, {}, diagnostics);
        else
            TomlTableReader{owner, {}, origins, diagnostics}.read(describe(fresh), node);
        def = std::move(fresh);
    }

    void applyValues(const FieldTable& described, const TomlNode& values, const std::string& owner) const {
        std::map<std::string, Field> fields;
        forEachField(described, [&](const std::string& path, const Field& field) { fields.emplace(path, field); });
        for (const auto& [path, source, node] : *values.as<TomlNode::Members>()) {
            if (limits::stopIfTooManyErrors(source, diagnostics)) return;
            const auto field = fields.find(path);
            if (field == fields.end())
                diagnostics.error(source, fmt::format("{} has no value '{}'", owner, path));
            else if (readField(field->second, node, path, diagnostics))
                origins[fmt::format("{}.{}", owner, path)] = node.source;
        }
    }

    /// `wholes` and `values` are the tables, if any, in which the part would be under `key`.
    template <class Def>
    void readPart(Def& def, std::string_view key, const std::string& owner, const TomlNode* wholes,
                  const TomlNode* values) const {
        if (const TomlNode* const node = wholes ? findTable(*wholes, key, diagnostics) : nullptr)
            readFullDefinition(def, *node, owner);
        if (const TomlNode* const node = values ? findTable(*values, key, diagnostics) : nullptr)
            applyValues(describeSettableFields(def), *node, owner);
    }

    template <class Def> void readPart(Def& def, const std::string& key) const {
        readPart(def, key, key, &table, settings);
    }

    /// Makes `defs` those that `listed` names, in its order.
    template <class Def>
    void applyIdList(std::vector<Def>& defs, const TomlNode& listed, const TomlNode* wholes) const {
        std::vector<std::string> ids;
        if (!readField({"ids", ids, {}}, listed, "the ids", diagnostics)) return;
        if (ids.size() > limits::maxDefinitions)
            return diagnostics.error(listed.source,
                                     fmt::format("this list has more than {} ids", limits::maxDefinitions));
        std::set<std::string_view> seen;
        std::vector<Def> now;
        for (const std::string& id : ids) {
            const auto old = std::ranges::find(defs, id, &Def::id);
            if (!seen.insert(id).second)
                diagnostics.error(listed.source, fmt::format("'{}' is listed twice", id));
            else if (old != defs.end())
                now.push_back(*old);
            else if (wholes && wholes->find(id))
                now.push_back({.id = id});
            else
                diagnostics.error(listed.source, fmt::format("'{}' is listed, but has no table", id));
        }
        defs = std::move(now);
    }

    template <class Def>
    void readDefinitionList(std::vector<Def>& defs, std::string_view idsKey, std::string_view group) const {
        const TomlNode* const wholes = findTable(table, group, diagnostics);
        const TomlNode* const values = settings ? findTable(*settings, group, diagnostics) : nullptr;
        if (const TomlNode* const listed = table.find(idsKey)) applyIdList(defs, *listed, wholes);
        std::vector<std::string_view> ids;
        for (Def& def : defs) {
            readPart(def, std::string{def.id}, tunableOwnerName(def), wholes, values);
            ids.emplace_back(def.id);
        }
        for (const TomlNode* const node : {wholes, values})
            if (node) reportUnknownKeys(*node, ids, diagnostics);
    }

    void applyTileEdits(TerrainDef& terrain, const TomlNode& node) const {
        std::vector<Vec2> cells;
        std::string letters;
        readAndValidateTable({.fields = {{"cells", cells, {"tiles", 0, 1e5}}, {"with", letters, {}}}}, node, {},
                             diagnostics);
        if (diagnostics.failed()) return;
        if (letters.size() != cells.size()) return diagnostics.error(node.source, "paint needs a letter for each cell");
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto tile = tileForCharacter(letters.substr(index, 1));
            const int x = static_cast<int>(cells[index].x);
            const int y = static_cast<int>(cells[index].y);
            if (!tile || !terrain.has(x, y))
                return diagnostics.error(node.source,
                                         fmt::format("cell {} of this paint is no terrain of the room", index + 1));
            terrain.set(x, y, *tile);
        }
        cellsSinceLimitCheck += cells.size();
    }

    void readRoom(RoomDef& room) const {
        readPart(room, "room");
        if (const TomlNode* const node = findTable(table, "paint", diagnostics)) applyTileEdits(room.terrain, *node);
        if (const TomlNode* const values = settings ? settings->find("room") : nullptr) {
            checkRoom(room, {{"room", values->source}}, {}, diagnostics);
            if (const auto fault = findRangeError(describeSettableFields(room).fields.back()))
                diagnostics.error(values->source, "player_at " + *fault);
        }
        if (cellsSinceLimitCheck < cellsBetweenLimitChecks || diagnostics.failed()) return;
        cellsSinceLimitCheck = 0;
        if (const auto excess = findTerrainLimitError(room.terrain)) diagnostics.error(table.source, *excess);
    }
};

} // namespace

std::optional<ContentVersion> ContentVersionReader::read(const TomlNode& table,
                                                         std::span<const std::string_view> keysReadByCaller,
                                                         Diagnostics& diagnostics) {
    std::vector<std::string_view> keys{keysReadByCaller.begin(), keysReadByCaller.end()};
    keys.insert(keys.end(), contentPartKeys.begin(), contentPartKeys.end());
    keys.insert(keys.end(), nonPartKeys.begin(), nonPartKeys.end());
    reportUnknownKeys(table, keys, diagnostics);
    for (const std::string_view key : names("room", "game", "player"))
        if (!lastVersion_ && !table.find(key))
            diagnostics.error(table.source, fmt::format("the first run starts with no {}", key));

    const ContentDeltaReader parts{table, findTable(table, "set", diagnostics), origins_, cellsSinceLimitCheck_,
                                   diagnostics};
    if (parts.settings) reportUnknownKeys(*parts.settings, contentPartKeys, diagnostics);
    parts.readRoom(room_);
    parts.readPart(data_.game, "game");
    parts.readPart(data_.player, "player");
    parts.readDefinitionList(data_.enemies, "enemies", "enemy");
    parts.readDefinitionList(data_.trees, "trees", "tree");
    if (diagnostics.failed()) return std::nullopt;

    // Warnings are for people who edit the data, so a replay ignores them.
    for (ValidationProblem& problem : validate(data_))
        if (problem.severity == Severity::Error)
            diagnostics.error(findSourceLocation(origins_, problem.path), std::move(problem.cause));
    if (diagnostics.failed()) return std::nullopt;
    return lastVersion_ = ContentVersion{data_, room_, lastVersion_ ? &*lastVersion_ : nullptr};
}

} // namespace ledgehound::replay
