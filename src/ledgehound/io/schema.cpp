#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/scenarios/scenario.hpp>
#include <ledgehound/io/schema.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledgehound {
namespace {

using Schema = nlohmann::ordered_json;

Schema arrayOf(Schema items) { return {{"type", "array"}, {"items", std::move(items)}}; }

Schema schemaOf(const Field& field) {
    const About& about = field.about;
    const Schema number{{"type", "number"}, {"minimum", about.min}, {"maximum", about.max}};
    Schema whole = number;
    whole["type"] = "integer";
    Schema pair = arrayOf(number);
    pair["minItems"] = pair["maxItems"] = 2;
    const Schema text{{"type", "string"}};
    const auto oneOf = [](std::span<const std::string_view> names) {
        return Schema{{"enum", std::vector<std::string>{names.begin(), names.end()}}};
    };
    Schema schema = std::visit(Overloaded{[](bool*) {
                                              return Schema{{"type", "boolean"}};
                                          },
                                          [&](int*) { return whole; }, [&](double*) { return Schema(number); },
                                          [&](Vec2*) { return pair; }, [&](Color*) { return Schema(text); },
                                          [&](std::string*) { return Schema(text); },
                                          [&](std::vector<Vec2>*) { return arrayOf(pair); },
                                          [&](std::vector<std::string>*) { return arrayOf(text); },
                                          [&](const Choice& one) { return oneOf(one.names); },
                                          [&](const Choices& some) { return arrayOf(oneOf(some.names)); }},
                               field.ref);
    schema["description"] =
        about.unit.empty() ? std::string{about.help} : fmt::format("{} ({})", about.help, about.unit);
    return schema;
}

/// No key is required, as a file may lie over another.
Schema schemaOf(const Table& table) {
    Schema keys = Schema::object();
    for (const Field& field : table.fields) keys[std::string{field.key}] = schemaOf(field);
    for (const Table& child : table.tables) keys[std::string{child.key}] = schemaOf(child);
    for (const List& list : table.lists) {
        list.resize(1);
        Schema item = schemaOf(list.at(0));
        if (!list.nameKey.empty()) item["properties"][std::string{removeKey}] = {{"type", "boolean"}};
        keys[std::string{list.key}] = arrayOf(std::move(item));
    }
    return {{"type", "object"}, {"properties", std::move(keys)}, {"additionalProperties", false}};
}

/// `ownKeys` are those that the file's reader takes in a way of its own.
template <class Def> std::string fileSchema(std::initializer_list<const char*> ownKeys) {
    Def defaults;
    Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}};
    schema.update(schemaOf(describe(defaults)));
    schema["properties"]["format"] = {{"type", "integer"}, {"minimum", 1}, {"maximum", fileFormat}};
    for (const char* const key : ownKeys) schema["properties"][key] = Schema::object();
    return schema.dump(1) + '\n';
}

} // namespace

std::map<std::string, std::string> fileSchemas() {
    return {{"enemy", fileSchema<EnemyDef>({"extends"})},
            {"room", fileSchema<RoomDef>({"grid", "legend", "player_at"})},
            {"player", fileSchema<PlayerDef>({})},
            {"game", fileSchema<GameDef>({})},
            {"scenario", fileSchema<ScenarioDef>({"room", "set", "player_at"})}};
}

} // namespace ledgehound
