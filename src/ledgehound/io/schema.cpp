#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/scenarios/scenario.hpp>
#include <ledgehound/io/schema.hpp>
#include <ledgehound/io/tree_file.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledgehound {
namespace {

using Schema = nlohmann::ordered_json;

Schema arrayOf(Schema items) { return {{"type", "array"}, {"items", std::move(items)}}; }

Schema anyOf(std::vector<Schema> ways) { return {{"anyOf", std::move(ways)}}; }
Schema definition(std::string_view name) { return {{"$ref", fmt::format("#/definitions/{}", name)}}; }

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

std::string fileOf(const Schema& content) {
    Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}};
    schema.update(content);
    schema["properties"]["format"] = {{"type", "integer"}, {"minimum", 1}, {"maximum", fileFormat}};
    return schema.dump(1) + '\n';
}

/// `ownKeys` are those that the file's reader takes in a way of its own.
template <class Def> std::string fileSchema(std::initializer_list<const char*> ownKeys) {
    Def defaults;
    Schema schema = schemaOf(describe(defaults));
    for (const char* const key : ownKeys) schema["properties"][key] = Schema::object();
    return fileOf(schema);
}

/// A flag, a number or a point.
Schema literalSchema() {
    std::vector<Schema> ways;
    for (const ValueType type : {ValueType::Flag, ValueType::Number, ValueType::Point}) {
        VariableDef variable{.initial = {.type = type}};
        ways.push_back(schemaOf(describeVariable(variable)));
    }
    return anyOf(std::move(ways));
}

/// What may follow a node's own word: its children, its main value, a variable for a number, or just `true`.
Schema mainValueSchema(Task task, const Table& table) {
    if (holdsChildren(task)) return definition("nodes");
    std::vector<Schema> ways;
    ways.push_back({{"const", true}});
    if (const Field* const main = mainFieldOf(task, table)) {
        ways.push_back(schemaOf(*main));
        if (std::holds_alternative<double*>(main->ref)) ways.push_back({{"type", "string"}});
    }
    return anyOf(std::move(ways));
}

Schema nodeSchema(Task task) {
    TaskDef def = defaultTask(task);
    def.weight = 1;
    const Table table = describeTask(def);
    const std::string word{nameOf(task)};
    Schema schema = schemaOf(table);
    schema["required"] = takesDo(task) ? Schema::array({word, "do"}) : Schema::array({word});
    Schema& keys = schema["properties"];
    keys[word] = mainValueSchema(task, table);
    keys["name"] = {{"type", "string"}, {"description", "Its part of a path, for --set and the overlay."}};
    if (takesDo(task)) keys["do"] = definition("nodes");
    if (task == Task::Set) keys["to"] = anyOf({definition("literal"), Schema{{"type", "string"}}});
    return schema;
}

std::string treeSchema() {
    std::vector<Schema> ways;
    std::vector<std::string> bareWords;
    for (std::size_t index = 0; index < enumNames<Task>.size(); ++index) {
        const auto task = static_cast<Task>(index);
        ways.push_back(nodeSchema(task));
        if (!holdsChildren(task) && !takesDo(task)) bareWords.emplace_back(nameOf(task));
    }
    ways.push_back({{"enum", bareWords}});

    Schema schema = schemaOf(Table{});
    schema["properties"]["root"] = definition("node");
    schema["properties"]["blackboard"] = {{"type", "object"}, {"additionalProperties", definition("literal")}};
    schema["definitions"] = {{"node", anyOf(std::move(ways))},
                             {"nodes", anyOf({definition("node"), arrayOf(definition("node"))})},
                             {"literal", literalSchema()}};
    return fileOf(schema);
}

} // namespace

std::map<std::string, std::string> fileSchemas() {
    return {{"enemy", fileSchema<EnemyDef>({"extends"})},
            {"tree", treeSchema()},
            {"room", fileSchema<RoomDef>({"grid", "legend", "player_at"})},
            {"player", fileSchema<PlayerDef>({})},
            {"game", fileSchema<GameDef>({})},
            {"scenario", fileSchema<ScenarioDef>({"room", "set", "player_at"})}};
}

} // namespace ledgehound
