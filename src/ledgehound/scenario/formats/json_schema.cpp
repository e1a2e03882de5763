#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/toml/read_table.hpp>
#include <ledgehound/scenario/formats/json_schema.hpp>
#include <ledgehound/scenario/scenario.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledgehound {
namespace {

using SchemaJson = nlohmann::ordered_json;

SchemaJson arraySchema(SchemaJson items) { return {{"type", "array"}, {"items", std::move(items)}}; }

SchemaJson anyOfSchema(std::vector<SchemaJson> alternatives) { return {{"anyOf", std::move(alternatives)}}; }
SchemaJson schemaReference(std::string_view name) { return {{"$ref", fmt::format("#/definitions/{}", name)}}; }

SchemaJson buildSchema(const Field& field) {
    const FieldInfo& info = field.info;
    SchemaJson number{{"type", info.whole ? "integer" : "number"}, {"minimum", info.min}, {"maximum", info.max}};
    SchemaJson whole = number;
    whole["type"] = "integer";
    if (info.unit == "s") number.update({{"type", {"number", "string"}}, {"pattern", "^[0-9.]+ ?(f|frames?)$"}});
    SchemaJson pair = arraySchema(number);
    pair["minItems"] = pair["maxItems"] = 2;
    const SchemaJson text{{"type", "string"}};
    const auto oneOf = [](std::span<const std::string_view> names) {
        return SchemaJson{{"enum", std::vector<std::string>{names.begin(), names.end()}}};
    };
    SchemaJson schema =
        std::visit(Overloaded{[](bool*) {
                                  return SchemaJson{{"type", "boolean"}};
                              },
                              [&](int*) { return whole; }, [&](double*) { return SchemaJson(number); },
                              [&](Vec2*) { return pair; }, [&](Color*) { return SchemaJson(text); },
                              [&](std::string*) { return SchemaJson(text); },
                              [&](std::vector<Vec2>*) { return arraySchema(pair); },
                              [&](std::vector<std::string>*) { return arraySchema(text); },
                              [&](const EnumFieldRef& one) { return oneOf(one.names); },
                              [&](const EnumSetFieldRef& some) {
                                  return anyOfSchema({arraySchema(oneOf(some.names)), oneOf(some.names)});
                              },
                              [&](Number*) {
                                  return anyOfSchema({number, pair, text});
                              }},
                   field.ref);
    schema["description"] = info.unit.empty() ? std::string{info.help} : fmt::format("{} ({})", info.help, info.unit);
    return schema;
}

/// No key is required, as a file may lie over another.
SchemaJson buildSchema(const FieldTable& table) {
    SchemaJson keys = SchemaJson::object();
    for (const Field& field : table.fields) keys[std::string{field.key}] = buildSchema(field);
    for (const FieldTable& child : table.tables) keys[std::string{child.key}] = buildSchema(child);
    for (const FieldTableList& list : table.lists) {
        list.resize(1);
        SchemaJson item = buildSchema(list.at(0));
        if (!list.nameKey.empty() || list.mergesByPosition)
            item["properties"][std::string{removeKey}] = {{"type", "boolean"}};
        keys[std::string{list.key}] = arraySchema(std::move(item));
    }
    return {{"type", "object"}, {"properties", std::move(keys)}, {"additionalProperties", false}};
}

std::string formatSchemaFile(const SchemaJson& content) {
    SchemaJson schema{{"$schema", "http://json-schema.org/draft-07/schema#"}};
    schema.update(content);
    schema["properties"]["format"] = {{"type", "integer"}, {"minimum", 1}, {"maximum", fileFormatVersion}};
    return schema.dump(1) + '\n';
}

/// `keysReadByCaller` are those that the file's reader takes in a way of its own.
template <class Def> std::string fileSchema(std::initializer_list<const char*> keysReadByCaller, Def defaults = {}) {
    SchemaJson schema = buildSchema(describe(defaults));
    for (const char* const key : keysReadByCaller) schema["properties"][key] = SchemaJson::object();
    return formatSchemaFile(schema);
}

/// A flag, a number or a point.
SchemaJson literalSchema() {
    std::vector<SchemaJson> alternatives;
    for (const BlackboardValueType type :
         {BlackboardValueType::Flag, BlackboardValueType::Number, BlackboardValueType::Point}) {
        BlackboardVariableDef variable{.initial = {.type = type}};
        alternatives.push_back(buildSchema(describeVariable(variable)));
    }
    return anyOfSchema(std::move(alternatives));
}

/// What may follow a node's own word: its children, its main value, a variable for a number, or just `true`.
SchemaJson mainValueSchema(TreeNodeKind nodeKind, const FieldTable& table) {
    if (mainValueIsChildren(nodeKind)) return schemaReference("nodes");
    std::vector<SchemaJson> alternatives;
    alternatives.push_back({{"const", true}});
    if (const Field* const main = findTreeNodeMainField(nodeKind, table)) {
        alternatives.push_back(buildSchema(*main));
        if (std::holds_alternative<double*>(main->ref)) alternatives.push_back({{"type", "string"}});
    }
    return anyOfSchema(std::move(alternatives));
}

SchemaJson nodeSchema(TreeNodeKind nodeKind) {
    TreeNodeDef def = makeDefaultTreeNode(nodeKind);
    def.weight = 1;
    const FieldTable table = describeTreeNode(def);
    const std::string word{nameOf(nodeKind)};
    SchemaJson schema = buildSchema(table);
    schema["required"] = hasChildrenUnderDoKey(nodeKind) ? SchemaJson::array({word, "do"}) : SchemaJson::array({word});
    SchemaJson& keys = schema["properties"];
    keys[word] = mainValueSchema(nodeKind, table);
    keys["name"] = {{"type", "string"}, {"description", "Its part of a path, for --set and the overlay."}};
    if (hasChildrenUnderDoKey(nodeKind)) keys["do"] = schemaReference("nodes");
    if (nodeKind == TreeNodeKind::Set)
        keys["to"] = anyOfSchema({schemaReference("literal"), SchemaJson{{"type", "string"}}});
    return schema;
}

std::string treeSchema() {
    std::vector<SchemaJson> alternatives;
    std::vector<std::string> bareWords;
    for (std::size_t index = 0; index < enumNames<TreeNodeKind>.size(); ++index) {
        const auto nodeKind = static_cast<TreeNodeKind>(index);
        alternatives.push_back(nodeSchema(nodeKind));
        if (!mainValueIsChildren(nodeKind) && !hasChildrenUnderDoKey(nodeKind))
            bareWords.emplace_back(nameOf(nodeKind));
    }
    alternatives.push_back({{"enum", bareWords}});

    SchemaJson schema = buildSchema(FieldTable{});
    schema["properties"]["root"] = schemaReference("node");
    schema["properties"]["blackboard"] = {{"type", "object"}, {"additionalProperties", schemaReference("literal")}};
    schema["definitions"] = {{"node", anyOfSchema(std::move(alternatives))},
                             {"nodes", anyOfSchema({schemaReference("node"), arraySchema(schemaReference("node"))})},
                             {"literal", literalSchema()}};
    return formatSchemaFile(schema);
}

} // namespace

std::map<std::string, std::string> generateJsonSchemas() {
    return {{"enemy", fileSchema<EnemyDef>({"extends"})},
            {"tree", treeSchema()},
            {"prop", fileSchema<EnemyDef>({"extends"}, {propKindId("")})},
            {"room", fileSchema<RoomDef>({"grid", "legend", "player_at"})},
            {"player", fileSchema<PlayerDef>({})},
            {"game", fileSchema<GameDef>({})},
            {"scenario", fileSchema<ScenarioDef>({"room", "set", "player_at"})}};
}

} // namespace ledgehound
